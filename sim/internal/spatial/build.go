package spatial

import (
	"math"
	"math/bits"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/work"
)

// Columns is what a grid is built from. A grid of points needs only the positions.
type Columns struct {
	Positions  []geom.Vec3
	Identities []actors.Identity
	Intents    []actors.Intent
}

// gridBuild is a counting sort that workers share. Each takes a band of the cells, and looks only
// at the chunks that reach into it: in spatial order those are few.
// The sort is stable, so the number of bands cannot change the result.
type gridBuild struct {
	from                           Columns
	vector                         bool
	chunks                         []chunkSpan
	bands                          []band
	bound, key, count, place, mark func(int)
}

// chunkSpan is where the actors of one chunk are.
type chunkSpan struct {
	box
	least, most int32 // of their cells
}

type box struct{ low, high geom.Vec3 }

// band is a span of cells, with the places of those in them.
type band struct {
	first, last   int32 // cells, from and to
	start, actors int32
}

// bandsPerWorker evens out the work when a crowd is denser in some lines.
const bandsPerWorker = 4

// A layer wraps round when it would have more cells than this for each actor, and this many more.
const cellsPerActor, spareCells = 8, 1 << 14

// Build sorts actors into the cells. vector allows the kernels, here and in Sum.
func (g *Grid) Build(from Columns, workers *work.Pool, vector bool) {
	if g.bound == nil {
		g.bound = g.boundChunk
		g.key = g.keyChunk
		g.count = g.countBand
		g.place = g.placeBand
		g.mark = g.markBand
	}
	g.from, g.vector = from, vector
	g.chunks = buffer.Resized(g.chunks, table.Chunks(len(from.Positions)))
	workers.Run(len(g.chunks), g.bound)
	g.fit()
	workers.Run(len(g.chunks), g.key)
	g.divide(workers.Workers())
	workers.Run(len(g.bands), g.count)
	start := int32(0)
	for i := range g.bands {
		g.bands[i].start, start = start, start+g.bands[i].actors
	}
	workers.Run(len(g.bands), g.place)
	g.starts[0], g.from = 0, Columns{}
	if len(g.layers) > 1 {
		g.chooseSparse()
		workers.Run(len(g.bands), g.mark)
	}
}

func (g *Grid) boundChunk(chunk int) {
	from, to := table.Chunk(chunk, len(g.from.Positions))
	positions := g.from.Positions[from:to]
	b := box{positions[0], positions[0]}
	if whole := len(positions) &^ (simd.Lanes - 1); g.vector && whole > 0 {
		var low, high [simd.Lanes]geom.Vec3
		boundsKernel(positions[:whole], &low, &high)
		b.widen(low[:]...)
		b.widen(high[:]...)
		positions = positions[whole:]
	}
	b.widen(positions...)
	g.chunks[chunk].box = b
}

func (b *box) widen(positions ...geom.Vec3) {
	for _, p := range positions {
		widen(&b.low.X, &b.high.X, p.X)
		widen(&b.low.Y, &b.high.Y, p.Y)
		widen(&b.low.Z, &b.high.Z, p.Z)
	}
}

func widen(low, high *float32, n float32) {
	if n < *low {
		*low = n
	} else if n > *high {
		*high = n
	}
}

// fit sizes the layers to the positions.
func (g *Grid) fit() {
	var all box
	for i := range g.chunks {
		if i == 0 {
			all = g.chunks[i].box
		}
		all.widen(g.chunks[i].low, g.chunks[i].high)
	}
	g.flat, g.height = all.low.Y == all.high.Y, all.low.Y
	n, cells := len(g.from.Positions), int32(0)
	for i := range g.layers {
		g.layers[i].fit(all, n, cells)
		cells += g.layers[i].cells
	}
	g.starts = buffer.Resized(g.starts, int(cells)+1)
	g.keys, g.rows = buffer.Resized(g.keys, n), buffer.Resized(g.rows, n)
	// The kernel reads whole vectors, and masks what is past the end of a run.
	n += simd.Lanes
	g.x = buffer.Resized(g.x, n)
	g.y = buffer.Resized(g.y, n)
	g.z = buffer.Resized(g.z, n)
	if g.hasHeadings {
		g.headings = buffer.Resized(g.headings, n)
	}
	if g.mixed {
		g.radii = buffer.Resized(g.radii, n)
		g.masses = buffer.Resized(g.masses, n)
		g.heights = buffer.Resized(g.heights, n)
	}
}

// fit covers a box with cells that lie at whole multiples of their size, so that no actor moves another's cell.
func (l *layer) fit(all box, actors int, first int32) {
	const border = 2 // cells, so that the kernel can take the probes at the rim
	corner := func(metres float32) float32 { return float32(math.Floor(float64(metres*l.perCell))) - border }
	l.left, l.top, l.first = corner(all.low.X), corner(all.low.Z), first
	l.spanX, l.spanZ = l.column(all.high.X)+border+1, l.line(all.high.Z)+border+1
	// No probe may come to a cell twice.
	side := 2*l.window + 3
	width, depth := max(l.spanX, side), max(l.spanZ, side)
	budget := max(cellsPerActor*min(l.capacity, actors)+spareCells, 4*int(side*side))
	if int(width)*int(depth) <= budget {
		l.width, l.cells, l.mask = width, width*depth, -1
		return
	}
	l.cells = 1 << (bits.Len(uint(budget)) - 1)
	l.width, l.mask = int32(math.Sqrt(float64(l.cells)))|1, l.cells-1
}

// keyChunk finds the cells of a chunk's actors, in spans of one layer.
func (g *Grid) keyChunk(chunk int) {
	from, to := table.Chunk(chunk, len(g.from.Positions))
	span := &g.chunks[chunk]
	span.least, span.most = math.MaxInt32, 0
	if len(g.layers) == 1 {
		g.keyRows(&g.layers[0], from, to, span)
		return
	}
	identities, layerOf := g.from.Identities[:to], g.layerOf
	for from < to {
		own, end := layerOf[identities[from].Kind], from
		for end < to && layerOf[identities[end].Kind] == own {
			end += sameKind(identities[end:])
		}
		g.keyRows(&g.layers[own], from, end, span)
		from = end
	}
}

// sameKind returns how many actors at the start of a list are of one kind.
func sameKind(identities []actors.Identity) int {
	kind, rest := identities[0].Kind, identities
	for len(rest) > 4 && (rest[0].Kind^kind)|(rest[1].Kind^kind)|(rest[2].Kind^kind)|(rest[3].Kind^kind) == 0 {
		rest = rest[4:]
	}
	for len(rest) > 0 && rest[0].Kind == kind {
		rest = rest[1:]
	}
	return len(identities) - len(rest)
}

func (g *Grid) keyRows(l *layer, from, to int, span *chunkSpan) {
	if whole := (to - from) &^ (simd.Lanes - 1); g.vector && whole > 0 {
		least, most := keysKernel(l, g.from.Positions[from:from+whole], &g.keys[from])
		span.least = min(span.least, least)
		span.most = max(span.most, most)
		from += whole
	}
	for row := from; row < to; row++ {
		p := &g.from.Positions[row]
		key := l.first + l.cellAt(l.column(p.X), l.line(p.Z))
		g.keys[row] = key
		span.least = min(span.least, key)
		span.most = max(span.most, key)
	}
}

func (g *Grid) divide(workers int) {
	count := min(workers*bandsPerWorker, len(g.chunks)/bandsPerWorker)
	cells := len(g.starts) - 1
	if workers == 1 || count < 2 {
		count = 1
	}
	g.bands = g.bands[:0]
	for i := range count {
		g.bands = append(g.bands, band{first: int32(cells * i / count), last: int32(cells * (i + 1) / count)})
	}
}

// keysIn returns the first row of a chunk and its keys, or none if it does not reach into a band.
func (g *Grid) keysIn(chunk int, b *band) (int, []int32) {
	if span := &g.chunks[chunk]; span.most < b.first || span.least >= b.last {
		return 0, nil
	}
	from, to := table.Chunk(chunk, len(g.keys))
	return from, g.keys[from:to]
}

// countBand counts each cell's actors in the entry of starts after its own.
func (g *Grid) countBand(number int) {
	b := &g.bands[number]
	counts, first, actors := g.starts[b.first+1:b.last+1], b.first, int32(0)
	clear(counts)
	for chunk := range g.chunks {
		_, keys := g.keysIn(chunk, b)
		for _, key := range keys {
			if cell := uint(key - first); cell < uint(len(counts)) {
				counts[cell]++
				actors++
			}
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
	for chunk := range g.chunks {
		from, keys := g.keysIn(chunk, b)
		placeRows(g.rows, next, keys, b.first, int32(from))
	}
	g.gather(b.start, sum)
}

//go:noinline
func placeRows(rows, next, keys []int32, first, row int32) {
	for i, key := range keys {
		if cell := uint(key - first); cell < uint(len(next)) {
			at := next[cell]
			next[cell], rows[at] = at+1, row+int32(i)
		}
	}
}

// gather fills the sorted columns for a span of places.
func (g *Grid) gather(from, to int32) {
	rows, positions := g.rows[from:to], g.from.Positions
	x := g.x[from:to][:len(rows)]
	y := g.y[from:to][:len(rows)]
	z := g.z[from:to][:len(rows)]
	if g.flat {
		for i, row := range rows {
			x[i], z[i] = positions[row].X, positions[row].Z
		}
	} else {
		for i, row := range rows {
			p := &positions[row]
			x[i], y[i], z[i] = p.X, p.Y, p.Z
		}
	}
	if g.hasHeadings {
		headings, intents := g.headings[from:to][:len(rows)], g.from.Intents
		for i, row := range rows {
			headings[i] = packHeading(intents[row].Heading)
		}
	}
	if g.mixed {
		for place := from; place < to; place++ {
			body := &g.bodies[g.from.Identities[g.rows[place]].Kind]
			g.radii[place] = body.Radius
			g.masses[place] = body.Mass
			g.heights[place] = body.Height
		}
	}
}

// packHeading keeps the upper half of each number, which is precise enough to tell who is ahead.
func packHeading(h geom.Vec2) uint32 {
	return math.Float32bits(h.Z)&^0xffff | math.Float32bits(h.X)>>16
}

func unpackHeading(packed uint32) geom.Vec2 {
	return geom.Vec2{X: math.Float32frombits(packed << 16), Z: math.Float32frombits(packed &^ 0xffff)}
}
