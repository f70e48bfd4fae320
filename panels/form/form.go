//go:build cgo

package form

import (
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// foldIdleAbove is how many settings without effect a table shows before it folds them away.
const foldIdleAbove = 4

// Form shows settings, and sends their edits to an editor.
type Form struct {
	Editor *editor.Editor
	Simple bool // leave out advanced settings

	Go     func(document.Path) // shows a definition that a setting names
	Create func(document.Path) // asks for the name of a new entry under a path
	Menu   func(document.Path) // builds the last widget's menu for a named entry

	Words   func(format string, key document.Path) func() []string // lists what a format can name, or returns nil
	Preview func(clip string)                                      // called while a clip is hovered in a list
	Chooser func(key document.Path) func()                         // asks for a file for a key, or returns nil
	Hear    func(sound string)
	After   func(key document.Path) // builds any read-only rows that follow a setting

	problems document.Problems
	unfolded map[string]bool // the tables that show their idle settings
}

// Refresh is called once a frame, before any building.
func (f *Form) Refresh() {
	f.problems = f.Editor.Problems()
	if f.unfolded == nil {
		f.unfolded = map[string]bool{}
	}
}

// Build shows whatever is at a path. Of a table, it shows only the given keys, if there are any.
func (f *Form) Build(path document.Path, only ...string) {
	field, value := f.Editor.Document().Get(path)
	if entries, _ := f.Editor.Document().Get(path.Parent()); field == nil && entries != nil && entries.Kind == schema.NamedKind {
		field, value = entries.Elem, entries.Elem.Default // the first edit will add it
	}
	if field == nil {
		return
	}
	imgui.PushIDStr(path.String())
	defer imgui.PopID()
	if !field.HoldsTables() {
		parent, siblings := f.Editor.Document().Get(path.Parent())
		f.setting(field, path, value, parent.Idle(field, siblings))
		return
	}
	f.showProblems(path)
	if field.Kind == schema.TableKind {
		f.table(field, path, value, only)
	} else {
		f.collection(field, path, value)
	}
}

func (f *Form) table(table *schema.Field, path document.Path, value schema.Value, only []string) {
	idle := make([]string, len(table.Fields))
	foldable := make([]bool, len(table.Fields))
	folded := 0
	for i, field := range table.Fields {
		idle[i] = table.Idle(field, value)
		foldable[i] = idle[i] != "" && value.Items[i].Equal(field.Default)
		if foldable[i] {
			folded++
		}
	}
	name := path.String() + "/idle"
	folds, group := folded > foldIdleAbove && only == nil, ""
	for i, field := range table.Fields {
		if field.Group != "" {
			group = field.Group
		}
		if folds && foldable[i] && widget.LeadsTo(path.Child(field.Key).String()) {
			f.unfolded[name] = true
		}
		if only != nil && !slices.Contains(only, field.Key) || f.Simple && field.Advanced || folds && foldable[i] && !f.unfolded[name] {
			continue
		}
		if group != "" && only == nil {
			widget.Heading(group)
		}
		group = ""
		f.child(field, path.Child(field.Key), value.Items[i], idle[i])
	}
	if folds {
		verb := map[bool]string{false: "Show ", true: "Hide "}[f.unfolded[name]]
		imgui.PushStyleColorU32(imgui.ColText, widget.Dim)
		if widget.Row(name, verb+widget.Plural(folded, "setting")+" with no effect here", false) {
			f.unfolded[name] = !f.unfolded[name]
		}
		imgui.PopStyleColor()
	}
}

func (f *Form) child(field *schema.Field, path document.Path, value schema.Value, idle string) {
	switch {
	case field.Kind == schema.TableKind:
		if f.fold(path, field.Label, "", true, 0) {
			widget.Tooltip(field.Help)
			f.inside(field, path, value)
		}
	case field.HoldsTables():
		width := f.label(field, path, value, idle)
		f.addButton(field, path, width)
		f.notes(field, path, idle)
		f.entries(field, path, value)
	default:
		f.setting(field, path, value, idle)
		f.After(path)
	}
}

// fold is a header that opens by itself when something inside it is to be revealed.
func (f *Form) fold(path document.Path, label, note string, openAtFirst bool, reserve float32) bool {
	if strings.HasPrefix(widget.Revealing(), path.String()+".") || widget.LeadsTo(path.String()) {
		imgui.SetNextItemOpen(true)
	}
	widget.Spot(path.String())
	return widget.Fold(path.String(), label, note, openAtFirst, reserve)
}

func (f *Form) inside(table *schema.Field, path document.Path, value schema.Value) {
	imgui.IndentV(widget.Px(6))
	f.showProblems(path)
	f.table(table, path, value, nil)
	imgui.UnindentV(widget.Px(6))
}

// set sends an edit. While a widget is held, its edits are one gesture.
func (f *Form) set(path document.Path, value schema.Value) {
	if imgui.IsAnyItemActive() {
		_ = f.Editor.Drag("Set "+path.String(), editor.Setting(path, value)) // the editor shows its own errors
	} else {
		_ = f.Editor.Set(path, value)
	}
}

func (f *Form) showProblems(path document.Path) {
	for _, problem := range f.problems {
		if slices.Equal(problem.Path, path) {
			widget.Wrapped(ProblemColor(problem), problem.Message)
		}
	}
}

// ProblemColor tells warnings from errors.
func ProblemColor(problem document.Problem) widget.Color {
	if problem.Warning {
		return widget.Caution
	}
	return widget.Bad
}
