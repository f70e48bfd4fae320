package ability

import (
	"slices"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/env"
)

// useAutomatic lets towers, targets and agents use their abilities. Only agents near a
// defender are asked, so a swarm that is far from any fight costs nothing.
func (sys *System) useAutomatic(placed []int32) {
	for _, row := range placed {
		sys.useOwn(row)
	}
	reach, alwaysOn := sys.swarmReach()
	if alwaysOn {
		for row := range int32(sys.actors.Len) {
			if sys.actors.Identity[row].Role == actors.Agent {
				sys.useOwn(row)
			}
		}
		return
	}
	if reach == 0 {
		return
	}
	defenders := sys.deliveries.Defenders()
	sys.near = sys.near[:0]
	for _, defender := range defenders {
		sys.near = sys.grid.Within(sys.near, sys.actors.Position[defender], reach, env.MaxSize)
	}
	asked := sys.near
	if len(defenders) > 1 {
		slices.Sort(asked)
		asked = slices.Compact(asked)
	}
	for _, row := range asked {
		if sys.actors.Identity[row].Role == actors.Agent {
			sys.useOwn(row)
		}
	}
}

// swarmReach returns the longest range of any agent's ability, and whether one has none.
func (sys *System) swarmReach() (reach float32, alwaysOn bool) {
	for _, spawner := range sys.env.Rules.Spawners.Sorted {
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
func (sys *System) useOwn(row int32) {
	for _, ability := range sys.actors.Kind(row).Abilities {
		if sys.findCast(row, ability) != 0 || sys.check(row, ability, sys.actors.Status[row].Tags, sys.levelOf(row, ability)) != allowed {
			continue
		}
		if ability.Def.Range == 0 {
			sys.tryStart(row, ability, cast{passive: true, aim: sys.actors.Ahead(row)})
			continue
		}
		who := &sys.actors.Identity[row]
		if who.Role == actors.Agent && !sys.targets.MayAttack(row) {
			continue
		}
		if enemy := sys.deliveries.NearestEnemy(row, ability); enemy != actors.NoRow {
			if who.Role == actors.Tower {
				sys.actors.Motion[row].Facing = sys.actors.DirectionTo(row, sys.actors.Position[enemy])
			}
			if sys.tryStart(row, ability, cast{aim: sys.actors.Position[enemy], target: sys.actors.Identity[enemy].ID}) == allowed {
				sys.feedback.ShowAttack(row)
			}
		}
	}
}
