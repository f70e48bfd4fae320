//go:build cgo

package widget

var loudspeaker = [][]float32{box(-1.1, -0.4, -0.5, 0.4), {-0.6, -0.4, 0.1, -1, 0.1, 1, -0.6, 0.4}}

// The icons of the volume control.
var (
	IconSound = Icon{Fills: loudspeaker, Arcs: [][5]float32{{0, 0, 0.6, -0.11, 0.11}, {0, 0, 1.15, -0.13, 0.13}}}
	IconMuted = Icon{Fills: loudspeaker, Strokes: [][]float32{{0.45, -0.4, 1.25, 0.4}, {0.45, 0.4, 1.25, -0.4}}}
)
