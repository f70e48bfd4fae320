//go:build cgo

package panels

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/assets/crowd"
	"swarmlab/editor"
	"swarmlab/editor/camera"
	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/render"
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

	level        *editor.Level
	cells        *live.Cells
	overlay      *live.Overlay
	overlayTiles *render.Cells
	models       []*crowd.Model // reused
	scene        render.Scene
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

func (s *Shell) viewportAdvice() string {
	const moving = "Drag to orbit, middle-drag to pan, right button and W A S D to fly. "
	switch {
	case s.viewport.playing:
		return "W A S D runs, the pointer aims, and the ability bar shows its keys. Esc leaves Play mode."
	case s.ed.World().Hero.Present:
		return moving + "F5 plays the hero; F1 lists the shortcuts."
	}
	return moving + "F1 lists the shortcuts."
}

func (s *Shell) buildViewport() {
	v := &s.viewport
	corner, size := imgui.CursorScreenPos(), imgui.ContentRegionAvail()
	if size.X < 8 || size.Y < 8 {
		return
	}
	v.area = imgui.Rect{Min: corner, Max: corner.Add(size)}
	v.visible = true
	v.flowFieldInFront = s.panel(flowFieldTitle).shown
	v.perceptionInFront = s.panel(perceptionTitle).shown
	v.debugInFront = s.panel(debugTitle).shown
	if v.opened != s.ed.Opened() {
		v.opened = s.ed.Opened()
		s.frameScene()
		s.ed.ForgetWhy()
		s.gizmos.target = ""
		s.gizmos.archetype = ""
		s.assets = ""
		s.outliner = ""
		s.traffic.Dropping = false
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
	// It draws in the same order, so what belongs to the scene goes on a layer of its own.
	const inScene, overlays = 0, 1
	layers := imgui.WindowDrawList()
	layers.ChannelsSplit(2)
	defer layers.ChannelsMerge()
	layers.ChannelsSetCurrent(overlays)
	s.buildHint()
	s.buildHUD()
	s.buildComparison()
	if !v.playing {
		s.buildTools()
		s.buildWhy()
	}
	s.buildBadge()
	if s.prefs.ShowStats {
		s.buildStats()
	}
	layers.ChannelsSetCurrent(inScene)
	if !v.playing && !v.figure.previewing && !s.traffic.Dropping {
		s.buildHandles()
		if s.manipulate() {
			return
		}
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
		v.tagTileUnderPointer(s.ed.World().Overlay)
	}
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
