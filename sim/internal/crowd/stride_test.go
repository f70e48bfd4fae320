package crowd

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/rules"
)

func TestStrideKernelHasTheBitsOfItsTwin(t *testing.T) {
	if !simd.Available() {
		t.Skip("this processor has no AVX2")
	}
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
	limits := make([]movementLimits, 20)
	for i := range limits {
		limits[i] = newLimits(&def.Movement{Acceleration: span(100), Braking: span(1000), SteeringResponse: span(120), TurnRate: span(3600), FacingBlend: span(1)}, dt)
	}
	motions := make([]actors.Motion, agents)
	intents := make([]actors.Intent, agents)
	identities := make([]actors.Identity, agents)
	for i := range agents {
		motions[i] = actors.Motion{Velocity: vector(size()), Shove: vector(size()), Facing: vector(float32(min(i%50, 1)))}
		intents[i] = actors.Intent{Desired: vector(min(size(), 1)), Heading: vector(float32(random.IntN(2))), Speed: size()}
		identities[i].Kind = rules.Index(random.IntN(len(limits)))
		for draw := range identities[i].Draws {
			identities[i].Draws[draw] = uint8(random.Uint32())
		}
	}
	twins := slices.Clone(motions)
	positions, twinPositions := make([]geom.Vec3, agents), make([]geom.Vec3, agents)
	for tick := range 20 {
		strideKernel(motions, &intents[0], &identities[0], &limits[0], dt, share, &positions[0])
		for i := range twins {
			stride(&twins[i], &intents[i], &identities[i], &limits[identities[i].Kind], dt, share)
			twinPositions[i] = twinPositions[i].Add(twins[i].Moved.At(0))
			if positions[i] != twinPositions[i] || !bytes.Equal(buffer.Bytes(motions[i:i+1]), buffer.Bytes(twins[i:i+1])) {
				t.Fatalf("in tick %d with %+v, the kernel gives %+v and its twin %+v", tick, intents[i], motions[i], twins[i])
			}
		}
	}
}
