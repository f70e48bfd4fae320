package nav

import "math"

// measureClearance fills clearance with eight-way distances. Floors are in row
// order, so one sweep each way carries them everywhere.
func (b *baker) measureClearance() {
	b.clearance = make([]float32, len(b.floors))
	b.eachRange(len(b.floors), func(first, end int) {
		steps, clearance := b.steps, b.clearance
		for i := first; i < end; i++ {
			clearance[i] = ownClearance(steps, &steps[i])
		}
	})
	steps, clearance := b.steps, b.clearance
	sweep := func(i, along, across int) {
		if clearance[i] < 1 {
			return // beside a wall; any other floor has all eight neighbours
		}
		before := steps[i][across]
		corners := lesser(clearance[steps[before][east]], clearance[steps[before][west]]) + math.Sqrt2
		// The floor before it in the row comes last, as each has to wait for that one.
		clearance[i] = lesser(lesser(clearance[i], lesser(corners, clearance[before]+1)), clearance[steps[i][along]]+1)
	}
	for i := range clearance {
		sweep(i, west, north)
	}
	for i := len(clearance) - 1; i >= 0; i-- {
		sweep(i, east, south)
	}
}

// ownClearance returns the distance to a wall that touches the floor, or infinity if there is none.
func ownClearance(steps [][4]int32, own *[4]int32) float32 {
	if own[0]|own[1]|own[2]|own[3] < 0 {
		return 0.5
	}
	e := &steps[own[east]]
	s := &steps[own[south]]
	w := &steps[own[west]]
	n := &steps[own[north]]
	if e[south]|s[west]|w[north]|n[east] < 0 || (e[south]^s[east])|(s[west]^w[south])|(w[north]^n[west])|(n[east]^e[north]) != 0 {
		return halfRoot2
	}
	return infinity
}

// erode blocks the floors whose middles are within the clearance radius of a wall or an edge.
func (b *baker) erode() {
	radius := b.settings.ClearanceRadius/b.size - cellEpsilon
	b.eachRange(len(b.floors), func(first, end int) {
		for i := first; i < end; i++ {
			if b.clearance[i] < radius && b.floors[i].reason == walkable {
				b.floors[i].reason = tooNearEdge
			}
		}
	})
}

// erodedCells returns how many cells erosion takes from beside a straight wall.
func (m *Map) erodedCells() float32 {
	return float32(math.Ceil(float64(max(0, m.settings.ClearanceRadius/m.size-cellEpsilon-0.5))))
}

// wallCosts returns the cost of a flat step into each cell, or nil when that is 1 everywhere.
func (b *baker) wallCosts() []float32 {
	fade := b.settings.WallClearanceDistance/b.size - 0.5
	if b.settings.WallClearanceStrength == 0 || fade <= 0 {
		return nil
	}
	// The cost is highest in the first cells that erosion leaves.
	edge := b.erodedCells() + 0.5
	costs := make([]float32, len(b.floorOf))
	for c, i := range b.floorOf {
		nearness := greater(0, 1-greater(0, b.clearance[i]-edge)/fade)
		costs[c] = 1 + float32(b.settings.WallClearanceStrength*nearness)
	}
	return costs
}
