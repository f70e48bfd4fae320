package document

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// withEdited returns the document with a new version of one of its files, unless that adds a fault to it.
func (d *Document) withEdited(edited *file) (*Document, error) {
	old := d.files[edited.fileID]
	if edited.text == old.text {
		return d, nil
	}
	// Removing or moving a list's item changes the keys of the faults after it, so only messages are compared.
	for _, added := range edited.faults {
		if len(old.faults) < maxProblems && !slices.ContainsFunc(old.faults, func(known fault) bool { return known.message == added.message }) {
			return nil, editError(d.pathTo(old, added.keys), added.message)
		}
	}
	next := d.clone()
	next.put(edited)
	return next, nil
}

// Set returns the document with a value at a key path. An unset value restores
// the default. A path through a named entry that does not exist adds the entry.
// A path may end at one number of a vector, a range or a magnitude, as in hero.position.x.
func (d *Document) Set(path Path, value schema.Value) (*Document, error) {
	d = d.withFileFor(path)
	a, err := d.locate(path)
	if a.beyond != nil {
		return d.setPart(path, a, value)
	}
	if err != nil {
		return nil, err
	}
	var problems Problems
	checked := a.field.Check(value, func(keys []string, message string) {
		problems = append(problems, Problem{Key: path.Child(keys...).String(), Path: path, Message: message})
	})
	switch {
	case len(problems) > 0:
		return nil, problems
	case a.parent == nil:
		return nil, editError(path, "is a whole file; name one of its keys")
	case checked.Equal(a.value()) && len(a.file.faults) == 0:
		return d, nil
	case a.file == defaultSettings:
		return d.pickNewSettings(path, value)
	case a.file.unreadable():
		return nil, d.problemsIn(a.file)
	}
	if err := checkNewNames(a); err != nil {
		return nil, editError(path, err.Error())
	}
	edited := a.file.edit([]Path{a.keys}, func(f *file) *file { return f.with(a.keys, checked) })
	if !edited.value.At(a.keys...).Equal(checked) {
		return nil, append(d.problemsIn(a.file), d.problem(a.file, a.keys, "cannot be set to "+checked.String()))
	}
	return d.withEdited(edited)
}

// checkNewNames checks the names of the entries that setting an address would add.
func checkNewNames(a address) error {
	for i := range a.keys {
		if err := checkName(a.keys[:i+1]); err != nil && a.file.value.At(a.keys[:i+1]...).Type == schema.Unset {
			return err
		}
	}
	return nil
}

// pickNewSettings gives a scene that runs on the defaults a settings file, to hold an edit.
func (d *Document) pickNewSettings(path Path, value schema.Value) (*Document, error) {
	file := d.FreeName(Path{Settings.Key, "default"})
	next, err := d.Add(file, schema.Table())
	if err == nil {
		next, err = next.Set(Path{"manager", "settings"}, schema.Text(file.Last()))
	}
	if err != nil {
		return nil, err
	}
	return next.Set(path, value)
}

// assignmentPattern splits KEY=VALUE at the first equals sign that is not in a quoted name.
var assignmentPattern = regexp.MustCompile(`(?s)^((?:"(?:\\.|[^"\\])*"|'[^']*'|[^=])*)=(.*)$`)

// Assign applies each KEY=VALUE in turn. A value is TOML or a bare word.
func (d *Document) Assign(assignments ...string) (*Document, error) {
	for _, assignment := range assignments {
		parts := assignmentPattern.FindStringSubmatch(assignment)
		if parts == nil {
			return nil, fmt.Errorf("%q is not KEY=VALUE", assignment)
		}
		var err error
		if d, err = d.Set(ParsePath(parts[1]), schema.ParseValue(parts[2])); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Append adds an item to the end of a list.
func (d *Document) Append(list Path, item schema.Value) (*Document, error) {
	if a, err := d.locate(list); err == nil && a.field.Kind != schema.ListKind {
		return nil, editError(list, "is not a list")
	}
	return d.Set(list.Child(strconv.Itoa(len(d.Value(list...).Items))), item)
}

// SwapWithNext exchanges a list's item with the one after it.
func (d *Document) SwapWithNext(list Path, index int) (*Document, error) {
	a, err := d.locate(list)
	if err != nil {
		return nil, err
	}
	items := slices.Clone(a.value().Items)
	if a.field.Kind != schema.ListKind || index < 0 || index+1 >= len(items) {
		return nil, editError(list, fmt.Sprintf("has no items %d and %d", index, index+1))
	}
	if a.file.spellsList(a.keys) {
		return d.withEdited(a.file.reread(tomltext.SwapWithNext(a.file.text, a.file.spell(a.keys), index)))
	}
	items[index], items[index+1] = items[index+1], items[index]
	return d.Set(list, schema.List(items...))
}
