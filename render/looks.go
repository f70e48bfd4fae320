//go:build cgo

package render

import "swarmlab/sim/view"

// The colours of states, as in actor.glsl.
var (
	fireColor   = rgb(1, 0.42, 0.08)
	frostColor  = rgb(0.3, 0.62, 1)
	iceColor    = rgb(0.72, 0.93, 1)
	shieldColor = rgb(1, 0.9, 0.45)
)

// badged are the states that add a sprite to an actor, so that colour is not their only sign.
const badged = view.Burning | view.Chilled | view.Frozen | view.Shielded

// pointColor is the colour that point.glsl gives an actor, before fog.
func (k *kindLook) pointColor(actor *view.Actor) [3]uint8 {
	if actor.Looks == 0 && actor.Flash == 0 {
		light := 150 + uint32(actor.Phase)*105>>8 // an uneven brightness gives a far crowd its grain
		return [3]uint8{uint8(uint32(k.packed[0]) * light >> 8), uint8(uint32(k.packed[1]) * light >> 8), uint8(uint32(k.packed[2]) * light >> 8)}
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
