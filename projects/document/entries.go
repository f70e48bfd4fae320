package document

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"swarmlab/projects/schema"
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
	a, err := d.locate(entry.Parent())
	if err != nil {
		return nil
	}
	return a.file.namesBeside(a.keys)
}

// taken ignores letter case, as some file systems do.
func (d *Document) taken(entry Path) bool {
	return slices.ContainsFunc(d.siblings(entry), func(name string) bool { return strings.EqualFold(name, entry.Last()) })
}

// checkName checks the last part of an entry's path.
func checkName(entry Path) error {
	name := entry.Last()
	fromLevelFile := len(entry) > 2 && entry.Parent().Last() == "objects" // a path through its nodes, of any length
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("a name cannot be empty")
	case len(name) > maxNameBytes && !fromLevelFile:
		return fmt.Errorf("a name can be at most %d bytes long", maxNameBytes)
	case !utf8.ValidString(name):
		return errors.New("a name must be UTF-8 text")
	}
	return nil
}

// FreeName returns an entry's path, with a number added to its name if that is taken.
func (d *Document) FreeName(entry Path) Path { return (&namer{doc: d}).free(entry) }

func (d *Document) checkNew(entry Path) error {
	if d.taken(entry) {
		return fmt.Errorf("the name %q is taken", entry.Last())
	}
	return checkName(entry)
}

// Add creates an entry with a value, in which anything missing takes its default.
func (d *Document) Add(entry Path, value schema.Value) (*Document, error) {
	if len(entry) < 2 {
		return nil, editError(entry, "needs the name of an entry after it")
	}
	if err := d.checkNew(entry); err != nil {
		return nil, err
	}
	table := definitionAt(entry)
	if table == nil {
		if d.Value(entry...).Type != schema.Unset {
			return nil, editError(entry, "is already there")
		}
		return d.Set(entry, value)
	}
	next := d.withFile(fileID{table, entry.Last()}, "")
	var err error
	for i := 0; i < len(value.Keys) && err == nil; i++ {
		next, err = next.Set(entry.Child(value.Keys[i]), value.Items[i])
	}
	return next, err
}

func (d *Document) withFile(id fileID, text string) *Document {
	next := d.clone()
	next.put(parseFile(id, id.newPath(), text))
	return next
}

// Duplicate copies an entry under a new name. A definition's copy keeps its comments, and a piece's has copies of its children.
func (d *Document) Duplicate(entry Path, name string) (*Document, error) {
	a, err := d.existing(entry)
	if err != nil {
		return nil, err
	}
	duplicate := entry.Parent().Child(name)
	if slices.Equal(entry.Parent(), piecesPath) {
		return d.duplicatePiece(entry, duplicate)
	}
	if a.parent != nil {
		return d.Add(duplicate, a.value())
	}
	if err := d.checkNew(duplicate); err != nil {
		return nil, err
	}
	return d.withFile(fileID{a.file.table, name}, a.file.text), nil
}

func (d *Document) existing(entry Path) (address, error) {
	a, err := d.locate(entry)
	if err == nil && (a.file.value.At(a.keys...).Type == schema.Unset || definitionAt(entry) == nil && (a.parent == nil || a.parent.Kind == schema.TableKind)) {
		err = editError(entry, "is not a definition, a named entry or a list's item")
	}
	return a, err
}

// Rename renames an entry, and every reference to it. A window or a notify is also renamed
// in the other montages of the abilities that wait for it.
func (d *Document) Rename(entry Path, name string) (*Document, error) {
	a, err := d.existing(entry)
	switch {
	case err != nil:
		return nil, err
	case a.parent != nil && a.parent.Kind == schema.ListKind:
		return nil, editError(entry, "is a list's item, and has no name")
	case a.file.unreadable():
		return nil, d.problemsIn(a.file)
	case name == entry.Last():
		return d, nil
	case !strings.EqualFold(name, entry.Last()) || slices.Contains(d.siblings(entry), name):
		if err := d.checkNew(entry.Parent().Child(name)); err != nil {
			return nil, err
		}
	}
	if mark, isMark := markAt(a); isMark {
		return d.renameMark(a.file, mark, name)
	}
	uses := d.uses(a)
	if a.parent == nil { // a set's attributes keep their names
		uses = slices.DeleteFunc(uses, func(u use) bool { return u.ref == "" })
	}
	next, err := d.repoint(uses, name)
	if err != nil {
		return nil, err
	}
	next = next.clone()
	if path := d.pathTo(a.file, a.keys); len(path) == 2 {
		next.indexes.Rename(rules.Key{Table: path[0], Name: path[1]}, name)
	}
	f := next.files[a.file.fileID]
	if a.parent != nil {
		return next.withEdited(f.edit([]Path{a.keys}, func(f *file) *file { return f.renamed(a.keys, name) }))
	}
	delete(next.files, f.fileID)
	next.relist()
	if f.fileID == (fileID{Scenes, d.scene}) {
		next.scene = name
	}
	return next.withFile(fileID{f.table, name}, f.text), nil
}

// Remove deletes an entry or a list's item. References to it are taken out of
// their lists, or left empty, so that the project stays whole. Its Dependents go with it.
func (d *Document) Remove(entry Path) (*Document, error) {
	a, err := d.existing(entry)
	if err != nil {
		return nil, err
	}
	if a.parent == nil && a.file == d.sceneFile() {
		return nil, errors.New("the open scene cannot be deleted; open another first")
	}
	if a.file == defaultSettings { // it is no file of the project, and Set makes one
		index, _ := strconv.Atoi(a.keys[len(a.keys)-1])
		items := slices.Clone(d.Value(entry.Parent()...).Items)
		return d.Set(entry.Parent(), schema.List(slices.Delete(items, index, index+1)...))
	}
	uses := d.uses(a)
	if a.parent == nil && isBuiltIn(a.file.table, a.file.name) {
		uses = nil // the built-in one takes its place
	}
	if dependents := d.dependents(uses); len(dependents) > 0 {
		if d, err = d.Remove(dependents[0]); err != nil {
			return nil, err
		}
		return d.Remove(entry)
	}
	next, err := d.repoint(uses, "")
	if err != nil {
		return nil, err
	}
	if a.parent != nil {
		return next.withEdited(next.files[a.file.fileID].edit([]Path{a.keys}, func(f *file) *file { return f.without(a.keys) }))
	}
	next = next.clone()
	delete(next.files, a.file.fileID)
	next.relist()
	return next, nil
}
