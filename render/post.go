//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/view"
)

// postPass turns the scene into the result, with bloom, flashes and tone mapping.
type postPass struct {
	screen                       batch
	brightProgram, blurProgram   uint32
	toneProgram                  uint32
	keep, flash, bloom, glowUnit int32 // uniforms
}

func newPostPass(d *device) postPass {
	blur, tone := d.program("glow"), d.program("tone")
	return postPass{
		screen: d.batch(nil, nil), brightProgram: d.program("glow", "BRIGHT"), blurProgram: blur, toneProgram: tone,
		keep: d.uniform(blur, "keep"), flash: d.uniform(tone, "flash"), bloom: d.uniform(tone, "bloom"), glowUnit: d.uniform(tone, "glow"),
	}
}

// draw blurs the bright parts down through ever smaller surfaces, and back up, adding each to the one above.
func (p *postPass) draw(t *target, bloom float32, flash view.Color) {
	pass := func(from, to *surface) {
		to.bind()
		gl.BindTexture(gl.TEXTURE_2D, from.texture)
		p.screen.draw(gl.TRIANGLES, 3)
	}
	gl.Disable(gl.BLEND)
	gl.UseProgram(p.brightProgram)
	pass(&t.scene, &t.glows[0])
	gl.UseProgram(p.blurProgram)
	gl.Uniform1f(p.keep, 0)
	for i := 1; i < len(t.glows); i++ {
		pass(&t.glows[i-1], &t.glows[i])
	}
	gl.Enable(gl.BLEND)
	gl.Uniform1f(p.keep, 0.35)
	for i := len(t.glows) - 1; i > 0; i-- {
		pass(&t.glows[i], &t.glows[i-1])
	}

	gl.Disable(gl.BLEND)
	gl.UseProgram(p.toneProgram)
	gl.Uniform1i(p.glowUnit, 1)
	gl.Uniform1f(p.bloom, bloom)
	gl.Uniform3f(p.flash, flash.R, flash.G, flash.B)
	gl.ActiveTexture(gl.TEXTURE1)
	gl.BindTexture(gl.TEXTURE_2D, t.glows[0].texture)
	gl.ActiveTexture(gl.TEXTURE0)
	pass(&t.scene, &t.result)
	gl.Enable(gl.BLEND)
}
