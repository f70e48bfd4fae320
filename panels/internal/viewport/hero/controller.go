//go:build cgo

// Package hero is the hero's side of the viewport: Play mode with its input, and the hero's pose.
package hero

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/levelobject"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/internal/ui"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// Controller switches between Edit and Play mode, and in Play mode turns keys and mouse into the hero's input.
type Controller struct {
	Editor  *editor.Editor
	View    *projection.View
	Started func() // Play mode has begun

	playing bool

	// What has been sent, so that only changes are.
	held    []string // abilities
	clicked string   // the ability whose slot on the HUD is held down
	move    geom.Vec2
	aim     geom.Vec3
}

// Playing reports whether Play mode is on.
func (c *Controller) Playing() bool { return c.playing }

// Aim returns the point of the floor that the player last aimed at.
func (c *Controller) Aim() geom.Vec3 { return c.aim }

// Toggle switches to the other mode.
func (c *Controller) Toggle() { c.SetPlaying(!c.playing) }

// Stop leaves Play mode.
func (c *Controller) Stop() { c.SetPlaying(false) }

// SetPlaying enters or leaves Play mode. It cannot be entered without a hero.
func (c *Controller) SetPlaying(playing bool) {
	playing = playing && c.Editor.World().Hero.Present
	if playing == c.playing {
		return
	}
	c.playing = playing
	if !playing {
		c.send(nil, geom.Vec2{})
		return
	}
	c.Started()
	c.Editor.SetPaused(false)
	c.View.Camera.Pitch = max(c.View.Camera.Pitch, 35)
	if levelobject.Any(c.Editor) {
		c.View.Camera.Distance = min(c.View.Camera.Distance, 40)
	}
}

// ReadInput is called in each frame of Play mode, while the viewport's background is the last widget.
func (c *Controller) ReadInput() {
	if !c.Editor.World().Hero.Present {
		c.Stop()
		return
	}
	mouse := imgui.IsItemActive()
	keyboard := !ui.KeyboardCaptured() && !imgui.CurrentIO().KeyCtrl()

	aim := c.View.Clicked(imgui.MousePos())
	aimMoved := (mouse || imgui.IsItemHovered()) && aim.Sub(c.aim).Len() > 0.02
	if aimMoved || imgui.IsItemActivated() {
		c.aim = aim
		c.Editor.Send(def.Input{Aim: &aim})
	}
	var held []string
	for _, ability := range c.Editor.Rules().Bound {
		if slices.ContainsFunc(ability.Def.Keys, func(key string) bool { return isDown(key, mouse, keyboard) }) {
			held = append(held, ability.Name)
		}
	}
	var move geom.Vec2
	if keyboard {
		forward, right := c.View.Camera.Ground()
		ahead := ui.KeyAxis(imgui.KeyS, imgui.KeyW) + ui.KeyAxis(imgui.KeyDownArrow, imgui.KeyUpArrow)
		aside := ui.KeyAxis(imgui.KeyA, imgui.KeyD) + ui.KeyAxis(imgui.KeyLeftArrow, imgui.KeyRightArrow)
		move = forward.Scale(ahead).Add(right.Scale(aside)).Unit()
	}
	c.send(held, move)
}

func (c *Controller) send(held []string, move geom.Vec2) {
	for _, ability := range held {
		if !slices.Contains(c.held, ability) {
			c.Editor.Send(def.Input{Press: ability, Aim: new(c.aim), Move: new(move)})
		}
	}
	for _, ability := range c.held {
		if !slices.Contains(held, ability) {
			c.Editor.Send(def.Input{Release: ability})
		}
	}
	if move != c.move {
		c.Editor.Send(def.Input{Move: new(move)})
	}
	c.held = held
	c.move = move
}

// HoldSlot presses an ability while its slot on the HUD is held down, in either mode. It is empty for none.
func (c *Controller) HoldSlot(ability string) {
	if ability != c.clicked {
		c.Editor.Send(def.Input{Release: c.clicked})
		c.Editor.Send(def.Input{Press: ability})
		c.clicked = ability
	}
}

// isDown reads one of def.Ability's keys. mouse and keyboard say whether the hero has those devices now.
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
