package sim

import (
	"math"

	"swarmlab/sim/geom"
)

// sortInterval is how many ticks pass between putting the rows in grid order,
// which keeps the counting sort and the neighbour scan in cache.
const sortInterval = 32

// grid is the actors counting-sorted into square cells, rebuilt each tick. The
// cells of one grid row are adjacent, so a neighbourhood is three runs.
//
// It covers the actors' bounding box. When that would take too many cells, cell
// numbers wrap round; far actors then share a cell, and fail the distance test.
type grid struct {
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
}

func (g *grid) column(x float32) int { return int(float32(x-g.origin.X)*g.perCell) + 1 }
func (g *grid) line(z float32) int   { return int(float32(z-g.origin.Z)*g.perCell) + 1 }

func (w *World) buildGrid() {
	g, positions := &w.grid, w.actors.position
	g.fit(positions, max(w.rules.PersonalSpace, 0.5))
	w.workers.Run(w.chunks(), w.jobs.gridKeys)
	g.sort(positions)
}

// sort orders the positions by their keys.
func (g *grid) sort(positions []geom.Vec3) {
	// Counts go two places up, so that after the scatter starts[cell] is the cell's first place.
	clear(g.starts)
	for _, key := range g.keys {
		g.starts[key+2]++
	}
	sum := int32(0)
	for i, count := range g.starts {
		sum += count
		g.starts[i] = sum
	}
	for row, key := range g.keys {
		at, p := g.starts[key+1], positions[row]
		g.starts[key+1]++
		g.rows[at], g.x[at], g.y[at], g.z[at] = int32(row), p.X, p.Y, p.Z
	}
}

// fit sizes the grid to the positions, with a border of one empty cell.
func (g *grid) fit(positions []geom.Vec3, cellSize float32) {
	var low, high geom.Vec2
	if len(positions) > 0 {
		low, high = positions[0].Flat(), positions[0].Flat()
	}
	for i := range positions {
		p := &positions[i]
		if p.X < low.X {
			low.X = p.X
		} else if p.X > high.X {
			high.X = p.X
		}
		if p.Z < low.Z {
			low.Z = p.Z
		} else if p.Z > high.Z {
			high.Z = p.Z
		}
	}
	g.origin, g.perCell = low, 1/cellSize
	g.spanX, g.spanZ = g.column(high.X)+2, g.line(high.Z)+2
	g.width, g.cells = g.spanX, g.spanX*g.spanZ
	n := len(positions)
	budget := 4*n + 1<<16
	if g.wraps = g.cells > budget; g.wraps {
		g.width, g.cells = int(math.Sqrt(float64(budget))), budget
	}
	g.starts = resized(g.starts, g.cells+2)
	g.keys, g.rows = resized(g.keys, n), resized(g.rows, n)
	g.x, g.y, g.z = resized(g.x, n), resized(g.y, n), resized(g.z, n)
}

func (w *World) keyChunk(chunk int) {
	from, to := w.chunk(chunk)
	w.grid.key(w.actors.position, from, to)
}

func (g *grid) key(positions []geom.Vec3, from, to int) {
	for row := from; row < to; row++ {
		p := &positions[row]
		key := g.line(p.Z)*g.width + g.column(p.X)
		if g.wraps {
			key %= g.cells
		}
		g.keys[row] = int32(key)
	}
}

// run is a span of places in the grid's sorted slices.
type run struct{ from, to int32 }

// runs returns the places of count cells in a row. The second run is empty unless the cells wrap round.
func (g *grid) runs(first, count int) (run, run) {
	if g.wraps {
		first = (first + g.cells) % g.cells
		if over := first + count - g.cells; over > 0 {
			return run{g.starts[first], g.starts[g.cells]}, run{0, g.starts[over]}
		}
	}
	return run{g.starts[first], g.starts[first+count]}, run{}
}

// around returns the places of a cell and of the eight round it. The last run is empty unless the cells wrap round.
func (g *grid) around(key int) (found [4]run) {
	for line := range 3 {
		var wrapped run
		if found[line], wrapped = g.runs(key+(line-1)*g.width-1, 3); wrapped.to > 0 {
			found[3] = wrapped
		}
	}
	return found
}

// within appends the rows whose centre is inside an upright cylinder.
func (g *grid) within(dst []int32, center geom.Vec3, radius, height float32) []int32 {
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

func (g *grid) inside(dst []int32, r run, center geom.Vec3, radius, height float32) []int32 {
	for i := r.from; i < r.to; i++ {
		offset := geom.Vec2{X: g.x[i] - center.X, Z: g.z[i] - center.Z}
		if offset.Dot(offset) <= radius*radius && geom.Abs(g.y[i]-center.Y) <= height {
			dst = append(dst, g.rows[i])
		}
	}
	return dst
}

// sortRows permutes the actors into the order of the grid that was just built.
func (w *World) sortRows() {
	if w.tick%sortInterval != 0 {
		return
	}
	g := &w.grid
	w.actors.permute(g.rows)
	for row := range g.rows {
		g.rows[row] = int32(row)
		w.ids.items[w.actors.identity[row].id.index].row = int32(row)
	}
	w.workers.Run(w.chunks(), w.jobs.gridKeys)
}
