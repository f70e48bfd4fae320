package document

import (
	"fmt"
	"iter"
	"slices"

	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// use is a reference with the file that makes it.
type use struct {
	file fileID
	reference
}

// uses finds the references that would dangle without an entry, last in each file first.
func (d *Document) uses(a address) []use {
	var found []use
	for _, f := range d.sorted {
		for _, r := range slices.Backward(f.references) {
			if d.dependsOn(f, r, a) {
				found = append(found, use{f.fileID, r})
			}
		}
	}
	return slices.Concat(found, d.obstacleUses(a), d.waveUses(a))
}

// dependsOn reports whether a reference that a file makes would dangle without an entry.
func (d *Document) dependsOn(f *file, r reference, a address) bool {
	switch {
	case r.ref == "":
		return d.needsAttribute(f, r, a)
	case r.table != nil:
		return a.parent == nil && r.table == a.file.table && r.name == a.file.name
	}
	return f == a.file && a.parent != nil && r.name == Path(a.keys).Last() && slices.Equal(f.target(r.ref, r.name), a.keys)
}

// needsAttribute reports whether a reference to an attribute depends on an entry, which is a set or one attribute of it.
// Several sets may have an attribute of one name.
func (d *Document) needsAttribute(f *file, r reference, a address) bool {
	has := func(set string) bool {
		owner := d.files[fileID{Attributes, set}]
		return owner != nil && slices.Contains(owner.value.Keys, r.name)
	}
	if a.file.table != Attributes || !has(a.file.name) || len(a.keys) > 1 || len(a.keys) == 1 && a.keys[0] != r.name {
		return false
	}
	others := func(sets []string) bool {
		return slices.ContainsFunc(sets, func(set string) bool { return set != a.file.name && has(set) })
	}
	if r.isKey { // an override, which reaches only the sets listed beside it
		var own []string
		for _, set := range f.value.At(r.keys[:len(r.keys)-2]...).At("attributes").Items {
			own = append(own, set.Text)
		}
		if slices.Contains(own, a.file.name) && !others(own) {
			return true
		}
	}
	return f == a.file || r.name != def.Health && r.name != def.Speed && !others(d.Names(Attributes))
}

// Users lists the keys outside an entry that refer to it.
func (d *Document) Users(entry Path) []Path {
	a, err := d.existing(entry)
	if err != nil {
		return nil
	}
	var users []Path
	for _, u := range d.uses(a) {
		if u.file != a.file.fileID || !Path(u.keys).HasPrefix(a.keys) {
			users = append(users, d.pathTo(d.files[u.file], u.keys))
		}
	}
	return users
}

// Link is a key that names a definition.
type Link struct {
	From Path // the key, by its shortest path
	File Path // the definition that has the key
	To   Path
}

// Links yields every reference to a definition, in the order of the files. It is quicker than asking for the Users of each.
func (d *Document) Links() iter.Seq[Link] {
	return func(yield func(Link) bool) {
		for _, f := range d.sorted {
			for _, r := range f.references {
				if r.table != nil && !d.needsNoFile(r) && !yield(Link{d.pathTo(f, r.keys), Path{f.table.Key, f.name}, Path{r.table.Key, r.name}}) {
					return
				}
			}
		}
	}
}

// repoint changes references to a new name, or with an empty one removes them.
func (d *Document) repoint(uses []use, name string) (*Document, error) {
	recorded, inPieces := map[fileID][]use{}, map[fileID][]Path{}
	for _, u := range uses {
		f := d.files[u.file]
		var change func(*file) *file
		switch {
		case f.recording != nil && u.keys[0] == inputKey:
			recorded[u.file] = append(recorded[u.file], u)
			continue
		case f.table == Scenes && len(u.keys) == len(piecesPath)+2 && Path(u.keys).HasPrefix(piecesPath):
			inPieces[u.file] = append(inPieces[u.file], u.keys)
			continue
		case name == "" && (u.inList || u.isKey):
			change = func(f *file) *file { return f.without(u.keys) }
		case !u.isKey:
			change = func(f *file) *file { return f.withName(u.keys, name) }
		case f.value.At(Path(u.keys).Parent().Child(name)...).Type != schema.Unset:
			return nil, Problems{d.problem(f, u.keys, fmt.Sprintf("cannot become %q, which is overridden too", name))}
		default:
			change = func(f *file) *file { return f.renamed(u.keys, name) }
		}
		var err error
		if d, err = d.withEdited(f.edit([]Path{u.keys}, change)); err != nil {
			return nil, err
		}
	}
	for id, places := range inPieces {
		var err error
		if d, err = d.withEdited(d.files[id].edit(places, func(f *file) *file { return f.withNames(places, name) })); err != nil {
			return nil, err
		}
	}
	for id, uses := range recorded {
		var err error
		if d, err = d.withEdited(d.files[id].withInputsNamed(uses, name)); err != nil {
			return nil, err
		}
	}
	return d, nil
}
