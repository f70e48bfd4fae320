package document

import (
	"maps"
	"slices"
	"strings"
)

// A document keeps its files twice: by name, and in the order of their paths. With thousands
// of files, two versions are compared far more quickly in order than by name.

// put adds or replaces a file of a document that is being made.
func (d *Document) put(f *file) {
	old := d.files[f.fileID]
	d.files[f.fileID] = f
	if old == nil || old.path != f.path {
		d.relist()
		return
	}
	d.sorted = slices.Clone(d.sorted)
	d.sorted[slices.Index(d.sorted, old)] = f
}

// relist must follow any other change to files.
func (d *Document) relist() { d.sorted = slices.SortedFunc(maps.Values(d.files), byPath) }

func byPath(a, b *file) int {
	if a.path == b.path { // placeholders have none
		return strings.Compare(a.table.Key, b.table.Key)
	}
	return strings.Compare(a.path, b.path)
}

// Names lists a table's definitions, in order.
func (d *Document) Names(t *Table) []string {
	var names []string
	for _, f := range d.sorted {
		if f.table == t {
			names = append(names, f.name)
		}
	}
	slices.Sort(names)
	return names
}

// editedSince lists the files that are not those of an earlier version. It is false if the two have not the same names and paths.
func (d *Document) editedSince(earlier *Document) (edited []*file, sameNames bool) {
	if len(d.sorted) != len(earlier.sorted) {
		return nil, false
	}
	for i, f := range d.sorted {
		if was := earlier.sorted[i]; was != f {
			if was.fileID != f.fileID || was.path != f.path {
				return nil, false
			}
			edited = append(edited, f)
		}
	}
	return edited, true
}
