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

func toByte(x float32) uint8 { return uint8(geom.Clamp(x, 0, 1)*255 + 0.5) }

// pack converts a colour and a fourth number, each from 0 to 1, to bytes. It does not premultiply.
func pack(c view.Color, fourth float32) rgba {
	return rgba{toByte(c.R), toByte(c.G), toByte(c.B), toByte(fourth)}
}

// blended returns a premultiplied colour for ordinary alpha blending.
func blended(c view.Color, opacity float32) rgba { return pack(shade(c, opacity), opacity) }

// additive returns a colour that adds to what is behind it. It also covers much of that, so
// that it keeps its hue on a bright floor and where effects overlap.
func additive(c view.Color, strength float32) rgba { return pack(shade(c, strength), 0.7*strength) }

func shade(c view.Color, by float32) view.Color { return rgb(c.R*by, c.G*by, c.B*by) }

func mix(a, b view.Color, t float32) view.Color {
	return rgb(geom.Lerp(a.R, b.R, t), geom.Lerp(a.G, b.G, t), geom.Lerp(a.B, b.B, t))
}

// smoothstep rises smoothly from 0 to 1 as x goes from low to high.
func smoothstep(low, high, x float32) float32 {
	t := geom.Clamp((x-low)/(high-low), 0, 1)
	return t * t * (3 - 2*t)
}
