//go:build cgo

package widget

import "github.com/AllenDang/cimgui-go/imgui"

var (
	marks     map[string]imgui.Rect // nil unless recording
	revealing string
)

// Mark names the last widget, so that it can be revealed, and found by tests.
func Mark(name string) {
	if name == revealing && name != "" {
		revealing = ""
		ScrollIntoView()
	}
	if marks != nil {
		marks[name] = imgui.Rect{Min: imgui.ItemRectMin(), Max: imgui.ItemRectMax()}
	}
}

// ScrollIntoView scrolls to the last widget, unless all of it can be seen.
func ScrollIntoView() {
	top := imgui.WindowPos().Y + imgui.FrameHeight()
	bottom := imgui.WindowPos().Y + imgui.WindowHeight()
	if imgui.ItemRectMin().Y < top || imgui.ItemRectMax().Y > bottom {
		imgui.SetScrollHereY()
	}
}

// Recording reports whether marks are being kept.
func Recording() bool { return marks != nil }

// MarkArea names a part of a widget, for tests.
func MarkArea(name string, area imgui.Rect) {
	if marks != nil {
		marks[name] = area
	}
}

// Reveal scrolls a marked widget into view when it is next built.
func Reveal(name string) { revealing = name }

// Revealing returns the name that Reveal is waiting for, if any.
func Revealing() string { return revealing }

// Record has each Mark from now on keep its widget's place in a map. Nil stops that.
func Record(into map[string]imgui.Rect) { marks = into }
