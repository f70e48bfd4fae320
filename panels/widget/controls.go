//go:build cgo

package widget

import (
	"github.com/AllenDang/cimgui-go/imgui"
)

// Button is a button that is marked under its name. While on, it is lit.
func Button(name, label string, on bool) bool {
	padding := imgui.CurrentStyle().FramePadding()
	clicked := frame(name, V(Width(label)+2*padding.X, imgui.FrameHeight()), on)
	Draw(imgui.ItemRectMin().Add(padding), imgui.ColorU32Col(imgui.ColText), label)
	return clicked
}

func frame(name string, size imgui.Vec2, on bool) bool {
	if on {
		imgui.PushStyleColorU32(imgui.ColButton, Chosen)
		imgui.PushStyleColorU32(imgui.ColButtonHovered, RGB(0x3862a3))
		defer imgui.PopStyleColorV(2)
	}
	clicked := imgui.ButtonV("##"+name, size)
	Mark(name)
	return clicked
}

// IconButton is Button with an icon, and a label that may be empty.
func IconButton(name string, icon Icon, label string, on bool) bool {
	height := imgui.FrameHeight()
	size := V(height+Px(4), height)
	if label != "" {
		size.X += Width(label) + Px(6)
	}
	clicked := frame(name, size, on)
	corner, color := imgui.ItemRectMin(), imgui.ColorU32Col(imgui.ColText)
	icon.Draw(corner.Add(V(height/2+Px(2), height/2)), Px(6), color)
	Draw(corner.Add(V(height+Px(2), imgui.CurrentStyle().FramePadding().Y)), color, label)
	return clicked
}

// SmallSize is the width of a Small button.
func SmallSize() float32 { return Px(18) }

// Small is a quiet icon button, for the end of a row.
func Small(name string, icon Icon, tip string) bool {
	imgui.PushStyleColorU32(imgui.ColButton, 0)
	clicked := frame(name, V(SmallSize(), imgui.FrameHeight()), false)
	imgui.PopStyleColor()
	color := imgui.ColorU32Col(imgui.ColTextDisabled)
	if imgui.IsItemHovered() {
		color = Ink
	}
	icon.Draw(imgui.ItemRectMin().Add(imgui.ItemRectMax()).Div(2), Px(4.5), color)
	Tooltip(tip)
	return clicked
}

// Checkbox is a checkbox that is marked under its name. label must be our own text.
func Checkbox(name, label string, value *bool) bool {
	changed := imgui.Checkbox(label+"##"+name, value)
	Mark(name)
	return changed
}

// Row is a line of a list or a menu that can be chosen.
func Row(name, label string, chosen bool) bool {
	at, width := imgui.CursorScreenPos(), imgui.ContentRegionAvail().X
	imgui.PushStyleColorU32(imgui.ColHeader, Chosen)
	clicked := imgui.SelectableBoolV("##"+name, chosen, imgui.SelectableFlagsAllowOverlap, V(0, 0))
	imgui.PopStyleColor()
	Mark(name)
	Draw(at, imgui.ColorU32Col(imgui.ColText), Fit(label, width))
	return clicked
}

// Fold is a header that opens and closes. Buttons may follow it on its line, in the last reserve pixels.
func Fold(name, label, note string, openAtFirst bool, reserve float32) bool {
	flags := imgui.TreeNodeFlagsAllowOverlap
	if openAtFirst {
		flags |= imgui.TreeNodeFlagsDefaultOpen
	}
	at, width := imgui.CursorScreenPos(), imgui.ContentRegionAvail().X
	open := imgui.CollapsingHeaderTreeNodeFlagsV("##"+name, flags)
	Mark(name)
	at = at.Add(V(imgui.FrameHeight()+Px(4), imgui.CurrentStyle().FramePadding().Y))
	room := width - imgui.FrameHeight() - Px(8) - reserve
	Draw(at, Ink, Fit(label, room))
	if used := Width(label) + Px(8); note != "" && room-used > Px(24) {
		Draw(at.Add(V(used, 0)), Dim, Fit(note, room-used))
	}
	return open
}

// AtRight puts the next widgets, of a total width, at the right end of the last line.
func AtRight(width float32) {
	right := imgui.CursorScreenPos().X + imgui.ContentRegionAvail().X
	imgui.SameLine()
	imgui.SetCursorScreenPos(V(right-width, imgui.CursorScreenPos().Y))
}

// Beside continues the last line with no gap.
func Beside() { imgui.SameLineV(0, 0) }

// Flow continues the last line if there is room for a width, and otherwise starts the next.
func Flow(width float32) {
	right := imgui.CursorScreenPos().X + imgui.ContentRegionAvail().X
	if imgui.ItemRectMax().X+imgui.CurrentStyle().ItemSpacing().X+width <= right {
		imgui.SameLine()
	}
}

// Area is an invisible widget, of at least one pixel each way.
func Area(name string, corner, size imgui.Vec2, buttons imgui.ButtonFlags) bool {
	imgui.SetCursorScreenPos(corner)
	clicked := imgui.InvisibleButtonV(name, V(max(size.X, 1), max(size.Y, 1)), buttons)
	Mark(name)
	return clicked
}

// Search is a field that filters a list as it is typed in.
func Search(name string, text *string, width float32) {
	imgui.SetNextItemWidth(width)
	imgui.InputTextWithHint("##"+name, "Search", text, imgui.InputTextFlagsEscapeClearsAll, nil)
	Mark(name)
}
