package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/spatial"
)

// strideKernel is the twin of stride. It takes whole vectors of agents. Unless positions is nil, it is the twin of glide too.
//
//go:noescape
func strideKernel(motions []actors.Motion, intents *actors.Intent, identities *actors.Identity, limits *movementLimits, dt, shoveShare float32, positions *geom.Vec3)

// inverseRootsKernel is the twin of the loop in inverseRoots. It works on whole vectors, so it may change numbers past the count.
//
//go:noescape
func inverseRootsKernel(numbers *[spatial.Batch]float32, count int)
