//go:build !amd64

package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/table"
)

// Other processors run the portable twins, and never call these.

func strideKernel([]actors.Motion, *actors.Intent, *actors.Identity, *movementLimits, float32, float32, *geom.Vec3) {
}

func aimKernel(*aimInput, []turn, *batch) int { return 0 }

func settleKernel(*batch, int, *actors.Intent, bool) uint64 { return 0 }

func dueKernel([]actors.Identity, turn, uint32, uint64, *[table.ChunkRows]turn) int { return 0 }
