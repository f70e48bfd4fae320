package sim

import (
	"slices"

	"swarmlab/sim/internal/actors"
)

// useAutomatic lets towers, targets and agents use their abilities. Only agents near a
// defender are asked, so a swarm that is far from any fight costs nothing.
func (w *World) useAutomatic() {
	for row := range w.placed() {
		w.useOwn(row)
	}
	reach, alwaysOn := w.swarmReach()
	if alwaysOn {
		for row := range int32(w.actors.Len) {
			if w.actors.Identity[row].Role == actors.Agent {
				w.useOwn(row)
			}
		}
		return
	}
	if reach == 0 {
		return
	}
	for _, defender := range w.scratch.defenders {
		w.scratch.rows = w.grid.Within(w.scratch.rows, w.actors.Position[defender], reach, maxSize)
	}
	asked := w.scratch.rows
	if len(w.scratch.defenders) > 1 {
		slices.Sort(asked)
		asked = slices.Compact(asked)
	}
	for _, row := range asked {
		if w.actors.Identity[row].Role == actors.Agent {
			w.useOwn(row)
		}
	}
	w.scratch.rows = w.scratch.rows[:0]
}

// swarmReach returns the longest range of any agent's ability, and whether one has none.
func (w *World) swarmReach() (reach float32, alwaysOn bool) {
	for _, spawner := range w.env.Rules.Spawners.Sorted {
		if spawner.Kind == nil {
			continue
		}
		for _, ability := range spawner.Kind.Abilities {
			reach = max(reach, ability.Def.Range)
			alwaysOn = alwaysOn || ability.Def.Range == 0
		}
	}
	return reach, alwaysOn
}

// useOwn starts each of an actor's abilities that is ready and has an enemy in range.
func (w *World) useOwn(row int32) {
	for _, ability := range w.kindOf(row).Abilities {
		if w.findCast(row, ability) != 0 || w.check(row, ability, w.actors.Status[row].Tags, w.levelOf(row, ability)) != allowed {
			continue
		}
		if ability.Def.Range == 0 {
			w.tryStart(row, ability, cast{passive: true, aim: w.ahead(row)})
			continue
		}
		who := &w.actors.Identity[row]
		if who.Role == actors.Agent && !w.targets.MayAttack(row) {
			continue
		}
		prey := victimFilter{swarm: who.Role != actors.Agent, tags: ability.Target, height: ability.Height, not: who.ID, walls: ability.StoppedByWalls}
		if enemy := w.nearest(w.actors.Position[row], 0, ability.Def.Range, prey); enemy != actors.NoRow {
			if who.Role == actors.Tower {
				w.actors.Motion[row].Facing = w.actors.DirectionTo(row, w.actors.Position[enemy])
			}
			if w.tryStart(row, ability, cast{aim: w.actors.Position[enemy], target: w.actors.Identity[enemy].ID}) == allowed {
				w.showAttack(row)
			}
		}
	}
}
