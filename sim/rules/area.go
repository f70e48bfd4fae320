package rules

import (
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// HalfSize returns the half extents of a spawner's area, in metres, without a project to compile.
func HalfSize(d *def.Spawner) geom.Vec3 {
	return (&Spawner{Spawner: *d, Kind: new(Kind)}).halfSize()
}
