package nav

import (
	"math"
	"slices"

	"swarmlab/sim/geom"
)

// The parts of a cell's mark.
const (
	arrowBits = 7      // the heading of its best link
	dropBit   = 1 << 3 // that link is a drop
	doneBit   = 1 << 4 // its cost has been passed on
)

// marchBuckets is how many buckets a flat step spans in fast marching. Cells in
// one bucket are taken in any order, which adds an error far below the grid's own.
const marchBuckets = 4

// Solve makes f the field that leads to goal, at the map's quality. The result
// depends on the map and the goal alone, and solving again on the same map
// allocates nothing. With NoCell as the goal, nothing is reachable.
func (f *Field) Solve(m *Map, goal Cell) {
	count := m.Cells()
	f.m, f.goal, f.arrowsOnly = m, goal, m.settings.Quality == Cardinal
	f.costs, f.marks = slices.Grow(f.costs[:0], count)[:count], slices.Grow(f.marks[:0], count)[:count]
	clear(f.marks)
	f.costs[0] = far
	for filled := 1; filled < count; filled *= 2 {
		copy(f.costs[filled:], f.costs[:filled])
	}
	f.buckets = 1
	if m.settings.Quality == Eikonal {
		f.buckets = marchBuckets
	}
	f.queue.reset(m.dearestStep*f.buckets, count)
	if goal == NoCell {
		return
	}
	f.offer(goal, 0, 0)
	if m.settings.Quality == Eikonal {
		f.march()
	} else {
		f.flood()
	}
}

// offer lowers a cell's cost, which the caller has found to be higher.
func (f *Field) offer(c Cell, cost float32, arrow int) {
	old := f.costs[c]
	f.costs[c], f.marks[c] = cost, uint8(arrow)
	if bucket := int64(cost * f.buckets); old*f.buckets >= float32(bucket+1) {
		f.queue.push(c, bucket)
	}
}

// flood is Dijkstra's search over eight links. No step costs less than a bucket
// is wide, so the costs are exact.
//
// A step is priced by the cell that it enters, and a diagonal climbs as much as
// the worse way round its corner. So both cells beside a diagonal cost less than
// its start, and an agent that clips either is still on its way.
func (f *Field) flood() {
	m, costs, marks := f.m, f.costs, f.marks
	hilly := m.settings.ClimbCostBias > 0
	for f.queue.waiting > 0 {
		c := f.queue.pop()
		if marks[c]&doneBit != 0 {
			continue
		}
		marks[c] |= doneBit
		step, sides := m.stepCost(c), &m.sides[c]
		straight, slanted := costs[c]+step, costs[c]+float32(step*math.Sqrt2)
		for side, from := range sides {
			if uint(from) >= uint(len(costs)) || costs[from] <= straight {
				continue
			}
			if cost := straight + m.climbCost(from, c); cost < costs[from] {
				f.offer(from, cost, opposite(side))
			}
		}
		for corner, from := range &m.across[c] {
			if uint(from) >= uint(len(costs)) || costs[from] <= slanted {
				continue
			}
			cost := slanted
			if hilly {
				left, right := sides[corner], sides[nextSide(corner)]
				cost += max(m.climbCost(from, left)+m.climbCost(left, c), m.climbCost(from, right)+m.climbCost(right, c))
			}
			if cost < costs[from] {
				f.offer(from, cost, 4+opposite(corner))
			}
		}
		if m.landings != nil && m.landings[c] {
			f.offerDrops(c, straight)
		}
	}
}

// march is first-order fast marching: a cell's cost comes from its best neighbour
// on each axis together, as if a straight front had passed through both.
func (f *Field) march() {
	m, costs, marks := f.m, f.costs, f.marks
	for f.queue.waiting > 0 {
		c := f.queue.pop()
		if marks[c]&doneBit != 0 {
			continue
		}
		marks[c] |= doneBit
		step := m.stepCost(c)
		for side, from := range &m.sides[c] {
			if uint(from) >= uint(len(marks)) || marks[from]&doneBit != 0 {
				continue
			}
			along, beside := costs[c]+m.climbCost(from, c), far
			links := &m.sides[from]
			if other := links[nextSide(side)]; other != NoCell {
				beside = costs[other] + m.climbCost(from, other)
			}
			if other := links[(side+3)&3]; other != NoCell {
				beside = min(beside, costs[other]+m.climbCost(from, other))
			}
			cost := along + step
			if gap := along - beside; geom.Abs(gap) < step {
				cost = float32((along + beside + geom.Sqrt(float32(2*step*step)-float32(gap*gap))) * 0.5)
			}
			// Rounding must not leave a cell level with the one that it points to.
			if cost < costs[from] && (cost > costs[c] || costs[from] == far) {
				f.offer(from, cost, opposite(side))
			}
		}
		if m.landings != nil && m.landings[c] {
			f.offerDrops(c, costs[c]+step)
		}
	}
}

func (f *Field) offerDrops(foot Cell, cost float32) {
	for _, d := range f.m.dropsOnto(foot) {
		if cost < f.costs[d.from] && f.marks[d.from]&doneBit == 0 {
			f.offer(d.from, cost, d.side|dropBit)
		}
	}
}
