package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// towerSite is a place for a tower. A tower that has died stays dead until it is edited.
type towerSite struct {
	id       actorID
	kind     rules.Index
	position geom.Vec3
}

// placeTowers builds the scene's new towers, and moves or rebuilds edited ones.
func (w *World) placeTowers() {
	for _, tower := range w.rules.Towers.Sorted {
		site := &w.towers[tower.Index]
		if tower.Kind == nil || site.kind == tower.Kind.Index && site.position == tower.Position {
			continue
		}
		site.kind, site.position = tower.Kind.Index, tower.Position
		if row := w.ids.row(site.id); row != noRow {
			w.actors.position[row] = tower.Position
			continue
		}
		row := w.actors.grow(1)
		w.born(row, identity{kind: site.kind, home: tower.Index, role: roleTower}, arrival{tower.Position, geom.Heading(0), nav.NoCell})
		site.id = w.actors.identity[row].id
	}
}
