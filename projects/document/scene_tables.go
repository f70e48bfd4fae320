package document

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/projects/schema"
)

// A ref tag names a folder, a table of named entries in the scene (level.pieces),
// or a table of such tables (level). The last two reach only within one scene's file.

// sharedNames is the ref whose tables have one set of names between them.
const sharedNames = "level"

// implicitEntries gives, for a ref, the table of the scene that it can always name, by that table's key.
var implicitEntries = map[string]string{"targets": "hero"}

// sceneTables returns the keys of the scene's tables whose entries a ref names.
func sceneTables(ref string) []Path { return tablesIn(Scenes.Schema, ref) }

// tablesIn is sceneTables for a file of any kind, such as a montage with its sections.
func tablesIn(field *schema.Field, ref string) []Path {
	keys := Path(strings.Split(ref, "."))
	for _, key := range keys {
		field = field.Child(key)
		if field == nil {
			return nil
		}
	}
	if field.Kind == schema.NamedKind {
		return []Path{keys}
	}
	var tables []Path
	for _, child := range field.Fields {
		if child.Kind == schema.NamedKind {
			tables = append(tables, keys.Child(child.Key))
		}
	}
	return tables
}

// refersTo reports whether a ref names the entries of one of the scene's tables.
func refersTo(ref string, table Path) bool {
	return slices.ContainsFunc(sceneTables(ref), func(t Path) bool { return slices.Equal(t, table) })
}

// choices lists the names that a ref may have in the file.
func (f *file) choices(ref string) []string {
	var names []string
	for _, table := range tablesIn(f.table.Schema, ref) {
		names = append(names, f.value.At(table...).Keys...)
	}
	slices.Sort(names)
	if implicit := implicitEntries[ref]; implicit != "" {
		names = slices.Insert(names, 0, implicit)
	}
	return names
}

// target returns the keys of the entry that a reference names in the file, or nil.
func (f *file) target(ref, name string) Path {
	if name != "" && name == implicitEntries[ref] {
		return Path{name}
	}
	for _, table := range tablesIn(f.table.Schema, ref) {
		if f.value.At(table...).At(name).Type != schema.Unset {
			return table.Child(name)
		}
	}
	return nil
}

func (f *file) missingEntry(ref, name string) string {
	owner := "scene"
	if f.table == Montages {
		owner = "montage"
	}
	return fmt.Sprintf("the %s has nothing named %q in %s%s", owner, name, ref, schema.SuggestOrList(name, f.choices(ref)))
}

// Choices lists the names that a key with a ref tag may have in the open scene.
func (d *Document) Choices(ref string) []string {
	if table := TableIn(ref); table != nil {
		return d.usableNames(table)
	}
	return d.sceneFile().choices(ref)
}

// Target returns the entry that a key with a ref tag names in the open scene, or nil if there is none.
func (d *Document) Target(ref, name string) Path {
	table := TableIn(ref)
	switch {
	case table == nil:
		return d.sceneFile().target(ref, name)
	case d.files[fileID{table, name}] == nil:
		return nil
	}
	return Path{table.Key, name}
}

// namesBeside lists the names that a new entry of one of the file's tables must differ from.
func (f *file) namesBeside(table Path) []string {
	switch {
	case f.table != Scenes || len(table) == 0:
		return f.value.At(table...).Keys
	case refersTo(sharedNames, table):
		return f.choices(sharedNames)
	case implicitEntries[table.String()] != "":
		return f.choices(table.String())
	}
	return f.value.At(table...).Keys
}

// checkScene reports the faults that lie between a scene's entries.
func (f *file) checkScene() {
	f.checkSceneNames()
	f.checkParents()
}

// checkSceneNames reports the entries that a reference could not tell from another.
func (f *file) checkSceneNames() {
	owners := map[string]Path{}
	for _, table := range sceneTables(sharedNames) {
		for _, name := range f.value.At(table...).Keys {
			if owner := owners[name]; owner != nil {
				f.report(table.Child(name), fmt.Sprintf("the name %q is taken in %s", name, owner))
			}
			owners[name] = table
		}
	}
	for ref, implicit := range implicitEntries {
		if f.value.At(ref, implicit).Type != schema.Unset {
			f.report(Path{ref, implicit}, fmt.Sprintf("the name %q is taken by the scene's own %s", implicit, implicit))
		}
	}
}

// checkParents reports each loop in the tree of pieces, once.
func (f *file) checkParents() {
	table := Path{"level", "pieces"}
	pieces := f.value.At(table...)
	parents := map[string]string{}
	for i, name := range pieces.Keys {
		if parent := pieces.Items[i].At("parent").Text; parent != "" {
			parents[name] = parent
		}
	}
	for _, name := range pieces.Keys {
		var chain []string
		for parent := parents[name]; parent != ""; parent = parents[name] {
			chain = append(chain, name)
			delete(parents, name) // so that no piece is climbed past twice
			name = parent
		}
		if start := slices.Index(chain, name); start >= 0 {
			f.report(table.Child(name, "parent"), "a piece cannot be under itself: "+strings.Join(append(chain[start:], name), " is under "))
		}
	}
}

// LayerNames lists every layer that the open scene and its settings mention.
func (d *Document) LayerNames() []string {
	var names []string
	for _, f := range []*file{d.sceneFile(), d.settingsFile()} {
		f.table.Schema.Walk(f.value, nil, func(field *schema.Field, _ []string, v schema.Value) {
			if field.Format == schema.FormatLayer && v.Text != "" {
				names = append(names, v.Text)
			}
		})
	}
	slices.Sort(names)
	return slices.Compact(names)
}
