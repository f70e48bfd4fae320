//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/view"
)

// effectPass draws everything translucent, in at most three calls.
type effectPass struct {
	canvas                      canvas
	paintProgram, spriteProgram uint32
	inWorld, overAll            indexedBatch
	sprites                     batch
}

func newEffectPass(d *device) effectPass {
	paint := layout{floats(3), bytes(4)}
	return effectPass{
		paintProgram: d.program("paint"), spriteProgram: d.program("sprite"),
		inWorld: d.indexedBatch(paint), overAll: d.indexedBatch(paint),
		sprites: d.batch(nil, layout{floats(4), bytes(4), floats(1)}),
	}
}

// paint fills the canvas. Waves go first, so that a full canvas never loses one.
func (p *effectPass) paint(picture *view.Picture, hero *view.Hero, figure *Figure, badges []sprite, l *lens) {
	p.canvas.reset(l)
	paintHero(&p.canvas, hero, figure)
	for _, waves := range [...]bool{true, false} {
		for i := range picture.Effects {
			if effect := &picture.Effects[i]; (effect.Visual == view.VisualWave) == waves {
				paintEffect(&p.canvas, effect, picture.Seconds)
			}
		}
	}
	p.canvas.sprites = append(p.canvas.sprites, badges[:min(len(badges), maxSprites)]...)
}

func (p *effectPass) draw() {
	gl.UseProgram(p.paintProgram)
	gl.DepthMask(false)
	drawLayer(p.inWorld, &p.canvas.inWorld)
	gl.Disable(gl.DEPTH_TEST)
	drawLayer(p.overAll, &p.canvas.overAll)
	gl.Enable(gl.DEPTH_TEST)
	upload(p.sprites.instances, p.canvas.sprites, gl.STREAM_DRAW)
	gl.UseProgram(p.spriteProgram)
	p.sprites.drawInstances(gl.TRIANGLE_STRIP, 4, len(p.canvas.sprites))
	gl.DepthMask(true)
}

func drawLayer(b indexedBatch, from *layer) {
	if len(from.indices) > 0 {
		upload(b.vertices, from.vertices, gl.STREAM_DRAW)
		upload(b.indices, from.indices, gl.STREAM_DRAW)
		b.drawTriangles(len(from.indices))
	}
}
