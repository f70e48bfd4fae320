package playback

import (
	"errors"

	"swarmlab/editor/history"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// Setup is the seed and the population that a take is played with. Each overrides the document's until the user edits that.
type Setup struct {
	take  *def.Take
	since *document.Document

	// The result of applying it to the rules cachedFor.
	cachedFor *rules.Set
	doc       *document.Document
	rules     *rules.Set
}

// NewSetup returns a take's setup, as of a version of the document.
func NewSetup(take *def.Take, doc *document.Document) *Setup { return &Setup{take: take, since: doc} }

// overrides reports whether the take's value stands in for the document's at a key. s may be nil.
func (s *Setup) overrides(doc *document.Document, key document.Path) bool {
	switch {
	case s == nil, !doc.Value(key...).Equal(s.since.Value(key...)):
		return false
	case key.HasPrefix(document.SeedPath):
		return s.take.Seed != nil
	case key.HasPrefix(document.PopulationPath):
		return s.take.Agents != nil
	}
	return false
}

// applyTo returns the project's document and rules with the overrides. With an error, they are without.
func (s *Setup) applyTo(p Project) (*document.Document, *rules.Set, error) {
	var overrides def.Take
	if s.overrides(p.Doc, document.SeedPath) {
		overrides.Seed = s.take.Seed
	}
	if s.overrides(p.Doc, document.PopulationPath) {
		overrides.Agents = s.take.Agents
	}
	doc, err := p.Doc.WithSetup(&overrides)
	if err != nil || doc == p.Doc {
		return p.Doc, p.Rules, err
	}
	set, problems := doc.Recompile(p.Doc, p.Rules, p.Clips)
	if err := problems.Err(); err != nil {
		return p.Doc, p.Rules, err
	}
	return doc, set, nil
}

// withSetup returns the project's document and rules under a setup, which may be nil.
func (d *Driver) withSetup(s *Setup, p Project) (*document.Document, *rules.Set) {
	if s == nil {
		return p.Doc, p.Rules
	}
	if s.cachedFor != p.Rules {
		var err error
		s.cachedFor = p.Rules
		s.doc, s.rules, err = s.applyTo(p)
		_ = d.notices.Fail(err)
	}
	return s.doc, s.rules
}

// DefinitionsWith returns the project's definitions under a setup, which may be nil.
func (d *Driver) DefinitionsWith(s *Setup, p Project) history.Definitions {
	_, set := d.withSetup(s, p)
	return history.Definitions{Rules: set, Surface: p.Surface}
}

// DocumentWith returns the document that DefinitionsWith compiles.
func (d *Driver) DocumentWith(s *Setup, p Project) *document.Document {
	doc, _ := d.withSetup(s, p)
	return doc
}

// Setup returns the setup that the world runs with, or nil.
func (d *Driver) Setup() *Setup { return d.setup }

// UseSetup sets the setup for the next Apply or PlayFrom. With nil, the document's own values are used.
func (d *Driver) UseSetup(s *Setup) { d.setup = s }

// BorrowedPopulation returns the count of the spawner main that a take has put in place of the document's, if it has.
func (d *Driver) BorrowedPopulation(doc *document.Document) (int, bool) {
	if !d.setup.overrides(doc, document.PopulationPath) {
		return 0, false
	}
	agents := *d.setup.take.Agents
	return agents, float64(agents) != doc.Value(document.PopulationPath...).Number
}

// StopRecording has Poll call use with what was recorded, unless the scene has changed by then.
func (d *Driver) StopRecording(use func(history.Recording)) {
	d.recording = false
	d.Recorded(use)
}

// Recorded has Poll call use with all input so far, unless the scene has changed by then.
func (d *Driver) Recorded(use func(history.Recording)) {
	awaited := d.awaited
	d.runner.Recording(func(recording history.Recording) {
		if awaited == d.awaited {
			use(recording)
		}
	})
}

// TakeOf makes a take of a recording, with the scene, seed and population that the world ran with.
func (d *Driver) TakeOf(recording history.Recording, p Project) (*def.Take, error) {
	switch {
	case !recording.Whole:
		return nil, errors.New("a take holds all input since the last reset, and history no longer has room for that; reset, and record again")
	case recording.Ticks <= recording.Start:
		return nil, errors.New("nothing was recorded, because no tick has run since the recording began")
	}
	take := &def.Take{Ticks: recording.Ticks, Start: recording.Start, Scene: p.Doc.Scene(), Input: recording.Input}
	take.Seed = new(int(d.started.Value(document.SeedPath...).Number))
	doc, set := d.withSetup(d.setup, p)
	if set.Spawners.Named("main") != nil {
		take.Agents = new(int(doc.Value(document.PopulationPath...).Number))
	}
	return take, nil
}
