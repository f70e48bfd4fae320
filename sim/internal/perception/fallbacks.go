package perception

import (
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/timing"
)

const (
	// observerCell is the size in metres of the cells that observers are sorted into.
	observerCell = 4
	// leaderTries is how many of the nearest observers an agent considers. It bounds the work beside a wall with a crowd behind it.
	leaderTries = 4
)

// observers are the agents that are chasing by sight. They have a grid of their
// own, so that an agent with none near it does not search its neighbours.
type observers struct {
	rows      []int32
	positions []geom.Vec3
	grid      spatial.Grid // its rows are places in the slices above
}

func (sys *System) locateObservers() {
	s := &sys.observers
	s.positions = buffer.Resized(s.positions, len(s.rows))
	for i, row := range s.rows {
		s.positions[i] = sys.actors.Position[row]
	}
	s.grid.ArrangePoints(observerCell)
	s.grid.Build(spatial.Columns{Positions: s.positions}, sys.env.LightWorkers(sys.actors.Len), sys.env.Vector)
}

// fallBackChunk settles the state of each agent that is not chasing. It lists those that need a field.
func (sys *System) fallBackChunk(chunk int) {
	out := &sys.byChunk[chunk]
	from, to := sys.actors.Chunk(chunk)
	watch := sys.env.Meter.Start()
	defer watch.LapRows(timing.Searching, sys.actors.Identity[from:to], sys.perceives)
	for row := int32(from); row < int32(to); row++ {
		kind, m := sys.actors.Kind(row), &sys.actors.Mind[row]
		if kind.Senses == nil || sys.actors.Identity[row].Role != actors.Agent || m.Sees && m.Committed {
			continue
		}
		switch {
		case !m.Engaged:
			m.State = actors.Unaware
		case kind.Senses.FollowCrowd.Enabled && sys.findLeader(row, kind.Senses.FollowCrowd.Radius, out):
			m.State = actors.Following
		case kind.Senses.Searching.Enabled:
			m.State = actors.Searching
		default:
			m.State = actors.Lost
		}
		if sys.env.Surface != nil {
			sys.requestSpot(row, kind, out)
		}
	}
}

// findLeader copies the heading of the nearest neighbour that is chasing the agent's target by sight, with no wall between them.
func (sys *System) findLeader(row int32, radius float32, out *chunkOutput) bool {
	a, observers := sys.actors, &sys.observers
	at, target := a.Position[row], a.Focus[row].Target
	if len(observers.rows) == 0 || target == 0 {
		return false
	}
	out.near = observers.grid.Within(out.near[:0], at, radius, actors.Storey)
	near := out.near
	for range leaderTries {
		best, least := -1, float32(0)
		for i, observer := range near {
			offset := observers.positions[observer].Flat().Sub(at.Flat())
			if squared := offset.Dot(offset); (best < 0 || squared < least) && a.Focus[observers.rows[observer]].Target == target {
				best, least = i, squared
			}
		}
		if best < 0 {
			break
		}
		if leader := observers.rows[near[best]]; sys.env.IsClear(at, a.Position[leader]) {
			a.Mind[row].Lead = a.Intent[leader].Heading
			a.Mind[row].Leader = a.Identity[leader].ID
			return true
		}
		near = slices.Delete(near, best, best+1)
	}
	return false
}
