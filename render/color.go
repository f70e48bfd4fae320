//go:build cgo

package render

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// rgba is a colour as it goes to the GPU.
type rgba [4]uint8

var white = rgb(1, 1, 1)

func rgb(r, g, b float32) view.Color { return view.Color{R: r, G: g, B: b} }

func fraction(x float32) uint8 { return uint8(geom.Clamp(x, 0, 1)*255 + 0.5) }

// pack keeps a colour as it is, beside a fourth number from 0 to 1.
func pack(c view.Color, fourth float32) rgba {
	return rgba{fraction(c.R), fraction(c.G), fraction(c.B), fraction(fourth)}
}

// ink is a colour that covers what is behind it.
func ink(c view.Color, opacity float32) rgba { return pack(shade(c, opacity), opacity) }

// light is a colour that adds to what is behind it. It covers much of that too,
// so that it keeps its hue on a bright floor and where it piles up.
func light(c view.Color, strength float32) rgba { return pack(shade(c, strength), 0.7*strength) }

func shade(c view.Color, by float32) view.Color { return rgb(c.R*by, c.G*by, c.B*by) }

func mix(a, b view.Color, t float32) view.Color {
	return rgb(geom.Lerp(a.R, b.R, t), geom.Lerp(a.G, b.G, t), geom.Lerp(a.B, b.B, t))
}

// ease rises smoothly from 0 to 1 as x goes from low to high.
func ease(low, high, x float32) float32 {
	t := geom.Clamp((x-low)/(high-low), 0, 1)
	return t * t * (3 - 2*t)
}
