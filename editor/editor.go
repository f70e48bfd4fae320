// Package editor is an open project: its document, the commands that edit it,
// their undo, and the running world that follows them. It knows no widgets.
//
// An Editor belongs to one goroutine, which calls Poll once a frame.
//
// The Editor itself owns the document, the undo stack and the selection. Every other subject is a type
// that owns its state and is handed what it needs. The Editor connects them, and forwards their methods:
//
//   - internal/playback: the running world, its clock, its input and its takes
//   - internal/content: the level and its map, models and sounds
//   - internal/external: other programs' changes to the TOML files
//   - internal/compare: a fight that is played again after each edit
//   - internal/navreport: the level report, and why a point is walkable
//   - internal/waycheck: warnings about links, areas and obstacles, which need the level or its map
//   - internal/patroltrace: the routes between waypoints
//   - internal/jobs: background work
//   - internal/notice: the latest message for the user
//   - recovery: unsaved work that outlives a crash
package editor

import (
	"cmp"
	"path/filepath"
	"slices"

	"swarmlab/editor/internal/combatreport"
	"swarmlab/editor/internal/compare"
	"swarmlab/editor/internal/content"
	"swarmlab/editor/internal/external"
	"swarmlab/editor/internal/gamelink"
	"swarmlab/editor/internal/jobs"
	"swarmlab/editor/internal/navreport"
	"swarmlab/editor/internal/notice"
	"swarmlab/editor/internal/patroltrace"
	"swarmlab/editor/internal/playback"
	"swarmlab/editor/internal/waycheck"
	"swarmlab/editor/recovery"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

// controls lets the Editor embed playback.Controls without exporting a field.
type controls = playback.Controls

// Editor holds one project at a time.
//
// It also has the methods of playback.Controls, such as World, SetPaused, Advance, Seek, Send and WatchCells.
// To list them, run: go doc ./editor/internal/playback Controls
type Editor struct {
	*controls

	doc       *document.Document
	saved     *document.Document // as it is on disk, or as the example came
	rules     *rules.Set         // of doc, which always compiles
	warnings  document.Problems  // from compiling doc
	history   undoStack
	selection Selection
	selected  pathSet // selection.Path last, after what is selected with it
	projects  int     // counts those opened, so that a result for an earlier one is dropped
	workers   int

	ticksPerSettle int // 0 unless it is in lockstep

	notices  notice.Board
	jobs     *jobs.Runner
	world    *playback.Driver
	content  *content.Library
	past     content.Past
	external *external.Tracker
	recovery recovery.Writer
	comparer *compare.Comparer
	combat   combatreport.Reporter
	analyzer *navreport.Analyzer
	report   reportCache
	ways     waycheck.Checker
	sweeper  sweeper
	tuner    Tuner
	patrols  patroltrace.Tracer
	link     *gamelink.Link
}

// New opens a project that compiles. saved is its version on disk.
// Close ends the editor's goroutines.
func New(saved, doc *document.Document, workers int) (*Editor, error) {
	set, problems := doc.Compile()
	if set == nil {
		return nil, problems.Err()
	}
	e := &Editor{workers: workers}
	onPanic := e.recovery.Rescue
	e.jobs = jobs.NewRunner(onPanic)
	e.world = playback.Start(workers, &e.notices, onPanic)
	e.controls = &e.world.Controls
	e.link = gamelink.New(e.world.Runner(), &e.notices)
	e.content = content.NewLibrary(e.jobs, &e.notices, workers, content.Events{
		ClipsLoaded:    e.recompile,
		SurfaceChanged: func() { e.world.Apply(e.project()) },
		LevelLoaded:    func() { e.world.LevelReady(e.Reset) },
		Baked:          func(keep content.Edit) { _ = e.Do("Bake Now", keep) },
		Panicked:       onPanic,
	})
	e.external = external.New(e.jobs, &e.notices, onPanic)
	e.comparer = compare.New(e.jobs, e.world, &e.notices, workers)
	e.combat = combatreport.Reporter{
		Jobs: e.jobs, World: e.world, Notices: &e.notices, Workers: workers, Project: e.project, WithTake: e.withTake,
	}
	e.analyzer = navreport.New(e.jobs)
	e.ways = waycheck.Checker{Jobs: e.jobs}
	e.sweeper = sweeper{jobs: e.jobs, notices: &e.notices, workers: workers}
	e.tuner = Tuner{jobs: e.jobs, notices: &e.notices, workers: workers}
	e.patrols = patroltrace.Tracer{Jobs: e.jobs}

	e.setProject(saved, doc, set, problems)
	e.content.LoadClipsNow(e.source())
	e.content.Poll(e.source())
	return e, nil
}

// setProject replaces the project, and drops all that belonged to the last one.
func (e *Editor) setProject(saved, doc *document.Document, set *rules.Set, warnings document.Problems) {
	e.saved = saved
	e.doc = doc
	e.rules = set
	e.warnings = warnings
	e.history = undoStack{}
	e.projects++

	e.content.Reset()
	e.past = content.Past{}
	e.external.Reset(saved.Dir())
	e.world.ForgetNews()
	e.sweeper.reset()
	e.tuner.reset()
	e.leaveScene()
}

// leaveScene ends all that belongs to the open scene. The world waits for the next one's level.
func (e *Editor) leaveScene() {
	e.unloadLevel()
	e.comparer.Stop()
	e.combat.Choose(CombatSource{})
	e.ways.Reset()
	e.world.LeaveScene()
	e.patrols.Reset()
	e.Select(nil)
}

// unloadLevel forgets the level, and has the world start anew once another has loaded.
func (e *Editor) unloadLevel() {
	e.content.UnloadLevel()
	e.world.AwaitLevel()
}

// source returns what content is loaded for.
func (e *Editor) source() content.Source { return content.Source{Doc: e.doc, Rules: e.rules} }

// project returns what the world and comparisons run.
func (e *Editor) project() playback.Project {
	return playback.Project{Doc: e.doc, Rules: e.rules, Clips: e.content.Clips(), Surface: e.content.Level.Surface()}
}

// Close stops the world and any background work.
func (e *Editor) Close() {
	e.link.Close()
	e.comparer.Stop()
	e.jobs.Close()
	e.external.Close()
	e.content.Close()
	e.recovery.Update(e.doc, e.saved)
	e.recovery.Close()
	e.world.Close()
}

// Poll applies what the background has finished, and starts what has become due. It never blocks.
func (e *Editor) Poll() {
	e.jobs.Poll()

	e.external.Poll(e.saved)
	if e.external.NeedsMerge(e.doc) && !e.Dragging() && !e.content.Opening() {
		e.mergeDisk(e.external.Disk())
	}
	e.recovery.Update(e.doc, e.saved)
	_ = e.notices.Fail(e.recovery.Poll())

	e.content.Poll(e.source())
	e.past.Record(e.world.Definitions(e.project()), e.visuals())
	e.patrols.Poll(patroltrace.Scene{Doc: e.doc, Rules: e.rules, Surface: e.Surface()})

	e.link.Poll(e.doc, e.Reset)
	e.world.Poll()
	if take := e.comparer.Poll(e.project()); take != "" {
		e.CompareTake(take)
	}
	e.analyzer.Poll(e.World().Surface, e.World().Goal, e.world.WatchedArchetype())
	if !e.content.LevelJob().Running() {
		e.ways.Poll(waycheck.Scene{Doc: e.doc, Rules: e.rules, Level: e.content.Level.Geometry(), Surface: e.Surface()})
	}
}

// Settle blocks until background work is done and the world has caught up with every command.
// It does not wait to hear of changes to files.
func (e *Editor) Settle() {
	if e.ticksPerSettle > 0 {
		e.world.Runner().RunTicks(e.ticksPerSettle)
	}
	for {
		e.jobs.Wait()
		e.world.Wait()
		e.Poll()
		if !e.jobs.Busy() {
			return
		}
	}
}

// Lockstep makes the same calls give the same results, however long each takes. It is for scripts, and cannot be taken back.
// From now on background work runs only in Settle, a world that is not paused takes some ticks in each Settle
// and none by the clock, and Poll waits for the world to carry out its commands.
// Work whose label is not wanted is cancelled when its turn comes. The label is Work's, and empty for what is not shown.
func (e *Editor) Lockstep(ticksPerSettle int, wanted func(label string) bool) {
	e.Settle()
	e.ticksPerSettle = ticksPerSettle
	e.jobs.Lockstep(wanted)
	e.world.Runner().Lockstep()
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

// Dirty reports whether there is unsaved work.
func (e *Editor) Dirty() bool { return e.doc != e.saved && !e.doc.SameText(e.saved) }

// Title names the project: by its folder, or as the example that it is.
func (e *Editor) Title() string {
	if dir := e.saved.Dir(); dir != "" {
		return filepath.Base(dir)
	}
	return cmp.Or(e.saved.Example(), e.saved.Scene())
}

// ProjectsOpened counts the projects that have been open, the first included.
func (e *Editor) ProjectsOpened() int { return e.projects }

// Opened counts the times that a different scene or level has come to be shown, so that the camera can frame it.
func (e *Editor) Opened() int { return e.world.Starts() + e.content.Level.TimesEmptied() }

// Problems lists what is wrong with the project, its level and its running world.
func (e *Editor) Problems() document.Problems {
	problems := slices.Concat(
		e.external.Problems(),
		e.recovery.Problems(),
		e.content.Problems(),
		e.warnings,
		e.patrols.Warnings(),
		e.content.Level.Warnings(),
		e.ways.Warnings(),
	)
	if e.Stale() && !e.rules.Scene.Nav.AutoBake {
		const message = "the level or the settings have changed since this bake; Bake Now renews it"
		problems = append(problems, e.doc.WarningAt(document.Path{"nav", "snapshot"}, message))
	}
	for _, note := range e.World().Notes {
		problem := document.Problem{Key: "targets", Message: note.Message, Warning: true}
		if note.Link != "" {
			problem.Key = "links"
		}
		problems = append(problems, problem)
	}
	for _, spawner := range e.World().Census.NoFloor {
		const message = "its area has no walkable floor that its archetype fits on, so nothing spawns"
		problem := e.doc.WarningAt(document.Path{"spawners", spawner, "center"}, message)
		if !slices.ContainsFunc(problems, func(known document.Problem) bool { return known.Key == problem.Key }) {
			problems = append(problems, problem)
		}
	}
	return problems
}

// Link returns the switch that lets a game play the editor's world.
func (e *Editor) Link() *gamelink.Link { return e.link }
