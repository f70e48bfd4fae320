//go:build cgo

package perception

import (
	"cmp"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// NoiseTool makes a decoy noise where the viewport is clicked.
type NoiseTool struct {
	Editor    *editor.Editor
	View      *projection.View
	Available func() bool

	on     bool
	radius float64 // metres; 0 for defaultRadius
}

const defaultRadius = 15

var radiusField = widget.Number{Min: 1, Max: 500, Unit: "m"}

// Stop makes a click select again.
func (n *NoiseTool) Stop() { n.on = false }

// Buttons is the tool's part of the viewport's top line.
func (n *NoiseTool) Buttons() giu.Layout {
	setRadius := func(radius float64) { n.radius = min(max(radius, radiusField.Min), radiusField.Max) }
	return ui.If(n.Available(),
		ui.ToggleButton("tool/noise", "Noise", &n.on).Tip("On: a click makes a decoy noise there. Off: a click selects."),
		ui.If(n.on,
			ui.Gap(ui.ToolGap),
			ui.Number("tool/noise/radius", radiusField, cmp.Or(n.radius, defaultRadius), widget.Px(64)).
				Tip("How far the noise carries.").
				OnChange(setRadius),
		),
		ui.Gap(10),
	)
}

// Click makes the noise if the tool is on, and reports whether it did.
func (n *NoiseTool) Click(at imgui.Vec2) bool {
	if !n.on || !n.Available() {
		return false
	}
	n.Editor.Decoy(n.View.Clicked(at), float32(cmp.Or(n.radius, defaultRadius)))
	return true
}
