package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/table"
)

// strideKernel is the twin of stride. It takes whole vectors of agents. Unless positions is nil, it is the twin of glide too.
//
//go:noescape
func strideKernel(
	motions []actors.Motion, intents *actors.Intent, identities *actors.Identity,
	limits *movementLimits, dt, shoveShare float32, positions *geom.Vec3,
)

// aimKernel is the twin of aim.
//
//go:noescape
func aimKernel(in *aimInput, turns []turn, b *batch) (count int)

// settleKernel is the twin of the loop in settleFar, for probes that are not jostled. It returns a bit for each that is, and any bits past the count.
//
//go:noescape
func settleKernel(b *batch, count int, intents *actors.Intent, routed bool) (jostled uint64)

// dueKernel is the twin of the loop in dueAmong.
//
//go:noescape
func dueKernel(identities []actors.Identity, first turn, tick uint32, magic uint64, turns *[table.ChunkRows]turn) (count int)
