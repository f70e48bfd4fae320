// Package starter makes new projects.
package starter

import (
	"context"

	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/nav"
)

const (
	// A new level gets this many agents a square metre, which leaves them room to show their routes.
	density   = 0.25
	minAgents = 10
	maxAgents = 2000
)

// OnLevel puts a project's hero and swarm on a copy of a level. assignments are
// KEY=VALUE settings, applied before the bake that finds the hero's place.
func OnLevel(ctx context.Context, doc *document.Document, path string, assignments []string, workers int) (*document.Document, error) {
	file, err := levels.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if doc, _, err = file.AddTo(doc); err != nil {
		return nil, err
	}
	if doc, err = doc.Assign(assignments...); err != nil {
		return nil, err
	}
	set, problems := doc.Compile()
	if set == nil {
		return nil, problems.Err()
	}
	objects, err := new(levels.Loader).Load(doc, set.Scene.Level)
	if err != nil {
		return nil, err
	}
	surface, err := nav.Bake(ctx, objects, set.Scene.Nav, workers, nil)
	if err != nil {
		return nil, err
	}
	if doc, err = Populate(doc, surface); err != nil {
		return nil, err
	}
	return doc.Assign(assignments...) // what was asked for wins over what was worked out
}

// Populate puts the hero on a map's largest walkable region, and spreads the spawner main over that.
func Populate(doc *document.Document, surface *nav.Map) (*document.Document, error) {
	middle, low, high, cells := surface.LargestRegion()
	hero, center, size := surface.Center(middle), low.Add(high).Scale(0.5), high.Sub(low)
	size.Y = 0
	area := float64(cells) * float64(surface.CellSize()) * float64(surface.CellSize())
	spawner := schema.Table().
		With("count", schema.Rounded(min(max(area*density, minAgents), maxAgents), 0)).
		With("shape", schema.Text("box")).
		With("center", schema.Point(center.Flat().At(hero.Y))).
		With("size", schema.Point(size)).
		With("reachable_only", schema.Bool(true))
	doc, err := doc.Set(document.Path{"hero", "position"}, schema.Point(hero))
	for i := 0; i < len(spawner.Keys) && err == nil; i++ {
		doc, err = doc.Set(document.Path{"spawners", "main", spawner.Keys[i]}, spawner.Items[i])
	}
	return doc, err
}
