package sim

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/mlange-42/arche/ecs"

	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
	"swarmlab/sim/work"
)

func TestColumnsAreArchesOwnStorage(t *testing.T) {
	entities := ecs.NewWorld()
	var actors actorTable
	var projectiles projectileTable
	actors.register(&entities)
	projectiles.register(&entities)
	for _, count := range []int{1, 127, 1, 5000} {
		for _, table := range []*table{&actors.table, &projectiles.table} {
			table.grow(count + 2)
			table.remove([]int32{0, int32(table.len / 2)})
			query, row := entities.Query(table.filter), 0
			for ; query.Next(); row++ {
				for i, column := range table.columns {
					bytes := column.bytes()
					if unsafe.Pointer(&bytes[row*len(bytes)/table.len]) != query.Get(table.ids[i]) {
						t.Fatalf("row %d of column %d is not where arche keeps it", row, i)
					}
				}
			}
			if row != table.len {
				t.Fatalf("arche has %d rows, and the table %d", row, table.len)
			}
		}
	}
}

// scattered returns a world with only a grid, of clumps within some metres of the origin.
func scattered(t *testing.T, random *rand.Rand, spread float32) *World {
	w := &World{workers: work.NewPool(1)}
	t.Cleanup(w.workers.Close)
	w.rules = &rules.Set{PersonalSpace: 0.9}
	within := func(metres float32) geom.Vec3 {
		return geom.Vec3{X: random.Float32() - 0.5, Z: random.Float32() - 0.5}.Scale(2 * metres)
	}
	for range 40 {
		clump := within(spread)
		for range 30 {
			w.actors.position = append(w.actors.position, clump.Add(within(3)).Flat().At(float32(random.IntN(2)*4)))
		}
	}
	w.actors.len = len(w.actors.position)
	w.buildGrid()
	return w
}

func TestGridAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, spread := range []float32{15, 100, 200, 5000} {
		w := scattered(t, random, spread)
		if w.grid.wraps != (spread > 100) {
			t.Fatalf("over %v m, wraps is %v", spread, w.grid.wraps)
		}
		for row, at := range w.actors.position {
			center, radius := at.Add(geom.Vec3{X: random.Float32() * 4}), []float32{0.5, 4, 60, 400, 4096}[row%5]
			var inside []int32
			var push geom.Vec2
			for other, p := range w.actors.position {
				if offset := p.Sub(center).Flat(); p.Y == at.Y && offset.Dot(offset) <= radius*radius {
					inside = append(inside, int32(other))
				}
				if away := at.Sub(p); other != row && away.Len() < 0.9 {
					push = push.Add(away.Flat().Unit().Scale(1 - away.Len()/0.9))
				}
			}
			found := w.grid.within(nil, center, radius, 2)
			if slices.Sort(found); !slices.Equal(found, inside) {
				t.Fatalf("over %v m, within %v m of %v: got %v, want %v", spread, radius, center, found, inside)
			}
			felt := []probe{w.probeOf(int32(row), 0.9, geom.Vec2{})}
			w.feelAll(felt)
			w.feel(&felt[0], int32(row), route{})
			if got := felt[0].push; got.Sub(push).Len() > 1e-4 {
				t.Fatalf("over %v m, the push at %v is %v, want %v", spread, at, got, push)
			}
		}
	}
}
