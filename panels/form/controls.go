//go:build cgo

package form

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

func (f *Form) control(field *schema.Field, path document.Path, value schema.Value, width float32) {
	name := path.String()
	switch field.Kind {
	case schema.BoolKind:
		if widget.Checkbox(name, "", &value.Bool) {
			_ = f.Editor.Set(path, value)
		}
	case schema.IntKind, schema.NumberKind, schema.VectorKind:
		if numbers, changed := editNumbers(field, name, value.Numbers(), width); changed >= 0 {
			f.set(path, schema.Numbers(numbers...))
		}
	case schema.RangeKind:
		f.span(field, path, value, width)
	case schema.MagnitudeKind:
		f.magnitude(field, path, value.Magnitude(), width)
	case schema.TextKind:
		f.text(field, path, value.Text, width)
	case schema.ListKind:
		f.list(field, path, value, width)
	}
}

// editNumbers shows numbers side by side, marked NAME, NAME/1, NAME/2… It returns which one changed, or -1.
func editNumbers(field *schema.Field, name string, numbers []float64, width float32) ([]float64, int) {
	editor := widget.Number{Min: field.Min, Max: field.Max, Unit: field.Unit, Whole: field.Kind == schema.IntKind}
	each, changed := (width-gap()*float32(len(numbers)-1))/float32(len(numbers)), -1
	if len(numbers) > 2 { // there is no room for each to have its unit, which the tooltip gives
		editor.Unit = ""
	}
	for i, number := range numbers {
		mark := name
		if i > 0 {
			imgui.SameLineV(0, gap())
			mark = fmt.Sprintf("%s/%d", name, i)
		}
		if edited, ok := editor.Edit(mark, number, each); ok {
			numbers[i], changed = edited, i
		}
	}
	return numbers, changed
}

// span shows a range's two ends. Either pushes the other along.
func (f *Form) span(field *schema.Field, path document.Path, value schema.Value, width float32) {
	ends := value.Numbers()
	if ends, changed := editNumbers(field, path.String(), []float64{ends[0], ends[len(ends)-1]}, width); changed >= 0 {
		if ends[0] > ends[1] {
			ends[1-changed] = ends[changed]
		}
		f.set(path, schema.Numbers(ends...))
	}
}

// picker returns the list of words that a text setting offers, if it has one.
func (f *Form) picker(field *schema.Field, path document.Path) (widget.Picker, bool) {
	doc := f.Editor.Document()
	switch {
	case len(field.Choices) > 0:
		return widget.Picker{Options: func() []string { return field.Choices }, Label: schema.Title}, true
	case field.Ref != "":
		return widget.Picker{Options: func() []string { return doc.Choices(field.Ref) }, None: "none"}, true
	case field.Format == schema.FormatAttribute:
		return widget.Picker{Options: doc.AttributeNames, None: "none"}, true
	case field.Format == schema.FormatLayer:
		return widget.Picker{Options: doc.LayerNames, Open: true}, true
	case field.Format == schema.FormatTag:
		return widget.Picker{Options: doc.TagNames, None: "none", Open: true}, true
	}
	picker := widget.Picker{Options: f.Words(field.Format, path), None: "none"}
	switch {
	case field.Format == schema.FormatClip && path[0] != "archetypes":
		picker.Hover = f.Preview
	case field.Format == schema.FormatClip, field.Format == schema.FormatJoint, field.Format == schema.FormatPart:
		picker.None = "automatic"
	}
	return picker, picker.Options != nil
}

func (f *Form) text(field *schema.Field, path document.Path, text string, width float32) {
	name := path.String()
	if field.Format == schema.FormatColor {
		f.color(path, text, width)
		return
	}
	if len(field.BuiltIn) > 0 {
		f.art(field, path, text, width)
		return
	}
	picker, picks := f.picker(field, path)
	if !picks {
		choose := f.chooser(field, path)
		if choose != nil {
			width -= widget.SmallSize()
		}
		if edited, changed := widget.TextField(name, text, "", width); changed {
			_ = f.Editor.Set(path, schema.Text(edited))
		}
		if choose != nil {
			widget.Beside()
			if widget.Small(name+"/choose", widget.IconFolder, "Import a file") {
				choose()
			}
		}
		return
	}
	leads := field.Ref != "" && text != ""
	if leads {
		width -= widget.SmallSize()
	}
	if picked, changed := picker.Combo(name, text, width); changed {
		_ = f.Editor.Set(path, schema.Text(picked))
	}
	if leads {
		widget.Beside()
		if widget.Small(name+"/go", widget.IconGo, "Show "+text) {
			f.Go(f.Editor.Document().Target(field.Ref, text))
		}
	}
}

// IsSound reports whether a setting names a sound.
func IsSound(field *schema.Field) bool {
	return field != nil && slices.Equal(field.BuiltIn, def.BuiltIn["sounds"])
}

// art lists the built-in models or sounds with the present file, beside a button that imports another.
func (f *Form) art(field *schema.Field, path document.Path, text string, width float32) {
	name, audible := path.String(), IsSound(field)
	picker := widget.Picker{Options: func() []string {
		if def.IsFile(text) {
			return append([]string{text}, field.BuiltIn...)
		}
		return field.BuiltIn
	}}
	width -= widget.SmallSize()
	if audible {
		picker.None, width = "none", width-widget.SmallSize()
	}
	picked, play := picker.Combo(name, text, width)
	play = play && f.Editor.Set(path, schema.Text(picked)) == nil
	widget.Beside()
	if widget.Small(name+"/choose", widget.IconFolder, "Import a file") {
		f.Chooser(path)()
	}
	if audible {
		widget.Beside()
		imgui.BeginDisabledV(text == "")
		play = widget.Small(name+"/play", widget.IconPlay, "Play") || play
		imgui.EndDisabled()
		if play {
			f.Hear(f.Editor.Document().Value(path...).Text)
		}
	}
}

// chooser returns what asks for a setting's file, or nil. A list's files are chosen by its Add button.
func (f *Form) chooser(field *schema.Field, path document.Path) func() {
	if parent, _ := f.Editor.Document().Get(path.Parent()); field.Format != schema.FormatFile || parent != nil && parent.Kind == schema.ListKind {
		return nil
	}
	return f.Chooser(path)
}

func (f *Form) color(path document.Path, text string, width float32) {
	c := rules.ParseColor(text)
	parts := [3]float32{c.R, c.G, c.B}
	imgui.SetNextItemWidth(width)
	if imgui.ColorEdit3V("##"+path.String(), &parts, imgui.ColorEditFlagsDisplayHex|imgui.ColorEditFlagsNoOptions) {
		f.set(path, schema.Text(fmt.Sprintf("#%02x%02x%02x", int(parts[0]*255+0.5), int(parts[1]*255+0.5), int(parts[2]*255+0.5))))
	}
	widget.Mark(path.String())
}

// list shows plain values one under another, with a last line that adds one.
func (f *Form) list(field *schema.Field, path document.Path, value schema.Value, width float32) {
	buttons := widget.SmallSize()
	if len(value.Items) > 1 {
		buttons *= 2
	}
	for i, item := range value.Items {
		f.control(field.Elem, path.Child(value.Key(i)), item, width-buttons)
		widget.Beside()
		f.itemButtons(path, value, i)
		f.showProblems(path.Child(value.Key(i)))
	}
	name := path.String() + "/add"
	picker, picks := f.picker(field.Elem, path)
	if all := picker.Options; picks && field.Elem.Format == schema.FormatPart {
		picker.Options = func() []string {
			return slices.DeleteFunc(all(), func(part string) bool { return slices.ContainsFunc(value.Items, schema.Text(part).Equal) })
		}
	}
	picker.None = ""
	imgui.PushStyleColorU32(imgui.ColButton, 0)
	imgui.PushStyleColorU32(imgui.ColText, widget.Dim)
	add := widget.IconButton(name, widget.IconAdd, "Add", false)
	imgui.PopStyleColorV(2)
	switch {
	case add && f.chooser(field.Elem, path) != nil:
		f.chooser(field.Elem, path)()
	case add && picks:
		picker.Show(name)
	case add && len(value.Items) > 0:
		_ = f.Editor.Append(path, value.Items[len(value.Items)-1])
	case add:
		_ = f.Editor.Append(path, field.Elem.Default)
	}
	if picked, ok := picker.Popup(name, "", width); ok && (field.Ref != "" || !slices.ContainsFunc(value.Items, schema.Text(picked).Equal)) {
		_ = f.Editor.Append(path, schema.Text(picked))
	}
}

// itemButtons move a list's item and remove it. The first item moves down, and the others up.
func (f *Form) itemButtons(list document.Path, value schema.Value, i int) {
	item := list.Child(value.Key(i))
	if len(value.Items) > 1 {
		icon, tip := widget.IconUp, "Move up"
		if i == 0 {
			icon, tip = widget.IconDown, "Move down"
		}
		if widget.Small(item.String()+"/move", icon, tip) {
			_ = f.Editor.SwapWithNext(list, max(i-1, 0))
		}
		widget.Beside()
	}
	if widget.Small(item.String()+"/remove", widget.IconRemove, "Remove") {
		_ = f.Editor.Remove(item)
	}
}
