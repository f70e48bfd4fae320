//go:build cgo

package settings

import (
	"cmp"
	"math"
	"strings"

	"swarmlab/panels/internal/format"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// Entry is a definition, or something in the open scene.
type Entry struct {
	Name     string
	Path     document.Path
	Unlisted bool // the index does not list its settings
}

// Setting is one row of the form.
type Setting struct {
	Label    string
	Path     document.Path
	Field    *schema.Field
	Value    schema.Value
	Idle     bool // another setting leaves it without effect
	Unlisted bool // it is an entry whose settings the index does not list
}

// Index lists what a project holds: the open scene first, and then the definitions.
type Index struct {
	Entries  []Entry
	Settings []Setting

	limit int
}

// NewIndex walks a whole document.
func NewIndex(doc *document.Document) Index { return NewShortIndex(doc, math.MaxInt) }

// NewShortIndex lists every entry, but the settings of only the first so many in each table.
func NewShortIndex(doc *document.Document, limit int) Index {
	index := Index{limit: limit}
	for _, field := range document.Scenes.Schema.Fields {
		path := document.Path{field.Key}
		if field.Kind == schema.TableKind {
			index.Entries = append(index.Entries, Entry{Name: field.Label, Path: path})
			index.addSettings(doc, path)
			continue
		}
		for i, name := range doc.Value(path...).Keys {
			index.addEntry(doc, Entry{name, path.Child(name), i >= limit})
		}
	}
	index.addSettings(doc, document.Path{"settings"})
	index.addSettings(doc, document.Path{document.Project.Key})
	for _, table := range document.Tables {
		for i, name := range doc.Names(table) {
			entry := Entry{Name: name, Path: document.Path{table.Key, name}}
			if table == document.Takes || hasShortPath(doc, table, name) { // a take's rows are not settings
				index.Entries = append(index.Entries, entry)
				continue
			}
			entry.Unlisted = i >= limit
			index.addEntry(doc, entry)
		}
	}
	return index
}

// Under lists the settings of one entry.
func Under(doc *document.Document, entry document.Path) []Setting {
	index := Index{limit: math.MaxInt}
	index.addSettings(doc, entry)
	return index.Settings
}

func (x *Index) addEntry(doc *document.Document, entry Entry) {
	x.Entries = append(x.Entries, entry)
	if !entry.Unlisted {
		x.addSettings(doc, entry.Path)
	}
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
		row.Unlisted = field.Kind == schema.NamedKind && i >= x.limit
		if field.Kind != schema.ListKind {
			x.Settings = append(x.Settings, row)
		}
		if !row.Unlisted {
			x.walk(row.Field, row.Path, item)
		}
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
