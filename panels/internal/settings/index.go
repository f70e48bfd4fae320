//go:build cgo

package settings

import (
	"cmp"
	"strings"

	"swarmlab/panels/internal/format"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// Entry is a definition, or something in the open scene.
type Entry struct {
	Name string
	Path document.Path
}

// Setting is one row of the form.
type Setting struct {
	Label string
	Path  document.Path
	Field *schema.Field
	Value schema.Value
	Idle  bool // another setting leaves it without effect
}

// Index lists what a project holds: the open scene first, and then the definitions.
type Index struct {
	Entries  []Entry
	Settings []Setting
}

// NewIndex walks a whole document.
func NewIndex(doc *document.Document) Index {
	var index Index
	for _, field := range document.Scenes.Schema.Fields {
		path := document.Path{field.Key}
		if field.Kind == schema.TableKind {
			index.Entries = append(index.Entries, Entry{field.Label, path})
			index.addSettings(doc, path)
			continue
		}
		for _, name := range doc.Value(path...).Keys {
			index.Entries = append(index.Entries, Entry{name, path.Child(name)})
			index.addSettings(doc, path.Child(name))
		}
	}
	index.addSettings(doc, document.Path{"settings"})
	index.addSettings(doc, document.Path{document.Project.Key})
	for _, table := range document.Tables {
		for _, name := range doc.Names(table) {
			path := document.Path{table.Key, name}
			index.Entries = append(index.Entries, Entry{name, path})
			if table != document.Takes && !hasShortPath(doc, table, name) { // a take's rows are not settings
				index.addSettings(doc, path)
			}
		}
	}
	return index
}

// hasShortPath is true of the open scene and its settings, which are listed without their table and name.
func hasShortPath(doc *document.Document, table *document.Table, name string) bool {
	return table == document.Scenes && name == doc.Scene() ||
		table == document.Settings && name == doc.Value("manager", "settings").Text
}

// addSettings adds every row that the form shows under a path.
func (x *Index) addSettings(doc *document.Document, root document.Path) {
	if field, value := doc.Get(root); field != nil {
		x.walk(field, root, value)
	}
}

func (x *Index) walk(field *schema.Field, path document.Path, value schema.Value) {
	if !field.HoldsTables() && field.Kind != schema.NamedKind {
		return
	}
	for i, item := range value.Items {
		row := Setting{Label: value.Key(i), Path: path.Child(value.Key(i)), Field: field.Elem, Value: item}
		if field.Kind == schema.TableKind {
			row.Field = field.Fields[i]
			row.Label = row.Field.Label
			row.Idle = field.Idle(row.Field, value) != ""
		}
		if field.Kind != schema.ListKind {
			x.Settings = append(x.Settings, row)
		}
		x.walk(row.Field, row.Path, item)
	}
}

// Text words the setting's value. It is empty for a table.
func (s Setting) Text() string {
	switch {
	case s.Field.HoldsTables():
		return ""
	case s.Value.Type == schema.Unset:
		return "unset"
	case s.Value.Type == schema.BoolType:
		return format.OnOff(s.Value.Bool)
	case s.Value.Type == schema.TextType:
		return cmp.Or(s.Value.Text, "none")
	}
	return strings.TrimSpace(s.Value.String() + " " + s.Field.Unit)
}
