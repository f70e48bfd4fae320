package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Agents that walk to a spot of their own share a fixed pool of fields.
const (
	maxSpotFields = 32
	// spotReach is how far a field leads from, in metres of walking.
	spotReach = 48
	// spotShare is how near, in metres of walking, a spot must be to a field's goal to share that field.
	spotShare = 2
	// solvesPerTick bounds a tick's work. The rest wait, and head straight meanwhile.
	solvesPerTick = 2
	// patrolCheckTicks is how often an agent on a path looks for a wall in its way.
	patrolCheckTicks = 16
)

// spotGoal says what one of the pool's fields leads to.
type spotGoal struct {
	cell  nav.Cell
	taken bool
}

// spotFields is the pool. Like goal fields, they follow from their goals and the map.
type spotFields struct {
	fields   [maxSpotFields]nav.LocalField
	solvedOn [maxSpotFields]*nav.Map
}

// requestSpot keeps an agent's field in use, or lists the agent as needing one.
func (w *World) requestSpot(row int32, kind *rules.Kind, out *chunkOutput) {
	m, wanted := &w.actors.mind[row], false
	switch {
	case m.state == searching:
		wanted = kind.Behavior.Approach.Enabled && !m.sees
	case m.state == unaware && kind.Behavior.FollowPath.Enabled && !m.sees:
		wanted = w.patrolIsWalled(row)
	}
	switch {
	case !wanted:
		m.field = 0
	case m.field != 0:
		out.fields |= 1 << (m.field - 1)
	default:
		out.rows = append(out.rows, row)
	}
}

// patrolIsWalled reports whether an agent needs a field to reach its next waypoint, as after a chase, and if so makes that its spot.
func (w *World) patrolIsWalled(row int32) bool {
	m, waypoints, next := &w.actors.mind[row], w.spawnerOf(row).Waypoints, int(w.actors.footing[row].waypoint)
	if next >= len(waypoints) {
		return false
	}
	if m.field != 0 && m.spot.at == waypoints[next] {
		return true
	}
	if m.field = 0; (w.tick+int(w.actors.identity[row].id.index))%patrolCheckTicks != 0 {
		return false
	}
	cell, at := w.ground(waypoints[next])
	if w.walksStraight(w.actors.footing[row].cell, w.actors.position[row], at) {
		return false
	}
	m.spot = place{waypoints[next], cell}
	return true
}

// grantSpots frees the fields that nobody follows, then serves the requests in row order.
func (w *World) grantSpots(outputs []chunkOutput) {
	var used uint64
	for _, out := range outputs {
		used |= out.fields
	}
	for i := range w.spotGoals {
		if used>>i&1 == 0 {
			w.spotGoals[i] = spotGoal{}
		}
	}
	solves, lastCell, lastField := 0, nav.NoCell, uint8(0)
	for _, out := range outputs {
		for _, row := range out.rows {
			m := &w.actors.mind[row]
			if m.spot.cell != lastCell { // neighbours mostly want the same spot
				lastCell, lastField = m.spot.cell, w.spotFieldFor(m.spot.cell, &solves)
			}
			m.field = lastField
		}
	}
}

// spotFieldFor returns 1 more than the place of a field that leads to a cell, or 0 if none can be had in this tick.
func (w *World) spotFieldFor(cell nav.Cell, solves *int) uint8 {
	free := -1
	for i, goal := range w.spotGoals {
		if goal.taken && w.spots.fields[i].Cost(cell) <= spotShare {
			return uint8(i + 1)
		}
		if !goal.taken && free < 0 {
			free = i
		}
	}
	if free < 0 || *solves == solvesPerTick {
		return 0
	}
	*solves++
	w.spotGoals[free] = spotGoal{cell, true}
	w.solveSpot(free)
	return uint8(free + 1)
}

func (w *World) solveSpot(i int) {
	if field, cell := &w.spots.fields[i], w.spotGoals[i].cell; w.spots.solvedOn[i] != w.surface || field.Goal() != cell {
		field.Solve(w.surface, cell, spotReach)
		w.spots.solvedOn[i] = w.surface
	}
}

// resumeSpots makes the pool's fields those that a restored state names.
func (w *World) resumeSpots() {
	for i, goal := range w.spotGoals {
		if goal.taken {
			w.solveSpot(i)
		}
	}
}

// resetSpots empties the pool, and finds each remembered place on a new map.
func (w *World) resetSpots() {
	clear(w.spotGoals[:])
	for row := range int32(w.actors.len) {
		if w.hears(row) {
			m := &w.actors.mind[row]
			m.field = 0
			m.spot.cell, _ = w.ground(m.spot.at)
			m.decoy.cell, _ = w.ground(m.decoy.at)
		}
	}
}

// wayToSpot returns the direction to a point that an agent's spot field leads to. With no field, or out of its reach, that is
// straight, unless the agent's target is still at that point: the target's own field then tells it nothing new.
func (w *World) wayToSpot(row int32, spot geom.Vec3) (geom.Vec2, route) {
	at, cell := w.actors.position[row], w.actors.footing[row].cell
	place, target := w.actors.mind[row].field, &w.quarries[w.actors.focus[row].target]
	if place != 0 && w.spots.fields[place-1].Cost(cell) <= spotReach {
		field := &w.spots.fields[place-1]
		if field.Cost(cell) > 2*spotShare || !w.walksStraight(cell, at, spot) {
			if direction := field.Direction(cell, at.Flat()); direction != (geom.Vec2{}) {
				return direction, route{local: field}
			}
		}
	} else if target.field != nil && target.position.Sub(spot).Len() <= spotShare && w.walksStraight(target.cell, target.position, spot) {
		if direction := target.field.Direction(cell, at.Flat()); direction != (geom.Vec2{}) {
			return direction, route{whole: target.field}
		}
	}
	return spot.Flat().Sub(at.Flat()).Unit(), route{}
}
