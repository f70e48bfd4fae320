//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
)

// fillPass draws see-through debug triangles.
type fillPass struct {
	program uint32
	batch   batch
	packed  []packedCorner
}

type packedCorner struct {
	at    geom.Vec3
	color rgba
}

func newFillPass(d *device) fillPass {
	return fillPass{program: d.program("fill"), batch: d.batch(layout{floats(3), bytes(4)}, nil)}
}

func (p *fillPass) draw(fills []Fill) {
	if len(fills) == 0 {
		return
	}
	p.packed = p.packed[:0]
	for _, fill := range fills {
		for i, at := range fill.Corners {
			p.packed = append(p.packed, packedCorner{at, pack(fill.Color, fill.Opacity[i])})
		}
	}
	upload(p.batch.vertices, p.packed, gl.STREAM_DRAW)
	gl.UseProgram(p.program)
	gl.DepthMask(false)
	p.batch.draw(len(p.packed))
	gl.DepthMask(true)
}
