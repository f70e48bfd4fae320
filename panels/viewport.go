//go:build cgo

package panels

import (
	"math"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/backend"
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/camera"
	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/levels"
	"swarmlab/render"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// viewport is the 3D view's own state.
type viewport struct {
	camera        camera.Camera
	glide         glide
	population    int // that the camera was last placed for
	area          imgui.Rect
	visible       bool
	playing       bool
	framingImport bool // a further level is on its way, to be looked at
	opened        int  // the editor's count when the camera was last placed

	flowFieldInFront, perceptionInFront, debugInFront bool
	figure                                            figure
	manipulator                                       manipulator
	tracing                                           bool      // the pointer is over the floor,
	traceFrom                                         geom.Vec3 // here
	grab                                              imgui.Vec2
	control                                           heroControl
	hoveredSlot                                       int // of the HUD, or -1

	level *editor.Level
	cells *live.Cells
	scene render.Scene
}

func newViewport() viewport {
	return viewport{camera: camera.Default(), hoveredSlot: -1, manipulator: manipulator{snapping: true}}
}

func (v *viewport) size() imgui.Vec2 { return v.area.Max.Sub(v.area.Min) }
func (v *viewport) aspect() float32  { return v.size().X / v.size().Y }

// ray returns the line of sight through a point on the screen.
func (v *viewport) ray(at imgui.Vec2) (origin, direction geom.Vec3) {
	at = at.Sub(v.area.Min)
	return v.camera.Ray(at.X/v.size().X, at.Y/v.size().Y, v.aspect())
}

// project returns where a point is on the screen, and whether that is inside the viewport.
func (v *viewport) project(p geom.Vec3) (imgui.Vec2, bool) {
	x, y, inFront := v.camera.Project(p, v.aspect())
	return v.area.Min.Add(widget.V(x*v.size().X, y*v.size().Y)), inFront && x >= 0 && x <= 1 && y >= 0 && y <= 1
}

func (v *viewport) advice() string {
	if v.playing {
		return "W A S D runs, the pointer aims, and the ability bar shows its keys. Esc leaves Play mode."
	}
	return "Drag to orbit, middle-drag to pan, right button and W A S D to fly. F5 plays the hero; F1 lists the shortcuts."
}

func (s *Shell) buildViewport() {
	v := &s.viewport
	corner, size := imgui.CursorScreenPos(), imgui.ContentRegionAvail()
	if size.X < 8 || size.Y < 8 {
		return
	}
	v.area, v.visible, v.flowFieldInFront = imgui.Rect{Min: corner, Max: corner.Add(size)}, true, s.panel(flowFieldTitle).shown
	v.perceptionInFront, v.debugInFront = s.panel(perceptionTitle).shown, s.panel(debugTitle).shown
	if v.opened != s.ed.Opened() {
		v.opened = s.ed.Opened()
		s.frameScene()
		s.ed.ForgetWhy()
		s.gizmos.target, s.assets, s.outliner = "", "", ""
	}
	if working, _ := s.ed.Work(); v.framingImport && working == "" {
		v.framingImport = false
		s.frameSelection()
	}
	s.followPopulation()
	s.composeScene()
	s.paint()
	s.buildPainterFailure()

	// ImGui gives the pointer to the first widget under it, so the background comes last.
	s.buildHint()
	s.buildHUD()
	s.buildComparison()
	if !v.playing {
		s.buildTools()
		s.buildWhy()
		s.buildHandles()
	}
	s.buildBadge()
	if s.prefs.ShowStats {
		s.buildStats()
	}
	if !v.playing && s.manipulate() {
		return
	}
	widget.Area("viewport", corner, size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight|imgui.ButtonFlagsMouseButtonMiddle)
	if imgui.IsWindowHovered() { // over a gizmo too
		v.camera.Zoom(imgui.CurrentIO().MouseWheel())
	}
	if v.playing {
		s.controlHero()
	} else {
		s.controlCamera()
		s.traceUnderPointer()
	}
}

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
	if scene.Camera = v.camera; v.playing {
		scene.Camera.Focus = scene.Camera.Focus.Add(geom.Random(0).With(uint64(world.Tick)).Direction().Scale(world.Shake).At(0))
	}
	scene.Cut, scene.CutAbove = s.gizmos.slice && s.showsFlowField(), float32(s.gizmos.sliceHeight)
	if v.playing && s.isUnderRoof(hero) {
		scene.Cut, scene.CutAbove = true, hero.Y+roofAbove
	}
	if scene.Aim = nil; v.playing {
		scene.Aim = &v.control.aim
	} else if world.Replaying {
		scene.Aim = &world.Hero.Aim
	}
	scene.Figure, scene.Models, scene.Quality = s.composeFigure(), s.ed.Crowd(), render.Quality(s.prefs.Quality)
	s.composeLevel()
	s.composeCells()
	s.watchAgents()
	s.composeGizmos(scene)
}

// roofAbove is how far over the hero, in metres, a roof is cut away.
const roofAbove = 2.2

func (s *Shell) isUnderRoof(p geom.Vec3) bool {
	surface := s.ed.Surface()
	if surface == nil {
		return false
	}
	verdict, found := surface.Explain(p)
	return found && !math.IsInf(float64(verdict.Headroom), 1)
}

func (s *Shell) composeLevel() {
	if v, level := &s.viewport, s.ed.Level(); level != v.level {
		v.level, v.scene.Level = level, drawnLevel(level)
	}
}

// drawnLevel returns a level's visible meshes, or nil if it has no objects.
func drawnLevel(level *editor.Level) *render.Level {
	if level == nil || len(level.Objects) == 0 {
		return nil
	}
	drawn := new(render.Level)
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
	var watch live.CellWatch
	if s.showsCells() {
		// Cells far outside the view are left out, in steps, so that a close look at a large map shows every cell.
		inView := math.Pow(1.5, math.Ceil(math.Log(float64(v.camera.Distance)*1.2+10)/math.Log(1.5)))
		watch = live.CellWatch{View: g.view, Target: g.target, Around: v.camera.Focus, Radius: float32(min(g.radius, inView)), Tracing: v.tracing, TraceFrom: v.traceFrom}
	} else {
		cells = nil
	}
	s.ed.WatchCells(watch)
	if cells == nil {
		v.scene.Cells = nil
	} else if drawn := v.scene.Cells; cells != v.cells || drawn == nil || drawn.Tiles != g.tiles || drawn.Arrows != g.arrows {
		v.scene.Cells = &render.Cells{Marks: cells.Marks, Size: cells.Size, Tiles: g.tiles, Arrows: g.arrows}
	}
	v.cells, v.tracing = cells, false
}

// ceiling is the height above which the level is cut away.
func (v *viewport) ceiling() float32 {
	if v.scene.Cut {
		return v.scene.CutAbove
	}
	return math.MaxFloat32
}

// rayBelowCut is ray, but starts under the ceiling: what is cut away cannot be pointed at.
func (v *viewport) rayBelowCut(at imgui.Vec2) (origin, direction geom.Vec3) {
	origin, direction = v.ray(at)
	if origin.Y > v.ceiling() && direction.Y < 0 {
		origin = origin.Add(direction.Scale((v.ceiling() - origin.Y) / direction.Y))
	}
	return origin, direction
}

func (s *Shell) paint() {
	if s.painter == nil {
		return
	}
	v, density, start := &s.viewport, imgui.CurrentIO().DisplayFramebufferScale(), time.Now()
	s.frames.drawn = s.painter.Draw(&v.scene, int(v.size().X*density.X), int(v.size().Y*density.Y))
	s.frames.drawing = time.Since(start)
	texture := giu.ToTexture(&backend.Texture{ID: imgui.TextureID(s.painter.Texture())})
	giu.Image(texture).Size(v.size().X, v.size().Y).Uv(0, 1, 1, 0).Build()
}

// floorUnder returns the point of the floor under a point on the screen. Off the map, that is on a level plane at a height.
func (s *Shell) floorUnder(at imgui.Vec2, height float32) geom.Vec3 {
	origin, direction := s.viewport.ray(at)
	if surface := s.ed.Surface(); surface != nil {
		if cell, point := surface.Raycast(s.viewport.rayBelowCut(at)); cell != nav.NoCell {
			return point
		}
	}
	// A ray that misses the plane, or meets it near the horizon, stops at a sane distance.
	far := 4 * s.viewport.camera.Distance
	distance := (height - origin.Y) / direction.Y
	if !(distance > 0 && distance < far) {
		distance = far
	}
	return origin.Add(direction.Scale(distance)).Flat().At(height)
}

// floorAt returns the walkable floor nearest a point, or without a map the ground beneath it.
func (s *Shell) floorAt(p geom.Vec3) geom.Vec3 {
	if surface := s.ed.Surface(); surface != nil {
		return surface.Center(surface.Nearest(p))
	}
	return p.Flat().At(0)
}
