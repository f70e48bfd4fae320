package nav

import (
	"cmp"
	"math"
	"slices"

	"swarmlab/sim/geom"
)

// tileSize is the width, in columns, of the smallest part of the search tree.
const tileSize = 8

// node is a part of the search tree: a run of cells and the box round their centres.
// A branch is followed by its first half.
type node struct {
	box
	first, end Cell
	second     int32 // the other half; 0 in a leaf
}

// numberCells fills cellOf, floorOf, surfaces and tree. It halves the grid again
// and again, so that cells near each other in the world are near in memory too.
func (b *baker) numberCells() {
	var tiles []tile
	b.numberArea(&tiles, tile{0, 0, b.width, b.depth, 0})
	b.cellOf = slices.Repeat([]Cell{NoCell}, len(b.floors))
	if len(tiles) == 0 {
		return
	}
	count := b.tree[0].end
	b.floorOf, b.surfaces = make([]int32, count), make([]surface, count)
	const chunk = 256
	tilts := make([]float32, (len(tiles)+chunk-1)/chunk)
	b.pool.Run(len(tilts), func(n int) {
		for _, t := range tiles[n*chunk : min(len(tiles), (n+1)*chunk)] {
			tilts[n] = greater(tilts[n], b.fillTile(t))
		}
	})
	b.tilt = slices.Max(tilts)
	for at := len(b.tree) - 1; at >= 0; at-- {
		if n := &b.tree[at]; n.second != 0 {
			n.box = b.tree[at+1].box
			n.add(b.tree[n.second].low)
			n.add(b.tree[n.second].high)
		}
	}
}

// tile is a rectangle of columns, and its place in the tree.
type tile struct{ x, z, width, depth, node int }

// numberArea adds the subtree of an area, or nothing if it has no cells, and lists
// its leaves. Nodes get their runs of cells, but no boxes yet.
func (b *baker) numberArea(leaves *[]tile, area tile) {
	at := len(b.tree)
	var first Cell
	if len(*leaves) > 0 {
		first = b.tree[(*leaves)[len(*leaves)-1].node].end
	}
	if area.width <= tileSize && area.depth <= tileSize {
		if count := b.countCells(area); count > 0 {
			area.node = at
			b.tree, *leaves = append(b.tree, node{first: first, end: first + count}), append(*leaves, area)
		}
		return
	}
	half := (max(area.width, area.depth) + 2*tileSize - 1) / (2 * tileSize) * tileSize
	one, other := area, area
	if area.width >= area.depth {
		one.width, other.x, other.width = half, area.x+half, area.width-half
	} else {
		one.depth, other.z, other.depth = half, area.z+half, area.depth-half
	}
	b.tree = append(b.tree, node{})
	b.numberArea(leaves, one)
	second := len(b.tree)
	b.numberArea(leaves, other)
	if len(b.tree) == at+1 {
		b.tree = b.tree[:at]
		return
	}
	if second == len(b.tree) {
		second = at + 1 // with one half empty, the other stands for both
	}
	b.tree[at] = node{first: first, end: b.tree[second].end, second: int32(second)}
}

func (b *baker) countCells(t tile) (count Cell) {
	for z := t.z; z < t.z+t.depth; z++ {
		column := z*b.width + t.x
		row := b.floors[b.columns[column]:b.columns[column+t.width]]
		for i := range row {
			if row[i].reason == Walkable {
				count++
			}
		}
	}
	return count
}

// fillTile numbers the cells of a leaf, sets its box, and returns the most height that a cell spans.
func (b *baker) fillTile(t tile) (tilt float32) {
	columns, floors, cellOf, floorOf, surfaces := b.columns, b.floors, b.cellOf, b.floorOf, b.surfaces
	c, bounds, perMetre := b.tree[t.node].first, emptyBox(), 1/b.size
	for z := t.z; z < t.z+t.depth; z++ {
		for x := t.x; x < t.x+t.width; x++ {
			column := z*b.width + x
			for i := columns[column]; i < columns[column+1]; i++ {
				f := &floors[i]
				if f.reason != Walkable {
					continue
				}
				center := b.center(x, z).At(f.y)
				cellOf[i], floorOf[c] = c, i
				surfaces[c].center, surfaces[c].slope = center, geom.Vec2{X: f.riseX, Z: f.riseZ}.Scale(perMetre)
				tilt = greater(tilt, geom.Abs(f.riseX)+geom.Abs(f.riseZ))
				bounds.add(center)
				c++
			}
		}
	}
	b.tree[t.node].box = bounds
	return tilt
}

// linkCells fills the tables that moves and fields read.
func (b *baker) linkCells() {
	count := b.Cells()
	b.sides, b.across = make([][4]Cell, count), make([][4]Cell, count)
	// In floor order, the links that are read lie together.
	b.eachRange(len(b.floors), func(first, end int) {
		cellOf, steps, sides := b.cellOf, b.steps, b.sides
		cell := func(i int32) Cell {
			if i == noFloor {
				return NoCell
			}
			return cellOf[i]
		}
		for i := first; i < end; i++ {
			if c := cellOf[i]; c != NoCell {
				from, to := &steps[i], &sides[c]
				to[east], to[south], to[west], to[north] = cell(from[east]), cell(from[south]), cell(from[west]), cell(from[north])
			}
		}
	})
	b.eachRange(count, func(first, end int) {
		for c := first; c < end; c++ {
			to := &b.across[c]
			to[0], to[1], to[2], to[3] = diagonals(b.sides, &b.sides[c])
		}
	})

	if len(b.ledges) > 0 {
		b.landings = make([]bool, count)
		for i := range b.ledges {
			d := &b.ledges[i]
			d.from, d.to = b.cellOf[d.from], b.cellOf[d.to]
			b.landings[d.to] = true
		}
		b.dropsByTop, b.dropsByFoot = b.ledges, slices.Clone(b.ledges)
		slices.SortStableFunc(b.dropsByTop, func(p, q drop) int { return cmp.Compare(p.from, q.from) })
		slices.SortStableFunc(b.dropsByFoot, func(p, q drop) int { return cmp.Compare(p.to, q.to) })
	}

	b.stepCosts = b.wallCosts()
	b.dearestStep = float32(math.Sqrt2 * (1 + b.settings.WallClearanceStrength))
	if bias := b.settings.ClimbCostBias; bias > 0 {
		highest := float32(0)
		for c := range b.sides {
			for _, other := range &b.sides[c] {
				if other != NoCell {
					highest = greater(highest, b.surfaces[other].center.Y-b.surfaces[c].center.Y)
				}
			}
		}
		b.dearestStep += float32(2 * highest * bias) // a diagonal climbs two sides
	}
}

// takeFingerprint hashes all that moves and fields depend on.
func (b *baker) takeFingerprint() {
	links := func(p, q Cell) uint64 { return uint64(uint32(p))<<32 | uint64(uint32(q)) }
	hash := geom.Random(0).WithText(b.settings.Quality).With(pair(b.size, b.inner)).With(pair(b.settings.ClimbCostBias, 0))
	sum := uint64(hash)
	for c := range b.surfaces {
		s, sides := &b.surfaces[c], &b.sides[c]
		for _, word := range [5]uint64{
			pair(s.center.X, s.center.Z), pair(s.center.Y, b.stepCost(Cell(c))), pair(s.slope.X, s.slope.Z),
			links(sides[0], sides[1]), links(sides[2], sides[3]),
		} {
			sum = fold(sum, word)
		}
	}
	hash = hash.With(sum)
	for _, d := range b.dropsByTop {
		hash = hash.With(links(d.from, d.to))
	}
	b.fingerprint = uint64(hash)
}
