package sim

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

func (w *World) gatherRootMotion(c *cast) {
	if stride := c.player.TakeStride(); w.isHero(c) && w.env.Rules.Montages.At(c.montage).Def.Moves() {
		w.player.root = rootMotion{true, w.player.root.stride.Add(stride)}
	}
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
