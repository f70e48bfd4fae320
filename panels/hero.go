//go:build cgo

package panels

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// heroControl is the input that has been sent, so that only changes are.
type heroControl struct {
	held     []string // abilities
	clicking string   // the ability whose slot on the HUD is held down
	move     geom.Vec2
	aim      geom.Vec3
}

func (s *Shell) setPlaying(playing bool) {
	v := &s.viewport
	playing = playing && s.ed.World().Hero.Present
	if playing == v.playing {
		return
	}
	v.playing = playing
	if playing {
		s.raise(viewportTitle)
		s.timeline.StopScrubbing()
		s.ed.SetPaused(false)
		v.camera.Pitch = max(v.camera.Pitch, 35)
		if s.hasLevel() {
			v.camera.Distance = min(v.camera.Distance, 40)
		}
	} else {
		s.sendControl(nil, geom.Vec2{})
	}
}

// controlHero turns keys and mouse into input. The viewport's background is the last widget.
func (s *Shell) controlHero() {
	v, hero := &s.viewport, &s.ed.World().Hero
	if !hero.Present {
		s.setPlaying(false)
		return
	}
	onViewport := imgui.IsItemActive()
	if aim := s.floorUnder(imgui.MousePos(), hero.Position.Y); (onViewport || imgui.IsItemHovered()) && aim.Sub(v.control.aim).Len() > 0.02 || imgui.IsItemActivated() {
		v.control.aim = aim
		s.ed.Send(def.Input{Aim: &aim})
	}
	keyboard := !keysAreTaken() && !imgui.CurrentIO().KeyCtrl()
	var held []string
	for _, ability := range s.ed.Rules().Bound {
		if slices.ContainsFunc(ability.Def.Keys, func(key string) bool { return isDown(key, onViewport, keyboard) }) {
			held = append(held, ability.Name)
		}
	}
	var move geom.Vec2
	if keyboard {
		forward, right := v.camera.Ground()
		move = forward.Scale(axis(imgui.KeyS, imgui.KeyW) + axis(imgui.KeyDownArrow, imgui.KeyUpArrow)).
			Add(right.Scale(axis(imgui.KeyA, imgui.KeyD) + axis(imgui.KeyLeftArrow, imgui.KeyRightArrow))).Unit()
	}
	s.sendControl(held, move)
}

func (s *Shell) sendControl(held []string, move geom.Vec2) {
	c := &s.viewport.control
	for _, ability := range held {
		if !slices.Contains(c.held, ability) {
			s.ed.Send(def.Input{Press: ability, Aim: new(c.aim), Move: new(move)})
		}
	}
	for _, ability := range c.held {
		if !slices.Contains(held, ability) {
			s.ed.Send(def.Input{Release: ability})
		}
	}
	if move != c.move {
		s.ed.Send(def.Input{Move: new(move)})
	}
	c.held, c.move = held, move
}

// isDown reads one of def.Ability's keys.
func isDown(key string, mouse, keyboard bool) bool {
	switch key {
	case "mouse_left":
		return mouse && imgui.IsMouseDown(imgui.MouseButtonLeft)
	case "mouse_right":
		return mouse && imgui.IsMouseDown(imgui.MouseButtonRight)
	case "space":
		return keyboard && imgui.IsKeyDown(imgui.KeySpace)
	case "shift":
		return keyboard && imgui.CurrentIO().KeyShift()
	}
	if key[0] <= '9' {
		return keyboard && imgui.IsKeyDown(imgui.Key0+imgui.Key(key[0]-'0'))
	}
	return keyboard && imgui.IsKeyDown(imgui.KeyA+imgui.Key(key[0]-'a'))
}
