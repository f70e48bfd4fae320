//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// Value is the kinds of value that a field edits.
type Value interface {
	bool | float64 | string
}

// FieldWidget edits one value, and is marked under its name.
type FieldWidget[T Value] struct {
	edit     func() (value T, changed bool)
	onChange func(T)
	tips     []string
}

// Checkbox edits a flag. label must be our own text.
func Checkbox(name, label string, value bool) *FieldWidget[bool] {
	return &FieldWidget[bool]{edit: func() (bool, bool) {
		changed := widget.Checkbox(name, label, &value)
		return value, changed
	}}
}

// Number edits a number by dragging or typing. A typed number may be out of range.
func Number(name string, number widget.Number, value float64, width float32) *FieldWidget[float64] {
	return &FieldWidget[float64]{edit: func() (float64, bool) { return number.Edit(name, value, width) }}
}

// Slider edits a number that always stays in its range. format is printf's, and must be our own text.
func Slider(name string, value float64, low, high float32, format string, width float32) *FieldWidget[float64] {
	return &FieldWidget[float64]{edit: func() (float64, bool) {
		edited := float32(value)
		imgui.SetNextItemWidth(width)
		changed := imgui.SliderFloatV("##"+name, &edited, low, high, format, imgui.SliderFlagsAlwaysClamp)
		widget.Mark(name)
		return float64(edited), changed
	}}
}

// Combo picks a word from a list.
func Combo(name string, picker widget.Picker, current string, width float32) *FieldWidget[string] {
	return &FieldWidget[string]{edit: func() (string, bool) { return picker.Combo(name, current, width) }}
}

// PickerPopup is the list of a picker that has no box of its own. widget.Picker.Show opens it.
func PickerPopup(name string, picker widget.Picker, width float32) *FieldWidget[string] {
	return &FieldWidget[string]{edit: func() (string, bool) { return picker.Popup(name, "", width) }}
}

// Options returns a picker's Options for a fixed list.
func Options(words ...string) func() []string {
	return func() []string { return words }
}

// TextField edits text, and reports the change when the field is left.
func TextField(name, value string, width float32) *FieldWidget[string] {
	return &FieldWidget[string]{edit: func() (string, bool) { return widget.TextField(name, value, "", width) }}
}

// OnChange sets what is called with each new value.
func (f *FieldWidget[T]) OnChange(use func(T)) *FieldWidget[T] {
	f.onChange = use
	return f
}

// Into stores each new value in a variable.
func (f *FieldWidget[T]) Into(variable *T) *FieldWidget[T] {
	return f.OnChange(func(value T) { *variable = value })
}

// Tip sets the paragraphs of the tooltip.
func (f *FieldWidget[T]) Tip(paragraphs ...string) *FieldWidget[T] {
	f.tips = paragraphs
	return f
}

// Build implements giu.Widget.
func (f *FieldWidget[T]) Build() {
	if value, changed := f.edit(); changed {
		f.onChange(value)
	}
	showTips(f.tips)
}

// Search is a field that filters a list as it is typed in.
func Search(name string, text *string, width float32) giu.Widget {
	return giu.Custom(func() { widget.Search(name, text, width) })
}

// Prompt is a text field as wide as its window, which reports Enter. With focus it takes the keyboard.
func Prompt(name string, text *string, hint string, focus bool, onEnter func()) giu.Widget {
	return giu.Custom(func() {
		if focus {
			imgui.SetKeyboardFocusHere()
		}
		imgui.SetNextItemWidth(-1)
		const flags = imgui.InputTextFlagsEnterReturnsTrue | imgui.InputTextFlagsAutoSelectAll
		entered := imgui.InputTextWithHint("##"+name, hint, text, flags, nil)
		widget.Mark(name)
		widget.NoteLetters(*text)
		if entered {
			onEnter()
		}
	})
}

// Property is a row with a label, and a control in the second column. control is given the width that is left.
func Property(label string, control func(width float32) giu.Widget) giu.Widget {
	return giu.Custom(func() {
		Label(widget.Ink, label).Build()
		imgui.SameLineV(ValueColumn(), 0)
		control(max(imgui.ContentRegionAvail().X-widget.SmallSize(), widget.Px(30))).Build()
	})
}
