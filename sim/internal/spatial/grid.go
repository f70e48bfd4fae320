// Package spatial finds the actors near a point, and sums how they crowd an agent.
package spatial

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simd"
)

// Grid is the actors counting-sorted into square cells, rebuilt each tick. The
// cells of one grid row are adjacent, so a neighbourhood is three runs.
//
// It covers the actors' bounding box. When that would take too many cells, cell
// numbers wrap round; far actors then share a cell, and fail the distance test.
type Grid struct {
	origin  geom.Vec2
	perCell float32 // cells a metre
	width   int
	cells   int
	spanX   int // of the bounding box, in cells
	spanZ   int
	wraps   bool

	keys    []int32   // each row's cell
	starts  []int32   // each cell's first place in the slices below
	rows    []int32   // in cell order
	x, y, z []float32 // in cell order

	gridBuild
}

func (g *Grid) column(x float32) int { return cellAlong(x-g.origin.X, g.perCell) }
func (g *Grid) line(z float32) int   { return cellAlong(z-g.origin.Z, g.perCell) }

func cellAlong(metres, perCell float32) int { return int(metres*perCell) + 1 }

// run is a span of places in the grid's sorted slices.
type run struct{ from, to int32 }

// runs returns the places of count cells in a row. The second run is empty unless the cells wrap round.
func (g *Grid) runs(first, count int) (run, run) {
	if g.wraps {
		first = (first + g.cells) % g.cells
		if over := first + count - g.cells; over > 0 {
			return run{g.starts[first], g.starts[g.cells]}, run{0, g.starts[over]}
		}
	}
	return run{g.starts[first], g.starts[first+count]}, run{}
}

// around returns the places of a cell and of the eight round it. The last run is empty unless the cells wrap round.
func (g *Grid) around(key int) (found [4]run) {
	for line := range 3 {
		var wrapped run
		if found[line], wrapped = g.runs(key+(line-1)*g.width-1, 3); wrapped.to > 0 {
			found[3] = wrapped
		}
	}
	return found
}

// Within appends the rows whose centre is inside an upright cylinder.
func (g *Grid) Within(dst []int32, center geom.Vec3, radius, height float32) []int32 {
	left, right := max(g.column(center.X-radius), 0), min(g.column(center.X+radius), g.spanX-1)
	top, bottom := max(g.line(center.Z-radius), 0), min(g.line(center.Z+radius), g.spanZ-1)
	if left > right || top > bottom {
		return dst
	}
	if g.wraps && (right-left >= g.width || (bottom-top+2)*g.width > g.cells) {
		// So large an area would visit cells twice.
		return g.inside(dst, run{0, int32(len(g.rows))}, center, radius, height)
	}
	for line := top; line <= bottom; line++ {
		first, wrapped := g.runs(line*g.width+left, right-left+1)
		dst = g.inside(g.inside(dst, first, center, radius, height), wrapped, center, radius, height)
	}
	return dst
}

func (g *Grid) inside(dst []int32, r run, center geom.Vec3, radius, height float32) []int32 {
	for i := r.from; i < r.to; i++ {
		offset := geom.Vec2{X: g.x[i] - center.X, Z: g.z[i] - center.Z}
		if offset.Dot(offset) <= radius*radius && geom.Abs(g.y[i]-center.Y) <= height {
			dst = append(dst, g.rows[i])
		}
	}
	return dst
}

// Order returns the rows in the order of their cells.
func (g *Grid) Order() []int32 { return g.rows }

// Bounds returns the box round one chunk of the positions.
func (g *Grid) Bounds(chunk int) (low, high geom.Vec2) {
	return g.boxes[chunk].low, g.boxes[chunk].high
}

// Key returns the cell of a row.
func (g *Grid) Key(row int32) int32 { return g.keys[row] }

const lanes = simd.Lanes
