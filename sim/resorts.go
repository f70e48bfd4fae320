package sim

import (
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/timing"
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
	grid      spatial.Grid // its rows are places in the slices above
}

func (w *World) locateSeers() {
	s := &w.scratch.seers
	s.positions = buffer.Resized(s.positions, len(s.rows))
	for i, row := range s.rows {
		s.positions[i] = w.actors.Position[row]
	}
	s.grid.ArrangePoints(seerCell)
	s.grid.Build(spatial.Columns{Positions: s.positions}, w.env.LightWorkers(w.actors.Len), w.env.Vector)
}

// resortChunk settles the state of each agent that is not chasing. It lists those that need a field.
func (w *World) resortChunk(chunk int) {
	out := &w.scratch.byChunk[chunk]
	from, to := w.actors.Chunk(chunk)
	watch := w.env.Meter.Start()
	defer watch.LapRows(timing.Searching, w.actors.Identity[from:to], w.perceives)
	for row := int32(from); row < int32(to); row++ {
		kind, m := w.kindOf(row), &w.actors.Mind[row]
		if kind.Senses == nil || w.actors.Identity[row].Role != actors.Agent || m.Sees && m.Committed {
			continue
		}
		switch {
		case !m.Engaged:
			m.State = actors.Unaware
		case kind.Senses.FollowCrowd.Enabled && w.findLeader(row, kind.Senses.FollowCrowd.Radius, out):
			m.State = actors.Following
		case kind.Senses.Searching.Enabled:
			m.State = actors.Searching
		default:
			m.State = actors.Lost
		}
		if w.env.Surface != nil {
			w.requestSpot(row, kind, out)
		}
	}
}

// findLeader copies the heading of the nearest neighbour that is chasing the agent's target by sight, with no wall between them.
func (w *World) findLeader(row int32, radius float32, out *chunkOutput) bool {
	a, seers := w.actors, &w.scratch.seers
	at, target := a.Position[row], a.Focus[row].Target
	if len(seers.rows) == 0 || target == 0 {
		return false
	}
	out.near = seers.grid.Within(out.near[:0], at, radius, actors.Storey)
	near := out.near
	for range leaderTries {
		best, least := -1, float32(0)
		for i, seer := range near {
			offset := seers.positions[seer].Flat().Sub(at.Flat())
			if squared := offset.Dot(offset); (best < 0 || squared < least) && a.Focus[seers.rows[seer]].Target == target {
				best, least = i, squared
			}
		}
		if best < 0 {
			break
		}
		if leader := seers.rows[near[best]]; w.isClear(at, a.Position[leader]) {
			a.Mind[row].Lead = a.Intent[leader].Heading
			a.Mind[row].Leader = a.Identity[leader].ID
			return true
		}
		near = slices.Delete(near, best, best+1)
	}
	return false
}
