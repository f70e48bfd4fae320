//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
)

// fillPass draws see-through debug triangles.
type fillPass struct {
	program uint32
	backing int32 // a uniform
	batch   batch
	packed  []packedCorner
}

type packedCorner struct {
	at    geom.Vec3
	color rgba
}

func newFillPass(d *device) fillPass {
	program := d.program("fill")
	return fillPass{program: program, backing: d.uniform(program, "backing"), batch: d.batch(layout{floats(3), fourBytes()}, nil)}
}

// draw darkens the floor under backed fills, so that a pale one shows on a pale floor.
func (p *fillPass) draw(fills []Fill, backed bool) {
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
	backing := float32(0)
	if backed {
		backing = 1.6
	}
	gl.Uniform1f(p.backing, backing)
	gl.DepthMask(false)
	p.batch.draw(len(p.packed))
	gl.DepthMask(true)
}
