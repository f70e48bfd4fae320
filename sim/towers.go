package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// towerSite is a place for a tower. A tower that has died stays dead until it is edited.
type towerSite struct {
	id       actors.ID
	kind     rules.Index
	position geom.Vec3
}

// placeTowers builds the scene's new towers, and moves or rebuilds edited ones.
func (w *World) placeTowers() {
	for _, tower := range w.env.Rules.Towers.Sorted {
		site := &w.towers[tower.Index]
		if tower.Kind == nil || site.kind == tower.Kind.Index && site.position == tower.Position {
			continue
		}
		site.kind, site.position = tower.Kind.Index, tower.Position
		if row := w.actors.Row(site.id); row != actors.NoRow {
			w.actors.Position[row] = tower.Position
			continue
		}
		row := w.actors.Grow(1)
		w.born(row, actors.Identity{Kind: site.kind, Home: tower.Index, Role: actors.Tower}, arrival{tower.Position, geom.Heading(0), nav.NoCell})
		site.id = w.actors.Identity[row].ID
	}
}
