//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/view"
)

// effectPass draws everything translucent, in at most four calls.
type effectPass struct {
	canvas                      canvas
	painter                     painter
	flash                       view.Color // over the whole picture
	paintProgram, spriteProgram uint32
	onFloor, inWorld, overAll   indexedBatch
	sprites                     batch
}

func newEffectPass(d *device) effectPass {
	paint := layout{floats(3), fourBytes()}
	return effectPass{
		paintProgram:  d.program("paint"),
		spriteProgram: d.program("sprite"),
		onFloor:       d.indexedBatch(paint),
		inWorld:       d.indexedBatch(paint),
		overAll:       d.indexedBatch(paint),
		sprites:       d.batch(nil, layout{floats(4), fourBytes(), floats(1)}),
	}
}

// paint fills the canvas. Waves go first, so that a full canvas never loses one.
func (p *effectPass) paint(s *Scene, picture *view.Picture, hero *view.Hero, l *projector, q *quality) {
	p.canvas.reset(l, q.overdraw)
	p.painter = painter{canvas: &p.canvas, seconds: picture.Seconds}
	p.flash = view.Color{}
	paintHeroMarks(&p.canvas, hero, s.Aim)
	if s.Off.has(Effects) {
		return
	}
	if hero.Present && s.Figure != nil && len(s.Figure.Trail) > 1 {
		paintBladeTrail(&p.canvas, hero, s.Figure.Trail)
	}
	brightest := float32(0)
	for _, waves := range [...]bool{true, false} {
		for i := range picture.Effects {
			effect := &picture.Effects[i]
			if (effect.Visual == view.VisualWave) == waves {
				p.painter.paint(effect)
			}
			if flash := effect.Flash * (1 - smoothstep(0, 0.3, effect.Age)); flash > brightest {
				brightest = flash
				p.flash = shade(effect.Color, flash)
			}
		}
	}
}

func (p *effectPass) drawOnFloor() {
	gl.UseProgram(p.paintProgram)
	gl.DepthMask(false)
	drawLayer(p.onFloor, &p.canvas.onFloor)
	gl.DepthMask(true)
}

func (p *effectPass) draw() {
	gl.UseProgram(p.paintProgram)
	gl.DepthMask(false)
	gl.Disable(gl.DEPTH_TEST)
	drawLayer(p.overAll, &p.canvas.overAll)
	gl.Enable(gl.DEPTH_TEST)
	drawLayer(p.inWorld, &p.canvas.inWorld)
	upload(p.sprites.instances, p.canvas.sprites, gl.STREAM_DRAW)
	gl.UseProgram(p.spriteProgram)
	p.sprites.drawQuads(len(p.canvas.sprites))
	gl.DepthMask(true)
}

func drawLayer(b indexedBatch, from *layer) {
	if len(from.indices) > 0 {
		upload(b.vertices, from.vertices, gl.STREAM_DRAW)
		upload(b.indices, from.indices, gl.STREAM_DRAW)
		b.drawTriangles(len(from.indices))
	}
}
