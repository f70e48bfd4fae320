//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// Lazy is a layout that is made only when its turn comes to be built.
type Lazy func() giu.Layout

// Build implements giu.Widget.
func (l Lazy) Build() { l().Build() }

// Sized is Lazy for a layout that depends on the room that is left in the window.
type Sized func(room imgui.Vec2) giu.Layout

// Build implements giu.Widget.
func (s Sized) Build() { s(imgui.ContentRegionAvail()).Build() }

// If returns the widgets if the condition holds, and otherwise an empty layout.
func If(condition bool, widgets ...giu.Widget) giu.Layout {
	if !condition {
		return nil
	}
	return widgets
}

// Gaps between the buttons of a bar, before scaling.
const (
	ToolGap  = 2
	GroupGap = 18
)

// SameLine continues the last line with the usual gap.
func SameLine() giu.Widget { return giu.Custom(imgui.SameLine) }

// Gap continues the last line after an unscaled gap.
func Gap(pixels float32) giu.Widget {
	return giu.Custom(func() { imgui.SameLineV(0, widget.Px(pixels)) })
}

// Tools is a row of widgets that stand ToolGap apart.
func Tools(widgets ...giu.Widget) giu.Layout {
	var layout giu.Layout
	for i, each := range widgets {
		layout = append(layout, If(i > 0, Gap(ToolGap)), each)
	}
	return layout
}

// SameLineAt continues the last line at an offset from the window's left edge.
func SameLineAt(x float32) giu.Widget { return giu.Custom(func() { imgui.SameLineV(x, 0) }) }

// Flow continues the last line if there is room for a width, and otherwise starts the next.
func Flow(width float32) giu.Widget { return giu.Custom(func() { widget.Flow(width) }) }

// AtRight puts the next widgets, of a total width, at the right end of the last line.
func AtRight(width float32) giu.Widget { return giu.Custom(func() { widget.AtRight(width) }) }

// MoveTo puts the next widget at a point on the screen.
func MoveTo(at imgui.Vec2) giu.Widget { return giu.Custom(func() { imgui.SetCursorScreenPos(at) }) }

// MoveToX puts the next widget at an offset from the window's left edge.
func MoveToX(x float32) giu.Widget { return giu.Custom(func() { imgui.SetCursorPosX(x) }) }

// MoveRight shifts the next widget by a scaled distance.
func MoveRight(by float32) giu.Widget {
	return giu.Custom(func() { imgui.SetCursorPosX(imgui.CursorPosX() + by) })
}

// Indent shifts some widgets to the right by an unscaled distance.
func Indent(pixels float32, widgets ...giu.Widget) giu.Widget {
	return giu.Custom(func() {
		imgui.IndentV(widget.Px(pixels))
		giu.Layout(widgets).Build()
		imgui.UnindentV(widget.Px(pixels))
	})
}

// WithID gives some widgets an ID scope of their own, and so their own open and scroll state.
func WithID(id string, widgets ...giu.Widget) giu.Widget {
	return giu.Custom(func() {
		imgui.PushIDStr(id)
		giu.Layout(widgets).Build()
		imgui.PopID()
	})
}

// WrapAt wraps the text of some widgets at an offset from the window's left edge.
func WrapAt(x float32, widgets ...giu.Widget) giu.Widget {
	return giu.Custom(func() {
		imgui.PushTextWrapPosV(x)
		giu.Layout(widgets).Build()
		imgui.PopTextWrapPos()
	})
}

// Mark names the last widget, as widget.Mark does.
func Mark(name string) giu.Widget { return giu.Custom(func() { widget.Mark(name) }) }

// Tooltip explains the last widget, as widget.Tooltip does.
func Tooltip(paragraphs ...string) giu.Widget {
	return giu.Custom(func() { widget.Tooltip(paragraphs...) })
}

// Stack builds one widget over another, from the same corner.
func Stack(under, over giu.Widget) giu.Widget {
	return giu.Custom(func() {
		corner := imgui.CursorScreenPos()
		under.Build()
		imgui.SetCursorScreenPos(corner)
		over.Build()
	})
}
