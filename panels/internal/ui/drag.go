//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// DragSource lets the last widget be dragged to a DropTarget of the same kind. dragging is called in each frame of the drag.
func DragSource(kind, hint string, dragging func()) giu.Widget {
	return giu.Custom(func() {
		if !imgui.BeginDragDropSource() {
			return
		}
		dragging()
		imgui.SetDragDropPayload(kind, 0, 0)
		widget.Text(widget.Ink, hint)
		imgui.EndDragDropSource()
	})
}

// DropTarget lets the last widget take a drop.
func DropTarget(kind string, dropped func()) giu.Widget {
	return giu.Custom(func() {
		if !imgui.BeginDragDropTarget() {
			return
		}
		if imgui.AcceptDragDropPayload(kind).CData != nil {
			dropped()
		}
		imgui.EndDragDropTarget()
	})
}
