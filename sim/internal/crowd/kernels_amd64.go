package crowd

import "swarmlab/sim/internal/actors"

// strideKernel is the twin of stride. It takes whole vectors of agents.
//
//go:noescape
func strideKernel(motions []actors.Motion, intents *actors.Intent, identities *actors.Identity, limits *movementLimits, dt, shoveShare float32)
