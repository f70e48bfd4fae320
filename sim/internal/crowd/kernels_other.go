//go:build !amd64

package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/spatial"
)

// Other processors run the portable twins, and never call these.

func strideKernel([]actors.Motion, *actors.Intent, *actors.Identity, *movementLimits, float32, float32, *geom.Vec3) {
}

func inverseRootsKernel(*[spatial.Batch]float32, int) {}
