package spatial

import "swarmlab/sim/geom"

// boundsKernel finds, for each lane, the least and greatest of every eighth position. It takes whole vectors, and at least one.
//
//go:noescape
func boundsKernel(positions []geom.Vec3, low, high *[lanes]geom.Vec3)

// crowdingKernel is the twin of Sum. It leaves some probes unfelt.
//
//go:noescape
func crowdingKernel(cells *Grid, probes []Probe)
