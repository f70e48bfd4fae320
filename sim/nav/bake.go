package nav

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"swarmlab/sim/work"
)

// bandRows is how many rows of the grid make one piece of parallel work.
const bandRows = 8

// baker holds what the stages of one bake hand to each other. Until the cells
// are numbered, they address floors by their index in Map.floors.
type baker struct {
	*Map
	ctx     context.Context
	pool    *work.Pool
	objects []Object

	tooManyDrops bool        // drops join too many pairs of islands
	tooManyCells atomic.Bool // stacked surfaces have passed the limit on cells

	bands      [][]triangleRef // the triangles that enter each band
	upwardArea float64         // of the triangles, in cells: a guess at the count of floors
	steps      [][4]int32      // for each floor, the floor on each side, or noFloor
	ledges     []drop          // between floors
	lanes      []uint8         // for each floor, the axes along which drops cross its margin
}

const noFloor = -1

// Bake builds the map of a level, only reading objects. Fewer than one worker
// means one for each processor. Progress may be nil; it is called from one
// goroutine at a time, with values that rise to 1. A cancelled bake returns the
// context's error.
func Bake(ctx context.Context, objects []Object, s Settings, workers int, progress func(done float32)) (*Map, error) {
	estimate, g, err := plan(objects, s)
	if err != nil {
		return nil, err
	}
	b := newBaker(ctx, copyIncluded(objects, s), s.clone(), g, box{estimate.Min, estimate.Max})
	b.pool = work.NewPool(workers)
	defer b.pool.Close()
	if progress == nil {
		progress = func(float32) {}
	}

	// 1. Sort the triangles into bands of rows.
	b.sortTriangles()
	// 2. Cut them into columns, find the floors in each, and add those over seams and grates.
	if err := b.findFloors(func(done float32) { progress(done * 0.5) }); err != nil {
		return nil, err
	}
	b.bridgeGaps()
	if b.size < maxSeam {
		b.bridgeGaps() // where two seams cross, there was no rim until both were bridged
	}
	return b.finish(progress)
}

// newBaker starts a map, which keeps objects and s. The caller sets the pool.
func newBaker(ctx context.Context, objects []Object, s Settings, g grid, bounds box) *baker {
	m := &Map{settings: s, grid: g, bounds: bounds, inner: float32(g.size/2) - skin(bounds, g.size)}
	return &baker{Map: m, ctx: ctx, objects: objects}
}

// finish runs the stages that follow the floors, which a saved bake needs too.
func (b *baker) finish(progress func(done float32)) (*Map, error) {
	stages := []func(){
		b.linkSteps,          // 3. Join floors that are a step apart.
		b.measureClearance,   // 4. Find how far each is from a wall or an edge.
		b.erode,              // 5. Block those that are too near.
		b.findDrops,          // 6. Add one-way links down ledges, and reopen the way to them.
		b.numberCells,        // 7. Number what is left, neighbours together.
		b.linkCells,          // 8. Lay out the links and costs that fields read.
		b.findIslands,        // 9. Work out what can be reached from where.
		b.computeFingerprint, // 10. Hash the result.
		b.keepLevel,          // 11. Keep the triangles, for sight.
	}
	for i, stage := range stages {
		stage()
		if err := b.ctx.Err(); err != nil {
			return nil, err
		}
		progress(float32(len(stages)+i+1) / float32(2*len(stages)))
	}
	if b.Cells() == 0 {
		return nil, fmt.Errorf("nothing is walkable: %s", b.diagnose())
	}
	if b.tooManyDrops {
		return nil, errors.New("drops lead through too many tiny islands: raise nav.max_step_height or lower nav.max_drop_height")
	}
	return b.Map, nil
}

func (b *baker) keepLevel() {
	b.level = newMesh(b.objects)
	b.signature = Signature(b.objects, b.settings)
}

// findFloors fills columns and floors.
func (b *baker) findFloors(progress func(done float32)) error {
	b.columns = make([]int32, b.width*b.depth+1)
	expected := int(min(b.upwardArea*1.05, 3*float64(len(b.columns)), maxCells))
	b.floors = make([]floor, 0, expected+2*(b.width+b.depth))
	// Bands are appended in order; one that is ready early waits here.
	early := make([][]floor, len(b.bands))
	ready := make([]bool, len(b.bands))
	next := 0
	idle := make(chan *rasteriser, b.pool.Workers())
	for range cap(idle) {
		idle <- newRasteriser(b)
	}
	var total atomic.Int64
	var reporting sync.Mutex
	done := 0
	b.pool.Run(len(b.bands), func(band int) {
		if b.tooManyCells.Load() || b.ctx.Err() != nil {
			return
		}
		r := <-idle
		defer func() { idle <- r }()
		found := r.floorsOfBand(band)
		if total.Add(int64(len(found))) > maxCells {
			b.tooManyCells.Store(true)
			return
		}
		reporting.Lock()
		defer reporting.Unlock()
		early[band], ready[band] = found, true
		if band != next {
			early[band] = slices.Clone(found)
		}
		for ; next < len(ready) && ready[next]; next++ {
			b.floors = append(b.floors, early[next]...)
			early[next] = nil
		}
		done++
		progress(float32(done) / float32(len(b.bands)))
	})
	if err := b.ctx.Err(); err != nil {
		return err
	}
	if b.tooManyCells.Load() {
		return fmt.Errorf("the level's stacked surfaces make more than the limit of %d million cells: "+
			"raise nav.cell_size or shrink nav.bounds_size", maxCells/1_000_000)
	}
	// Turn each column's count of floors into a running total.
	columns, sum := b.columns, int32(0)
	for i, count := range columns {
		sum += count
		columns[i] = sum
	}
	b.bands = nil
	return nil
}

// eachRow runs a job for every row of the grid, in parallel.
func (b *baker) eachRow(job func(z int)) {
	b.pool.Run((b.depth+bandRows-1)/bandRows, func(band int) {
		for z := band * bandRows; z < min(b.depth, (band+1)*bandRows); z++ {
			job(z)
		}
	})
}

// eachRange runs a job over the numbers below count, in parallel.
func (b *baker) eachRange(count int, job func(first, end int)) {
	const chunk = 1 << 14
	b.pool.Run((count+chunk-1)/chunk, func(n int) { job(n*chunk, min(count, (n+1)*chunk)) })
}
