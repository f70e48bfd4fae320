// Package spatial finds the actors near a point, and sums how they crowd an agent.
package spatial

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// Grid is the actors counting-sorted into square cells, rebuilt each tick. It has a layer for
// each size of body, with cells to suit, so that one size never slows or blurs another.
// Arrange it before the first Build.
type Grid struct {
	layers      []layer
	layerOf     []uint8      // by kind
	bodies      []rules.Body // by kind
	mixed       bool         // some layer is
	hasHeadings bool
	flat        bool    // all are at one height, and y is not filled
	height      float32 // if so

	keys   []int32 // each row's cell, counted over all layers
	starts []int32 // each cell's first place in the slices below
	marks  []mark  // by cell, if there are several layers

	// In cell order.
	rows                   []int32
	x, y, z                []float32
	headings               []uint32  // see packHeading
	radii, masses, heights []float32 // only in mixed layers

	gridBuild
}

// layer is the cells for one size of body. Those of one line are adjacent, so a neighbourhood is a run in each line.
//
// It covers the bounding box of all the actors. When that would take too many cells, cell
// numbers wrap round; far actors then share a cell, and fail the distance test.
type layer struct {
	body     rules.Body         // of its most numerous kind
	radius   float32            // the largest
	mixed    bool               // it holds other bodies too
	capacity int                // the most actors that it can have
	cell     float32            // metres
	perCell  float32            // cells a metre
	pairs    []pair             // by the kind that feels it
	window   int32              // the widest of the pairs
	feltFrom [maxLayers]float32 // the longest reach of each layer's kinds into this one

	// Set by each build.
	left, top    float32 // the corner of the box, in whole cells from the origin
	width, cells int32
	mask         int32 // all ones unless it wraps
	first        int32 // its first cell among all layers'
	spanX, spanZ int32 // of the box, in cells
	always       uint8 // a bit for each other layer that its agents must look into wherever they are
	markedBy     uint8 // and for each that marks its cells
}

func (l *layer) column(x float32) int32 { return int32(float32(x*l.perCell) - l.left) }
func (l *layer) line(z float32) int32   { return int32(float32(z*l.perCell) - l.top) }

// cellAt returns a cell's number in the layer.
func (l *layer) cellAt(column, line int32) int32 { return (line*l.width + column) & l.mask }

// area is a rectangle of a layer's cells.
type area struct {
	first       int32 // its lowest corner, in the layer
	span, lines int32
}

// around returns the cells that a square covers, within the box.
func (l *layer) around(center geom.Vec3, reach float32) area {
	within := func(metres, corner float32, span int32) int32 {
		return int32(geom.Clamp(float32(metres*l.perCell)-corner, 0, float32(span-1)))
	}
	left, right := within(center.X-reach, l.left, l.spanX), within(center.X+reach, l.left, l.spanX)
	top, bottom := within(center.Z-reach, l.top, l.spanZ), within(center.Z+reach, l.top, l.spanZ)
	return area{l.cellAt(left, top), right - left + 1, bottom - top + 1}
}

// run is a span of places in the grid's sorted slices.
type run struct{ from, to int32 }

// all returns the places of a layer.
func (g *Grid) all(l *layer) run { return run{g.starts[l.first], g.starts[l.first+l.cells]} }

// runs returns the places of one line of an area. The second run is empty unless the line passes the layer's last cell.
func (g *Grid) runs(l *layer, a area, line int32) (run, run) {
	starts, first := g.starts[l.first:], a.first+line*l.width
	if uint32(first) >= uint32(l.cells) {
		first = (first%l.cells + l.cells) % l.cells
	}
	if over := first + a.span - l.cells; over > 0 {
		return run{starts[first], starts[l.cells]}, run{starts[0], starts[over]}
	}
	return run{starts[first], starts[first+a.span]}, run{}
}

// Within appends the rows whose centre is inside an upright cylinder.
func (g *Grid) Within(dst []int32, center geom.Vec3, radius, height float32) []int32 {
	if g.flat && geom.Abs(g.height-center.Y) > height {
		return dst
	}
	for i := range g.layers {
		l := &g.layers[i]
		a, all := l.around(center, radius), g.all(l)
		// So large an area would visit cells twice, or take longer than a look at everyone.
		if a.span > l.width || int64(a.lines)*int64(l.width) > int64(l.cells) || a.lines > all.to-all.from {
			dst = g.inside(dst, all, center, radius, height)
			continue
		}
		for line := range a.lines {
			first, wrapped := g.runs(l, a, line)
			dst = g.inside(g.inside(dst, first, center, radius, height), wrapped, center, radius, height)
		}
	}
	return dst
}

func (g *Grid) inside(dst []int32, r run, center geom.Vec3, radius, height float32) []int32 {
	for i := r.from; i < r.to; i++ {
		offset := geom.Vec2{X: g.x[i] - center.X, Z: g.z[i] - center.Z}
		if offset.Dot(offset) <= radius*radius && (g.flat || geom.Abs(g.y[i]-center.Y) <= height) {
			dst = append(dst, g.rows[i])
		}
	}
	return dst
}

// Order returns the rows in the order of their cells.
func (g *Grid) Order() []int32 { return g.rows }

// Bounds returns the box round one chunk of the positions.
func (g *Grid) Bounds(chunk int) (low, high geom.Vec3) {
	return g.chunks[chunk].low, g.chunks[chunk].high
}

// Keys returns the cell of each row, for its Probe.
func (g *Grid) Keys() []int32 { return g.keys }
