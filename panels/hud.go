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

// The HUD's measures, before scaling.
const hudGap, hudRim, hudGauge, hudMargin = 4, 6, 15, 8

// hudHeight is how much of the viewport's foot the HUD takes, with slots of some side.
func hudHeight(side float32) float32 { return side + widget.Px(hudGap+2*hudRim+hudGauge+hudMargin) }

// fullSlotSide is the side of an ability's slot where the viewport is wide enough.
func (s *Shell) fullSlotSide() float32 {
	return min(widget.Px(52), max(s.viewport.size().Y/10, widget.Px(42)))
}

// buildHUD draws the hero's bars and abilities along the bottom of the viewport.
func (s *Shell) buildHUD() {
	v, world := &s.viewport, s.ed.World()
	v.hoveredSlot = -1
	if !world.Hero.Present {
		s.holdSlot("")
		return
	}
	right := v.area.Max.X
	if stats := s.statsArea(); s.prefs.ShowStats && stats.Max.Y > v.area.Max.Y-hudHeight(s.fullSlotSide()) {
		right = stats.Min.X
	}
	middle := (v.area.Min.X + right) / 2
	if hud := &world.HUD; len(hud.Slots)+len(hud.Bars)+len(s.hudSwitches()) > 0 {
		s.buildPlate(middle, right)
	} else {
		s.holdSlot("")
	}
	s.buildDoorPrompt()
	s.drawBanner(widget.V(middle, v.area.Min.Y+max(v.size().Y*0.2, widget.Px(90))), right-v.area.Min.X)
}

// buildPlate draws the bars and the slots. middle and right are where its room is centred and ends.
func (s *Shell) buildPlate(middle, right float32) {
	v, world := &s.viewport, s.ed.World()
	hud, gap, rim := &world.HUD, widget.Px(hudGap), widget.Px(hudRim)
	count := float32(max(len(hud.Slots), 8))
	side := float32(int(max(min(s.fullSlotSide(), (right-v.area.Min.X-widget.Px(24))/count-gap), 2)))
	width := count*(side+gap) - gap
	plate := imgui.Rect{Min: widget.V(middle-width/2-rim, v.area.Max.Y-hudHeight(side)), Max: widget.V(middle+width/2+rim, v.area.Max.Y-widget.Px(hudMargin))}
	imgui.WindowDrawList().AddRectFilledV(plate.Min, plate.Max, widget.Fade(widget.Night, 0.93), widget.Px(9), 0)
	imgui.WindowDrawList().AddRectV(plate.Min, plate.Max, widget.Edge, widget.Px(9), 0, widget.Px(1))

	clicking := ""
	for i := range hud.Slots {
		corner := widget.V(middle+(float32(i)-float32(len(hud.Slots))/2)*(side+gap)+gap/2, plate.Max.Y-rim-side)
		if s.buildSlot(i, corner, side) {
			clicking = hud.Slots[i].Name
		}
	}
	s.holdSlot(clicking)
	s.buildGauges(plate.Min.Add(widget.V(rim, rim)), width)
	widget.Area("hud", plate.Min, plate.Max.Sub(plate.Min), imgui.ButtonFlagsMouseButtonLeft) // a click that just misses a slot is no strike
}

func (s *Shell) hudSwitches() []*rules.Ability {
	return slices.DeleteFunc(slices.Clone(s.ed.Rules().Abilities.Sorted), func(a *rules.Ability) bool { return !a.Def.HUDSwitch })
}

// buildGauges shares a row between the hero's bars and the switches of its passives.
func (s *Shell) buildGauges(corner imgui.Vec2, width float32) {
	bars, gap := s.ed.World().HUD.Bars, widget.Px(hudGap)
	switches := s.hudSwitches()
	size := widget.V((width+gap)/float32(max(len(bars)+len(switches), 1))-gap, widget.Px(hudGauge))
	for _, bar := range bars {
		drawBar(bar, corner, size)
		corner.X += size.X + gap
	}
	for _, ability := range switches {
		s.buildPassiveSwitch(ability, corner, size)
		corner.X += size.X + gap
	}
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
	drawList := imgui.WindowDrawList()
	rounding := widget.Px(4)
	color := widget.FromView(bar.Color)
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
	drawList := imgui.WindowDrawList()
	size := widget.V(side, side)
	rounding := widget.Px(5)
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
	inset := widget.Size(1.5, 1.5)
	dark := widget.Mix(widget.Night, color, 0.05)
	lit := widget.Mix(widget.Night, color, glow)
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

func (s *Shell) buildPassiveSwitch(ability *rules.Ability, corner, size imgui.Vec2) {
	passives, drawList := editor.HeroPath.Child("passives"), imgui.WindowDrawList()
	if widget.Area("hud/switch/"+ability.Name, corner, size, imgui.ButtonFlagsMouseButtonLeft) {
		_ = s.ed.Toggle(passives, ability.Name)
	}
	ground := widget.Raised
	track := widget.Hovered
	ink := widget.Dim
	knob := widget.Px(8)
	if imgui.IsItemHovered() {
		ground = widget.Edge
	}
	on := slices.Contains(s.ed.Rules().Passives, ability)
	if on {
		track, ink, knob = widget.Accent, widget.White, widget.Px(16)
	}
	widget.Tooltip(schema.Title(ability.Name)+" is "+onOrOff(on)+". Click to switch it.", passives.String())
	drawList.AddRectFilledV(corner, corner.Add(size), ground, widget.Px(4), 0)
	drawList.AddRectFilledV(corner.Add(widget.Size(3, 3)), corner.Add(widget.V(widget.Px(21), size.Y-widget.Px(3))), track, size.Y, 0)
	drawList.AddCircleFilled(corner.Add(widget.V(knob, size.Y/2)), widget.Px(3.5), widget.White)
	widget.InCaption(func() {
		room := size.X - widget.Px(23)
		widget.DrawCentered(corner.Add(widget.V(size.X-room/2, size.Y/2)), ink, widget.Fit(strings.ToUpper(schema.Title(ability.Name)), room))
	})
}
