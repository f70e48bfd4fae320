package sim

import (
	"golang.org/x/sys/cpu"

	"swarmlab/sim/geom"
)

var hasKernels = cpu.X86.HasAVX2

// boundsKernel finds, for each lane, the least and greatest of every eighth position. It takes whole vectors, and at least one.
//
//go:noescape
func boundsKernel(positions []geom.Vec3, low, high *[lanes]geom.Vec3)

// crowdingKernel is the twin of sumNeighbours, with no route. It leaves some probes unfelt.
//
//go:noescape
func crowdingKernel(cells *grid, probes []probe)

// strideKernel is the twin of motion.stride. It takes whole vectors of agents.
//
//go:noescape
func strideKernel(motions []motion, intents *intent, identities *identity, gaits *gait, dt, shoveShare float32)
