package nav

import (
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"swarmlab/sim/geom"
)

// town returns a square of streets and houses, and a raised yard in its middle that cannot be climbed.
func town(side float32) []Object {
	middle := float32(int(side/40) * 20)
	objects := []Object{sheet(0, 0, side, side, 0), block("ground", v3(middle+1, 0, middle+1), v3(middle+5, 0.8, middle+5))}
	for z := float32(8); z+10 < side; z += 20 {
		for x := float32(8); x+10 < side; x += 20 {
			objects = append(objects, wall(x, z, x+10, z+10))
		}
	}
	return objects
}

// BenchmarkGrowth reports what ten times the cells cost, as a multiple, on one worker.
func BenchmarkGrowth(b *testing.B) {
	for _, quality := range []string{Smooth, Eikonal} {
		b.Run(quality, func(b *testing.B) {
			var costs [2][4][]float64
			for b.Loop() {
				for size, side := range []float32{400, 1265} {
					objects, f := town(side), new(Field)
					var m *Map
					measure := func(job func()) (seconds, bytes float64) {
						var before, after runtime.MemStats
						debug.FreeOSMemory() // or only the small one would find its memory ready
						runtime.ReadMemStats(&before)
						start := time.Now()
						job()
						seconds = time.Since(start).Seconds()
						runtime.ReadMemStats(&after)
						return seconds, float64(after.TotalAlloc - before.TotalAlloc)
					}
					bakeTime, bakeBytes := measure(func() { m = bake(b, plain(quality), objects...) })
					_, solveBytes := measure(func() { f.Solve(m, m.largest.middle) })
					solveTime, _ := measure(func() { f.Solve(m, m.largest.middle) })
					for i, cost := range []float64{bakeTime, bakeBytes, solveTime, solveBytes} {
						costs[size][i] = append(costs[size][i], cost)
					}
				}
			}
			for i, unit := range []string{"×bake-time", "×bake-memory", "×solve-time", "×solve-memory"} {
				b.ReportMetric(slices.Min(costs[1][i])/slices.Min(costs[0][i]), unit)
			}
		})
	}
}

// BenchmarkMillionCells times what the editor and perception ask of a large map.
func BenchmarkMillionCells(b *testing.B) {
	objects, s := town(1150), plain(Smooth)
	m, open := bake(b, s, objects...), bake(b, s, sheet(0, 0, 100, 100, 0))
	goal, data := square(m, 562, 562), saved(b, m)
	f, local := solved(m, 0), new(LocalField)
	doors := []Object{wall(98, 110, 108, 110.1), wall(598, 510, 608, 510.1), wall(898, 910, 908, 910.1)}
	look := func(m *Map, i int) {
		from := m.Center(Cell(i * 10 % m.Cells())).Add(v3(0, 1.5, 0))
		m.Clear(from, from.Add(headings[i&7].Scale(20).At(0)))
	}
	run := func(name string, job func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				job(i)
			}
		})
	}
	run("obstacles", func(int) { m.WithObstacles(doors) })
	run("sight in the open", func(i int) { look(open, i) })
	run("sight in streets", func(i int) { look(m, i) })
	run("local field of 80 cells", func(int) { local.Solve(m, square(m, 500, 500), 80) })
	run("why", func(int) { m.Why(v3(1, 0, 1), goal) })
	run("survey", func(int) { _, _ = m.Survey(b.Context(), f) })
	run("signature", func(int) { Signature(objects, s) })
	run("load", func(int) { _, _ = Unmarshal(data) })
}

// BenchmarkAgents reports what one agent costs, among 100,000 spread over a map.
func BenchmarkAgents(b *testing.B) {
	m := bake(b, plain(Eikonal), sheet(0, 0, 400, 400, 0), wall(100, 50, 101, 350))
	f := solved(m, square(m, 20, 200))
	cells, places := make([]Cell, 100_000), make([]geom.Vec3, 100_000)
	for i := range cells {
		cells[i] = Cell(i)
		places[i] = m.placeOnFloor(cells[i], m.Center(cells[i]).Flat().Add(geom.Random(0).With(uint64(i)).InRing(0, 0.5)))
	}
	run := func(name string, job func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				job(i % len(cells))
			}
		})
	}
	run("direction", func(i int) { f.Direction(cells[i], places[i].Flat()) })
	run("move", func(i int) { m.Move(cells[i], places[i], v2(0.05, 0.05)) })
	run("nearest", func(i int) { m.Nearest(places[i]) })
	run("nearest off the map", func(i int) { m.Nearest(places[i].Add(v3(-500, 9, 0))) })
	run("raycast", func(i int) { m.Raycast(v3(200, 50, -30), places[i].Sub(v3(200, 50, -30))) })
}
