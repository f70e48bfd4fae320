package targeting

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/nav"
)

// locateGoals finds where each class stands to reach each active target, and whether some can be reached from where others cannot.
func (t *Targets) locateGoals() {
	classes := t.env.Terrain.Classes
	t.goals, t.parted = buffer.Resized(t.goals, len(t.ByRef)*len(classes)), false
	for class := range classes {
		m, first := classes[class].Map, 0
		for i, ref := range t.Active {
			goal := m.Fit(t.ByRef[ref].Cell)
			t.goals[int(ref)*len(classes)+class] = goal
			if i == 0 {
				first = m.Island(goal)
			}
			t.parted = t.parted || m.Island(goal) != first
		}
	}
}

// Goal returns the cell from which an agent reaches an active target, or NoCell if it does not fit near it. There must be a map.
func (t *Targets) Goal(row int32, ref actors.TargetRef) nav.Cell {
	terrain := &t.env.Terrain
	return t.goals[int(ref)*len(terrain.Classes)+int(terrain.ClassOf[t.actors.Identity[row].Kind])]
}

// HasRoute reports whether an agent can walk to an active target. There must be a map.
func (t *Targets) HasRoute(row int32, ref actors.TargetRef) bool {
	return t.env.Terrain.Of(t.actors.Identity[row].Kind).Reaches(t.actors.Footing[row].Cell, t.Goal(row, ref))
}

// Outranks reports whether an agent has a route to one active target and none to another.
func (t *Targets) Outranks(row int32, ref, other actors.TargetRef) bool {
	return t.parted && ref != other && t.HasRoute(row, ref) && !t.HasRoute(row, other)
}

// Best returns the active target nearest an agent, of those that it has a route to if there are any, with its squared distance.
func (t *Targets) Best(row int32) (best actors.TargetRef, least float32) {
	at := t.actors.Position[row]
	if t.parted {
		for _, ref := range t.Active {
			if squared := t.ByRef[ref].SquaredTo(at); (best == 0 || squared < least) && t.HasRoute(row, ref) {
				best, least = ref, squared
			}
		}
	}
	if best == 0 {
		return t.NearestActive(at)
	}
	return best, least
}

// reachSamples is about how many agents are asked whether a target can be reached at all.
const reachSamples = 64

// isCutOff reports whether none of a sample of the agents has a route to the actor in a row.
func (t *Targets) isCutOff(target int32) bool {
	a, asked := t.actors, false
	for row := 0; row < a.Len && t.env.Surface != nil; row += a.Len/reachSamples + 1 {
		if who := &a.Identity[row]; who.Role == actors.Agent {
			if m := t.env.Terrain.Of(who.Kind); m.Reaches(a.Footing[row].Cell, m.Fit(a.Footing[target].Cell)) {
				return false
			}
			asked = true
		}
	}
	return asked
}
