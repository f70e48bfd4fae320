package nav

import (
	"slices"

	"swarmlab/sim/geom"
)

// region describes a set of cells that all reach each other.
type region struct {
	box
	middle Cell
	cells  int
}

// findIslands fills island, downhill and largest.
func (b *baker) findIslands() {
	if b.Cells() == 0 {
		return
	}
	sizes := b.labelIslands()
	b.followDrops(len(sizes))

	// Islands that drop into each other are one region, named by the first of them.
	regionOf, totals := make([]int32, len(sizes)), make([]int, len(sizes))
	for i := range regionOf {
		regionOf[i] = int32(i)
		for _, other := range b.downhill[i] {
			if other < regionOf[i] && b.islandReaches(other, int32(i)) {
				regionOf[i] = other
			}
		}
		totals[regionOf[i]] += sizes[i]
	}
	largest := int32(slices.Index(totals, slices.Max(totals)))
	b.describeLargest(func(c int) bool { return regionOf[b.island[c]] == largest })
}

// labelIslands fills island and returns the size of each.
func (b *baker) labelIslands() (sizes []int) {
	// First every cell points to an earlier one of its island, or to itself.
	parent := make([]int32, b.Cells())
	root := func(c int32) int32 {
		for parent[c] != c {
			parent[c] = parent[parent[c]]
			c = parent[c]
		}
		return c
	}
	for c := range parent {
		own := int32(c)
		parent[c] = own
		// Numbers rise to the east and south, so these two are already labelled.
		for _, other := range b.sides[c][west:] {
			if other != NoCell {
				theirs := root(int32(other))
				parent[max(own, theirs)] = min(own, theirs)
				own = min(own, theirs)
			}
		}
	}
	for c, earlier := range parent {
		if int(earlier) == c {
			parent[c] = int32(len(sizes))
			sizes = append(sizes, 0)
		} else {
			parent[c] = parent[earlier]
		}
		sizes[parent[c]]++
	}
	b.island = parent
	return sizes
}

// followDrops fills downhill.
func (b *baker) followDrops(islands int) {
	b.downhill = make([][]int32, islands)
	below := make([][]int32, islands)
	for _, d := range b.dropsByTop {
		from, to := b.island[d.from], b.island[d.to]
		if from != to && !slices.Contains(below[from], to) {
			below[from] = append(below[from], to)
		}
	}
	seenBy := make([]int32, islands)
	for start := range int32(islands) {
		if len(below[start]) == 0 || b.ctx.Err() != nil {
			continue
		}
		reached := []int32{start}
		seenBy[start] = start + 1
		for i := 0; i < len(reached); i++ {
			for _, next := range below[reached[i]] {
				if seenBy[next] != start+1 {
					seenBy[next] = start + 1
					reached = append(reached, next)
				}
			}
		}
		slices.Sort(reached)
		b.downhill[start] = reached
	}
}

// describeLargest fills largest. Its middle is the cell nearest the centre of
// mass among those with at least half the room of the roomiest.
func (b *baker) describeLargest(holds func(c int) bool) {
	r := region{box: emptyBox()}
	var x, y, z float64
	var roomiest float32
	for c := range b.surfaces {
		if holds(c) {
			p := b.surfaces[c].center
			r.add(p)
			r.cells++
			x, y, z = x+float64(p.X), y+float64(p.Y), z+float64(p.Z)
			roomiest = greater(roomiest, b.clearance[b.floorOf[c]])
		}
	}
	n := float64(r.cells)
	mass, nearest := geom.Vec3{X: float32(x / n), Y: float32(y / n), Z: float32(z / n)}, far
	for c := range b.surfaces {
		away := b.surfaces[c].center.Sub(mass)
		if squared := away.Dot(away); squared < nearest && holds(c) && b.clearance[b.floorOf[c]] >= roomiest/2 {
			r.middle, nearest = Cell(c), squared
		}
	}
	rim := geom.Vec3{X: float32(b.size / 2), Z: float32(b.size / 2)}
	r.low, r.high = r.low.Sub(rim), r.high.Add(rim)
	b.largest = r
}

// Islands returns how many sets of cells are joined within by two-way links.
// Drops may lead from one island to another.
func (m *Map) Islands() int { return len(m.downhill) }

// Island returns the island of a cell, from 0 to Islands()-1, or -1 for NoCell.
func (m *Map) Island(c Cell) int {
	if c == NoCell {
		return -1
	}
	return int(m.island[c])
}

// Reaches reports whether a route leads from one cell to another, drops included.
// None leads from or to NoCell.
func (m *Map) Reaches(from, to Cell) bool {
	return from != NoCell && to != NoCell && m.islandReaches(m.island[from], m.island[to])
}

func (m *Map) islandReaches(from, to int32) bool {
	_, found := slices.BinarySearch(m.downhill[from], to)
	return from == to || found
}

// LargestRegion describes the largest set of cells that all reach each other.
// Its middle is a central cell that is well away from walls.
func (m *Map) LargestRegion() (middle Cell, low, high geom.Vec3, cells int) {
	return m.largest.middle, m.largest.low, m.largest.high, m.largest.cells
}
