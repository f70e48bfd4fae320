//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
)

// linePass draws debug lines as thin quads, since core OpenGL has no wide lines.
type linePass struct {
	program uint32
	batch   batch
	packed  []packedLine
}

type packedLine struct {
	from, to geom.Vec3
	color    rgba // the fourth is 1 for a line on top
}

func newLinePass(d *device) linePass {
	return linePass{program: d.program("line"), batch: d.batch(nil, layout{floats(3), floats(3), bytes(4)})}
}

func (p *linePass) draw(lines []Line) {
	if len(lines) == 0 {
		return
	}
	p.packed = p.packed[:0]
	for _, line := range lines {
		onTop := float32(0)
		if line.OnTop {
			onTop = 1
		}
		p.packed = append(p.packed, packedLine{line.From, line.To, pack(line.Color, onTop)})
	}
	upload(p.batch.instances, p.packed, gl.STREAM_DRAW)
	gl.UseProgram(p.program)
	gl.DepthMask(false)
	p.batch.drawQuads(len(p.packed))
	gl.DepthMask(true)
}
