//go:build cgo

package profiler

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/profiler/capture"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// sortHeader is a column's title, which sorts the table by it when clicked.
type sortHeader struct {
	table  *capture.Table
	column string
}

// Build implements giu.Widget.
func (h sortHeader) Build() {
	corner := imgui.CursorScreenPos()
	size := widget.V(max(imgui.ContentRegionAvail().X, 1), imgui.FontSize())
	if widget.Area("profiler/sort/"+h.column, corner, size, imgui.ButtonFlagsMouseButtonLeft) {
		h.table.SortBy(h.column)
	}
	sortedBy, reversed := h.table.Sorting()
	color := widget.Dim
	if sortedBy == h.column || imgui.IsItemHovered() {
		color = widget.Ink
	}
	numeric := h.column != capture.NameColumn
	arrowX := corner.X + widget.Width(h.column) + widget.Px(8)
	if numeric {
		corner.X += max(size.X-widget.Width(h.column), 0)
		arrowX = corner.X - widget.Px(7)
	}
	widget.Draw(corner, color, h.column)
	if sortedBy != h.column {
		return
	}
	arrow := widget.IconDown
	if ascending := reversed == numeric; ascending {
		arrow = widget.IconUp
	}
	arrow.Draw(widget.V(arrowX, corner.Y+size.Y/2), widget.Px(3.5), color)
}

// foldArrow follows a system's name, and makes a click on the name fold its parts.
type foldArrow struct {
	name   string
	folded bool
	toggle func()
}

// Build implements giu.Widget.
func (a foldArrow) Build() {
	if giu.IsItemClicked(giu.MouseButtonLeft) {
		a.toggle()
	}
	icon := widget.IconDown
	if a.folded {
		icon = widget.IconRight
	}
	name := ui.LastItem().Min
	icon.Draw(widget.V(name.X+widget.Width(a.name)+widget.Px(8), name.Y+imgui.FontSize()/2), widget.Px(3.5), widget.Dim)
}
