package sim

import (
	"slices"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/timing"
)

// sortInterval is how many ticks pass between putting the rows in grid order,
// which keeps the counting sort and the neighbour scan in cache.
const sortInterval = 32

func (w *World) buildGrid() {
	a := w.actors
	w.grid.Build(spatial.Columns{Positions: a.Position, Identities: a.Identity, Intents: a.Intent}, w.env.LightWorkers(w.actors.Len), w.env.Vector)
}

// sortRows permutes the actors into the order of the grid that was just built.
func (w *World) sortRows() {
	if w.env.Tick%sortInterval == 0 {
		w.actors.Permute(w.grid.Order(), w.env.LightWorkers(w.actors.Len))
		w.buildGrid()
	}
}

func (w *World) retarget() { w.targets.Retarget() }

func (w *World) steer() {
	for _, rows := range w.crowd.Steer(w.actors.Row(w.followed.id)) {
		for _, row := range rows {
			if !w.actors.Status[row].Dying {
				w.actors.Status[row].Leaving = true
				w.kill(row)
			}
		}
	}
}

func (w *World) move() {
	w.moveHero()
	w.moveTargets()
	w.listOthers()
	w.targets.Locate()
	w.crowd.Move(w.scratch.others)
	watch := w.env.Meter.Start()
	w.lines.Count(&w.env, w.actors, &w.grid)
	if len(w.env.Rules.Lines.Sorted) > 0 {
		watch.Lap(timing.Lines)
	}
	w.noteFollowed()
}

// listOthers finds the rows that are not agents, in order.
func (w *World) listOthers() {
	others := w.scratch.others[:0]
	if hero := w.actors.HeroRow(); hero != actors.NoRow {
		others = append(others, hero)
	}
	for row := range w.placed() {
		others = append(others, row)
	}
	slices.Sort(others)
	w.scratch.others = others
}
