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
	perRow, rows := (b.width+tileSize-1)/tileSize, (b.depth+tileSize-1)/tileSize
	tiles := tiling{perRow: perRow, counts: make([]Cell, perRow*rows), leaves: make([]int32, perRow*rows)}
	b.pool.Run(rows, func(row int) { b.countCells(row*tileSize, tiles.counts[row*perRow:]) })
	b.tree = make([]node, 0, 2*len(tiles.counts))
	b.numberArea(&tiles, tile{0, 0, b.width, b.depth})
	b.cellOf = make([]Cell, len(b.floors))
	b.floorOf = make([]int32, tiles.numbered)
	b.surfaces = make([]surface, tiles.numbered)
	// Along the rows, so that floors are read in the order in which they lie.
	tilts := make([]float32, rows)
	b.pool.Run(rows, func(row int) {
		z := row * tileSize
		depth := min(tileSize, b.depth-row*tileSize)
		fill(b.cellOf[b.columns[z*b.width]:b.columns[(z+depth)*b.width]], NoCell)
		for i := range perRow {
			if at := row*perRow + i; tiles.counts[at] > 0 {
				x := i * tileSize
				area := tile{x, z, min(tileSize, b.width-x), depth}
				tilts[row] = greater(tilts[row], b.fillTile(area, &b.tree[tiles.leaves[at]]))
			}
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

// tile is a rectangle of columns.
type tile struct{ x, z, width, depth int }

// tiling holds the smallest tiles, row by row.
type tiling struct {
	perRow   int
	counts   []Cell
	leaves   []int32 // their places in the tree
	numbered Cell
}

// numberArea adds the subtree of an area, or nothing if it has no cells. Nodes get
// their runs of cells, but no boxes yet.
func (b *baker) numberArea(tiles *tiling, area tile) {
	at, first := len(b.tree), tiles.numbered
	if area.width <= tileSize && area.depth <= tileSize {
		if i := area.z/tileSize*tiles.perRow + area.x/tileSize; tiles.counts[i] > 0 {
			tiles.leaves[i] = int32(at)
			tiles.numbered = first + tiles.counts[i]
			b.tree = append(b.tree, node{first: first, end: tiles.numbered})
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
	b.numberArea(tiles, one)
	second := len(b.tree)
	b.numberArea(tiles, other)
	if len(b.tree) == at+1 {
		b.tree = b.tree[:at]
		return
	}
	if second == len(b.tree) {
		second = at + 1 // with one half empty, the other stands for both
	}
	b.tree[at] = node{first: first, end: b.tree[second].end, second: int32(second)}
}

// countCells counts the cells in each tile of the row of them that starts at z.
func (b *baker) countCells(z int, counts []Cell) {
	for end := min(b.depth, z+tileSize); z < end; z++ {
		row := b.columns[z*b.width:]
		for x := 0; x < b.width; x += tileSize {
			floors := b.floors[row[x]:row[min(b.width, x+tileSize)]]
			count := Cell(0)
			for i := range floors {
				if floors[i].reason == walkable {
					count++
				}
			}
			counts[x/tileSize] += count
		}
	}
}

// fillTile numbers the cells of a leaf, sets its box, and returns the most height that a cell spans.
func (b *baker) fillTile(t tile, leaf *node) (tilt float32) {
	floors := b.floors
	cellOf := b.cellOf
	floorOf := b.floorOf
	surfaces := b.surfaces
	c, perMetre := leaf.first, 1/b.size
	var middles [tileSize]float32
	for x := range t.width {
		middles[x] = b.center(t.x+x, t.z).X
	}
	for z := t.z; z < t.z+t.depth; z++ {
		row := b.columns[z*b.width+t.x:][:t.width+1]
		middleZ := b.center(t.x, z).Z
		for x, middleX := range middles[:t.width] {
			for i := row[x]; i < row[x+1]; i++ {
				f := &floors[i]
				if f.reason != walkable {
					continue
				}
				cellOf[i], floorOf[c] = c, i
				surfaces[c] = surface{geom.Vec3{X: middleX, Y: f.y, Z: middleZ}, geom.Vec2{X: f.riseX, Z: f.riseZ}.Scale(perMetre)}
				tilt = greater(tilt, geom.Abs(f.riseX)+geom.Abs(f.riseZ))
				c++
			}
		}
	}
	leaf.box = boxOfCenters(surfaces[leaf.first:leaf.end])
	return tilt
}

func boxOfCenters(surfaces []surface) box {
	low, high := surfaces[0].center, surfaces[0].center
	for i := range surfaces {
		p := surfaces[i].center
		low = geom.Vec3{X: lesser(low.X, p.X), Y: lesser(low.Y, p.Y), Z: lesser(low.Z, p.Z)}
		high = geom.Vec3{X: greater(high.X, p.X), Y: greater(high.Y, p.Y), Z: greater(high.Z, p.Z)}
	}
	return box{low, high}
}

// linkCells fills the tables that moves and fields read.
func (b *baker) linkCells() {
	count := b.Cells()
	b.sides, b.corners = make([][4]Cell, count), make([]uint8, count)
	// This far from a wall, erosion has left all eight neighbours.
	roomy := b.settings.ClearanceRadius/b.size + 1.5
	// In floor order, the links that are read lie together.
	b.eachRange(len(b.floors), func(first, end int) {
		cellOf := b.cellOf
		steps := b.steps
		clearance := b.clearance
		sides := b.sides
		corners := b.corners
		cell := func(i int32) Cell {
			if uint(i) >= uint(len(cellOf)) {
				return NoCell
			}
			return cellOf[i]
		}
		for i := first; i < end; i++ {
			if c := cellOf[i]; c != NoCell {
				from, to := &steps[i], &sides[c]
				to[east], to[south], to[west], to[north] = cell(from[east]), cell(from[south]), cell(from[west]), cell(from[north])
				if clearance[i] >= roomy {
					corners[c] = allSides
				}
			}
		}
	})
	b.eachRange(count, func(first, end int) {
		for c, known := range b.corners[first:end] {
			if known == 0 {
				b.corners[first+c] = openCorners(b.sides, &b.sides[first+c])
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
	b.maxStepCost = float32(math.Sqrt2 * (1 + b.settings.WallClearanceStrength))
	if bias := b.settings.ClimbCostBias; bias > 0 {
		highest := float32(0)
		for c := range b.sides {
			for _, other := range &b.sides[c] {
				if other != NoCell {
					highest = greater(highest, b.surfaces[other].center.Y-b.surfaces[c].center.Y)
				}
			}
		}
		b.maxStepCost += float32(2 * highest * bias) // a diagonal climbs two sides
	}
}

// computeFingerprint hashes all that moves and fields depend on.
func (b *baker) computeFingerprint() {
	links := func(p, q Cell) uint64 { return uint64(uint32(p))<<32 | uint64(uint32(q)) }
	hash := geom.Random(0).WithText(b.settings.Quality)
	hash = hash.With(packFloats(b.size, b.inner)).With(packFloats(b.settings.ClimbCostBias, 0))
	sums := make([]uint64, len(b.blocks))
	b.pool.Run(len(sums), func(n int) {
		// Each word has a chain of its own, so that the multiplications overlap.
		var plan, height, slope, onward, back uint64
		for c := n * blockCells; c < min(b.Cells(), (n+1)*blockCells); c++ {
			s, sides := &b.surfaces[c], &b.sides[c]
			plan = mixHash(plan, packFloats(s.center.X, s.center.Z))
			height = mixHash(height, packFloats(s.center.Y, b.stepCost(Cell(c))))
			slope = mixHash(slope, packFloats(s.slope.X, s.slope.Z))
			onward = mixHash(onward, links(sides[0], sides[1]))
			back = mixHash(back, links(sides[2], sides[3]))
		}
		sums[n] = uint64(geom.Random(plan).With(height).With(slope).With(onward).With(back))
	})
	for _, sum := range sums {
		hash = hash.With(sum)
	}
	for _, d := range b.dropsByTop {
		hash = hash.With(links(d.from, d.to))
	}
	b.fingerprint = uint64(hash)
}
