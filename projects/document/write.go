package document

import (
	"slices"
	"strconv"
	"strings"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// with returns the file with a checked value under some keys, changing as little of the text as it can.
func (f *file) with(keys []string, v schema.Value) *file {
	above := keys[:len(keys)-1]
	last := keys[len(keys)-1]
	parent := f.table.Schema
	for _, key := range above {
		parent = parent.Child(key)
	}
	if f.value.At(above...).Type == schema.Unset {
		blank := parent.Default
		if parent.Optional {
			blank = parent.Offered
		}
		f = f.with(above, blank)
		if v.Equal(f.value.At(keys...)) {
			return f
		}
	}
	field := parent.Child(last)
	spelled := f.spell(keys)
	switch {
	case v.Type == schema.Unset:
		return f.without(keys)
	case field.Kind == schema.TableKind:
		return f.withTable(keys, v)
	case parent.Kind == schema.ListKind && !f.spellsList(above):
		index, _ := strconv.Atoi(last)
		items := f.value.At(above...).Items
		return f.with(above, schema.List(slices.Replace(slices.Clone(items), index, min(index+1, len(items)), v)...))
	}
	return f.reread(tomltext.Set(f.text, spelled, withoutDefaults(field, v).String()))
}

// withTable writes a table key by key, which keeps the comments between its keys.
func (f *file) withTable(keys []string, table schema.Value) *file {
	if f.value.At(keys...).Type == schema.Unset {
		spelled := f.spell(keys)
		if holder := f.value.At(keys[:len(keys)-1]...); holder.Type == schema.ListType {
			f = f.reread(tomltext.AddElement(f.text, spelled[:len(keys)-1], len(holder.Items)))
		} else {
			f = f.reread(tomltext.AddTable(f.text, spelled))
		}
	}
	if f.value.At(keys...).Type == schema.Unset {
		return f // a wrong value is in the way, which the caller reports
	}
	for i, item := range table.Items {
		if child := append(slices.Clip(keys), table.Keys[i]); !item.Equal(f.value.At(child...)) {
			f = f.with(child, item)
		}
	}
	return f
}

// without returns the file without a key, an entry or a list's item.
func (f *file) without(keys []string) *file {
	f = f.holding(keys)
	above := keys[:len(keys)-1]
	spelled := f.spell(keys)
	if list := f.value.At(above...); list.Type == schema.ListType && !f.spellsList(above) {
		index, _ := strconv.Atoi(keys[len(above)])
		return f.with(above, schema.List(slices.Delete(slices.Clone(list.Items), index, index+1)...))
	}
	next := f.reread(tomltext.Remove(f.text, spelled))
	if len(above) > 0 && next.value.At(above...).Type == schema.Unset { // its only key was what made the entry exist
		if f.value.At(above...).Type == schema.ListType {
			return f.with(above, schema.List())
		}
		return f.reread(tomltext.AddTable(next.text, spelled[:len(above)]))
	}
	return next
}

// withName replaces the name that a reference spells, which may be a part of a magnitude or a list of one bare word.
func (f *file) withName(keys []string, name string) *file {
	if above := keys[:len(keys)-1]; f.value.At(above...).Type == schema.ListType && !f.spellsList(above) {
		keys = above
	}
	return f.reread(tomltext.Set(f.text, f.spell(keys), tomltext.Quote(name)))
}

// withNames is withName for one key in each of many tables, and reads the file again only once.
func (f *file) withNames(places []Path, name string) *file {
	tables := make([]tomltext.Table, len(places))
	for i, keys := range places {
		spelled := Path(f.spell(keys))
		tables[i] = tomltext.Table{Path: spelled.Parent(), Pairs: []tomltext.Pair{{Key: spelled.Last(), Value: tomltext.Quote(name)}}}
	}
	return f.reread(tomltext.SetAll(f.text, tables))
}

func (f *file) renamed(keys []string, name string) *file {
	return f.reread(tomltext.Rename(f.text, f.spell(keys), name))
}

// spellsList reports whether the text has a list's items, which it does not for a default or a single bare word.
func (f *file) spellsList(keys []string) bool {
	return f.spelled.At(f.spell(keys)...).Type == schema.ListType
}

// reread returns the file with an edited text.
func (f *file) reread(text string) *file {
	if strings.Contains(f.text, "\r\n") && !strings.Contains(text, "\r\n") { // every line that showed the style was replaced
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if f.recording == nil { // an edit goes on to read the value that it has written
		return parseWhole(f.fileID, f.path, text)
	}
	return parseFile(f.fileID, f.path, text)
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
		kept.Items = append(kept.Items, withoutDefaults(field, item))
		if v.Type == schema.TableType {
			kept.Keys = append(kept.Keys, v.Keys[i])
		}
	}
	return kept
}
