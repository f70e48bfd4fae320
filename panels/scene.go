//go:build cgo

package panels

import (
	"math"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/backend"
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/assets/crowd"
	"swarmlab/editor"
	"swarmlab/editor/live"
	"swarmlab/projects/levels"
	"swarmlab/render"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// composeScene gathers all that the painter needs.
func (s *Shell) composeScene() {
	v, world := &s.viewport, s.ed.World()
	scene := &v.scene
	scene.Picture, scene.Blend = &world.Picture, 0
	if passed, running := world.Blend(); running {
		scene.Blend = map[string]float32{def.Interpolate: passed - 1, def.Extrapolate: passed}[s.ed.Rules().Scene.Visuals.Interpolation]
	}
	hero := world.Hero.Position.Add(world.Hero.Motion.Scale(scene.Blend).At(0))
	if v.playing {
		follow := 1 - float32(math.Exp(-12*float64(imgui.CurrentIO().DeltaTime())))
		v.camera.Focus = v.camera.Focus.Add(hero.Sub(v.camera.Focus).Scale(follow))
	}
	scene.Camera = v.camera
	if v.playing {
		scene.Camera.Focus = scene.Camera.Focus.Add(geom.Random(0).With(uint64(world.Tick)).Direction().Scale(world.Shake).At(0))
	}
	scene.Cut = s.gizmos.slice && s.showsFlowField()
	scene.CutAbove = float32(s.gizmos.sliceHeight)
	if v.playing && s.isUnderRoof(hero) {
		scene.Cut, scene.CutAbove = true, hero.Y+roofAbove
	}
	scene.Aim = nil
	if v.playing {
		scene.Aim = &v.control.aim
	} else if world.Replaying {
		scene.Aim = &world.Hero.Aim
	}
	level, models := s.ed.Scenery()
	scene.Figure = s.composeFigure()
	scene.Models = s.composeModels(models)
	scene.Quality = render.Quality(s.prefs.Quality)
	if level != v.level {
		v.level, scene.Level = level, drawnLevel(level)
	}
	s.composeCells()
	s.watchAgents()
	s.composeGizmos(scene)
}

// composeModels lists a model for each of the picture's kinds, of which the Perception panel and the overlays make twins in other colours.
func (s *Shell) composeModels(own []*crowd.Model) []*crowd.Model {
	v, world := &s.viewport, s.ed.World()
	if world.OwnKinds == len(world.Kinds) {
		return own
	}
	v.models = v.models[:0]
	for i := range world.Kinds {
		v.models = append(v.models, own[min(i%world.OwnKinds, len(own)-1)]) // the frame may be older than an edit
	}
	return v.models
}

// roofAbove is how far over the hero, in metres, a roof is cut away.
const roofAbove = 2.2

func (s *Shell) isUnderRoof(p geom.Vec3) bool {
	surface := s.ed.Surface()
	return surface != nil && !math.IsInf(float64(surface.Headroom(p)), 1)
}

// drawnLevel returns a level's visible meshes, or nil if it has no objects.
func drawnLevel(level *editor.Level) *render.Level {
	if level == nil || len(level.Objects) == 0 {
		return nil
	}
	drawn := &render.Level{OnArena: !level.Settings.Enabled}
	for _, object := range level.Objects {
		if object.Enabled && !object.Trigger {
			drawn.Meshes = append(drawn.Meshes, render.Mesh{Vertices: object.Vertices, Indices: object.Indices, Role: roleOf(&object, &level.Settings)})
		}
	}
	return drawn
}

func roleOf(object *levels.Object, settings *nav.Settings) render.Role {
	switch {
	case object.Obstacle:
		return render.Obstacle
	case slices.Contains(settings.UnwalkableLayers, object.Layer):
		return render.Unwalkable
	case slices.Contains(settings.WalkableLayers, object.Layer):
		return render.Walkable
	}
	return render.Scenery
}

func (s *Shell) composeCells() {
	v, g, cells := &s.viewport, &s.gizmos, s.ed.World().Cells
	if s.ed.Rules().Kinds.Named(g.archetype) == nil {
		g.archetype = ""
	}
	watch := live.CellWatch{Target: g.target, Archetype: g.archetype} // the Level Report follows it too
	if s.showsCells() {
		// Cells far outside the view are left out, in steps, so that a close look at a large map shows every cell.
		inView := math.Pow(1.5, math.Ceil(math.Log(float64(v.camera.Distance)*1.2+10)/math.Log(1.5)))
		watch = live.CellWatch{
			View: g.view, Target: g.target, Archetype: g.archetype, Congested: g.congested,
			Around: v.camera.Focus, Radius: float32(min(g.radius, inView)), Tracing: v.tracing, TraceFrom: v.traceFrom,
		}
	} else {
		cells = nil
	}
	s.ed.WatchCells(watch)
	if cells == nil {
		v.scene.Cells = nil
	} else if drawn := v.scene.Cells; cells != v.cells || drawn == nil || drawn == v.overlayTiles || drawn.Tiles != g.tiles || drawn.Arrows != g.arrows {
		v.scene.Cells = &render.Cells{Marks: cells.Marks, Size: cells.Size, Tiles: g.tiles, Arrows: g.arrows}
	}
	v.cells, v.tracing = cells, false
	s.ed.WatchOverlay(v.overlayWatch(s.traffic.Overlay))
	if overlay := s.ed.World().Overlay; overlay != nil {
		v.showOverlay(overlay)
	}
}

func (s *Shell) paint() {
	if s.painter == nil {
		return
	}
	v := &s.viewport
	density := imgui.CurrentIO().DisplayFramebufferScale()
	start := time.Now()
	s.frames.drawn = s.painter.Draw(&v.scene, int(v.size().X*density.X), int(v.size().Y*density.Y))
	s.frames.drawing = time.Since(start)
	texture := giu.ToTexture(&backend.Texture{ID: imgui.TextureID(s.painter.Texture())})
	giu.Image(texture).Size(v.size().X, v.size().Y).Uv(0, 1, 1, 0).Build()
}
