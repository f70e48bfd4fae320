//go:build cgo

package outliner

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// node is one line of the level's tree, drawn by hand: an arrow, a name, a layer and an eye.
type node struct {
	entry                        document.Path
	label, layer                 string
	enabled, trigger, expandable bool
	forceOpen, scrollTo          bool
	children                     ui.Lazy
	item                         giu.Layout // the selectable line under the text, with its menu
	toggle                       func()     // switches it on or off
}

// Build implements giu.Widget.
func (n node) Build() {
	corner, width := imgui.CursorScreenPos(), imgui.ContentRegionAvail().X
	button := widget.V(widget.SmallSize(), imgui.FontSize())
	open := n.expandable && n.buildArrow(corner.Add(widget.Size(4, 0)), button)

	eye := corner.Add(widget.V(width-button.X, 0))
	if widget.Area("eye/"+n.entry.String(), eye, button, imgui.ButtonFlagsMouseButtonLeft) {
		n.toggle()
	}
	if n.scrollTo && !imgui.IsItemVisible() {
		imgui.SetScrollHereY()
	}
	widget.Tooltip("Switch it on or off. An obstacle that is off is an open door.")

	text := corner.Add(widget.Size(24, 0))
	imgui.SetCursorScreenPos(text)
	n.item.Build()

	color, icon, note := widget.Ink, widget.IconEye, n.layer
	if !n.enabled {
		color, icon = widget.Dim, widget.IconShut
	}
	if n.trigger {
		note = "trigger"
	}
	room := width - button.X - widget.Px(28)
	widget.Draw(text, color, widget.Fit(n.label, room))
	if room-widget.Width(n.label) > widget.Width(note)+widget.Px(6) {
		widget.DrawRight(eye.Sub(widget.Size(3, 0)), widget.Fade(widget.Dim, 0.8), note)
	}
	icon.Draw(eye.Add(button.Div(2)), widget.Px(5), widget.Dim)
	if open {
		ui.Indent(10, n.children).Build()
	}
}

// buildArrow opens and closes the node. ImGui's storage for the window remembers which it is.
func (n node) buildArrow(corner, size imgui.Vec2) (open bool) {
	name := "open/" + n.entry.String()
	storage, id := imgui.StateStorage(), imgui.IDStr(name)
	if widget.Area(name, corner, size, imgui.ButtonFlagsMouseButtonLeft) {
		storage.SetBool(id, !storage.Bool(id))
	}
	if n.forceOpen {
		storage.SetBool(id, true)
	}
	open = storage.Bool(id)
	arrow := widget.IconRight
	if open {
		arrow = widget.IconDown
	}
	arrow.Draw(corner.Add(size.Div(2)), widget.Px(4), widget.Dim)
	return open
}
