//go:build cgo

package render

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

var (
	fireColor   = rgb(1, 0.45, 0.08)
	frostColor  = rgb(0.35, 0.7, 1)
	iceColor    = rgb(0.75, 0.95, 1)
	shieldColor = rgb(1, 0.9, 0.45)
)

// tint returns the colour that shows an actor's state, with how much it glows.
func tint(c view.Color, looks view.Looks, flash uint8) rgba {
	var glow float32
	switch {
	case looks&view.Frozen != 0:
		c, glow = iceColor, 0.4
	case looks&view.Burning != 0:
		c, glow = fireColor, 0.7
	case looks&view.Chilled != 0:
		c, glow = mix(c, frostColor, 0.85), 0.3
	case looks&view.Shielded != 0:
		c = mix(c, shieldColor, 0.3) // all that tells it apart as a point
	}
	hit := float32(flash) / 255
	return pack(mix(c, white, hit), max(glow, hit))
}

// badged are the states that add a sprite to an actor, so that colour is not their only sign.
const badged = view.Burning | view.Frozen | view.Shielded

func appendBadges(badges []sprite, looks view.Looks, center geom.Vec3, size, flicker float32) []sprite {
	if looks&view.Frozen != 0 {
		badges = append(badges, sprite{center, 1.1 * size, ink(iceColor, 0.8), crystalSprite})
	} else if looks&view.Burning != 0 {
		badges = append(badges, sprite{center.Add(xyz(0, 0.7*size, 0)), size * (0.9 + 0.2*flicker), light(fireColor, 1), flameSprite})
	}
	if looks&view.Shielded != 0 {
		badges = append(badges, sprite{center, 1.15 * size, light(shieldColor, 0.6), bubbleSprite})
	}
	return badges
}
