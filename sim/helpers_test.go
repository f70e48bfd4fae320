package sim_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"swarmlab/projects/document"
	"swarmlab/projects/examples"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// files is TOML by its path in a project, without the extension.
type files map[string]string

// lab is a running world with the document that it came from.
type lab struct {
	*sim.World
	t       testing.TB
	doc     *document.Document
	surface *nav.Map
	log     []sim.Event
}

// load reads an example with some files added or replaced, and some settings changed.
func load(t testing.TB, example string, extra files, settings ...string) *document.Document {
	t.Helper()
	source, project := examples.Open(example), fstest.MapFS{}
	must(t, fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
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
	must(t, err)
	doc, err = doc.Assign(settings...)
	must(t, err)
	return doc
}

func compile(t testing.TB, doc *document.Document) *rules.Set {
	t.Helper()
	set, problems := doc.Compile()
	must(t, problems.Err())
	return set
}

func start(t testing.TB, doc *document.Document, surface *nav.Map, options sim.Options) *lab {
	t.Helper()
	l := &lab{World: sim.New(compile(t, doc), surface, options), t: t, doc: doc, surface: surface}
	t.Cleanup(l.Close)
	return l
}

func arena(t testing.TB, settings ...string) *lab {
	t.Helper()
	return start(t, load(t, "arena", nil, settings...), nil, sim.Options{})
}

// yard is the arena with no passives, whose bats stand still, never bite and do not come back.
func yard(t testing.TB, extra files, settings ...string) *lab {
	t.Helper()
	quiet := []string{
		"hero.passives=[]", "archetypes.bat.behavior=''", "archetypes.bat.abilities=[]", "settings.body_blocking=false",
		"spawners.main.mode=once", "spawners.main.count=0", "spawners.main.keep_clear=0",
	}
	return start(t, load(t, "arena", extra, append(quiet, settings...)...), nil, sim.Options{})
}

// batsAt returns the settings that stand one bat on each point.
func batsAt(points ...geom.Vec3) []string {
	var settings []string
	for i, p := range points {
		settings = append(settings, fmt.Sprintf(
			"spawners.at%d={archetype='bat', mode='once', count=1, keep_clear=0, size=[0,0,0], center=[%v,%v,%v]}", i, p.X, p.Y, p.Z))
	}
	return settings
}

// tough gives bats more health than any test takes.
const (
	tough       = "attributes.bat.max_health.base=10000"
	toughHealth = 10000
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func same[T comparable](t testing.TB, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func between[T int | float32 | float64](t testing.TB, what string, got, low, high T) {
	t.Helper()
	if inside := got >= low && got <= high; !inside { // NaN is not inside
		t.Errorf("%s: got %v, want %v to %v", what, got, low, high)
	}
}

func about(t testing.TB, what string, got, want float32) {
	t.Helper()
	between(t, what, got, want-0.01, want+0.01)
}

// scaled shrinks a population or a count of rounds under the race detector.
func scaled(n int) int {
	if raceDetector {
		return max(n/8, 1)
	}
	return n
}

func xz(x, z float32) geom.Vec3        { return geom.Vec3{X: x, Z: z} }
func press(ability string) def.Input   { return def.Input{Press: ability} }
func release(ability string) def.Input { return def.Input{Release: ability} }
func tap(ability string) def.Input     { return def.Input{Press: ability, Release: ability} }
func aim(at geom.Vec3) def.Input       { return def.Input{Aim: &at} }
func run(x, z float32) def.Input       { return def.Input{Move: &geom.Vec2{X: x, Z: z}} }

func (l *lab) step(input ...def.Input) {
	l.Step(input...)
	l.log = append(l.log, l.Events()...)
}

// until runs every tick before the given one.
func (l *lab) until(tick int) {
	for l.Tick() < tick {
		l.step()
	}
}

// at runs up to a tick, and then that tick with some input.
func (l *lab) at(tick int, input ...def.Input) {
	l.until(tick)
	l.step(input...)
}

// play runs a take's input in every tick before the given one.
func (l *lab) play(name string, until int) {
	take, err := l.doc.Take(name)
	must(l.t, err)
	for l.Tick() < until {
		l.step(take.At(l.Tick())...)
	}
}

func (l *lab) apply(doc *document.Document, err error) {
	l.t.Helper()
	must(l.t, err)
	l.doc = doc
	l.Apply(compile(l.t, doc), l.surface)
}

func (l *lab) set(settings ...string) {
	l.t.Helper()
	l.apply(l.doc.Assign(settings...))
}

func (l *lab) remove(entry string) {
	l.t.Helper()
	l.apply(l.doc.Remove(document.ParsePath(entry)))
}

func (l *lab) events(kind sim.EventKind, name string) []sim.Event {
	return slices.DeleteFunc(slices.Clone(l.log), func(e sim.Event) bool { return e.Kind != kind || e.Name != name })
}

func (l *lab) ticks(kind sim.EventKind, name string) []int {
	var ticks []int
	for _, e := range l.events(kind, name) {
		ticks = append(ticks, e.Tick)
	}
	return ticks
}

// reasons lists events as "tick reason".
func (l *lab) reasons(kind sim.EventKind, name string) []string {
	var reasons []string
	for _, e := range l.events(kind, name) {
		reasons = append(reasons, fmt.Sprint(e.Tick, " ", e.Reason))
	}
	return reasons
}

// agents returns the living agents in the order of their IDs.
func (l *lab) agents() []sim.Agent {
	return slices.SortedFunc(l.Agents(), func(a, b sim.Agent) int { return int(a.ID) - int(b.ID) })
}

// wounds returns the health that each tough bat has lost.
func (l *lab) wounds() []float32 {
	var lost []float32
	for _, agent := range l.agents() {
		lost = append(lost, toughHealth-agent.Health)
	}
	return lost
}

func (l *lab) hero() *view.Report { return l.Inspect(l.Hero()) }

// value returns one of the hero's current attributes.
func (l *lab) value(attribute string) float32 {
	l.t.Helper()
	for _, a := range l.hero().Attributes {
		if a.Name == attribute {
			return a.Current
		}
	}
	l.t.Fatalf("the hero has no %s", attribute)
	return 0
}

// tags returns an actor's tags, separated by spaces.
func (l *lab) tags(id sim.ID) string {
	var names []string
	for _, tag := range l.Inspect(id).Tags {
		names = append(names, tag.Name)
	}
	return strings.Join(names, " ")
}

func (l *lab) frame() *view.Frame {
	var f view.Frame
	l.Pack(&f)
	return &f
}

// selfCast is an ability that applies effects to its owner.
func selfCast(effects ...string) string {
	return "[[actions]]\nshape='self'\neffects=[{effect='" + strings.Join(effects, "'},{effect='") + "'}]"
}
