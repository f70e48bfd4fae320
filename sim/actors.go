package sim

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// ID is an actor's number. It survives sorting, other deaths and a rewind, and
// is never reused: an agent that comes back has a new one. 0 is nobody.
type ID uint64

func (w *World) kindOf(row int32) *rules.Kind {
	return w.env.Rules.Kinds.At(w.actors.Identity[row].Kind)
}

// born fills a zeroed row.
func (w *World) born(row int32, who actors.Identity, at arrival) {
	who.ID = w.actors.Issue(row)
	draws := w.env.Seed.With(who.ID.Number())
	for i := range who.Draws {
		who.Draws[i] = uint8(draws >> (8 * i))
	}
	a := w.actors
	a.Identity[row], a.Position[row] = who, at.position
	a.Motion[row].Facing, a.Footing[row].Cell = at.facing, at.cell
	if who.Role == actors.Agent && w.kindOf(row).Senses == nil {
		a.Focus[row].Target, _ = w.targets.Best(row)
	}
	w.refresh(row)
}

// removeActors deletes rows, given in ascending order, with all that they own.
func (w *World) removeActors(rows []int32) {
	a := w.actors
	for _, row := range rows {
		w.strip(row)
		if who := &a.Identity[row]; who.Role == actors.Agent {
			w.population.alive--
			w.population.spawners[who.Home].alive--
		}
	}
	a.Remove(rows)
}

func (w *World) spawnerOf(row int32) *rules.Spawner {
	return w.env.Rules.Spawners.At(w.actors.Identity[row].Home)
}
