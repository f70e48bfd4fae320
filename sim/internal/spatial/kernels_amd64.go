package spatial

import "swarmlab/sim/geom"

// boundsKernel finds, for each lane, the least and greatest of every eighth position. It takes whole vectors, and at least one.
//
//go:noescape
func boundsKernel(positions []geom.Vec3, low, high *[8]geom.Vec3)

// keysKernel is the twin of the loop in keyRows. It takes whole vectors, and at least one.
//
//go:noescape
func keysKernel(l *layer, positions []geom.Vec3, keys *int32) (least, most int32)

// sumKernel is the twin of sum. With no areas, each probe looks round its own cell.
// It leaves the probes whose cells pass an end of the layer, and reports whether there are any.
//
//go:noescape
func sumKernel(cells *Grid, l *layer, probes []Probe, areas *area) (left bool)
