//go:build cgo

package hud

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/format"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// buildGauges shares a row between the hero's bars and the switches of its passives.
func (h *HUD) buildGauges(switches []*rules.Ability, corner imgui.Vec2, width float32) {
	bars, gap := h.Editor.World().HUD.Bars, widget.Px(spacing)
	size := widget.V((width+gap)/float32(max(len(bars)+len(switches), 1))-gap, widget.Px(gaugeHeight))
	for _, bar := range bars {
		drawBar(bar, corner, size)
		corner.X += size.X + gap
	}
	for _, ability := range switches {
		h.buildPassiveSwitch(ability, corner, size)
		corner.X += size.X + gap
	}
}

func drawBar(bar view.Bar, corner, size imgui.Vec2) {
	list, rounding, color := imgui.WindowDrawList(), widget.Px(4), widget.FromView(bar.Color)
	list.AddRectFilledV(corner, corner.Add(size), widget.Mix(widget.Night, color, 0.18), rounding, 0)
	if bar.Value > 0 && bar.Max > 0 {
		filled := size.X * min(bar.Value/bar.Max, 1)
		list.AddRectFilledV(corner, corner.Add(widget.V(filled, size.Y)), widget.Mix(color, widget.Black, 0.2), rounding, 0)
		shineEnd := corner.Add(widget.V(filled, size.Y*0.45))
		list.AddRectFilledV(corner, shineEnd, widget.Fade(widget.White, 0.16), rounding, imgui.DrawFlagsRoundCornersTop)
	}
	label := cmp.Or(bar.Held, fmt.Sprintf("%s %.0f / %.0f", schema.Title(bar.Name), bar.Value, bar.Max))
	drawCaption(corner.Add(size.Div(2)), widget.White, label, size.X)
}

func drawCaption(middle imgui.Vec2, color widget.Color, text string, room float32) {
	widget.InCaption(func() { widget.DrawCentered(middle, color, widget.Fit(strings.ToUpper(text), room)) })
}

func (h *HUD) buildPassiveSwitch(ability *rules.Ability, corner, size imgui.Vec2) {
	passives := editor.HeroPath.Child("passives")
	if widget.Area("hud/switch/"+ability.Name, corner, size, imgui.ButtonFlagsMouseButtonLeft) {
		_ = h.Editor.Toggle(passives, ability.Name)
	}
	on := slices.Contains(h.Editor.Rules().Passives, ability)
	background := widget.Raised
	if imgui.IsItemHovered() {
		background = widget.Edge
	}
	trackColor, textColor, knobX := widget.Hovered, widget.Dim, widget.Px(8)
	if on {
		trackColor, textColor, knobX = widget.Accent, widget.White, widget.Px(16)
	}
	widget.Tooltip(schema.Title(ability.Name)+" is "+format.OnOff(on)+". Click to switch it.", passives.String())

	list := imgui.WindowDrawList()
	list.AddRectFilledV(corner, corner.Add(size), background, widget.Px(4), 0)
	list.AddRectFilledV(corner.Add(widget.Size(3, 3)), corner.Add(widget.V(widget.Px(21), size.Y-widget.Px(3))), trackColor, size.Y, 0)
	list.AddCircleFilled(corner.Add(widget.V(knobX, size.Y/2)), widget.Px(3.5), widget.White)
	room := size.X - widget.Px(23)
	drawCaption(corner.Add(widget.V(size.X-room/2, size.Y/2)), textColor, schema.Title(ability.Name), room)
}
