package sim

import (
	"slices"

	"swarmlab/sim/geom"
)

const (
	// seerCell is the size in metres of the cells that seers are sorted into.
	seerCell = 4
	// leaderTries is how many of the nearest seers an agent considers. It bounds the work beside a wall with a crowd behind it.
	leaderTries = 4
)

// seers are the agents that are chasing by sight. They have a grid of their
// own, so that an agent with none near it does not search its neighbours.
type seers struct {
	rows      []int32
	positions []geom.Vec3
	grid      grid // its rows are places in the slices above
}

func (w *World) locateSeers() {
	s := &w.scratch.seers
	s.positions = resized(s.positions, len(s.rows))
	for i, row := range s.rows {
		s.positions[i] = w.actors.position[row]
	}
	s.grid.build(s.positions, seerCell, w.lightWorkers(), w.options.vector())
}

// resortChunk settles the state of each agent that is not chasing. It lists those that need a field.
func (w *World) resortChunk(chunk int) {
	out := &w.scratch.byChunk[chunk]
	from, to := w.chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		kind, m := w.kindOf(row), &w.actors.mind[row]
		if kind.Senses == nil || w.actors.identity[row].role != roleAgent || m.sees && m.committed {
			continue
		}
		switch {
		case !m.engaged:
			m.state = unaware
		case kind.Senses.FollowCrowd.Enabled && w.findLeader(row, kind.Senses.FollowCrowd.Radius, out):
			m.state = following
		case kind.Senses.Searching.Enabled:
			m.state = searching
		default:
			m.state = lost
		}
		if w.surface != nil {
			w.requestSpot(row, kind, out)
		}
	}
}

// findLeader copies the heading of the nearest neighbour that is chasing the agent's target by sight, with no wall between them.
func (w *World) findLeader(row int32, radius float32, out *chunkOutput) bool {
	a, seers := &w.actors, &w.scratch.seers
	at, target := a.position[row], a.focus[row].target
	if len(seers.rows) == 0 || target == 0 {
		return false
	}
	out.near = seers.grid.within(out.near[:0], at, radius, storey)
	near := out.near
	for range leaderTries {
		best, least := -1, float32(0)
		for i, seer := range near {
			offset := seers.positions[seer].Flat().Sub(at.Flat())
			if squared := offset.Dot(offset); (best < 0 || squared < least) && a.focus[seers.rows[seer]].target == target {
				best, least = i, squared
			}
		}
		if best < 0 {
			break
		}
		if leader := seers.rows[near[best]]; w.isClear(at, a.position[leader]) {
			a.mind[row].lead, a.mind[row].leader = a.intent[leader].heading, a.identity[leader].id
			return true
		}
		near = slices.Delete(near, best, best+1)
	}
	return false
}
