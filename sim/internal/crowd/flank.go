package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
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
	// facingTarget is the cosine of the widest angle between an agent's route and its target at which it flanks.
	// Further off, a wall is between them.
	facingTarget = 0.7
)

// measureLean returns the mean direction from a target to the agents near it, shortened by evenWithin.
func (c *Crowd) measureLean(target *targetSnapshot) geom.Vec2 {
	near := c.grid.Within(c.rows, target.Position, flankWithin, actors.Storey)
	c.rows = near[:0]
	var sum geom.Vec2
	for _, row := range near {
		sum = sum.Add(c.actors.Position[row].Flat().Sub(target.Position.Flat()).Unit())
	}
	mean := sum.Scale(1 / float32(max(len(near), 1)))
	return mean.Sub(mean.Limit(evenWithin))
}

// sidestep moves an agent that is held up near its target across its heading.
func (c *Crowd) sidestep(d *decision) (tookPart bool) {
	target := d.closesOn
	if target == nil || d.held == 0 || target.lean == (geom.Vec2{}) || !target.IsWithin(c.actors.Position[d.row], flankWithin) ||
		c.actors.DirectionTo(d.row, target.Position).Dot(d.heading) < facingTarget {
		return false
	}
	move := c.flank(d.row, target.lean, d.heading)
	// A flanking move gives way in full, so that the crowd can come to rest.
	aside := [1]spatial.Probe{c.probeOf(d.row, move.Unit())}
	c.grid.Sum(aside[:])
	d.sidestep = move.Scale(1 - heldBy(aside[0].Ahead+aside[0].Oncoming)).Scale(d.held * d.kind.Behavior.Approach.Weight)
	return true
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
		_, end := c.env.Terrain.Of(c.actors.Identity[row].Kind).Move(cell, at, side.Scale(wallWithin))
		if end.Flat().Sub(at.Flat()).Dot(side) < wallWithin/2 {
			side = side.Scale(-1)
		}
	}
	urge := geom.Abs(across)
	if behind := -heading.Dot(lean); behind > 0 {
		urge = max(urge, behind/2)
	}
	return side.Scale(min(flankGain*urge, 1))
}
