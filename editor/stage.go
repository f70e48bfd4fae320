package editor

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/projects/starter"
	"swarmlab/sim/def"
	"swarmlab/sim/nav"
)

// stage is the open scene's level and surface map, which follow the document in the background.
type stage struct {
	work      *work
	lastEnded chan struct{}
	results   chan func()
	loader    levels.Loader // only jobs touch it, and they run one at a time

	asked     recipe // what was last sent to the background
	level     *Level
	surface   *nav.Map
	baked     recipe // what surface was made from
	bakeTime  time.Duration
	problems  document.Problems
	resetNext bool // the world waits for the next result, and starts anew on it
	settle    bool // the next map is a first level's, to put the hero and the swarm on
}

// Level is the open scene's geometry. It never changes.
type Level struct {
	Objects  []nav.Object
	Estimate nav.Estimate // zero if a bake would be refused for anything but its size
	Settings nav.Settings // that the estimate is for
}

// recipe is all that a level and its map depend on.
type recipe struct {
	level, nav schema.Value
	assets     []document.Asset
	wanted     bool // the scene bakes by itself
}

func recipeOf(doc *document.Document, scene *def.Scene) recipe {
	r := recipe{level: doc.Value("level"), wanted: scene.Nav.Enabled && scene.Nav.AutoBake}
	settings := doc.Value("nav")
	for i, key := range settings.Keys {
		if key != "enabled" && key != "auto_bake" {
			r.nav.Items = append(r.nav.Items, settings.Items[i])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(scene.Level.Meshes)) {
		r.assets = append(r.assets, doc.Asset(scene.Level.Meshes[name].File))
	}
	return r
}

func (r recipe) sameMap(other recipe) bool {
	return r.level.Equal(other.level) && r.nav.Equal(other.nav) && slices.Equal(r.assets, other.assets)
}

// prepared is what the background makes of a recipe.
type prepared struct {
	recipe
	level    *Level // nil if it could not be read
	surface  *nav.Map
	bakeTime time.Duration
	err      error
}

// prepareStage reads and bakes the level again if the document has changed either.
func (e *Editor) prepareStage(always bool) {
	r, s := recipeOf(e.doc, e.rules.Scene), &e.stage
	if always || !r.sameMap(s.asked) || r.wanted != s.asked.wanted {
		e.prepare(r, r.wanted && (s.resetNext || s.surface == nil || !r.sameMap(s.baked)))
	}
}

func (e *Editor) prepare(r recipe, bake bool) {
	e.stage.asked = r
	doc, scene := e.doc, e.rules.Scene
	e.startWork(workLabel(bake), func(ctx context.Context, w *work) func() {
		result := e.build(ctx, w, doc, scene, r, bake)
		return func() { e.land(result) }
	})
}

func workLabel(bake bool) string {
	if bake {
		return "Baking the flow field"
	}
	return "Reading the level"
}

// build runs in the background.
func (e *Editor) build(ctx context.Context, w *work, doc *document.Document, scene *def.Scene, r recipe, bake bool) prepared {
	objects, err := e.stage.loader.Load(doc, scene.Level)
	if err != nil {
		return prepared{recipe: r, err: err}
	}
	result := prepared{recipe: r, level: &Level{Objects: objects, Settings: scene.Nav}}
	result.level.Estimate, _ = nav.EstimateBake(objects, scene.Nav) // the bake reports the same error
	if bake {
		start := time.Now()
		result.surface, result.err = levels.Bake(ctx, doc, objects, scene.Nav, e.workers, w.setProgress)
		result.bakeTime = time.Since(start)
	}
	return result
}

// land takes in a result. Whatever failed, the world keeps what it had.
func (e *Editor) land(result prepared) {
	s := &e.stage
	if s.resetNext {
		s.level, s.surface = nil, nil
	}
	if result.level != nil {
		s.level = result.level
	}
	if s.problems = nil; result.err != nil {
		if !errors.As(e.fail(result.err), &s.problems) {
			s.problems = document.Problems{{Message: result.err.Error()}}
		}
	}
	if result.surface != nil {
		s.surface, s.baked, s.bakeTime = result.surface, result.recipe, result.bakeTime
		e.tell(fmt.Sprintf("Baked %d walkable cells in %.0f ms", s.surface.Cells(), s.bakeTime.Seconds()*1000))
	}
	if s.settle && result.surface != nil {
		e.settleOnLevel()
	}
	switch {
	case s.resetNext:
		s.resetNext = false
		e.opened++
		e.Reset()
	case result.surface != nil:
		e.runner.Apply(e.rules, s.surface)
	}
}

// settleOnLevel moves the hero and the swarm onto a first level, as a part of the import's undo step.
func (e *Editor) settleOnLevel() {
	s := &e.stage
	s.settle = false
	if doc, err := starter.Populate(e.doc, s.surface); e.fail(err) == nil && e.fail(e.become(doc)) == nil {
		s.resetNext = true
	}
}

// BakeNow bakes the level, and turns navigation on if it is off.
func (e *Editor) BakeNow() {
	if e.Set(document.Path{"nav", "enabled"}, schema.Bool(true)) == nil {
		e.prepare(recipeOf(e.doc, e.rules.Scene), true)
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

// BakeTime returns how long Surface took to bake.
func (e *Editor) BakeTime() time.Duration { return e.stage.bakeTime }

// Stale reports whether the level or the settings have changed since Surface was baked.
func (e *Editor) Stale() bool { return e.stage.surface != nil && !e.stage.asked.sameMap(e.stage.baked) }

// ImportLevel copies a level file into the project and adds it to the open scene.
func (e *Editor) ImportLevel(path string) {
	e.startWork("Reading "+path, func(context.Context, *work) func() {
		file, err := levels.ReadFile(path)
		return func() {
			first := len(e.rules.Scene.Level.Meshes) == 0
			var entry document.Path
			if e.failGravely(err) == nil && e.Do("Import a level", func(d *document.Document) (*document.Document, error) {
				d, entry, err = file.AddTo(d)
				return d, err
			}) == nil {
				e.stage.settle = first
				e.Select(entry)
			} else {
				e.prepareStage(true) // this job took the place of any bake that was running
			}
		}
	})
}
