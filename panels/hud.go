//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// buildHUD draws the hero's bars and abilities along the bottom of the viewport.
func (s *Shell) buildHUD() {
	v, world := &s.viewport, s.ed.World()
	if v.hoveredSlot = -1; !world.Hero.Present {
		s.holdSlot("")
		return
	}
	hud, gap := &world.HUD, widget.Px(4)
	count := float32(max(len(hud.Slots), 8))
	right := v.area.Max.X
	if stats := s.statsArea(); s.prefs.ShowStats && stats.Max.Y > v.area.Max.Y-widget.Px(110) {
		right = stats.Min.X
	}
	side := max(min(widget.Px(52), max(v.size().Y/10, widget.Px(42)), (right-v.area.Min.X-widget.Px(24))/count-gap), 2)
	side = float32(int(side))
	width, middle := count*(side+gap)-gap, (v.area.Min.X+right)/2
	top, barHeight, rim := v.area.Max.Y-side-widget.Px(14), widget.Px(15), widget.Px(6)
	plate := imgui.Rect{Min: widget.V(middle-width/2-rim, top-barHeight-gap-rim), Max: widget.V(middle+width/2+rim, top+side+rim)}
	imgui.WindowDrawList().AddRectFilledV(plate.Min, plate.Max, widget.Fade(widget.Night, 0.93), widget.Px(9), 0)
	imgui.WindowDrawList().AddRectV(plate.Min, plate.Max, widget.Edge, widget.Px(9), 0, widget.Px(1))

	clicking := ""
	for i := range hud.Slots {
		corner := widget.V(middle+(float32(i)-float32(len(hud.Slots))/2)*(side+gap)+gap/2, top)
		if s.buildSlot(i, corner, side) {
			clicking = hud.Slots[i].Name
		}
	}
	s.holdSlot(clicking)

	top -= barHeight + gap
	each := (width+gap)/float32(max(len(hud.Bars), 1)) - gap
	for i, bar := range hud.Bars {
		drawBar(bar, widget.V(middle-width/2+float32(i)*(each+gap), top), widget.V(each, barHeight))
	}
	s.buildSwitches(plate.Max.Add(widget.V(gap, 0)), plate.Min.Sub(widget.V(0, gap)), right)
	s.buildDoorPrompt()
	s.drawBanner(widget.V(middle, v.area.Min.Y+max(v.size().Y*0.2, widget.Px(90))), right-v.area.Min.X)
}

// holdSlot presses an ability while its slot is held down, in either mode.
func (s *Shell) holdSlot(ability string) {
	c := &s.viewport.control
	if ability != c.clicking {
		s.ed.Send(def.Input{Release: c.clicking})
		s.ed.Send(def.Input{Press: ability})
		c.clicking = ability
	}
}

func drawBar(bar view.Bar, corner, size imgui.Vec2) {
	drawList, rounding, color := imgui.WindowDrawList(), widget.Px(4), widget.FromView(bar.Color)
	drawList.AddRectFilledV(corner, corner.Add(size), widget.Mix(widget.Night, color, 0.18), rounding, 0)
	if bar.Value > 0 && bar.Max > 0 {
		filled := size.X * min(bar.Value/bar.Max, 1)
		drawList.AddRectFilledV(corner, corner.Add(widget.V(filled, size.Y)), widget.Mix(color, widget.Black, 0.2), rounding, 0)
		drawList.AddRectFilledV(corner, corner.Add(widget.V(filled, size.Y*0.45)), widget.Fade(widget.White, 0.16), rounding, imgui.DrawFlagsRoundCornersTop)
	}
	label := cmp.Or(bar.Held, fmt.Sprintf("%s %.0f / %.0f", schema.Title(bar.Name), bar.Value, bar.Max))
	widget.InCaption(func() {
		widget.DrawCentered(corner.Add(size.Div(2)), widget.White, widget.Fit(strings.ToUpper(label), size.X))
	})
}

// abilityIcon goes by what the ability's first delivery looks like, or failing that by its shape.
func abilityIcon(ability *rules.Ability, shape string) widget.Icon {
	if len(ability.Actions) > 0 {
		if cue := cmp.Or(ability.Actions[0].ActiveCue, ability.Actions[0].Cue); cue != nil {
			if icon, found := widget.VisualIcons[cue.Def.Visual]; found {
				return icon
			}
		}
	}
	return widget.ShapeIcons[shape]
}

// drawCooldown darkens the share of a square that a clock's hand has still to sweep.
func drawCooldown(corner, size imgui.Vec2, left float32) {
	const twelve = -math.Pi / 2
	drawList, middle := imgui.WindowDrawList(), corner.Add(size.Div(2))
	drawList.PushClipRectV(corner, corner.Add(size), true)
	drawList.PathLineTo(middle)
	drawList.PathArcTo(middle, size.X, twelve+2*math.Pi*(1-min(left, 0.999)), twelve+2*math.Pi)
	drawList.PathFillConcave(widget.Fade(widget.Night, 0.72))
	drawList.PopClipRect()
}

var keyLabels = map[string]string{"mouse_left": "LMB", "mouse_right": "RMB", "space": "Spc", "shift": "Shift"}

// buildSlot draws one ability, and reports whether it is held down.
func (s *Shell) buildSlot(index int, corner imgui.Vec2, side float32) bool {
	slot := &s.ed.World().HUD.Slots[index]
	ability := s.ed.Rules().Abilities.Named(slot.Name)
	if ability == nil || len(ability.Def.Keys) == 0 { // the frame is older than an edit
		return false
	}
	drawList, size, rounding := imgui.WindowDrawList(), widget.V(side, side), widget.Px(5)
	widget.Area("hud/"+slot.Name, corner, size, imgui.ButtonFlagsMouseButtonLeft)
	held, color := imgui.IsItemActive(), widget.FromView(slot.Color)
	edge := widget.Mix(widget.Panel, color, 0.4)
	if imgui.IsItemHovered() {
		s.viewport.hoveredSlot, edge = index, widget.Ink
		var keys []string
		for _, key := range ability.Def.Keys {
			keys = append(keys, schema.Title(key))
		}
		widget.Tooltip(schema.Title(slot.Name), strings.Join(keys, " or ")+" in Play mode, or click here. Right-click to edit it.")
		if imgui.IsMouseClickedBool(imgui.MouseButtonRight) {
			s.show(document.Path{document.Abilities.Key, slot.Name})
		}
	}
	glow := float32(0.3)
	if slot.Active {
		edge, glow = color, 0.55
	} else if !slot.Usable {
		color, glow = widget.Mix(widget.Hovered, color, 0.4), 0.12
	}
	inset, dark, lit := widget.Size(1.5, 1.5), widget.Mix(widget.Night, color, 0.05), widget.Mix(widget.Night, color, glow)
	drawList.AddRectFilledMultiColor(corner.Add(inset), corner.Add(size).Sub(inset), dark, dark, lit, lit)
	abilityIcon(ability, slot.Shape).Draw(corner.Add(widget.V(side*0.55, side*0.61)), side*0.25, widget.Mix(color, widget.White, 0.2))
	if slot.Cooldown > 0 {
		drawCooldown(corner.Add(inset), size.Sub(inset.Mul(2)), slot.Cooldown)
		widget.InBold(func() {
			widget.DrawOutlined(corner.Add(widget.V(side/2, side*0.58)), widget.White, 1, fmt.Sprintf("%.1f", slot.Seconds))
		})
	}
	drawList.AddRectV(corner, corner.Add(size), edge, rounding, 0, widget.Px(1.5))
	key := ability.Def.Keys[0]
	widget.InCaption(func() {
		widget.Draw(corner.Add(widget.Size(4, 2)), widget.Ink, cmp.Or(keyLabels[key], strings.ToUpper(key)))
	})
	return held
}

// buildSwitches stacks the passives' switches upward from a corner beside the bar, or if there is no room, from one above it.
func (s *Shell) buildSwitches(beside, above imgui.Vec2, right float32) {
	passives := editor.HeroPath.Child("passives")
	for _, ability := range s.ed.Rules().Abilities.Sorted {
		if !ability.Def.HUDSwitch {
			continue
		}
		on := slices.Contains(s.ed.Rules().Passives, ability)
		label, at := schema.Title(ability.Name)+map[bool]string{true: ": on", false: ": off"}[on], &beside
		if beside.X+widget.Width(schema.Title(ability.Name)+": off")+widget.Px(20) > right {
			at = &above
		}
		at.Y -= imgui.FrameHeight()
		imgui.SetCursorScreenPos(*at)
		if widget.Button("hud/switch/"+ability.Name, label, on) {
			_ = s.ed.Toggle(passives, ability.Name)
		}
		widget.Tooltip("Switch this passive on or off.", passives.String())
		at.Y -= widget.Px(4)
	}
}
