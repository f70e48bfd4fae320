//go:build cgo

package panels

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/camera"
	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
)

// degreesPerPixel is how fast a drag turns the camera.
const degreesPerPixel = 0.3

// controlCamera handles Edit mode's gestures on the viewport's background, which is the last widget.
func (s *Shell) controlCamera() {
	v, io := &s.viewport, imgui.CurrentIO()
	moved := io.MouseDelta()
	turn := moved.Mul(degreesPerPixel / widget.Px(1))
	left := imgui.IsMouseDragging(imgui.MouseButtonLeft)
	switch {
	case imgui.IsItemDeactivated() && imgui.IsMouseReleased(imgui.MouseButtonLeft) && imgui.MouseDragDelta() == widget.V(0, 0):
		s.pick(imgui.MousePos())
	case !imgui.IsItemActive() || imgui.IsItemActivated():
	case imgui.IsMouseDown(imgui.MouseButtonRight):
		v.camera.Look(-turn.X, turn.Y)
		step := max(v.camera.Distance*0.8, 5) * io.DeltaTime()
		if io.KeyShift() {
			step *= 3
		}
		v.camera.Fly(axis(imgui.KeyA, imgui.KeyD)*step, axis(imgui.KeyQ, imgui.KeyE)*step, axis(imgui.KeyS, imgui.KeyW)*step)
	case imgui.IsMouseDown(imgui.MouseButtonMiddle), left && io.KeyShift():
		v.camera.Pan(moved.X/v.size().Y, moved.Y/v.size().Y)
	case left:
		v.camera.Orbit(-turn.X, turn.Y)
	}
}

// pick answers a click in the viewport: it asks why, or selects an actor, or else a part of the level.
func (s *Shell) pick(at imgui.Vec2) {
	if s.showsSenses() && s.senses.clickMakesNoise {
		s.ed.Decoy(s.floorUnder(at, s.ed.World().Hero.Position.Y), float32(s.senses.noiseRadius))
		return
	}
	if s.showsCells() && s.gizmos.asking {
		s.askWhy(at)
		return
	}
	origin, direction := s.viewport.ray(at)
	s.ed.Pick(origin, direction, func(found bool) {
		if !found && s.hasLevel() {
			if object := s.ed.Level().Pick(origin, direction, s.viewport.ceiling()); object != nil {
				found = true
				s.ed.Select(s.pathOf(object))
			}
		}
		if found && !s.showsCells() && !s.viewport.perceptionInFront && !s.viewport.debugInFront { // those panels speak of it themselves
			s.raise(inspectorTitle)
		}
	})
}

// axis is -1, 0 or 1, by which of two keys are down.
func axis(less, more imgui.Key) float32 {
	var sum float32
	if imgui.IsKeyDown(less) {
		sum--
	}
	if imgui.IsKeyDown(more) {
		sum++
	}
	return sum
}

// frameScene places the camera for a scene that has just opened.
func (s *Shell) frameScene() {
	scene, c := s.ed.Rules().Scene, &s.viewport.camera
	*c, s.viewport.population, s.viewport.glide = camera.Default(), s.population(), glide{}
	switch {
	case s.hasLevel():
		s.frameLevel()
	case scene.Hero.Enabled && len(scene.Targets) == 0:
		*c = camera.Overlooking(s.population())
		c.Focus = scene.Hero.Position
	default:
		var points []geom.Vec3
		for _, h := range s.handles(true) {
			points = append(points, h.at)
		}
		s.frame(points...)
	}
}

func (s *Shell) frameLevel() {
	if surface := s.ed.Surface(); surface != nil {
		_, low, high, _ := surface.LargestRegion()
		s.viewport.camera.Pitch, s.gizmos.radius = 58, max(math.Ceil(float64(high.Sub(low).Len())*0.06)*10, 40)
		s.frame(low, high)
	} else if estimate := s.ed.Level().Estimate; estimate.Columns > 0 {
		s.frame(estimate.Min, estimate.Max)
	}
}

// frame fits the box round some points into the view.
func (s *Shell) frame(points ...geom.Vec3) {
	if len(points) == 0 || s.viewport.size().Y == 0 {
		return
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = geom.Vec3{X: min(low.X, p.X), Y: min(low.Y, p.Y), Z: min(low.Z, p.Z)}
		high = geom.Vec3{X: max(high.X, p.X), Y: max(high.Y, p.Y), Z: max(high.Z, p.Z)}
	}
	const least = 6 // metres to each side
	v, margin := &s.viewport, geom.Vec3{X: max(least-(high.X-low.X)/2, 0), Z: max(least-(high.Z-low.Z)/2, 0)}
	low, high = low.Sub(margin), high.Add(margin)
	// A scene is flat, and needs less room than the sphere round it. So the camera starts close, and backs off until all fits.
	v.camera.Frame(low.Add(high).Scale(0.5), high.Sub(low).Len()/8)
	for v.camera.Distance < camera.MaxDistance && !s.fits(low, high) {
		v.camera.Zoom(-0.25)
	}
}

// fits reports whether a box is in view, and clear of the HUD.
func (s *Shell) fits(low, high geom.Vec3) bool {
	v := &s.viewport
	floor := v.area.Max.Y
	if s.ed.Rules().Scene.Hero.Enabled {
		floor -= min(widget.Px(60), v.size().Y/4)
	}
	for corner := range 8 {
		p := geom.Vec3{X: [...]float32{low.X, high.X}[corner&1], Y: [...]float32{low.Y, high.Y}[corner>>1&1], Z: [...]float32{low.Z, high.Z}[corner>>2]}
		if at, inView := v.project(p); !inView || at.Y > floor {
			return false
		}
	}
	return true
}

// frameSelection looks at what is selected, or else at the whole scene.
func (s *Shell) frameSelection() {
	path := s.ed.Selection().Path
	switch report := s.ed.World().Report; {
	case report != nil:
		s.frame(report.Position)
	case len(path) == 2 && path[0] == "spawners":
		spawner := s.ed.Rules().Spawners.Named(path[1])
		s.frame(append([]geom.Vec3{spawner.Center.Sub(spawner.Half), spawner.Center.Add(spawner.Half)}, spawner.Waypoints...)...)
	case len(s.selectedObjects()) > 0:
		var corners []geom.Vec3
		for _, object := range s.selectedObjects() {
			corners = append(corners, object.Low, object.High)
		}
		s.frame(corners...)
	default:
		s.frameScene()
	}
}

// glide is a move of the camera's distance and pitch that is under way.
type glide struct {
	to, last camera.Camera // last is where it left the camera; any other change ends it
	on       bool
}

// pullBackFor starts the camera toward its view of a population in the open.
func (s *Shell) pullBackFor(agents int) {
	if v := &s.viewport; !s.hasLevel() {
		v.glide = glide{to: camera.Overlooking(agents), last: v.camera, on: true}
	}
}

// population is what the scene's spawners keep alive.
func (s *Shell) population() (agents int) {
	set := s.ed.Rules()
	for _, spawner := range set.Spawners.Sorted {
		agents += spawner.Population()
	}
	return min(agents, set.Settings.MaxAgents)
}

// followPopulation pulls the camera back as the swarm round the hero grows, and brings it in again.
func (s *Shell) followPopulation() {
	v, scene := &s.viewport, s.ed.Rules().Scene
	if agents := s.population(); agents != v.population {
		if v.population = agents; scene.Hero.Enabled && len(scene.Targets) == 0 {
			s.pullBackFor(agents)
		}
	}
	g := &v.glide
	if g.on = g.on && v.camera.Distance == g.last.Distance && v.camera.Pitch == g.last.Pitch; g.on {
		g.on = v.camera.Approach(g.to, imgui.CurrentIO().DeltaTime())
		g.last = v.camera
	}
}
