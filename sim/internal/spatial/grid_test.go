package spatial

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/work"
)

func needKernels(t *testing.T) {
	if !simd.Available() {
		t.Skip("this processor has no AVX2")
	}
}

func TestCrowdingKernelHasTheBitsOfItsTwin(t *testing.T) {
	needKernels(t)
	random := rand.New(rand.NewPCG(5, 6))
	felt, left := 0, 0
	for _, spread := range []float32{0, 4, 15, 100, 5000} {
		g, positions := scattered(random, spread)
		copy(positions[:50], positions[50:]) // on one point
		g.Build(positions, 0.9, nil, false)
		probes := make([]Probe, len(positions))
		for row := range probes {
			probes[row] = Probe{Key: g.keys[row], At: positions[row], Radius: 0.9 * random.Float32(), Heading: geom.Heading(360 * random.Float32())}
		}
		twins := slices.Clone(probes)
		crowdingKernel(g, probes)
		for row := range twins {
			if probes[row].Coincident == Unfelt {
				left++
				continue
			}
			felt++
			if g.Sum(&twins[row], nil); !bytes.Equal(buffer.Bytes(probes[row:row+1]), buffer.Bytes(twins[row:row+1])) {
				t.Fatalf("over %v m, the kernel gives %+v and its twin %+v", spread, probes[row], twins[row])
			}
		}
	}
	if left > felt/100 {
		t.Errorf("the kernel answered %d probes and left %d", felt, left)
	}
}

func TestGridIsTheSameHoweverItIsBuilt(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	positions := make([]geom.Vec3, 30_003)
	for i := range positions {
		positions[i] = geom.Vec3{X: 200 * random.Float32(), Y: random.Float32(), Z: float32(i)/200 - 9*random.Float32()}
	}
	random.Shuffle(3000, func(i, j int) { positions[7*i], positions[j] = positions[j], positions[7*i] })
	build := func(workers int, vector bool) *Grid {
		pool, g := work.NewPool(workers), new(Grid)
		defer pool.Close()
		g.Build(positions, 0.9, pool, vector)
		return g
	}
	want := build(1, false)
	for _, workers := range []int{2, 7} {
		got := build(workers, simd.Available())
		if len(got.bands) < 2 || got.origin != want.origin || !slices.Equal(got.starts, want.starts) ||
			!slices.Equal(got.rows, want.rows) || !slices.Equal(got.keys, want.keys) || !slices.Equal(got.x, want.x) {
			t.Errorf("%d workers in %d bands build another grid", workers, len(got.bands))
		}
	}
}

// scattered returns a grid of clumps within some metres of the origin.
func scattered(random *rand.Rand, spread float32) (g *Grid, positions []geom.Vec3) {
	g = new(Grid)
	within := func(metres float32) geom.Vec3 {
		return geom.Vec3{X: random.Float32() - 0.5, Z: random.Float32() - 0.5}.Scale(2 * metres)
	}
	for range 40 {
		clump := within(spread)
		for range 30 {
			positions = append(positions, clump.Add(within(3)).Flat().At(float32(random.IntN(2)*4)))
		}
	}
	g.Build(positions, 0.9, nil, false)
	return g, positions
}

func TestGridAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, spread := range []float32{15, 100, 200, 5000} {
		g, positions := scattered(random, spread)
		if g.wraps != (spread > 100) {
			t.Fatalf("over %v m, wraps is %v", spread, g.wraps)
		}
		for row, at := range positions {
			center, radius := at.Add(geom.Vec3{X: random.Float32() * 4}), []float32{0.5, 4, 60, 400, 4096}[row%5]
			var inside []int32
			var push geom.Vec2
			for other, p := range positions {
				if offset := p.Sub(center).Flat(); p.Y == at.Y && offset.Dot(offset) <= radius*radius {
					inside = append(inside, int32(other))
				}
				if away := at.Sub(p); other != row && away.Len() < 0.9 {
					push = push.Add(away.Flat().Unit().Scale(1 - away.Len()/0.9))
				}
			}
			found := g.Within(nil, center, radius, 2)
			if slices.Sort(found); !slices.Equal(found, inside) {
				t.Fatalf("over %v m, within %v m of %v: got %v, want %v", spread, radius, center, found, inside)
			}
			felt := []Probe{Probe{Key: g.keys[row], At: positions[row], Radius: 0.9, Heading: geom.Vec2{}}}
			g.Sum(&felt[0], nil)
			if got := felt[0].Push; got.Sub(push).Len() > 1e-4 {
				t.Fatalf("over %v m, the push at %v is %v, want %v", spread, at, got, push)
			}
		}
	}
}
