package spatial

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/work"
)

// gridBuild is a counting sort that workers share. Each takes a band of the grid's
// lines, and looks only at the chunks that reach into it: in spatial order those are few.
// The sort is stable, so the number of bands cannot change the result.
type gridBuild struct {
	positions           []geom.Vec3
	vector              bool
	boxes               []box // by chunk
	bands               []band
	bound, count, place func(int)
}

// box is a bounding box on the ground plane.
type box struct{ low, high geom.Vec2 }

// band is a span of cells, with the places of those in them.
type band struct {
	top, bottom   int // lines, from and to
	first, last   int // cells, from and to
	start, actors int32
}

// bandsPerWorker evens out the work when a crowd is denser in some lines.
const bandsPerWorker = 4

// Build sorts positions into cells of a size in metres.
func (g *Grid) Build(positions []geom.Vec3, cellSize float32, workers *work.Pool, vector bool) {
	if g.bound == nil {
		g.bound, g.count, g.place = g.boundChunk, g.countBand, g.placeBand
	}
	g.positions, g.vector = positions, vector
	g.boxes = buffer.Resized(g.boxes, table.Chunks(len(positions)))
	workers.Run(len(g.boxes), g.bound)
	g.fit(cellSize)
	g.divide(workers.Workers())
	workers.Run(len(g.bands), g.count)
	start := int32(0)
	for i := range g.bands {
		g.bands[i].start, start = start, start+g.bands[i].actors
	}
	workers.Run(len(g.bands), g.place)
	g.starts[0], g.positions = 0, nil
}

func (g *Grid) boundChunk(chunk int) {
	from, to := table.Chunk(chunk, len(g.positions))
	positions := g.positions[from:to]
	b := box{positions[0].Flat(), positions[0].Flat()}
	if whole := len(positions) &^ (simd.Lanes - 1); g.vector && whole > 0 {
		var low, high [simd.Lanes]geom.Vec3
		boundsKernel(positions[:whole], &low, &high)
		b, positions = b.around(low[:]).around(high[:]), positions[whole:]
	}
	g.boxes[chunk] = b.around(positions)
}

func (b box) around(positions []geom.Vec3) box {
	for i := range positions {
		p := &positions[i]
		if p.X < b.low.X {
			b.low.X = p.X
		} else if p.X > b.high.X {
			b.high.X = p.X
		}
		if p.Z < b.low.Z {
			b.low.Z = p.Z
		} else if p.Z > b.high.Z {
			b.high.Z = p.Z
		}
	}
	return b
}

// fit sizes the grid to the positions, with a border of one empty cell.
func (g *Grid) fit(cellSize float32) {
	var all box
	for i, b := range g.boxes {
		if i == 0 {
			all = b
		}
		all = all.around([]geom.Vec3{b.low.At(0), b.high.At(0)})
	}
	g.origin, g.perCell = all.low, 1/cellSize
	g.spanX, g.spanZ = g.column(all.high.X)+2, g.line(all.high.Z)+2
	g.width, g.cells = g.spanX, g.spanX*g.spanZ
	n := len(g.positions)
	budget := 4*n + 1<<16
	if g.wraps = g.cells > budget; g.wraps {
		g.width, g.cells = int(math.Sqrt(float64(budget))), budget
	}
	g.starts = buffer.Resized(g.starts, g.cells+1)
	g.keys, g.rows = buffer.Resized(g.keys, n), buffer.Resized(g.rows, n)
	// The kernel reads whole vectors, and masks what is past the end of a run.
	g.x, g.y, g.z = buffer.Resized(g.x, n+simd.Lanes), buffer.Resized(g.y, n+simd.Lanes), buffer.Resized(g.z, n+simd.Lanes)
}

func (g *Grid) divide(workers int) {
	count := min(workers*bandsPerWorker, len(g.boxes)/bandsPerWorker)
	if g.bands = g.bands[:0]; g.wraps || workers == 1 || count < 2 {
		g.bands = append(g.bands, band{bottom: g.spanZ, last: g.cells})
		return
	}
	for i := range count {
		top, bottom := g.spanZ*i/count, g.spanZ*(i+1)/count
		g.bands = append(g.bands, band{top: top, bottom: bottom, first: top * g.width, last: bottom * g.width})
	}
}

func (g *Grid) reaches(chunk int, b *band) bool {
	return g.line(g.boxes[chunk].high.Z) >= b.top && g.line(g.boxes[chunk].low.Z) < b.bottom
}

// countBand finds the cells of a band's actors, and counts each cell's in the entry of starts after its own.
func (g *Grid) countBand(number int) {
	b, counts := &g.bands[number], g.starts[1:]
	clear(counts[b.first:b.last])
	origin, perCell, width, wraps, top, lines := g.origin, g.perCell, g.width, g.wraps, b.top, uint(b.bottom-b.top)
	actors := int32(0)
	for chunk := range g.boxes {
		if !g.reaches(chunk, b) {
			continue
		}
		from, to := table.Chunk(chunk, len(g.positions))
		positions := g.positions[from:to]
		keys := g.keys[from:to][:len(positions)]
		for i := range positions {
			line := cellAlong(positions[i].Z-origin.Z, perCell)
			if uint(line-top) >= lines {
				continue
			}
			key := line*width + cellAlong(positions[i].X-origin.X, perCell)
			if wraps {
				key %= g.cells
			}
			keys[i] = int32(key)
			counts[key]++
			actors++
		}
	}
	b.actors = actors
}

// placeBand turns counts into first places, and advances each to its cell's end, which is where the next cell starts.
func (g *Grid) placeBand(number int) {
	b := &g.bands[number]
	next, sum := g.starts[b.first+1:b.last+1], b.start
	for i, count := range next {
		next[i], sum = sum, sum+count
	}
	first, rows := b.first, g.rows
	x, y, z := g.x[:len(rows)], g.y[:len(rows)], g.z[:len(rows)]
	for chunk := range g.boxes {
		if !g.reaches(chunk, b) {
			continue
		}
		from, to := table.Chunk(chunk, len(g.positions))
		positions := g.positions[from:to]
		for i, key := range g.keys[from:to][:len(positions)] {
			if cell := uint(int(key) - first); cell < uint(len(next)) {
				at, p := next[cell], &positions[i]
				next[cell] = at + 1
				rows[at], x[at], y[at], z[at] = int32(from+i), p.X, p.Y, p.Z
			}
		}
	}
}
