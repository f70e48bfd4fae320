//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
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
	if s.traffic.Dropping {
		s.traffic.Drop(s.floorUnder(at, s.ed.World().Hero.Position.Y))
		return
	}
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
