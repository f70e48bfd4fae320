// Package editor is an open project: its document, the commands that edit it,
// their undo, and the running world that follows them. It knows no widgets.
//
// An Editor belongs to one goroutine, which calls Poll once a frame.
package editor

import (
	"cmp"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"swarmlab/editor/live"
	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/rules"
)

// Editor holds one project at a time.
type Editor struct {
	doc      *document.Document
	saved    *document.Document // as it is on disk, or as the example came
	rules    *rules.Set         // of doc, which always compiles
	warnings document.Problems
	history  undoStack

	runner        *live.Runner
	update        *live.Update
	started       *document.Document // the version that the world was made with
	transport     Transport
	watch         live.Watch
	playing       *setup // of the take that the world was made for
	recording     bool
	historyBudget int // bytes
	comparison    *Comparison
	sweep         *SweepResult
	news          live.News

	workers   int
	mail      mailbox
	jobs      jobs
	errands   []*work
	running   sync.WaitGroup // of errands
	stage     stage
	keeper    keeper
	wardrobe  wardrobe
	troupe    troupe
	sceneries []scenery
	sounds    soundShelf
	projects  int // counts those opened, so that news of the last is dropped
	survey    survey
	opening   bool
	opened    int
	selection Selection
	notice    Notice
}

// New opens a project that compiles. saved is its version on disk.
// Close ends the editor's goroutines.
func New(saved, doc *document.Document, workers int) (*Editor, error) {
	set, problems := doc.Compile()
	if set == nil {
		return nil, problems.Err()
	}
	e := &Editor{runner: live.Start(workers), update: new(live.Update), workers: workers, transport: Transport{Speed: 1}}
	e.mail.arrived = make(chan struct{}, 1)
	e.runner.OnPanic(e.Rescue)
	e.adopt(saved, doc, set, problems)
	e.stage.resetNext = true
	e.wear(dress(&e.wardrobe.loader, doc, &set.Scene.Hero))
	e.followCrowd()
	e.prepare(false)
	return e, nil
}

func (e *Editor) adopt(saved, doc *document.Document, set *rules.Set, warnings document.Problems) {
	e.saved = saved
	e.doc = doc
	e.rules = set
	e.warnings = warnings
	e.history = undoStack{}
	e.news = live.News{}
	e.projects++
	e.wardrobe.character = nil
	e.troupe.forget()
	e.sceneries = nil
	e.leaveScene()
	e.stopErrand(sweepLabel)
	e.sweep = nil
	e.Select(nil)
}

// Close stops the world and any background work.
func (e *Editor) Close() {
	e.stopWork()
	e.StopComparing()
	e.stopErrands()
	e.stopKeeping()
	e.survey.stop()
	e.runner.Close()
}

// How many events, and timings of steps, are kept.
const maxEvents, maxSteps = 5000, 7500

// latest drops a fifth of a list once it has grown past a limit.
func latest[T any](list []T, limit int) []T {
	if len(list) > limit {
		return slices.Delete(list, 0, len(list)-limit*4/5)
	}
	return list
}

// Poll takes in what the background has finished. It never blocks.
func (e *Editor) Poll() {
	e.mail.deliver()
	e.watchFiles()
	e.keepFiles()
	e.followSounds()
	if time.Since(e.wardrobe.checkedAt) > fileCheckEvery {
		e.followCharacter()
	}
	if e.troupe.askedOf != e.rules || time.Since(e.troupe.checkedAt) > fileCheckEvery {
		e.followCrowd()
	}
	e.noteScenery()
	defer e.runSurvey()
	defer e.followComparison()
	e.update = e.runner.Poll(&e.news)
	e.news = live.News{Events: latest(e.news.Events, maxEvents), Steps: latest(e.news.Steps, maxSteps)}
}

// Settle blocks until background work is done and the world has caught up with every command.
func (e *Editor) Settle() {
	for busy := true; busy; busy = e.busy() {
		for e.busy() {
			<-e.mail.arrived
			e.mail.deliver()
		}
		e.runner.Wait()
		e.Poll()
	}
}

func (e *Editor) busy() bool {
	return e.jobs.current != nil || len(e.errands) > 0 || e.comparison.Working() || e.survey.cancel != nil || e.wardrobe.loading > 0 || e.troupe.loading || e.sounds.loading > 0
}

// Document returns the project as it is now.
func (e *Editor) Document() *document.Document { return e.doc }

// Saved returns the project as it was last saved, with the same scene open if it had that.
func (e *Editor) Saved() *document.Document {
	if e.saved.Scene() != e.doc.Scene() {
		if saved, err := e.saved.InScene(e.doc.Scene()); err == nil {
			e.saved = saved
		}
	}
	return e.saved
}

// Rules returns the compiled form of Document.
func (e *Editor) Rules() *rules.Set { return e.rules }

// World returns the latest news of the running world. It is valid until the next Poll.
func (e *Editor) World() *live.Update { return e.update }

// Events returns the latest events, oldest first.
func (e *Editor) Events() []sim.Event { return e.news.Events }

// ClearEvents forgets the events so far.
func (e *Editor) ClearEvents() { e.news.Events = e.news.Events[:0] }

// Dirty reports whether there is unsaved work.
func (e *Editor) Dirty() bool { return e.doc != e.saved && !e.doc.SameText(e.saved) }

// Title names the project: by its folder, or as the example that it is.
func (e *Editor) Title() string {
	if dir := e.saved.Dir(); dir != "" {
		return filepath.Base(dir)
	}
	return cmp.Or(e.saved.Example(), e.saved.Scene())
}

// Opened counts the times that a different scene or level has come to be shown.
func (e *Editor) Opened() int { return e.opened }

// Problems lists what is wrong with the project, its level and its running world.
func (e *Editor) Problems() document.Problems {
	problems := slices.Concat(e.keeper.problems, e.stage.problems, e.wardrobe.problems, e.troupe.problems, e.sounds.problems, e.warnings)
	if e.stage.level != nil {
		problems = append(problems, e.stage.level.warnings...)
	}
	if e.Stale() && !e.rules.Scene.Nav.AutoBake {
		problems = append(problems, e.doc.WarningAt(document.Path{"nav", "snapshot"}, "the level or the settings have changed since this bake; Bake Now renews it"))
	}
	for _, note := range e.update.Notes {
		problems = append(problems, document.Problem{Key: "targets", Message: note.Message, Warning: true})
	}
	for _, spawner := range e.update.Census.NoFloor {
		problem := e.doc.WarningAt(document.Path{"spawners", spawner, "center"}, "its area has no walkable floor that its archetype fits on, so nothing spawns")
		if !slices.ContainsFunc(problems, func(known document.Problem) bool { return known.Key == problem.Key }) {
			problems = append(problems, problem)
		}
	}
	return problems
}
