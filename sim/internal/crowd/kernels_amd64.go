package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
)

// strideKernel is the twin of stride. It takes whole vectors of agents. Unless positions is nil, it is the twin of glide too.
//
//go:noescape
func strideKernel(motions []actors.Motion, intents *actors.Intent, identities *actors.Identity, limits *movementLimits, dt, shoveShare float32, positions *geom.Vec3)
