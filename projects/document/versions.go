package document

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"swarmlab/sim/rules"
)

// placeholder stands for a file that is gone from the disk, but that every document must have: the manifest or the open scene.
func placeholder(id fileID) *file { return parseFile(id, "", "") }

// present is nil for a placeholder.
func present(f *file) *file {
	if f != nil && f.path == "" {
		return nil
	}
	return f
}

// same reports whether two versions of a file, either of which may be missing, are alike on disk.
func same(a, b *file) bool {
	a, b = present(a), present(b)
	return a == b || a != nil && b != nil && a.path == b.path && a.text == b.text && a.unreadable() == b.unreadable()
}

// differences lists the files that are not the same in two versions, in a fixed order.
func differences(a, b map[fileID]*file) []fileID {
	var ids []fileID
	for id, f := range a {
		if !same(f, b[id]) {
			ids = append(ids, id)
		}
	}
	for id, f := range b {
		if a[id] == nil && present(f) != nil {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b fileID) int {
		return cmp.Or(strings.Compare(a.table.Folder, b.table.Folder), strings.Compare(a.name, b.name))
	})
	return ids
}

// pathOf returns a file's path in the first version that has it.
func pathOf(id fileID, versions ...map[fileID]*file) string {
	for _, files := range versions {
		if f := present(files[id]); f != nil {
			return f.path
		}
	}
	return id.newPath()
}

// withFilesFrom returns the document with some files as another version has them, or without them if it has not.
// A file that moves with its text unchanged counts as renamed. If the open scene goes, a placeholder takes its place.
func (d *Document) withFilesFrom(ids []fileID, from map[fileID]*file) *Document {
	if len(ids) == 0 {
		return d
	}
	next := d.clone()
	for _, id := range ids {
		if f := from[id]; f != nil {
			next.files[id] = f
		} else {
			delete(next.files, id)
		}
	}
	for _, old := range ids {
		if d.files[old] == nil || from[old] != nil {
			continue
		}
		isRenamed := func(id fileID) bool {
			return id.table == old.table && d.files[id] == nil && from[id] != nil && from[id].text == d.files[old].text
		}
		if i := slices.IndexFunc(ids, isRenamed); i >= 0 {
			next.indexes.Rename(rules.Key{Table: old.table.Key, Name: old.name}, ids[i].name)
			if old == (fileID{Scenes, d.scene}) {
				next.scene = ids[i].name
			}
		}
	}
	for _, id := range []fileID{manifestID, {Scenes, next.scene}} {
		if next.files[id] == nil {
			next.files[id] = placeholder(id)
		}
	}
	next.relist()
	return next
}

// withFilesInAnyScene is withFilesFrom, but opens another scene if the open one goes and there is one.
func (d *Document) withFilesInAnyScene(ids []fileID, from map[fileID]*file) *Document {
	next := d.withFilesFrom(ids, from)
	if next == d {
		return d
	}
	for _, scene := range next.Names(Scenes) {
		if present(next.sceneFile()) == nil && present(next.files[fileID{Scenes, scene}]) != nil {
			next.scene = scene
		}
	}
	maps.DeleteFunc(next.files, func(id fileID, f *file) bool { return id.table == Scenes && id.name != next.scene && present(f) == nil })
	next.relist()
	return next
}

// compileErrors returns what would keep a version from running. It uses up none of the project's indexes.
func (d *Document) compileErrors() Problems {
	if present(d.sceneFile()) == nil {
		const message = "is the open scene, and has been deleted; open another, or save to put it back"
		return Problems{{File: fileID{Scenes, d.scene}.newPath(), Message: message}}
	}
	if problems := d.checkFormat(); problems != nil {
		return problems
	}
	apart := *d
	apart.indexes = rules.NewIndexes()
	_, problems := apart.Compile()
	return problems.Errors()
}

func runs(d *Document) bool { return len(d.compileErrors()) == 0 }
