package editor

import (
	"errors"
	"fmt"

	"swarmlab/editor/history"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// setup is the seed and the population that a take is played with, in place of the document's. Each holds until the user edits it.
type setup struct {
	take  *def.Take
	since *document.Document

	ofRules *rules.Set // the last that it was applied to, which gave the two below
	doc     *document.Document
	rules   *rules.Set
}

// holds reports whether the take's value stands in for the document's at a key.
func (s *setup) holds(doc *document.Document, key document.Path) bool {
	if s == nil || !doc.Value(key...).Equal(s.since.Value(key...)) {
		return false
	}
	return key.HasPrefix(document.SeedPath) && s.take.Seed != nil || key.HasPrefix(document.PopulationPath) && s.take.Agents != nil
}

// under returns the current document and definitions, with a setup if that is not nil.
func (e *Editor) under(s *setup) (*document.Document, history.Definitions) {
	if s == nil {
		return e.doc, history.Definitions{Rules: e.rules, Surface: e.stage.surface}
	}
	if s.ofRules != e.rules {
		var held def.Take
		if s.holds(e.doc, document.SeedPath) {
			held.Seed = s.take.Seed
		}
		if s.holds(e.doc, document.PopulationPath) {
			held.Agents = s.take.Agents
		}
		s.ofRules, s.doc, s.rules = e.rules, e.doc, e.rules
		if doc, err := e.doc.WithSetup(&held); e.fail(err) == nil && doc != e.doc {
			if set, problems := doc.CompileWith(e.Clips()); e.fail(problems.Err()) == nil {
				s.doc, s.rules = doc, set
			}
		}
	}
	return s.doc, history.Definitions{Rules: s.rules, Surface: e.stage.surface}
}

func (e *Editor) forWorld() (*document.Document, history.Definitions) { return e.under(e.playing) }

// BorrowedPopulation returns the count of the spawner main that a take has put in place of the document's, if it has.
func (e *Editor) BorrowedPopulation() (int, bool) {
	if !e.playing.holds(e.doc, document.PopulationPath) {
		return 0, false
	}
	agents := *e.playing.take.Agents
	return agents, float64(agents) != e.doc.Value(document.PopulationPath...).Number
}

// withTake opens a take's scene, and uses the take once that is ready.
func (e *Editor) withTake(name string, use func(*def.Take)) {
	take, err := e.doc.Take(name)
	if err == nil && take.Scene != "" && take.Scene != e.doc.Scene() {
		err = e.OpenScene(take.Scene)
	}
	switch {
	case e.fail(err) != nil:
	case e.stage.resetNext:
		e.stage.awaiting = append(e.stage.awaiting, func() { use(take) })
	default:
		use(take)
	}
}

// Play plays one of the project's takes, in its own scene and with its own seed and population. The document stays as it is.
func (e *Editor) Play(name string) {
	e.withTake(name, func(take *def.Take) {
		e.playing = &setup{take: take, since: e.doc}
		e.PlayTake(take)
		e.SetPaused(false)
	})
}

// PlayTake plays input from tick 0, whatever scene, seed and population it names. It leaves the clock as it is.
func (e *Editor) PlayTake(take *def.Take) {
	e.applyToWorld()
	e.started, _ = e.forWorld()
	e.runner.PlayFrom(nil, take)
}

// Recording reports whether a take is being recorded.
func (e *Editor) Recording() bool { return e.recording }

// StartRecording marks the start of a take. All input since the last reset is kept in any case.
func (e *Editor) StartRecording() {
	e.recording = true
	e.runner.MarkStart()
}

// StopRecording adds the take to the project. If that works, Poll calls kept with its name.
func (e *Editor) StopRecording(kept func(name string)) {
	visit := e.stage.visit
	e.recording = false
	e.runner.Recording(func(recording history.Recording) {
		if visit != e.stage.visit {
			return
		}
		if name := e.keepTake(recording); name != "" {
			kept(name)
		}
	})
}

// keepTake adds a take to the project, and returns its name, or nothing if that failed.
func (e *Editor) keepTake(recording history.Recording) string {
	switch {
	case !recording.Whole:
		_ = e.fail(errors.New("a take holds all input since the last reset, and history no longer has room for that; reset, and record again"))
		return ""
	case recording.Ticks <= recording.Start:
		_ = e.fail(errors.New("nothing was recorded, because no tick has run since the recording began"))
		return ""
	}
	take := &def.Take{Ticks: recording.Ticks, Start: recording.Start, Scene: e.doc.Scene(), Input: recording.Input}
	doc, on := e.forWorld()
	take.Seed = new(int(e.started.Value(document.SeedPath...).Number))
	if on.Rules.Spawners.Named("main") != nil {
		take.Agents = new(int(doc.Value(document.PopulationPath...).Number))
	}
	name := e.doc.FreeName(document.Path{document.Takes.Key, "take_1"}).Last()
	if e.Do("Record "+name, func(d *document.Document) (*document.Document, error) { return d.AddTake(name, take) }) != nil {
		return ""
	}
	advice := "Change any value to see what it does to this fight."
	if recording.Edits > 0 {
		advice = "A take holds no edits, and this run had some, so it may play differently; reset first to avoid that."
	}
	e.Tell(fmt.Sprintf("Recorded %s, in Assets under Takes. %s", name, advice))
	return name
}
