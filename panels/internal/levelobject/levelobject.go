// Package levelobject maps between the objects of a loaded level and the document's entries that make them.
package levelobject

import (
	"cmp"
	"slices"
	"strings"

	"swarmlab/editor"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
)

// Any reports whether the open scene has a level with something in it.
func Any(ed *editor.Editor) bool { return ed.Level() != nil && len(ed.Level().Objects) > 0 }

// Under returns the objects that an entry holds, through any depth of the tree.
func Under(ed *editor.Editor, entry document.Path) []*levels.Object {
	if !Any(ed) || len(entry) < 3 || entry[0] != "level" {
		return nil
	}
	var found []*levels.Object
	all := ed.Level().Objects
	for i := range all {
		if (all[i].Parent != "" || all[i].Entry[2] == entry[2]) && holds(ed, entry, &all[i]) {
			found = append(found, &all[i])
		}
	}
	return found
}

func holds(ed *editor.Editor, entry document.Path, object *levels.Object) bool {
	own := slices.Equal(object.Entry, entry[:3])
	if editor.IsMeshObject(entry) {
		return own && strings.HasPrefix(object.Part+"/", entry.Last()+"/")
	}
	if own || !entry.HasPrefix(editor.PiecesPath) {
		return own
	}
	level, parent := &ed.Rules().Scene.Level, object.Parent
	for parent != "" && parent != entry.Last() {
		parent = level.Pieces[parent].Parent
	}
	return parent != ""
}

// Selected returns the objects under all that the editor has selected.
func Selected(ed *editor.Editor) (found []*levels.Object) {
	if len(ed.Selected()) < 2 || !Any(ed) {
		return Under(ed, ed.Selection().Path)
	}
	level, all := &ed.Rules().Scene.Level, ed.Level().Objects
	chosen := map[string]bool{} // pieces and meshes have one set of names
	for _, entry := range ed.Selected() {
		if entry[0] == "level" {
			chosen[entry.Last()] = true
		}
	}
	for i := range all {
		name := all[i].Entry.Last()
		for name != "" && !chosen[name] {
			name = cmp.Or(level.Pieces[name].Parent, level.Meshes[name].Parent)
		}
		if name != "" {
			found = append(found, &all[i])
		}
	}
	return found
}

// PathOf returns what a click on an object selects: the object itself, unless it is all of its file.
func PathOf(ed *editor.Editor, object *levels.Object) document.Path {
	if object.Part == "" || len(Under(ed, object.Entry)) == 1 {
		return object.Entry
	}
	return object.Entry.Child("objects", object.Part)
}
