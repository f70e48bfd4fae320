//go:build cgo

package uitest

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// Point moves the pointer.
func (d *Driver) Point(at imgui.Vec2) {
	imgui.CurrentIO().AddMousePosEvent(at.X, at.Y)
	d.Frames(2) // a widget that can be overlapped needs a frame of hovering
}

// Button presses or releases a mouse button.
func (d *Driver) Button(button imgui.MouseButton, down bool) {
	imgui.CurrentIO().AddMouseButtonEvent(int32(button), down)
	d.Frames(1)
}

// ClickAt clicks on a point.
func (d *Driver) ClickAt(at imgui.Vec2, button imgui.MouseButton) {
	d.Point(widget.V(-100, -100))
	imgui.CurrentIO().SetMouseDoubleClickTime(0) // or two quick steps of a script would be a double click
	d.Point(at)
	d.Button(button, true)
	d.Button(button, false)
	d.Frames(2)
}

// Click clicks on some widgets in turn.
func (d *Driver) Click(names ...string) {
	d.T.Helper()
	for _, name := range names {
		d.ClickAt(d.At(name), imgui.MouseButtonLeft)
	}
}

// MenuAt right-clicks on a point, and chooses an item.
func (d *Driver) MenuAt(at imgui.Vec2, item string) {
	d.T.Helper()
	d.ClickAt(at, imgui.MouseButtonRight)
	d.Click("menu/" + item)
}

// Grab presses on a widget and moves the pointer through some offsets, without letting go.
func (d *Driver) Grab(name string, offsets ...imgui.Vec2) {
	d.T.Helper()
	d.grabAt(d.At(name), offsets...)
}

func (d *Driver) grabAt(from imgui.Vec2, offsets ...imgui.Vec2) {
	d.Point(from)
	d.Button(imgui.MouseButtonLeft, true)
	for _, offset := range offsets {
		d.Point(from.Add(offset))
	}
}

// Drag is Grab, and lets go.
func (d *Driver) Drag(name string, offsets ...imgui.Vec2) {
	d.T.Helper()
	d.DragAt(d.At(name), offsets...)
}

// DragAt is Drag from a point.
func (d *Driver) DragAt(from imgui.Vec2, offsets ...imgui.Vec2) {
	d.grabAt(from, offsets...)
	d.Button(imgui.MouseButtonLeft, false)
	d.Settle()
}

// Key presses or releases a key.
func (d *Driver) Key(key imgui.Key, down bool) {
	imgui.CurrentIO().AddKeyEvent(key, down)
	d.Frames(1)
}

// Press holds some keys in order, and lets go of them.
func (d *Driver) Press(keys ...imgui.Key) {
	for _, key := range keys {
		d.Key(key, true)
	}
	for _, key := range slices.Backward(keys) {
		d.Key(key, false)
	}
	d.Frames(1)
}

// Holding does something with a key held down.
func (d *Driver) Holding(key imgui.Key, do func()) {
	d.Key(key, true)
	do()
	d.Key(key, false)
}

// Write replaces the text of the field that has the keyboard, and presses Enter.
func (d *Driver) Write(text string) {
	d.Frames(2)
	d.Press(imgui.ModCtrl, imgui.KeyA)
	imgui.CurrentIO().AddInputCharactersUTF8(text)
	d.Frames(2)
	d.Press(imgui.KeyEnter)
	d.Settle()
}

// Fill clicks on a field, and writes in it.
func (d *Driver) Fill(name, text string) {
	d.T.Helper()
	d.Click(name)
	d.Write(text)
}

// Pick opens a list, and chooses an option.
func (d *Driver) Pick(name, option string) {
	d.T.Helper()
	d.Click(name, "option/"+option)
}
