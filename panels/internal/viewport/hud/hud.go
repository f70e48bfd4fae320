//go:build cgo

// Package hud draws the hero's bars and abilities along the bottom of the viewport, the banner above them, the health of elites and barricades,
// and an encounter's progress and outcome.
package hud

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/internal/input"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/render"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// The HUD's measures, before scaling.
const spacing, padding, gaugeHeight, margin = 4, 6, 15, 8

// HUD is the heads-up display. It is a giu.Widget, built inside the viewport.
type HUD struct {
	Editor      *editor.Editor
	View        *projection.View
	Devices     *input.Devices
	Scene       *render.Scene                        // as it was last composed
	Stats       func() (area imgui.Rect, shown bool) // the overlay that it keeps clear of
	HoldSlot    func(ability string)                 // told in each frame which slot is held down, if any
	DrawPrompt  func()                               // draws between the slots and the banner
	StartAgain  func()
	Show        func(document.Path)
	Wanted      func() bool                          // the ability bar is of use now
	Hint        func() (area imgui.Rect, shown bool) // which the bosses' bars keep clear of
	LegendRight func() float32                       // likewise

	hovered string        // the ability under the pointer
	bosses  []*view.Elite // reused
}

// Height returns how much of the viewport's foot the HUD takes at its full size.
func (h *HUD) Height() float32 {
	if !h.shown() {
		return 0
	}
	return heightFor(h.fullSlotSide())
}

func (h *HUD) shown() bool { return h.Editor.Rules().Scene.Hero.Enabled && h.Wanted() }

func heightFor(slotSide float32) float32 {
	return slotSide + widget.Px(spacing+2*padding+gaugeHeight+margin)
}

// fullSlotSide is the side of an ability's slot where the viewport is wide enough.
func (h *HUD) fullSlotSide() float32 {
	return min(widget.Px(52), max(h.View.Size().Y/10, widget.Px(42)))
}

// Build implements giu.Widget.
func (h *HUD) Build() {
	h.hovered = ""
	h.drawBarricadeBars()
	h.drawEliteBars()
	h.buildEncounter()
	if !h.Editor.World().Hero.Present || !h.shown() {
		h.HoldSlot("")
		return
	}
	area := h.View.Area
	if stats, shown := h.Stats(); shown && stats.Max.Y > area.Max.Y-h.Height() {
		area.Max.X = stats.Min.X
	}
	h.HoldSlot(h.buildActionBar(area))
	h.DrawPrompt()
	if b, shown := currentBanner(h.Editor); shown && !h.decided() {
		b.draw(h.bannerFoot(area), area.Max.X-area.Min.X)
	}
}

// bannerFoot returns the middle of a banner's lower edge.
func (h *HUD) bannerFoot(area imgui.Rect) imgui.Vec2 {
	down := max(h.View.Size().Y*0.2, widget.Px(90))
	if h.Editor.World().Encounter.HasOutcome {
		down += widget.Px(progressHeight + spacing + padding)
	}
	return widget.V((area.Min.X+area.Max.X)/2, area.Min.Y+down)
}

// buildActionBar draws the gauges and the slots at the bottom of an area, and returns the ability that is held down.
func (h *HUD) buildActionBar(area imgui.Rect) (held string) {
	state := &h.Editor.World().HUD
	switches := slices.DeleteFunc(slices.Clone(h.Editor.Rules().Abilities.Sorted), func(a *rules.Ability) bool { return !a.Def.HUDSwitch })
	if len(state.Slots)+len(state.Bars)+len(switches) == 0 {
		return ""
	}
	middle, gap, pad := (area.Min.X+area.Max.X)/2, widget.Px(spacing), widget.Px(padding)
	count := float32(max(len(state.Slots), min(3*(len(state.Bars)+len(switches)), 8)))
	fitting := (area.Max.X-area.Min.X-widget.Px(24))/count - gap
	side := float32(int(max(min(h.fullSlotSide(), fitting), 2)))
	width := count*(side+gap) - gap
	bar := imgui.Rect{
		Min: widget.V(middle-width/2-pad, area.Max.Y-heightFor(side)),
		Max: widget.V(middle+width/2+pad, area.Max.Y-widget.Px(margin)),
	}
	imgui.WindowDrawList().AddRectFilledV(bar.Min, bar.Max, widget.Fade(widget.Night, 0.93), widget.Px(9), 0)
	imgui.WindowDrawList().AddRectV(bar.Min, bar.Max, widget.Edge, widget.Px(9), 0, widget.Px(1))
	for i := range state.Slots {
		fromMiddle := float32(i) - float32(len(state.Slots))/2
		corner := widget.V(middle+fromMiddle*(side+gap)+gap/2, bar.Max.Y-pad-side)
		if h.buildSlot(&state.Slots[i], corner, side) {
			held = state.Slots[i].Name
		}
	}
	h.buildGauges(switches, bar.Min.Add(widget.V(pad, pad)), width)
	// A click that just misses a slot must not strike.
	widget.Area("hud", bar.Min, bar.Max.Sub(bar.Min), imgui.ButtonFlagsMouseButtonLeft)
	return held
}

// Draw outlines the reach of the ability that is hovered or selected.
func (h *HUD) Draw(list *debugdraw.List) {
	selected := h.Editor.Selection().Path
	for _, slot := range h.Editor.World().HUD.Slots {
		if slot.Name == h.hovered || slices.Equal(selected, document.Path{document.Abilities.Key, slot.Name}) {
			list.Color = widget.FromView(slot.Color)
			list.Reaches(slot.Reach)
		}
	}
}
