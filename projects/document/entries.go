package document

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// An entry is a definition, such as abilities.strike, or a named part of a file, such as spawners.main.

// maxNameBytes leaves room for escapes within a file system's limit of 255.
const maxNameBytes = 80

// definitionAt returns the table of a path that names a whole file, or nil.
func definitionAt(path Path) *Table {
	if len(path) != 2 {
		return nil
	}
	return tableOf(path)
}

func (d *Document) siblings(entry Path) []string {
	if table := definitionAt(entry); table != nil {
		return d.Names(table)
	}
	return d.Value(entry.Parent()...).Keys
}

// taken ignores letter case, as some file systems do.
func (d *Document) taken(entry Path) bool {
	return slices.ContainsFunc(d.siblings(entry), func(name string) bool { return strings.EqualFold(name, entry.Last()) })
}

func checkName(entry Path) error {
	switch name := entry.Last(); {
	case strings.TrimSpace(name) == "":
		return errors.New("a name cannot be empty")
	case len(name) > maxNameBytes:
		return fmt.Errorf("a name can be at most %d bytes long", maxNameBytes)
	}
	return nil
}

// FreeName returns an entry's path, with a number added to its name if that is taken.
func (d *Document) FreeName(entry Path) Path {
	free, stem := entry, entry.Last()
	if head := strings.TrimRight(stem, "0123456789"); strings.HasSuffix(head, "_") {
		stem = head[:len(head)-1]
	}
	for n := 2; d.taken(free); n++ {
		free = entry.Parent().Child(stem + "_" + strconv.Itoa(n))
	}
	return free
}

func (d *Document) checkNew(entry Path) error {
	if d.taken(entry) {
		return fmt.Errorf("the name %q is taken", entry.Last())
	}
	return checkName(entry)
}

// Add creates an entry with a value, in which anything missing takes its default.
func (d *Document) Add(entry Path, value schema.Value) (*Document, error) {
	if err := d.checkNew(entry); err != nil {
		return nil, err
	}
	table := definitionAt(entry)
	if table == nil {
		return d.Set(entry, value)
	}
	next, err := d.withFile(fileID{table, entry.Last()}, ""), error(nil)
	for i := 0; i < len(value.Keys) && err == nil; i++ {
		next, err = next.Set(entry.Child(value.Keys[i]), value.Items[i])
	}
	return next, err
}

func (d *Document) withFile(id fileID, text string) *Document {
	next := d.clone()
	next.files[id] = parseFile(id, id.newPath(), text)
	return next
}

// Duplicate copies an entry under a new name. A definition's copy keeps its comments.
func (d *Document) Duplicate(entry Path, name string) (*Document, error) {
	a, err := d.existing(entry)
	if err != nil {
		return nil, err
	}
	twin := entry.Parent().Child(name)
	if a.parent != nil {
		return d.Add(twin, a.value())
	}
	if err := d.checkNew(twin); err != nil {
		return nil, err
	}
	return d.withFile(fileID{a.file.table, name}, a.file.text), nil
}

func (d *Document) existing(entry Path) (address, error) {
	a, err := d.locate(entry)
	if err == nil && (a.value().Type == schema.Unset || definitionAt(entry) == nil && (a.parent == nil || a.parent.Kind == schema.TableKind)) {
		err = refuse(entry, "is not a definition, a named entry or a list's item")
	}
	return a, err
}

// use is a reference with the file that makes it.
type use struct {
	file fileID
	reference
}

// uses finds the references that would dangle without an entry, last in each file first.
func (d *Document) uses(a address) []use {
	var lost []string // attributes that no other set has
	if a.file.table == Attributes && len(a.keys) <= 1 {
		if lost = a.keys; len(lost) == 0 {
			lost = a.file.value.Keys
		}
		lost = slices.DeleteFunc(slices.Clone(lost), func(name string) bool {
			return name == def.Health || slices.ContainsFunc(d.Names(Attributes), func(set string) bool {
				return set != a.file.name && slices.Contains(d.files[fileID{Attributes, set}].value.Keys, name)
			})
		})
	}
	var found []use
	for _, f := range d.sortedFiles() {
		for _, r := range slices.Backward(f.references) {
			if a.parent == nil && r.table == a.file.table && r.name == a.file.name || r.table == nil && slices.Contains(lost, r.name) {
				found = append(found, use{f.fileID, r})
			}
		}
	}
	return found
}

// Users lists the keys outside an entry that refer to it.
func (d *Document) Users(entry Path) []Path {
	a, err := d.existing(entry)
	if err != nil {
		return nil
	}
	var users []Path
	for _, u := range d.uses(a) {
		if path := d.pathTo(d.files[u.file], u.keys); !path.HasPrefix(entry) {
			users = append(users, path)
		}
	}
	return users
}

// repoint changes a reference to a new name, or with an empty one removes it.
func (d *Document) repoint(u use, name string) {
	f := d.files[u.file]
	keys := f.spell(u.keys)
	alone := u.inList && f.spelled.At(keys[:len(keys)-1]...).Type != schema.ListType
	if alone { // a list of one, written as a bare string
		keys = keys[:len(keys)-1]
	}
	var text string
	switch {
	case name == "" && (u.inList || u.isKey):
		text = tomltext.Remove(f.text, keys)
	case u.isKey:
		text = tomltext.Rename(f.text, keys, name)
	default:
		text = tomltext.Set(f.text, keys, tomltext.Quote(name))
	}
	d.files[u.file] = parseFile(f.fileID, f.path, text)
}

// Rename renames an entry, and every reference to it.
func (d *Document) Rename(entry Path, name string) (*Document, error) {
	a, err := d.existing(entry)
	if err != nil || name == entry.Last() {
		return d, err
	}
	renamed := entry.Parent().Child(name)
	if err = checkName(renamed); !strings.EqualFold(name, entry.Last()) || slices.Contains(d.siblings(entry), name) {
		err = d.checkNew(renamed)
	}
	if err != nil {
		return nil, err
	}
	next := d.clone()
	for _, u := range d.uses(a) {
		if u.table != nil || a.parent != nil { // a set's attributes keep their names
			next.repoint(u, name)
		}
	}
	if len(entry) == 2 {
		next.indexes.Rename(rules.Key{Table: entry[0], Name: entry[1]}, name)
	}
	f := next.files[a.file.fileID]
	if a.parent != nil {
		return next.withText(f, tomltext.Rename(f.text, f.spell(a.keys), name))
	}
	if delete(next.files, f.fileID); f.fileID == (fileID{Scenes, d.scene}) {
		next.scene = name
	}
	return next.withFile(fileID{f.table, name}, f.text), nil
}

// Remove deletes an entry or a list's item. References to it are taken out of
// their lists, or left empty, so that the project stays whole.
func (d *Document) Remove(entry Path) (*Document, error) {
	a, err := d.existing(entry)
	if err != nil {
		return nil, err
	}
	if a.parent == nil && a.file == d.sceneFile() {
		return nil, errors.New("the open scene cannot be deleted; open another first")
	}
	next := d.clone()
	for _, u := range d.uses(a) {
		next.repoint(u, "")
	}
	f := next.files[a.file.fileID]
	if a.parent == nil {
		delete(next.files, f.fileID)
		return next, nil
	}
	keys := f.spell(a.keys)
	if f.spelled.At(keys...).Type == schema.Unset { // an item of a default list, or of a bare string
		index, _ := strconv.Atoi(entry.Last())
		return d.Set(entry.Parent(), schema.List(slices.Delete(slices.Clone(d.Value(entry.Parent()...).Items), index, index+1)...))
	}
	return next.withText(f, tomltext.Remove(f.text, keys))
}
