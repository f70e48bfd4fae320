package document

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// withText returns the document with a file's text replaced, unless that adds a fault to it.
func (d *Document) withText(old *file, text string) (*Document, error) {
	if text == old.text {
		return d, nil
	}
	next, edited := d.clone(), parseFile(old.fileID, old.path, text)
	next.files[old.fileID] = edited
	if len(edited.faults) > len(old.faults) {
		fault := edited.faults[len(edited.faults)-1]
		return nil, refuse(d.pathTo(old, fault.keys), fault.message)
	}
	return next, nil
}

// Set returns the document with a value at a key path. An unset value restores
// the default. A path through a named entry that does not exist adds the entry.
func (d *Document) Set(path Path, value schema.Value) (*Document, error) {
	a, err := d.locate(path)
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
		return nil, refuse(path, "is a whole file; name one of its keys")
	case checked.Equal(a.value()) && len(a.file.faults) == 0:
		return d, nil
	case a.file == defaultSettings:
		return d.pickNewSettings(path, value)
	case len(a.file.faults) > 0 && a.file.faults[0].line > 0: // it is not TOML, so nothing can be found in it
		return nil, d.fileProblems()
	}
	return d.withText(a.file, a.file.written(a, checked))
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

// written returns the file's text with a checked value at an address.
func (f *file) written(a address, v schema.Value) string {
	text, keys := f.text, f.spell(a.keys)
	if a.parent.Kind == schema.ListKind && a.field.Kind != schema.TableKind {
		// A list of plain values may be a default, or a single word, so it is written whole.
		list := f.value.At(a.keys[:len(keys)-1]...)
		if index, _ := strconv.Atoi(keys[len(keys)-1]); f.spelled.At(keys...).Type == schema.Unset {
			items := append(slices.Clone(list.Items), v)[:max(len(list.Items), index+1)]
			items[index] = v
			keys, v = keys[:len(keys)-1], schema.List(items...)
		}
	}
	// An index one past the end of a list of tables adds a table.
	for depth := 1; depth < len(keys); depth++ {
		if list := f.value.At(a.keys[:depth]...); list.Type == schema.ListType && keys[depth] == strconv.Itoa(len(list.Items)) {
			text = tomltext.AddElement(text, keys[:depth], len(list.Items))
		}
	}
	switch isNew := a.value().Type == schema.Unset; {
	case v.Type == schema.Unset:
		text = tomltext.Remove(text, keys)
		if entry := keys[:len(keys)-1]; len(entry) > 0 && parseFile(f.fileID, "", text).spelled.At(entry...).Type == schema.Unset {
			text = tomltext.AddTable(text, entry) // its only key was what made it exist
		}
		return text
	case a.field.Kind == schema.TableKind && isNew:
		if a.parent.Kind == schema.NamedKind {
			text = tomltext.AddTable(text, keys)
		}
		changed := withoutDefaults(a.field, v)
		for i, item := range changed.Items {
			text = tomltext.Set(text, append(slices.Clip(keys), changed.Keys[i]), item.String())
		}
		return text
	}
	return tomltext.Set(text, keys, withoutDefaults(a.field, v).String())
}

// withoutDefaults drops the keys that a file need not spell out.
func withoutDefaults(f *schema.Field, v schema.Value) schema.Value {
	if !f.HoldsTables() {
		return v
	}
	kept := schema.Value{Type: v.Type}
	for i, item := range v.Items {
		field := f.Child(v.Key(i))
		if f.Kind == schema.TableKind && item.Equal(field.Default) {
			continue
		}
		if kept.Items = append(kept.Items, withoutDefaults(field, item)); v.Type == schema.TableType {
			kept.Keys = append(kept.Keys, v.Keys[i])
		}
	}
	return kept
}

// Assign applies each KEY=VALUE in turn. A value is TOML or a bare word.
func (d *Document) Assign(assignments ...string) (*Document, error) {
	for _, assignment := range assignments {
		key, value, found := strings.Cut(assignment, "=")
		if !found {
			return nil, fmt.Errorf("%q is not KEY=VALUE", assignment)
		}
		var err error
		if d, err = d.Set(ParsePath(key), schema.ParseValue(value)); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Append adds an item to the end of a list.
func (d *Document) Append(list Path, item schema.Value) (*Document, error) {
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
		return nil, refuse(list, fmt.Sprintf("has no items %d and %d", index, index+1))
	}
	if keys := a.file.spell(a.keys); a.file.spelled.At(keys...).Type == schema.ListType {
		return d.withText(a.file, tomltext.SwapWithNext(a.file.text, keys, index))
	}
	items[index], items[index+1] = items[index+1], items[index]
	return d.Set(list, schema.List(items...))
}

// WithImport returns the document with the contents of a file to be saved beside it.
func (d *Document) WithImport(name, data string) *Document {
	next := d.clone()
	next.imported = map[string]*Import{}
	maps.Copy(next.imported, d.imported)
	next.imported[name] = &Import{data}
	return next
}
