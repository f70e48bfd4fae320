//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/view"
)

const (
	crowdOf     = 25  // the victims that earn a banner
	runGap      = 3   // ticks without a hit that end a count
	bannerLasts = 1.2 // simulated seconds after the last hit
)

// banner is the number of actors that one ability has just reached.
type banner struct {
	ability string
	count   int
	tick    int // of its last hit
}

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
	side := max(min(widget.Px(42), (right-v.area.Min.X-widget.Px(16))/count-gap), 2)
	width, middle := count*(side+gap)-gap, (v.area.Min.X+right)/2
	top := v.area.Max.Y - side - widget.Px(10)

	clicking := ""
	for i := range hud.Slots {
		corner := widget.V(middle+(float32(i)-float32(len(hud.Slots))/2)*(side+gap)+gap/2, top)
		if s.buildSlot(i, corner, side) {
			clicking = hud.Slots[i].Name
		}
	}
	s.holdSlot(clicking)

	barHeight := imgui.FontSize() + widget.Px(3)
	top -= barHeight + gap
	each := (width+gap)/float32(max(len(hud.Bars), 1)) - gap
	for i, bar := range hud.Bars {
		drawBar(bar, widget.V(middle-width/2+float32(i)*(each+gap), top), widget.V(each, barHeight))
	}
	s.buildSwitches(widget.V(middle+width/2+2*gap, v.area.Max.Y-widget.Px(10)), widget.V(middle-width/2, top-gap), right)
	s.buildDoorPrompt()
	s.drawBanner()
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
	drawList, rounding := imgui.WindowDrawList(), widget.Px(3)
	drawList.AddRectFilledV(corner, corner.Add(size), widget.Fade(widget.Night, 0.85), rounding, 0)
	if bar.Value > 0 && bar.Max > 0 {
		drawList.AddRectFilledV(corner, corner.Add(widget.V(size.X*min(bar.Value/bar.Max, 1), size.Y)), widget.Fade(widget.FromView(bar.Color), 0.8), rounding, 0)
	}
	label := cmp.Or(bar.Held, fmt.Sprintf("%s %.0f / %.0f", schema.Title(bar.Name), bar.Value, bar.Max))
	widget.DrawCentered(corner.Add(size.Div(2)), widget.RGB(0xffffff), widget.Fit(label, size.X))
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
	held, edge, color := imgui.IsItemActive(), widget.Edge, widget.FromView(slot.Color)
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
	if slot.Active {
		edge = color
	} else if !slot.Usable {
		color = widget.Fade(color, 0.3)
	}
	drawList.AddRectFilledV(corner, corner.Add(size), widget.Fade(widget.Night, 0.88), rounding, 0)
	widget.ShapeIcons[slot.Shape].Draw(corner.Add(widget.V(side*0.56, side*0.6)), side*0.26, color)
	if slot.Cooldown > 0 {
		drawList.AddRectFilledV(corner.Add(widget.V(0, side*(1-slot.Cooldown))), corner.Add(size), widget.Fade(widget.Hovered, 0.75), rounding, 0)
		widget.DrawCentered(corner.Add(widget.V(side/2, side*0.64)), widget.Ink, fmt.Sprintf("%.1f", slot.Seconds))
	}
	drawList.AddRectV(corner, corner.Add(size), edge, rounding, 0, widget.Px(1.5))
	key := ability.Def.Keys[0]
	widget.Draw(corner.Add(widget.Size(4, 1)), widget.Dim, cmp.Or(keyLabels[key], strings.ToUpper(key)))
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

// latestCrowd returns the hero's most recent unbroken run of hits that reached a crowd, while it is fresh.
func (s *Shell) latestCrowd() banner {
	world := s.ed.World()
	var latest banner
	runs := map[string]banner{}
	for _, e := range s.ed.Events() {
		if ability := s.ed.Rules().Abilities.Named(e.Name); e.Kind != sim.Hits || ability == nil || len(ability.Def.Keys) == 0 {
			continue
		}
		run := runs[e.Name]
		if gap := e.Tick - run.tick; gap < 0 || gap > runGap { // time goes back at a replay
			run.count = 0
		}
		run = banner{e.Name, run.count + e.Count, e.Tick}
		if runs[e.Name] = run; run.count >= crowdOf {
			latest = run
		}
	}
	if age := float64(world.Tick-latest.tick) * world.StepLength; age < 0 || age > bannerLasts {
		return banner{}
	}
	return latest
}

func (s *Shell) drawBanner() {
	v, world := &s.viewport, s.ed.World()
	color, text := widget.Bad, fmt.Sprintf("The hero has fallen, and starts again in %.1f s", world.HUD.RestartIn)
	if !world.Hero.Dead {
		crowd := s.latestCrowd()
		if crowd.count == 0 {
			return
		}
		color, text = widget.Caution, schema.Title(crowd.ability)+"  ×"+widget.Count(crowd.count)
	}
	size := widget.V(widget.Width(text)+widget.Px(30), imgui.FontSize()+widget.Px(12))
	corner := widget.V((v.area.Min.X+v.area.Max.X-size.X)/2, v.area.Max.Y-widget.Px(140))
	imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Fade(widget.Night, 0.8), size.Y/2, 0)
	imgui.SetCursorScreenPos(corner.Add(widget.Size(13, 6)))
	widget.Bold(color, text)
	widget.Mark("hud/banner")
}
