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
)

// measureLean returns the mean direction from the hero to the agents near it, shortened by evenWithin.
func (w *World) measureLean() geom.Vec2 {
	target := w.quarry()
	if !target.present {
		return geom.Vec2{}
	}
	near := w.grid.within(w.scratch.rows, target.position, flankWithin, storey)
	w.scratch.rows = near[:0]
	var sum geom.Vec2
	for _, row := range near {
		sum = sum.Add(w.actors.position[row].Flat().Sub(target.position.Flat()).Unit())
	}
	mean := sum.Scale(1 / float32(max(len(near), 1)))
	return mean.Sub(mean.Limit(evenWithin))
}

// flank returns a move across heading, toward the target's emptier side. Like
// the advance it gives way, so it presses nobody into a wall.
func (w *World) flank(row int32, radius float32, heading geom.Vec2) geom.Vec2 {
	side, lean := heading.Side(), w.scratch.lean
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
	move := side.Scale(min(flankGain*urge, 1))
	_, ahead := w.crowding(row, radius, move.Unit(), false)
	return move.Scale(1 - heldBy(ahead))
}
