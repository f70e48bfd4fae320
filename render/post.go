//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/view"
)

// postExposure is how much tone.glsl and overlay.glsl brighten the middle of the picture.
const postExposure = 1.12

// postPass turns the scene into the result, with bloom, flashes and tone mapping.
type postPass struct {
	screen                     batch
	brightProgram, blurProgram uint32
	enlargeProgram             uint32
	keep, enlargeKeep          int32 // uniforms
	tone, shade, overlay       finishProgram
	noGlow                     surface // one black texel
}

// finishProgram is tone.glsl or overlay.glsl, with their uniforms.
type finishProgram struct {
	name                         uint32
	flash, bloom, glow, wideGlow int32
}

func newFinishProgram(d *device, name string, defines ...string) finishProgram {
	p := d.program(name, defines...)
	return finishProgram{p, d.uniform(p, "flash"), d.uniform(p, "bloom"), d.uniform(p, "glow"), d.uniform(p, "wideGlow")}
}

func (p *finishProgram) use(bloom float32, flash view.Color) {
	gl.UseProgram(p.name)
	gl.Uniform1i(p.glow, 1)
	gl.Uniform1i(p.wideGlow, 2)
	gl.Uniform1f(p.bloom, bloom)
	gl.Uniform3f(p.flash, flash.R, flash.G, flash.B)
}

func newPostPass(d *device) postPass {
	blur, enlarge := d.program("glow"), d.program("glow", "ONE_TAP")
	noGlow := d.surface()
	noGlow.allocate(1, 1, gl.RGBA8)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	return postPass{
		noGlow:         noGlow,
		screen:         d.batch(nil, nil),
		brightProgram:  d.program("glow", "BRIGHT"),
		blurProgram:    blur,
		keep:           d.uniform(blur, "keep"),
		enlargeProgram: enlarge,
		enlargeKeep:    d.uniform(enlarge, "keep"),
		tone:           newFinishProgram(d, "tone"),
		shade:          newFinishProgram(d, "overlay", "SHADE"),
		overlay:        newFinishProgram(d, "overlay"),
	}
}

func (p *postPass) pass(from, to *surface) {
	to.bind()
	gl.BindTexture(gl.TEXTURE_2D, from.texture)
	p.screen.draw(3)
}

func (p *postPass) draw(t *target, bloom float32, flash view.Color) {
	// Without bloom the target's glows are not written, and may hold NaN, which a factor of 0 does not cancel.
	narrow, wide := &p.noGlow, &p.noGlow
	if bloom > 0 {
		p.blur(t)
		narrow, wide = &t.glows[0], &t.glows[len(t.glows)-1]
	}
	bindTexture(1, narrow.texture)
	bindTexture(2, wide.texture)
	if t.scene != t.result {
		gl.Disable(gl.BLEND)
		p.tone.use(bloom, flash)
		p.pass(&t.scene, &t.result)
		gl.Enable(gl.BLEND)
		return
	}
	t.result.bind()
	gl.BindTexture(gl.TEXTURE_2D, 0)
	gl.BlendFuncSeparate(gl.DST_COLOR, gl.SRC_COLOR, gl.ONE, gl.ZERO)
	p.shade.use(bloom, flash)
	p.screen.draw(3)
	gl.BlendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_COLOR, gl.ZERO, gl.ONE)
	p.overlay.use(bloom, flash)
	p.screen.drawQuads(int((wide.width + 1) / 2 * ((wide.height + 1) / 2)))
	setDefaultBlend()
}

// blur takes the bright parts down through ever smaller surfaces, and back up, adding each to the one above.
func (p *postPass) blur(t *target) {
	gl.Disable(gl.BLEND)
	gl.UseProgram(p.brightProgram)
	p.pass(&t.scene, &t.glows[0])
	gl.UseProgram(p.blurProgram)
	gl.Uniform1f(p.keep, 0)
	for i := 1; i < len(t.glows); i++ {
		p.pass(&t.glows[i-1], &t.glows[i])
	}
	gl.Enable(gl.BLEND)
	gl.Uniform1f(p.keep, 0.35)
	for i := len(t.glows) - 1; i > 0; i-- {
		if i == 1 { // the largest surface costs most, and its input is already smooth
			gl.UseProgram(p.enlargeProgram)
			gl.Uniform1f(p.enlargeKeep, 0.35)
		}
		p.pass(&t.glows[i], &t.glows[i-1])
	}
}
