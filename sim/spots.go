package sim

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// patrolCheckTicks is how often an agent on a path looks for a wall in its way.
const patrolCheckTicks = 16

// requestSpot keeps an agent's field in use, or lists the agent as needing one.
func (w *World) requestSpot(row int32, kind *rules.Kind, out *chunkOutput) {
	m, wanted := &w.actors.Mind[row], false
	switch {
	case m.State == actors.Searching:
		wanted = kind.Behavior.Approach.Enabled && !m.Sees
	case m.State == actors.Unaware && kind.Behavior.FollowPath.Enabled && !m.Sees:
		wanted = w.patrolIsWalled(row)
	}
	switch {
	case !wanted:
		m.Field = 0
	case m.Field != 0:
		out.fields |= 1 << (m.Field - 1)
	default:
		out.rows = append(out.rows, row)
	}
}

// patrolIsWalled reports whether an agent needs a field to reach its next waypoint, as after a chase, and if so makes that its spot.
func (w *World) patrolIsWalled(row int32) bool {
	m, waypoints, next := &w.actors.Mind[row], w.spawnerOf(row).Waypoints, int(w.actors.Footing[row].Waypoint)
	if next >= len(waypoints) {
		return false
	}
	if m.Field != 0 && m.Spot.At == waypoints[next] {
		return true
	}
	if m.Field = 0; (w.env.Tick+int(w.actors.Identity[row].ID.Index))%patrolCheckTicks != 0 {
		return false
	}
	cell, at := w.env.Ground(waypoints[next])
	if w.env.WalksStraight(w.actors.Footing[row].Cell, w.actors.Position[row], at) {
		return false
	}
	m.Spot = actors.Place{At: waypoints[next], Cell: cell}
	return true
}

// grantSpots frees the fields that nobody follows, then serves the requests in row order.
func (w *World) grantSpots(outputs []chunkOutput) {
	var used uint64
	for _, out := range outputs {
		used |= out.fields
	}
	w.routes.KeepSpots(used)
	solves, lastCell, lastField := 0, nav.NoCell, uint8(0)
	for _, out := range outputs {
		for _, row := range out.rows {
			m := &w.actors.Mind[row]
			if m.Spot.Cell != lastCell { // neighbours mostly want the same spot
				lastCell, lastField = m.Spot.Cell, w.routes.SpotFieldFor(m.Spot.Cell, &solves)
			}
			m.Field = lastField
		}
	}
}

// resetSpots empties the pool, and finds each remembered place on a new map.
func (w *World) resetSpots() {
	w.routes.KeepSpots(0)
	for row := range int32(w.actors.Len) {
		if w.hears(row) {
			m := &w.actors.Mind[row]
			m.Field = 0
			m.Spot.Cell, _ = w.env.Ground(m.Spot.At)
			m.Decoy.Cell, _ = w.env.Ground(m.Decoy.At)
		}
	}
}
