package sim

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
	"swarmlab/sim/work"
)

func needKernels(t *testing.T) {
	if !hasKernels {
		t.Skip("this processor has no AVX2")
	}
}

func TestStrideKernelHasTheBitsOfItsTwin(t *testing.T) {
	needKernels(t)
	random := rand.New(rand.NewPCG(3, 4))
	// Sizes from nothing to huge land on both sides of every threshold.
	size := func() float32 {
		return []float32{0, 1e-4, 1e-3, 3e-3, 0.03, 1, 5, 900}[random.IntN(8)] * (0.5 + random.Float32())
	}
	vector := func(length float32) geom.Vec2 { return geom.Heading(float32(random.IntN(720)) / 2).Scale(length) }
	span := func(most float32) def.Range {
		least := most * random.Float32()
		return def.Range{Min: least, Max: least + (most-least)*random.Float32()}
	}
	const dt, share, agents = 1.0 / 60, 0.15, 40_000
	gaits := make([]gait, 20)
	for i := range gaits {
		gaits[i] = newGait(&def.Movement{Acceleration: span(100), Braking: span(1000), SteeringResponse: span(120), TurnRate: span(3600), FacingBlend: span(1)}, dt)
	}
	motions, intents, identities := make([]motion, agents), make([]intent, agents), make([]identity, agents)
	for i := range agents {
		motions[i] = motion{velocity: vector(size()), shove: vector(size()), facing: vector(float32(min(i%50, 1)))}
		intents[i] = intent{desired: vector(min(size(), 1)), heading: vector(float32(random.IntN(2))), speed: size()}
		identities[i].kind = rules.Index(random.IntN(len(gaits)))
		for draw := range identities[i].draws {
			identities[i].draws[draw] = uint8(random.Uint32())
		}
	}
	twins := slices.Clone(motions)
	for tick := range 20 {
		strideKernel(motions, &intents[0], &identities[0], &gaits[0], dt, share)
		for i := range twins {
			twins[i].stride(&intents[i], &identities[i], &gaits[identities[i].kind], dt, share)
			if !bytes.Equal(asBytes(motions[i:i+1]), asBytes(twins[i:i+1])) {
				t.Fatalf("in tick %d with %+v, the kernel gives %+v and its twin %+v", tick, intents[i], motions[i], twins[i])
			}
		}
	}
}

func TestCrowdingKernelHasTheBitsOfItsTwin(t *testing.T) {
	needKernels(t)
	random := rand.New(rand.NewPCG(5, 6))
	felt, left := 0, 0
	for _, spread := range []float32{0, 4, 15, 100, 5000} {
		w := scattered(t, random, spread)
		copy(w.actors.position[:50], w.actors.position[50:]) // on one point
		w.buildGrid()
		probes := make([]probe, w.actors.len)
		for row := range probes {
			probes[row] = w.probeOf(int32(row), 0.9*random.Float32(), geom.Heading(360*random.Float32()))
		}
		twins := slices.Clone(probes)
		crowdingKernel(&w.grid, probes)
		for row := range twins {
			if probes[row].coincident == unfelt {
				left++
				continue
			}
			felt++
			if w.sumNeighbours(&twins[row], int32(row), route{}); !bytes.Equal(asBytes(probes[row:row+1]), asBytes(twins[row:row+1])) {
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
	build := func(workers int, vector bool) *grid {
		pool, g := work.NewPool(workers), new(grid)
		defer pool.Close()
		g.build(positions, 0.9, pool, vector)
		return g
	}
	want := build(1, false)
	for _, workers := range []int{2, 7} {
		got := build(workers, hasKernels)
		if len(got.bands) < 2 || got.origin != want.origin || !slices.Equal(got.starts, want.starts) ||
			!slices.Equal(got.rows, want.rows) || !slices.Equal(got.keys, want.keys) || !slices.Equal(got.x, want.x) {
			t.Errorf("%d workers in %d bands build another grid", workers, len(got.bands))
		}
	}
}
