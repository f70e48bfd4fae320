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
	b.cellOf = make([]Cell, len(b.floors))
	count := 0
	for i := range b.floors {
		b.cellOf[i] = NoCell
		if b.floors[i].reason == Walkable {
			count++
		}
	}
	b.floorOf, b.surfaces = make([]int32, 0, count), make([]surface, 0, count)
	b.numberArea(0, 0, b.width, b.depth)
}

// numberArea adds the subtree of a rectangle of columns, or nothing if it has no cells.
func (b *baker) numberArea(x, z, width, depth int) {
	if width <= tileSize && depth <= tileSize {
		b.numberTile(x, z, width, depth)
		return
	}
	at := len(b.tree)
	b.tree = append(b.tree, node{})
	half := (max(width, depth) + 2*tileSize - 1) / (2 * tileSize) * tileSize
	var second int
	if width >= depth {
		b.numberArea(x, z, half, depth)
		second = len(b.tree)
		b.numberArea(x+half, z, width-half, depth)
	} else {
		b.numberArea(x, z, width, half)
		second = len(b.tree)
		b.numberArea(x, z+half, width, depth-half)
	}
	if len(b.tree) == at+1 {
		b.tree = b.tree[:at]
		return
	}
	// With one half empty, the other stands for both.
	one, other := at+1, second
	if second == len(b.tree) {
		other = one
	}
	n := node{box: b.tree[one].box, first: b.tree[one].first, end: b.tree[other].end, second: int32(other)}
	n.add(b.tree[other].low)
	n.add(b.tree[other].high)
	b.tree[at] = n
}

func (b *baker) numberTile(left, top, width, depth int) {
	n := node{box: emptyBox(), first: Cell(len(b.surfaces))}
	for z := top; z < top+depth; z++ {
		for x := left; x < left+width; x++ {
			column := z*b.width + x
			for i := b.columns[column]; i < b.columns[column+1]; i++ {
				f := &b.floors[i]
				if f.reason != Walkable {
					continue
				}
				center := b.center(x, z).At(f.y)
				b.cellOf[i] = Cell(len(b.surfaces))
				b.floorOf = append(b.floorOf, i)
				b.surfaces = append(b.surfaces, surface{center, geom.Vec2{X: f.riseX / b.size, Z: f.riseZ / b.size}})
				b.tilt = greater(b.tilt, geom.Abs(f.riseX)+geom.Abs(f.riseZ))
				n.add(center)
			}
		}
	}
	if n.end = Cell(len(b.surfaces)); n.end > n.first {
		b.tree = append(b.tree, n)
	}
}

// linkCells fills the tables that moves and fields read.
func (b *baker) linkCells() {
	count := b.Cells()
	b.sides, b.across = make([][4]Cell, count), make([][4]Cell, count)
	b.eachRange(count, func(first, end int) {
		for c := first; c < end; c++ {
			for side, other := range &b.steps[b.floorOf[c]] {
				b.sides[c][side] = NoCell
				if other != noFloor {
					b.sides[c][side] = b.cellOf[other]
				}
			}
		}
	})
	b.eachRange(count, func(first, end int) {
		for c := first; c < end; c++ {
			for corner := range 4 {
				b.across[c][corner] = diagonal(b.sides, Cell(c), corner)
			}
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
	pair := func(p, q float32) uint64 { return uint64(math.Float32bits(p))<<32 | uint64(math.Float32bits(q)) }
	links := func(p, q Cell) uint64 { return uint64(uint32(p))<<32 | uint64(uint32(q)) }
	hash := geom.Random(0).WithText(b.settings.Quality).With(pair(b.size, b.inner)).With(pair(b.settings.ClimbCostBias, 0))
	sum := uint64(hash)
	for c := range b.surfaces {
		s, sides := &b.surfaces[c], &b.sides[c]
		for _, word := range [5]uint64{
			pair(s.center.X, s.center.Z), pair(s.center.Y, b.stepCost(Cell(c))), pair(s.slope.X, s.slope.Z),
			links(sides[0], sides[1]), links(sides[2], sides[3]),
		} {
			sum = (sum<<29 | sum>>35 ^ word) * 0x9e3779b97f4a7c15
		}
	}
	hash = hash.With(sum)
	for _, d := range b.dropsByTop {
		hash = hash.With(links(d.from, d.to))
	}
	b.fingerprint = uint64(hash)
}
