package document

import (
	"slices"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// The edits here change any number of the open scene's entries, and read its file again only once.

// Change is new values for some of an entry's keys.
type Change struct {
	Entry  Path
	Values schema.Value // a table; an unset item restores its key's default
}

// locateInScene is locate for a table of the open scene.
func (d *Document) locateInScene(entry Path) (address, error) {
	a, err := d.locate(entry)
	switch {
	case err != nil:
		return a, err
	case a.file != d.sceneFile() || a.parent == nil || a.field.Kind != schema.TableKind:
		return a, editError(entry, "is not an entry of the open scene")
	case a.file.unreadable():
		return a, d.problemsIn(a.file)
	}
	return a, nil
}

// SetAll makes some changes, at most one for each entry. An entry that does not exist is added.
func (d *Document) SetAll(changes []Change) (*Document, error) {
	var edited []tomltext.Table
	var added [][]tomltext.Table // by parent
	var places []Path
	for _, change := range changes {
		a, err := d.locateInScene(change.Entry)
		if err != nil {
			return nil, err
		}
		table, err := a.spellChange(change)
		if err != nil {
			return nil, err
		}
		places = append(places, a.keys)
		if a.value().Type != schema.Unset {
			if len(table.Pairs) > 0 {
				edited = append(edited, table)
			}
			continue
		}
		if err := checkNewNames(a); err != nil {
			return nil, editError(change.Entry, err.Error())
		}
		added = withSibling(added, table)
	}
	if len(edited)+len(added) == 0 {
		return d, nil
	}
	return d.withEdited(d.sceneFile().edit(places, func(scene *file) *file {
		text := tomltext.SetAll(scene.text, edited)
		for _, siblings := range added {
			text = tomltext.AddAll(text, siblings)
		}
		return scene.reread(text)
	}))
}

// withSibling adds a table to the group that has its parent.
func withSibling(groups [][]tomltext.Table, table tomltext.Table) [][]tomltext.Table {
	for i, group := range groups {
		if slices.Equal(Path(group[0].Path).Parent(), Path(table.Path).Parent()) {
			groups[i] = append(group, table)
			return groups
		}
	}
	return append(groups, []tomltext.Table{table})
}

// spellChange checks a change to the entry at an address, and returns the keys that it alters as the file is to spell them.
func (a address) spellChange(change Change) (tomltext.Table, error) {
	table := tomltext.Table{Path: a.file.spell(a.keys)}
	old, spelled := a.value(), a.file.spelled.At(table.Path...)
	if old.Type == schema.Unset {
		old = a.field.Default
	}
	var problems Problems
	for i, key := range change.Values.Keys {
		path, field := change.Entry.Child(key), a.field.Child(key)
		if field == nil {
			return table, editError(path, "unknown key"+schema.SuggestOrList(key, a.field.Default.Keys))
		}
		checked := field.Check(change.Values.Items[i], func(keys []string, message string) {
			problems = append(problems, Problem{Key: path.Child(keys...).String(), Path: path, Message: message})
		})
		if checked.Equal(old.At(field.Key)) {
			continue
		}
		pair := tomltext.Pair{Key: spellingIn(spelled.Keys, field.Key)}
		if checked.Type != schema.Unset {
			pair.Value = withoutDefaults(field, checked).String()
		}
		table.Pairs = append(table.Pairs, pair)
	}
	return table, problems.Err()
}

// RemoveAll deletes some entries of the open scene, as Remove does.
func (d *Document) RemoveAll(entries []Path) (*Document, error) {
	var places []Path
	var spelled [][]string
	for _, entry := range entries {
		a, err := d.locateInScene(entry)
		if err == nil {
			_, err = d.existing(entry)
		}
		if err != nil {
			return nil, err
		}
		places = append(places, a.keys)
		spelled = append(spelled, a.file.spell(a.keys))
	}
	uses := d.usesOfAll(entries)
	if dependents := d.dependents(uses); len(dependents) > 0 {
		next, err := d.Remove(dependents[0])
		if err != nil {
			return nil, err
		}
		return next.RemoveAll(entries)
	}
	for _, entry := range entries {
		a, _ := d.locate(entry) // it was found above
		uses = append(uses, d.waveUses(a)...)
	}
	next, err := d.repoint(uses, "")
	if err != nil {
		return nil, err
	}
	return next.withEdited(next.sceneFile().edit(places, func(scene *file) *file { return scene.reread(tomltext.RemoveAll(scene.text, spelled)) }))
}

// UsersOfAll lists the keys outside some entries of the open scene that refer to one of them.
func (d *Document) UsersOfAll(entries []Path) []Path {
	var users []Path
	for _, u := range d.usesOfAll(entries) {
		users = append(users, u.keys)
	}
	return users
}

// usesOfAll is uses for several entries of the open scene. It leaves out the references that they make themselves.
func (d *Document) usesOfAll(entries []Path) []use {
	among := map[string]bool{}
	for _, entry := range entries {
		among[entry.String()] = true
	}
	inside := func(keys Path) bool {
		for ; len(keys) > 0; keys = keys.Parent() {
			if among[keys.String()] {
				return true
			}
		}
		return false
	}
	var found []use
	scene := d.sceneFile()
	for _, r := range slices.Backward(scene.references) {
		if r.table == nil && r.ref != "" && !inside(r.keys) && among[scene.target(r.ref, r.name).String()] {
			found = append(found, use{scene.fileID, r})
		}
	}
	return found
}
