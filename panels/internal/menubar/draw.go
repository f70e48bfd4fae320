//go:build cgo

package menubar

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// middle returns the height of the bar's centre line.
func middle() float32 { return imgui.WindowHeight() / 2 }

// drawLogo draws the product's icon and name, and moves the next widget past them.
func drawLogo() {
	center, radius := widget.V(widget.Px(18), middle()), widget.Px(9)
	half := widget.V(radius, radius)
	imgui.WindowDrawList().AddRectFilledV(center.Sub(half), center.Add(half), widget.RGB(0x7450e6), radius/2, 0)
	widget.IconBat.Draw(center, radius*0.66, widget.White)
	widget.InBold(func() {
		widget.Draw(widget.V(widget.Px(33), middle()-imgui.FontSize()/2), widget.Ink, "Swarmlab")
		imgui.SetCursorPosX(widget.Px(48) + widget.Width("Swarmlab"))
	})
}

func drawProjectName(ed *editor.Editor, room float32) {
	color, text := widget.Dim, ed.Title()
	if ed.Dirty() {
		color = widget.Caution
		text += " · unsaved"
	}
	end := widget.V(ui.WindowWidth()-widget.Px(10), middle()-imgui.FontSize()/2)
	widget.DrawRight(end, color, widget.Fit(text, room))
}
