package player

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// rootMotion is what the hero's montages have travelled in this tick. It is
// kept apart from their casts, which may end before the hero moves.
type rootMotion struct {
	driving bool // in place of the keys
	stride  montage.Stride
}

func (r *rootMotion) take() rootMotion {
	taken := *r
	*r = rootMotion{}
	return taken
}

func (r *rootMotion) velocity(facing geom.Vec2, dt float32) geom.Vec2 {
	side, ahead := r.stride.Metres()
	return facing.Turn(geom.Vec2{X: float32(side) / dt, Z: float32(ahead) / dt})
}

// AddRootMotion makes the hero travel by a montage's stride in this tick, in place of the keys.
func (pl *Player) AddRootMotion(stride montage.Stride) {
	pl.root = rootMotion{true, pl.root.stride.Add(stride)}
}
