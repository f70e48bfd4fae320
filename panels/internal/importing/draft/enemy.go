package draft

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

const spawnersKey = "spawners"

// maxNameBytes leaves room for a number within a project's limit on names.
const maxNameBytes = 64

// Horde returns the scene's largest spawner and its archetype. Without a spawner it is the first archetype, if there is one.
func Horde(doc *document.Document) (spawner, archetype string) {
	names := doc.Names(document.Archetypes)
	if len(names) == 0 {
		return "", ""
	}
	spawners := doc.Value(spawnersKey).Keys
	if len(spawners) == 0 {
		return "", names[0]
	}
	spawner = slices.MaxFunc(spawners, func(a, b string) int {
		return cmp.Compare(doc.Value(spawnersKey, a, "count").Number, doc.Value(spawnersKey, b, "count").Number)
	})
	return spawner, cmp.Or(doc.Value(spawnersKey, spawner, "archetype").Text, names[0])
}

var notInName = regexp.MustCompile(`[^\pL\pM\pN]+`)

// addArchetype copies the horde's archetype and spawner under the file's name, so that the new enemy moves and fights at once.
func addArchetype(doc *document.Document, d *Draft) (*document.Document, document.Path, error) {
	spawner, archetype := Horde(doc)
	if archetype == "" {
		return nil, nil, errors.New("the project has no archetype to copy; add one in the Assets panel first")
	}
	stem := strings.ToLower(strings.TrimSuffix(d.Name(), filepath.Ext(d.Name())))
	stem = strings.ToValidUTF8(stem[:min(len(stem), maxNameBytes)], "")
	name := cmp.Or(strings.Trim(notInName.ReplaceAllString(stem, "_"), "_"), "enemy")
	entry := doc.FreeName(document.Path{document.Archetypes.Key, name})
	first := doc.Names(document.Archetypes)[0]
	next, err := doc.Duplicate(document.Path{document.Archetypes.Key, archetype}, entry.Last())
	// A spawner that names no archetype takes the first by name, which the new one may now be.
	for _, other := range doc.Value(spawnersKey).Keys {
		if key := (document.Path{spawnersKey, other, "archetype"}); err == nil && doc.Value(key...).Text == "" {
			next, err = next.Set(key, schema.Text(first))
		}
	}
	if err != nil || d.Count == 0 {
		return next, entry, err
	}
	own := next.FreeName(document.Path{spawnersKey, entry.Last()})
	if spawner == "" {
		next, err = next.Add(own, schema.Table())
	} else {
		next, err = next.Duplicate(document.Path{spawnersKey, spawner}, own.Last())
	}
	if err != nil {
		return nil, nil, err
	}
	settings := schema.Table().With("archetype", schema.Text(entry.Last())).With("mode", schema.Text("maintain"))
	next, err = setAll(next, own, settings.With("count", schema.Number(float64(d.Count))))
	return next, entry, err
}

// matchBody gives an archetype the radius and the height of its model.
func matchBody(doc *document.Document, archetype document.Path, size characters.EnemySize) (*document.Document, error) {
	height := min(max(float64(size.Height), 0.05), 100)
	return setAll(doc, archetype, schema.Table().With("radius", schema.Rounded(float64(size.Radius), 2)).With("height", schema.Rounded(height, 2)))
}

func setAll(doc *document.Document, table document.Path, settings schema.Value) (next *document.Document, err error) {
	for i := 0; i < len(settings.Keys) && err == nil; i++ {
		doc, err = doc.Set(table.Child(settings.Keys[i]), settings.Items[i])
	}
	return doc, err
}
