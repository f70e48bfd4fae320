package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// fileCheckEvery is how often the level's files are looked at, to see whether they have changed.
const fileCheckEvery = 500 * time.Millisecond

// stage is the open scene's level and surface map, which follow the document in the background.
type stage struct {
	loader    levels.Loader // only jobs touch it, and they run one at a time
	asked     recipe        // what was last sent to the background
	checkedAt time.Time
	visit     int // counts scenes, so that news of the last one is dropped

	level     *Level
	surface   *nav.Map // with the obstacles on it
	obstacles []nav.Object
	snapshot  document.Asset // that surface was loaded from or saved as, if any
	bakeTime  time.Duration  // 0 for a saved bake
	problems  document.Problems
	resetNext bool     // the world waits for the next map, and starts anew on it
	awaiting  []func() // to do once it has
}

// leave forgets a scene, for another.
func (s *stage) leave() {
	s.visit, s.resetNext, s.awaiting = s.visit+1, true, nil
	s.asked = recipe{}
	s.level = nil
	s.surface = nil
	s.obstacles = nil
	s.snapshot = document.Asset{}
}

// Level is the open scene's geometry. It never changes.
type Level struct {
	*levels.Level
	Estimate  nav.Estimate // zero if a bake would be refused for anything but its size
	Settings  nav.Settings
	signature uint64
	warnings  document.Problems
}

// recipe is all that a level and its map depend on.
type recipe struct {
	values   schema.Value
	stamp    string
	snapshot document.Asset
}

func recipeOf(doc *document.Document, set *rules.Set) recipe {
	r := recipe{values: levels.Recipe(doc), stamp: levels.Stamp(doc, set)}
	if name := set.Scene.Nav.Snapshot; name != "" {
		r.snapshot = doc.Asset(name)
	}
	return r
}

func (r recipe) equal(other recipe) bool {
	return r.values.Equal(other.values) && r.stamp == other.stamp && r.snapshot == other.snapshot
}

// order is all that a job is given, so that it need not touch the editor.
type order struct {
	recipe
	doc   *document.Document
	rules *rules.Set
	force bool // bake whatever the settings say, and keep a snapshot

	had          *nav.Map
	hadObstacles []nav.Object
	hadSnapshot  document.Asset
}

// prepared is what a job makes of an order.
type prepared struct {
	level    *Level // nil if it could not be read
	surface  *nav.Map
	snapshot document.Asset
	baked    bool
	bakeTime time.Duration
	saved    []byte // the map as a snapshot, if one was ordered
	err      error
}

// followLevel reads and bakes the level again if the document or a file has changed it.
func (e *Editor) followLevel() {
	if !recipeOf(e.doc, e.rules).equal(e.stage.asked) {
		e.prepare(false)
	}
}

func (e *Editor) watchFiles() {
	if time.Since(e.stage.checkedAt) > fileCheckEvery && e.jobs.current == nil {
		e.stage.checkedAt = time.Now()
		e.followLevel()
	}
}

func (e *Editor) prepare(force bool) {
	s, settings := &e.stage, e.rules.Scene.Nav
	s.asked = recipeOf(e.doc, e.rules)
	o := order{s.asked, e.doc, e.rules, force, s.surface, s.obstacles, s.snapshot}
	visit := s.visit
	label := "Reading the level"
	if force || settings.Enabled && settings.AutoBake {
		label = "Baking the flow field"
	}
	e.startWork(label, func(ctx context.Context, w *work) func() {
		result := e.readLevel(o)
		if early := result; early.level != nil {
			// The picture and the obstacles do not wait for a bake, nor for a drag to end.
			e.mail.post(func() {
				if visit == s.visit && (s.surface == nil) == (o.had == nil) && (o.had == nil || s.surface.Base() == o.had.Base()) {
					e.show(early)
				}
			})
			e.findMap(ctx, w, o, &result)
		}
		return func() { e.land(result) }
	})
}

// readLevel reads the level, and puts its obstacles on the map that there is. It runs in the background.
func (e *Editor) readLevel(o order) prepared {
	result := prepared{surface: o.had, snapshot: o.hadSnapshot}
	level, err := e.stage.loader.Read(o.doc, o.rules)
	result.err = err
	if err != nil {
		return result
	}
	settings, objects := o.rules.Scene.Nav, level.Baked()
	result.level = &Level{Level: level, Settings: settings, signature: nav.Signature(objects, settings), warnings: level.Warnings(o.doc, o.rules.Scene)}
	result.level.Estimate, _ = nav.EstimateBake(objects, settings) // a bake reports the same error
	if obstacles := level.Obstacles(); o.had != nil && !slices.EqualFunc(obstacles, o.hadObstacles, sameShape) {
		result.surface = o.had.WithObstacles(obstacles)
	}
	return result
}

func sameShape(a, b nav.Object) bool { return a.Name == b.Name && slices.Equal(a.Vertices, b.Vertices) }

// findMap bakes the level or loads its snapshot, if the map that there is will not do. It runs in the background.
func (e *Editor) findMap(ctx context.Context, w *work, o order, result *prepared) {
	var base *nav.Map
	switch settings := o.rules.Scene.Nav; {
	case o.force || settings.Enabled && settings.AutoBake && (o.had == nil || o.had.Signature() != result.level.signature):
		start := time.Now()
		base, result.err = levels.Bake(ctx, o.doc, result.level.Baked(), settings, e.workers, w.setProgress)
		if base == nil {
			return
		}
		result.baked = true
		result.bakeTime = time.Since(start)
		result.snapshot = document.Asset{}
		if o.force {
			result.saved, result.err = base.MarshalBinary()
		}
	case settings.Enabled && !settings.AutoBake && (o.snapshot != o.hadSnapshot || settings.Snapshot == ""):
		base, result.err = levels.SavedBake(o.doc, o.rules.Scene)
		if result.err != nil {
			return
		}
		result.surface, result.snapshot = nil, o.snapshot
	}
	if base != nil {
		result.surface = base.WithObstacles(result.level.Obstacles())
	}
}

// show takes in a level and its map.
func (e *Editor) show(result prepared) {
	s, changed := &e.stage, result.surface != e.stage.surface
	s.surface = result.surface
	if result.level != nil {
		if s.level != nil && len(s.level.Objects) > 0 && len(result.level.Objects) == 0 {
			e.opened++ // what the camera was looking at is gone
		}
		s.level, s.obstacles = result.level, result.level.Obstacles()
	}
	if changed {
		e.applyToWorld()
	}
}

// land takes in a job's last result. Whatever failed, the world keeps what it had.
func (e *Editor) land(result prepared) {
	s := &e.stage
	e.show(result)
	s.problems = nil
	if result.err != nil && !errors.As(e.fail(result.err), &s.problems) {
		s.problems = document.Problems{{Message: result.err.Error()}}
	}
	if result.baked || result.snapshot != s.snapshot {
		s.snapshot, s.bakeTime = result.snapshot, result.bakeTime
	}
	if result.saved != nil {
		e.Tell(fmt.Sprintf("Baked the flow field in %.0f ms", s.bakeTime.Seconds()*1000))
	}
	if s.resetNext {
		s.resetNext = false
		e.opened++
		e.Reset()
		for _, do := range s.awaiting {
			do()
		}
		s.awaiting = nil
	}
	if result.saved != nil {
		_ = e.Do("Bake Now", func(d *document.Document) (*document.Document, error) {
			d, err := levels.WithBake(d, result.saved)
			if err == nil {
				s.snapshot = d.Asset(d.Value("nav", "snapshot").Text) // it is the map in use, and need not be read back
			}
			return d, err
		})
	}
}

// BakeNow bakes the level and keeps the result in the project. It turns navigation on.
func (e *Editor) BakeNow() {
	if e.Set(document.Path{"nav", "enabled"}, schema.Bool(true)) == nil {
		e.prepare(true)
	}
}

// Level returns the open scene's geometry, or nil before it has been read.
func (e *Editor) Level() *Level { return e.stage.level }

// Surface returns the map that agents walk on, or nil.
func (e *Editor) Surface() *nav.Map {
	if !e.rules.Scene.Nav.Enabled {
		return nil
	}
	return e.stage.surface
}

// BakeTime returns how long Surface took to bake. It is 0 for one that was loaded from a snapshot.
func (e *Editor) BakeTime() time.Duration { return e.stage.bakeTime }

// Stale reports whether the level or the settings have changed since Surface was baked.
func (e *Editor) Stale() bool {
	return e.Surface() != nil && e.stage.level != nil && e.Surface().Signature() != e.stage.level.signature
}
