package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/spatial"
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
func (c *Crowd) measureLean(target *quarry) geom.Vec2 {
	near := c.grid.Within(c.rows, target.Position, flankWithin, actors.Storey)
	c.rows = near[:0]
	var sum geom.Vec2
	for _, row := range near {
		sum = sum.Add(c.actors.Position[row].Flat().Sub(target.Position.Flat()).Unit())
	}
	mean := sum.Scale(1 / float32(max(len(near), 1)))
	return mean.Sub(mean.Limit(evenWithin))
}

// sidestep returns a move across heading, for an agent that is held up.
func (c *Crowd) sidestep(row int32, target *quarry, radius float32, heading geom.Vec2) geom.Vec2 {
	// A flanking move gives way in full, so that the crowd can come to rest.
	move, yield := c.swerve(row, target.Field, heading), float32(swerveYield)
	if move == (geom.Vec2{}) && target.Lean != (geom.Vec2{}) && target.IsWithin(c.actors.Position[row], flankWithin) {
		move, yield = c.flank(row, target.Lean, heading), 1
	}
	if move == (geom.Vec2{}) {
		return move
	}
	aside := [1]spatial.Probe{c.probeOf(row, radius, move.Unit())}
	c.feelAll(aside[:])
	c.feel(&aside[0], row, routing.Way{})
	return move.Scale(1 - float32(yield*heldBy(aside[0].Ahead)))
}

// swerve returns a move to the outside of a bend in the route ahead. Every
// shortest route touches the same corner, and without this all would queue for it.
func (c *Crowd) swerve(row int32, field *nav.Field, heading geom.Vec2) geom.Vec2 {
	cell := c.actors.Footing[row].Cell
	if field == nil || field.Cost(cell) < 2*lookAhead {
		return geom.Vec2{}
	}
	ahead := c.actors.Position[row].Add(heading.Scale(lookAhead).At(0))
	if cell = c.env.Surface.Locate(ahead); cell == nav.NoCell {
		return geom.Vec2{}
	}
	if turn := field.Direction(cell, ahead.Flat()).Dot(heading.Side()); geom.Abs(turn) > minBend {
		return heading.Side().Scale(geom.Clamp(-2*turn, -1, 1))
	}
	return geom.Vec2{}
}

// flank returns a move toward the target's emptier side.
func (c *Crowd) flank(row int32, lean, heading geom.Vec2) geom.Vec2 {
	side := heading.Side()
	across := side.Dot(lean)
	if across > 0 {
		side = side.Scale(-1)
	}
	// Those in line with the lean also step aside, and those along a wall step away from it. Either would queue in single file.
	if cell, at := c.actors.Footing[row].Cell, c.actors.Position[row]; cell != nav.NoCell {
		if _, end := c.env.Surface.Move(cell, at, side.Scale(wallWithin)); end.Flat().Sub(at.Flat()).Dot(side) < wallWithin/2 {
			side = side.Scale(-1)
		}
	}
	urge := geom.Abs(across)
	if behind := -heading.Dot(lean); behind > 0 {
		urge = max(urge, behind/2)
	}
	return side.Scale(min(flankGain*urge, 1))
}
