// Package simtest starts worlds from small projects, for the tests of sim and of its parts. Only tests may import it.
package simtest

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"swarmlab/projects/document"
	"swarmlab/projects/examples"
	"swarmlab/projects/levels"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Files is TOML by its path in a project, without the extension.
type Files map[string]string

// Lab is a running world with the document that it came from.
type Lab struct {
	*sim.World
	T       testing.TB
	Doc     *document.Document
	Surface *nav.Map
	Log     []sim.Event // of the steps that went through the lab
	rules   *rules.Set
}

// Load reads an example with some files added or replaced, and some settings changed.
func Load(t testing.TB, example string, extra Files, settings ...string) *document.Document {
	t.Helper()
	source, project := examples.Open(example), fstest.MapFS{}
	Must(t, fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, path)
		project[path] = &fstest.MapFile{Data: data}
		return err
	}))
	for path, text := range extra {
		project[path+".toml"] = &fstest.MapFile{Data: []byte(text)}
	}
	doc, err := document.LoadFS(project)
	Must(t, err)
	doc, err = doc.Assign(settings...)
	Must(t, err)
	return doc
}

// Compile compiles a document that must have no errors.
func Compile(t testing.TB, doc *document.Document) *rules.Set {
	t.Helper()
	set, problems := doc.Compile()
	Must(t, problems.Err())
	return set
}

// Start opens a world, which is closed when the test ends.
func Start(t testing.TB, doc *document.Document, surface *nav.Map, options sim.Options) *Lab {
	t.Helper()
	set := Compile(t, doc)
	l := &Lab{World: sim.New(set, surface, options), rules: set, T: t, Doc: doc, Surface: surface}
	t.Cleanup(l.Close)
	return l
}

// StepLogged runs one tick, and adds its events to the log.
func (l *Lab) StepLogged(input ...def.Input) {
	l.Step(input...)
	l.Log = append(l.Log, l.Events()...)
}

// Until runs every tick before the given one.
func (l *Lab) Until(tick int) {
	for l.Tick() < tick {
		l.StepLogged()
	}
}

// StepAt runs up to a tick, and then that tick with some input.
func (l *Lab) StepAt(tick int, input ...def.Input) {
	l.Until(tick)
	l.StepLogged(input...)
}

// Play runs a take's input in every tick before the given one.
func (l *Lab) Play(name string, until int) {
	take, err := l.Doc.Take(name)
	Must(l.T, err)
	for l.Tick() < until {
		l.StepLogged(take.At(l.Tick())...)
	}
}

// ApplyEdit gives the running world an edited document.
func (l *Lab) ApplyEdit(doc *document.Document, err error) {
	l.T.Helper()
	Must(l.T, err)
	l.Doc = doc
	l.rules = Compile(l.T, doc)
	l.Apply(l.rules, l.Surface)
}

// Set changes some settings in the running world.
func (l *Lab) Set(settings ...string) {
	l.T.Helper()
	l.ApplyEdit(l.Doc.Assign(settings...))
}

// Remove deletes an entry from the running world.
func (l *Lab) Remove(entry string) {
	l.T.Helper()
	l.ApplyEdit(l.Doc.Remove(document.ParsePath(entry)))
}

// StartBaked starts a world on its own level, if it has one.
func StartBaked(t testing.TB, doc *document.Document, options sim.Options) *Lab {
	t.Helper()
	surface, err := levels.Surface(t.Context(), doc, Compile(t, doc), 1, nil)
	Must(t, err)
	return Start(t, doc, surface, options)
}

// Decoy makes a noise between two steps, and returns how many agents heard it.
func (l *Lab) Decoy(at geom.Vec3, radius float32) int {
	return l.Act(def.Input{Decoy: &at, DecoyRadius: radius})
}

// Wait runs some ticks.
func (l *Lab) Wait(ticks int) { l.Until(l.Tick() + ticks) }

// WalkTo runs up to a tick, and checks every second that no agent is in a wall, or nearer one than its body allows.
func (l *Lab) WalkTo(tick int) {
	l.T.Helper()
	for l.Tick() < tick {
		l.Until(min(tick, l.Tick()+60))
		for agent := range l.Agents() {
			if l.Route("", agent.Archetype).Surface.Locate(agent.Position) == nav.NoCell {
				l.T.Fatalf("at tick %d a %s is off its floor, at %v", l.Tick(), agent.Archetype, agent.Position)
			}
		}
	}
}
