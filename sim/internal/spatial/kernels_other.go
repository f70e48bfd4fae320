//go:build !amd64

package spatial

import "swarmlab/sim/geom"

// Other processors run the portable twins, and never call these.

func boundsKernel([]geom.Vec3, *[8]geom.Vec3, *[8]geom.Vec3)     {}
func keysKernel(*layer, []geom.Vec3, *int32) (least, most int32) { return 0, 0 }
func sumKernel(*Grid, *layer, []Probe, *area) (left bool)        { return true }
