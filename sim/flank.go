package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// Agents that only give way pile up on the side that they came from. So while
// the crowd round the target is lopsided, those held up also move round it.
const (
	// flankWithin is how far from the target, in metres, this reaches.
	flankWithin = 20
	// evenWithin is the lean at which the crowd counts as even, and comes to rest.
	evenWithin = 0.15
	// flankGain turns lean into a share of top speed.
	flankGain = 3
	// wallWithin is how far to its side, in metres, an agent feels for a wall.
	wallWithin = 2
	// lookAhead is how far along its way, in metres, an agent looks for a bend, and minBend the sine of the least that counts.
	lookAhead, minBend = 10, 0.3
	// swerveYield is how much of a swerve the neighbours in its way can take. Less packs the crowd tighter.
	swerveYield = 0.7
)

// measureLean returns the mean direction from a target to the agents near it, shortened by evenWithin.
func (w *World) measureLean(target *quarry) geom.Vec2 {
	near := w.grid.within(w.scratch.rows, target.position, flankWithin, storey)
	w.scratch.rows = near[:0]
	var sum geom.Vec2
	for _, row := range near {
		sum = sum.Add(w.actors.position[row].Flat().Sub(target.position.Flat()).Unit())
	}
	mean := sum.Scale(1 / float32(max(len(near), 1)))
	return mean.Sub(mean.Limit(evenWithin))
}

// sidestep returns a move across heading, for an agent that is held up.
func (w *World) sidestep(row int32, target *quarry, radius float32, heading geom.Vec2) geom.Vec2 {
	// A flanking move gives way in full, so that the crowd can come to rest.
	move, yield := w.swerve(row, target.field, heading), float32(swerveYield)
	if move == (geom.Vec2{}) && target.lean != (geom.Vec2{}) && target.isWithin(w.actors.position[row], flankWithin) {
		move, yield = w.flank(row, target.lean, heading), 1
	}
	if move == (geom.Vec2{}) {
		return move
	}
	aside := [1]probe{w.probeOf(row, radius, move.Unit())}
	w.feelAll(aside[:])
	w.feel(&aside[0], row, route{})
	return move.Scale(1 - float32(yield*heldBy(aside[0].ahead)))
}

// swerve returns a move to the outside of a bend in the route ahead. Every
// shortest route touches the same corner, and without this all would queue for it.
func (w *World) swerve(row int32, field *nav.Field, heading geom.Vec2) geom.Vec2 {
	cell := w.actors.footing[row].cell
	if field == nil || field.Cost(cell) < 2*lookAhead {
		return geom.Vec2{}
	}
	ahead := w.actors.position[row].Add(heading.Scale(lookAhead).At(0))
	if cell = w.surface.Locate(ahead); cell == nav.NoCell {
		return geom.Vec2{}
	}
	if turn := field.Direction(cell, ahead.Flat()).Dot(heading.Side()); geom.Abs(turn) > minBend {
		return heading.Side().Scale(geom.Clamp(-2*turn, -1, 1))
	}
	return geom.Vec2{}
}

// flank returns a move toward the target's emptier side.
func (w *World) flank(row int32, lean, heading geom.Vec2) geom.Vec2 {
	side := heading.Side()
	across := side.Dot(lean)
	if across > 0 {
		side = side.Scale(-1)
	}
	// Those in line with the lean also step aside, and those along a wall step away from it. Either would queue in single file.
	if cell, at := w.actors.footing[row].cell, w.actors.position[row]; cell != nav.NoCell {
		if _, end := w.surface.Move(cell, at, side.Scale(wallWithin)); end.Flat().Sub(at.Flat()).Dot(side) < wallWithin/2 {
			side = side.Scale(-1)
		}
	}
	urge := geom.Abs(across)
	if behind := -heading.Dot(lean); behind > 0 {
		urge = max(urge, behind/2)
	}
	return side.Scale(min(flankGain*urge, 1))
}
