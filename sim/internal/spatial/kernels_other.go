//go:build !amd64

package spatial

import "swarmlab/sim/geom"

// Other processors run the portable twins, and never call these.

func boundsKernel([]geom.Vec3, *[lanes]geom.Vec3, *[lanes]geom.Vec3) {}
func crowdingKernel(*Grid, []Probe)                                  {}
