package nav

import "swarmlab/sim/geom"

// linkSteps fills steps, with links that all work both ways.
func (b *baker) linkSteps() {
	b.steps = make([][4]int32, len(b.floors))
	b.eachRange(len(b.steps), func(first, end int) {
		for i := first; i < end; i++ {
			b.steps[i] = [4]int32{noFloor, noFloor, noFloor, noFloor}
		}
	})
	// A column writes only its own east and south links and their far ends.
	b.eachRow(func(z int) {
		for x := range b.width {
			column := z*b.width + x
			if b.columns[column] == b.columns[column+1] {
				continue
			}
			if x+1 < b.width {
				b.linkColumns(column, column+1, east)
			}
			if z+1 < b.depth {
				b.linkColumns(column, column+b.width, south)
			}
		}
	})
}

// linkColumns pairs the floors of two columns. It works downwards, so that open
// stairs win over the ground beneath them.
func (b *baker) linkColumns(here, there, side int) {
	untaken := b.columns[there+1] - 1
	for from := b.columns[here+1] - 1; from >= b.columns[here]; from-- {
		if b.floors[from].reason != Walkable {
			continue
		}
		for to := untaken; to >= b.columns[there]; to-- {
			if b.canStep(&b.floors[from], &b.floors[to], side) {
				b.steps[from][side], b.steps[to][opposite(side)] = to, from
				untaken = to - 1
				break
			}
		}
	}
}

func (b *baker) canStep(from, to *floor, side int) bool {
	if to.reason != Walkable || !b.fitsBetween(from, to) {
		return false
	}
	if from.sides&(1<<side) == 0 && to.sides&(1<<opposite(side)) == 0 {
		return false // there is a hole halfway
	}
	climb, leaving, arriving := to.y-from.y, from.rise(side), to.rise(side)
	// Each floor, carried on to the shared border, misses the straight line by half its difference from the climb.
	if limit := 2 * (b.settings.ConnectionTolerance + flush); !within(climb-leaving, limit) || !within(climb-arriving, limit) {
		return false
	}
	// Height that the floors' own slopes account for is not a step.
	limit := b.settings.MaxStepHeight + flush
	return within(climb, limit) || within(climb-geom.Clamp(climb, min(0, leaving, arriving), max(0, leaving, arriving)), limit)
}

func within(n, limit float32) bool { return n <= limit && n >= -limit }

// fitsBetween reports whether the opening between two floors is tall enough.
func (b *baker) fitsBetween(from, to *floor) bool {
	opening := lesser(from.ceiling, to.ceiling) - greater(from.y, to.y)
	return opening > 0 && opening >= b.settings.AgentHeight-flush
}

// diagonals returns what lies across each corner of the place with the given
// links, or -1. Both ways round must be open and lead to the same place, so no
// corner is ever cut.
func diagonals[T ~int32](links [][4]T, own *[4]T) (southEast, southWest, northWest, northEast T) {
	closed := [4]T{-1, -1, -1, -1}
	beyond := func(side int) *[4]T {
		if own[side] < 0 {
			return &closed
		}
		return &links[own[side]]
	}
	agreed := func(a, b T) T {
		if a != b {
			return -1
		}
		return a
	}
	e, s, w, n := beyond(east), beyond(south), beyond(west), beyond(north)
	return agreed(e[south], s[east]), agreed(s[west], w[south]), agreed(w[north], n[west]), agreed(n[east], e[north])
}
