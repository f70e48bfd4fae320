package document

import (
	"maps"

	"swarmlab/montage"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// builder makes the structs of a document's definitions. Those that an earlier version has too are shared with it.
type builder struct {
	doc     *Document
	earlier *Document   // nil if there is none
	built   def.Project // of earlier
	edited  []*file     // since earlier, which has the same names
}

// newBuilder is given an earlier version and what was built of it, or nil for both.
func newBuilder(d, earlier *Document, built *def.Project) builder {
	if earlier != nil {
		if edited, sameNames := d.editedSince(earlier); sameNames {
			return builder{d, earlier, *built, edited}
		}
	}
	return builder{doc: d}
}

func (b builder) project(clips Clips) *def.Project {
	return &def.Project{
		Scene:       b.scene(),
		Settings:    schema.Build[def.Settings](Settings.Schema, b.doc.settingsFile().value),
		Archetypes:  buildAll(b, Archetypes, b.built.Archetypes),
		Behaviors:   buildAll(b, Behaviors, b.built.Behaviors),
		Movements:   buildAll(b, Movements, b.built.Movements),
		Perceptions: buildAll(b, Perceptions, b.built.Perceptions),
		Attributes:  buildAll(b, Attributes, b.built.Attributes),
		Effects:     buildAll(b, Effects, b.built.Effects),
		Abilities:   buildAll(b, Abilities, b.built.Abilities),
		Cues:        buildAll(b, Cues, b.built.Cues),
		Montages:    buildAll[montage.Montage](b, Montages, b.built.Montages),
		Bots:        buildAll(b, Bots, b.built.Bots),
		Clips:       clips.Hero,

		ArchetypeClips: clips.Archetypes,
	}
}

func buildAll[T any](b builder, table *Table, earlier map[string]*T) map[string]*T {
	built, files, shared := earlier, b.edited, true
	if b.earlier == nil {
		built, files, shared = map[string]*T{}, b.doc.sorted, false
	}
	for _, f := range files {
		if f.table != table {
			continue
		}
		if shared {
			built, shared = maps.Clone(built), false
		}
		built[f.name] = schema.Build[T](table.Schema, f.value)
	}
	return built
}

func (b builder) scene() *def.Scene {
	value := b.doc.sceneFile().value
	if b.earlier == nil {
		return schema.Build[def.Scene](Scenes.Schema, value)
	}
	if b.earlier.sceneFile() == b.doc.sceneFile() {
		return b.built.Scene
	}
	scene := schema.Build[def.Scene](Scenes.Schema, withAt(value, piecesPath, schema.Table()))
	scene.Level.Pieces = b.pieces()
	return scene
}

func (b builder) pieces() map[string]def.Piece {
	now, was := b.doc.sceneFile().value.At(piecesPath...), b.earlier.sceneFile().value.At(piecesPath...)
	if now.Equal(was) {
		return b.built.Scene.Level.Pieces
	}
	field := Scenes.Schema.Child(piecesPath[0]).Child(piecesPath[1]).Elem
	pieces := maps.Clone(b.built.Scene.Level.Pieces)
	old := 0 // both tables are in order of name
	for i, name := range now.Keys {
		for ; old < len(was.Keys) && was.Keys[old] < name; old++ {
			delete(pieces, was.Keys[old])
		}
		known := old < len(was.Keys) && was.Keys[old] == name
		if !known || !now.Items[i].Equal(was.Items[old]) {
			pieces[name] = *schema.Build[def.Piece](field, now.Items[i])
		}
		if known {
			old++
		}
	}
	for _, name := range was.Keys[old:] {
		delete(pieces, name)
	}
	return pieces
}
