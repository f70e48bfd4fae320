package encounter

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
)

// initActor fills a zeroed row.
func (sys *System) initActor(row int32, who actors.Identity, at arrival) {
	who.ID = sys.actors.Issue(row)
	draws := sys.env.Seed.With(who.ID.Number())
	for i := range who.Draws {
		who.Draws[i] = uint8(draws >> (8 * i))
	}
	a := sys.actors
	a.Identity[row], a.Position[row] = who, at.position
	a.Motion[row].Facing, a.Footing[row].Cell = at.facing, at.cell
	if who.Role == actors.Agent && sys.actors.Kind(row).Senses == nil {
		a.Focus[row].Target, _ = sys.targets.Best(row)
	}
	sys.effects.Refresh(row)
}

// addOnFloor adds one actor, on the floor nearest a point.
func (sys *System) addOnFloor(who actors.Identity, at geom.Vec3) actors.ID {
	ground := sys.groundTarget
	if who.Role == actors.Tower {
		ground = sys.env.Ground
	}
	cell, at := ground(at)
	row := sys.actors.Grow(1)
	sys.initActor(row, who, arrival{at, geom.Heading(0), cell})
	return sys.actors.Identity[row].ID
}

// removeActors deletes rows, given in ascending order, with all that they own.
func (sys *System) removeActors(rows []int32) {
	a := sys.actors
	for _, row := range rows {
		sys.dropAbilitiesAndEffects(row)
		if who := &a.Identity[row]; who.Role == actors.Agent {
			sys.population.alive--
			sys.population.spawners[who.Home].alive--
		}
	}
	a.Remove(rows)
}

// RemoveDead removes the actors that have died or left in this tick, and reports the deaths.
func (sys *System) RemoveDead() {
	dying := sys.actors.TakeDying()
	gone := dying[:0]
	for _, row := range dying {
		who := &sys.actors.Identity[row]
		if !sys.actors.Status[row].Leaving {
			sys.log.CountDeath(who.Kind)
			sys.feedback.ShowDeath(row, sys.effects.IsShielded(row))
			if who.Role == actors.Agent {
				sys.Kills++
			}
		}
		switch who.Role {
		case actors.Hero: // it lies where it fell, and is still the swarm's target
			sys.dropAbilitiesAndEffects(row)
			sys.effects.Refresh(row)
			sys.heroDiedAt = sys.env.Now()
			continue
		case actors.Target:
			sys.targets.Sites[who.Home].DiedAt = sys.env.Now()
		case actors.Agent:
			sys.queueRespawn(row)
		}
		gone = append(gone, row)
	}
	sys.removeActors(gone)
	sys.log.ReportDeaths()
}

func (sys *System) dropAbilitiesAndEffects(row int32) {
	sys.abilities.DropAll(row)
	sys.effects.DropAll(row)
}

// Dismiss marks an agent that has reached the end of its path, to be removed without counting as killed.
func (sys *System) Dismiss(row int32) {
	if status := &sys.actors.Status[row]; !status.Dying {
		status.Leaving = true
		sys.actors.MarkDying(row)
	}
}
