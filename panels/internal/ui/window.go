//go:build cgo

package ui

import (
	"cmp"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// Colored returns a style that sets one colour.
func Colored(id giu.StyleColorID, color widget.Color) *giu.StyleSetter {
	return giu.Style().SetColorVec4(id, imgui.ColorConvertU32ToFloat4(color))
}

// Framed builds a window or a popup with a style that is for its frame alone, and not for its contents or their tooltips.
// container must put the widget that it is given inside the window.
func Framed(style *giu.StyleSetter, container func(inside giu.Widget) giu.Widget, contents ...giu.Widget) giu.Widget {
	return giu.Custom(func() {
		style.Push()
		pushed := true
		pop := func() {
			if pushed {
				style.Pop()
			}
			pushed = false
		}
		container(giu.Layout{giu.Custom(pop), giu.Layout(contents)}).Build()
		pop() // if the window is hidden
	})
}

// Pane is a child window with padding, which giu.Child has only with a border.
type Pane struct {
	ID         string
	Size       imgui.Vec2 // a zero fills the room
	AutoHeight bool
	Background widget.Color // zero for none
	Rounding   float32      // scaled; zero for the theme's
	Contents   giu.Widget
}

// Build implements giu.Widget.
func (p Pane) Build() {
	flags := imgui.ChildFlagsAlwaysUseWindowPadding
	if p.AutoHeight {
		flags |= imgui.ChildFlagsAutoResizeY
	}
	imgui.PushStyleColorU32(imgui.ColChildBg, p.Background)
	imgui.PushStyleVarFloat(imgui.StyleVarChildRounding, cmp.Or(p.Rounding, imgui.CurrentStyle().ChildRounding()))
	visible := imgui.BeginChildStrV(p.ID, p.Size, flags, 0)
	imgui.PopStyleVar()
	imgui.PopStyleColor()
	if visible {
		p.Contents.Build()
	}
	imgui.EndChild()
}

// Child is a giu.Child with a stable ID and no border.
func Child(id string) *giu.ChildWidget { return giu.Child().ID(giu.ID(id)).Border(false) }

// LimitNextWindow fixes the width of the next window or popup, and lets its height grow to a limit.
func LimitNextWindow(width, maxHeight float32) giu.Widget {
	return giu.Custom(func() { imgui.SetNextWindowSizeConstraints(widget.V(width, 0), widget.V(width, maxHeight)) })
}

// PlaceNextWindow puts a pivot of the next window or popup at a point. The pivot runs from 0, 0 at the top left to 1, 1.
func PlaceNextWindow(at, pivot imgui.Vec2) giu.Widget {
	return giu.Custom(func() { imgui.SetNextWindowPosV(at, imgui.CondAlways, pivot) })
}

// IsPopupOpen reports whether the popup of a name, in the window that is being built, is open.
func IsPopupOpen(name string) bool { return imgui.IsPopupOpenStr(name) }

// Side is the edge of a button that its popup lines up with.
type Side int

// The sides.
const (
	Left Side = iota
	Right
)

// PopupAbove is a giu.Popup that stands on top of the last widget.
func PopupAbove(name string, side Side, contents giu.Widget) giu.Widget {
	return Lazy(func() giu.Layout {
		button := LastItem()
		place := PlaceNextWindow(button.Min, widget.V(0, 1))
		if side == Right {
			place = PlaceNextWindow(widget.V(button.Max.X, button.Min.Y), widget.V(1, 1))
		}
		return If(IsPopupOpen(name), place, giu.Popup(name).Layout(contents))
	})
}

// Floating is a window that sizes itself and cannot be docked. Unlike a giu.Window, it is placed each time that it opens.
type Floating struct {
	Title    string
	Open     *bool
	At       imgui.Vec2
	Contents giu.Widget
}

// Build implements giu.Widget.
func (f Floating) Build() {
	const flags = imgui.WindowFlagsAlwaysAutoResize | imgui.WindowFlagsNoDocking |
		imgui.WindowFlagsNoCollapse | imgui.WindowFlagsNoSavedSettings
	imgui.SetNextWindowPosV(f.At, imgui.CondAppearing, widget.V(0, 0))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 1)
	imgui.PushStyleColorU32(imgui.ColBorder, widget.Chosen)
	visible := imgui.BeginV(f.Title, f.Open, flags)
	imgui.PopStyleColor()
	imgui.PopStyleVar()
	if visible {
		f.Contents.Build()
	}
	imgui.End()
}

// TopBar is a strip along the top of the program's window. padding is unscaled.
func TopBar(id string, padding float32, contents Lazy) giu.Widget {
	return bar(id, imgui.DirUp, padding, contents)
}

// BottomBar is a strip along the bottom, above any that was built before it.
func BottomBar(id string, padding float32, contents Lazy) giu.Widget {
	return bar(id, imgui.DirDown, padding, contents)
}

func bar(id string, side imgui.Dir, padding float32, contents Lazy) giu.Widget {
	const flags = imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse | imgui.WindowFlagsNoSavedSettings
	return giu.Custom(func() {
		imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.Size(8, padding))
		imgui.PushStyleColorU32(imgui.ColWindowBg, widget.Night)
		height := imgui.FrameHeight() + widget.Px(2*padding)
		visible := imgui.InternalBeginViewportSideBar(id, imgui.MainViewport(), side, height, flags)
		imgui.PopStyleColor()
		imgui.PopStyleVar()
		if visible {
			contents.Build()
		}
		imgui.End()
	})
}
