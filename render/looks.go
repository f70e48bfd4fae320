//go:build cgo

package render

import "swarmlab/sim/view"

// The colours of states, as in actor.glsl.
var (
	fireColor   = rgb(1, 0.42, 0.08)
	frostColor  = rgb(0.22, 0.48, 1)
	iceColor    = rgb(0.55, 0.8, 0.95)
	shieldColor = rgb(1, 0.9, 0.45)
)

// badged are the states that add a sprite to an actor, so that colour is not their only sign.
const badged = view.Burning | view.Chilled | view.Frozen | view.Shielded

// pointColor is the colour that point.glsl gives an actor, before fog.
func (k *kindLook) pointColor(actor *view.Actor) [3]uint8 {
	if actor.Looks == 0 && actor.Flash == 0 {
		light := grain(actor)
		scaled := func(part uint8) uint8 { return uint8(min(int32(part)*light>>8, 255)) }
		return [3]uint8{scaled(k.packed[0]), scaled(k.packed[1]), scaled(k.packed[2])}
	}
	c := k.far
	switch {
	case actor.Looks&view.Frozen != 0:
		c = iceColor
	case actor.Looks&view.Burning != 0:
		c = fireColor
	case actor.Looks&view.Chilled != 0:
		c = frostColor
	case actor.Looks&view.Shielded != 0:
		c = mix(c, shieldColor, 0.4)
	}
	packed := pack(mix(c, white, float32(actor.Flash)/255), 0)
	return [3]uint8(packed[:3])
}

// grain is a far actor's brightness, in 256ths. Each has its own, and catches more light facing
// the moon and on the move, which shows the flow of a crowd whose members are specks.
func grain(actor *view.Actor) int32 {
	phase := int32(actor.Phase)
	moving := min(int32((actor.Motion.X*actor.Motion.X+actor.Motion.Z*actor.Motion.Z)*30_000), 110)
	return 190 + phase*phase*phase>>16 + (int32(actor.Facing[1])-int32(actor.Facing[0]))>>2 + moving
}
