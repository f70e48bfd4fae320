//go:build !amd64

package sim

import "swarmlab/sim/geom"

// Other processors run the portable twins, and never call these.
const hasKernels = false

func boundsKernel([]geom.Vec3, *[lanes]geom.Vec3, *[lanes]geom.Vec3)     {}
func crowdingKernel(*grid, []probe)                                      {}
func strideKernel([]motion, *intent, *identity, *gait, float32, float32) {}
