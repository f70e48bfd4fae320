//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
)

// linePass draws debug lines as thin quads, since core OpenGL has no wide lines.
type linePass struct {
	program uint32
	border  int32 // a uniform
	batch   batch
	packed  []packedLine
}

type packedLine struct {
	from, to geom.Vec3
	color    rgba // the fourth is 1 for a line on top
}

func newLinePass(d *device) linePass {
	program := d.program("line")
	return linePass{program: program, border: d.uniform(program, "border"), batch: d.batch(nil, layout{floats(3), floats(3), fourBytes()})}
}

// lineBorder is the width in pixels of the dark edge that sets a line off from a floor of any colour.
const lineBorder = 1.2

func (p *linePass) draw(lines []Line, bordered bool) {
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
	if bordered { // all borders come first, so that none covers another line
		gl.Uniform1f(p.border, lineBorder)
		p.batch.drawQuads(len(p.packed))
		gl.Uniform1f(p.border, 0)
	}
	p.batch.drawQuads(len(p.packed))
	gl.DepthMask(true)
}
