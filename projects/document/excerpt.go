package document

import (
	"slices"
	"sync"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// A scene's file may hold thousands of pieces. An edit of such a file is made to an excerpt, which lacks
// most of the pieces that it does not name, and the result is put together from that and the old version.

// manyPieces is the count from which an excerpt is quicker than the whole file.
const manyPieces = 64

// edit returns the file as change leaves it. places are the keys under which change may read and write.
func (f *file) edit(places []Path, change func(*file) *file) *file {
	pieces, named := piecesIn(places)
	if !named || f.table != Scenes || len(f.faults) > 0 || len(f.value.At(piecesPath...).Keys) < manyPieces {
		return change(f)
	}
	excerpt := f.outline().Excerpt(f.text, pieces)
	if excerpt.Text == f.text { // otherwise some pieces are sure to remain, which expanded needs
		return change(f)
	}
	before := parseWhole(f.fileID, f.path, excerpt.Text)
	after := change(before)
	if after.unreadable() {
		return change(f)
	}
	whole := excerpt.Expand(after.text)
	if len(after.faults) > 0 {
		return f.reread(whole.Text)
	}
	return f.expanded(before, after, whole)
}

// piecesIn lists the pieces that some keys lie in. It is false if one of them stands for all pieces.
func piecesIn(places []Path) (names []string, named bool) {
	for _, keys := range places {
		if piecesPath.HasPrefix(keys) {
			return nil, false
		}
		if keys.HasPrefix(piecesPath) {
			names = append(names, keys[len(piecesPath)])
		}
	}
	return names, true
}

// expanded returns the file that an edit of its excerpt stands for. before and after are the excerpt's two versions.
func (f *file) expanded(before, after *file, whole tomltext.Expansion) *file {
	next := &file{fileID: f.fileID, path: f.path, text: whole.Text, references: f.references, assets: f.assets}
	spelledPath := f.spell(piecesPath)
	next.value = withAt(after.value, piecesPath, mergedAt(piecesPath, f.value, before.value, after.value))
	next.spelled = withAt(after.spelled, spelledPath, mergedAt(spelledPath, f.spelled, before.spelled, after.spelled))
	next.outline = func() tomltext.Outline { return whole.Outline }

	inExcerpt := sync.OnceValue(whole.Lines)
	inWhole := sync.OnceValue(func() func([]string) int { return tomltext.Lines(whole.Text) })
	lineOf := func(keys []string) int {
		if Path(keys).HasPrefix(spelledPath) {
			return inWhole()(keys)
		}
		return inExcerpt()(keys)
	}
	next.lines = func() func([]string) int { return lineOf }

	if !sameButForNumbers(before.value, after.value) {
		next.references, next.assets = nil, nil
		next.table.Schema.Walk(next.value, nil, next.noteReferences)
		next.checkScene()
	}
	return next
}

// mergedAt returns a table of the whole file, with the changes between two versions of its excerpt. All have their keys in order.
func mergedAt(keys Path, whole, before, after schema.Value) schema.Value {
	whole, before, after = whole.At(keys...), before.At(keys...), after.At(keys...)
	if before.Equal(after) {
		return whole
	}
	whole.Items = slices.Clone(whole.Items)
	if !slices.Equal(before.Keys, after.Keys) {
		return withKeysOf(whole, before, after)
	}
	for i, name := range after.Keys {
		at, _ := slices.BinarySearch(whole.Keys, name)
		whole.Items[at] = after.Items[i]
	}
	return whole
}

// withKeysOf is mergedAt for an edit that adds or removes entries.
func withKeysOf(whole, before, after schema.Value) schema.Value {
	inExcerpt := func(name string) bool {
		_, found := slices.BinarySearch(before.Keys, name)
		return found
	}
	merged := schema.Table()
	merged.Keys = append(slices.DeleteFunc(slices.Clone(whole.Keys), inExcerpt), after.Keys...)
	slices.Sort(merged.Keys)
	for _, name := range merged.Keys {
		if at, found := slices.BinarySearch(after.Keys, name); found {
			merged.Items = append(merged.Items, after.Items[at])
		} else {
			merged.Items = append(merged.Items, whole.At(name))
		}
	}
	return merged
}

// withAt returns a table with another value under some keys, which it must have.
func withAt(table schema.Value, keys []string, v schema.Value) schema.Value {
	if len(keys) == 0 {
		return v
	}
	at := slices.Index(table.Keys, keys[0])
	table.Items = slices.Clone(table.Items)
	table.Items[at] = withAt(table.Items[at], keys[1:], v)
	return table
}
