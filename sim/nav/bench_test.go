package nav

import (
	"testing"

	"swarmlab/sim/geom"
)

// BenchmarkBake uses every processor; run it with -cpu 1 for one.
func BenchmarkBake(b *testing.B) {
	for _, name := range []string{"nav_test", "dungeon", "undulating"} {
		b.Run(name, func(b *testing.B) {
			objects, s := publicLevel(b, name)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Bake(b.Context(), objects, s, 0, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"Berlin_0_256", "Berlin_0_1024"} {
		for _, quality := range []string{Smooth, Eikonal} {
			b.Run(name+"/"+quality, func(b *testing.B) {
				m := publicGrid(b, name, quality)
				goal, _, _, cells := m.LargestRegion()
				f := solved(m, goal)
				for b.Loop() {
					f.Solve(m, goal)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*cells), "ns/cell")
			})
		}
	}
}

// BenchmarkAgents reports what one agent costs, among 100,000 spread over a map.
func BenchmarkAgents(b *testing.B) {
	m := bake(b, plain(Eikonal), sheet(0, 0, 400, 400, 0), wall(100, 50, 101, 350))
	f := solved(m, square(m, 20, 200))
	cells, places := make([]Cell, 100_000), make([]geom.Vec3, 100_000)
	for i := range cells {
		cells[i] = Cell(i)
		places[i] = m.settle(cells[i], m.Center(cells[i]).Flat().Add(geom.Random(0).With(uint64(i)).InRing(0, 0.5)))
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
