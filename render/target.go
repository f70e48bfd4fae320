//go:build cgo

package render

import "github.com/go-gl/gl/v3.3-core/gl"

// target is the texture that is drawn into, with the buffers behind it.
type target struct {
	width, height, limit int32
	samples              int32
	texture, resolved    uint32 // the result, and the framebuffer that holds it
	drawn                uint32 // the framebuffer that passes draw to; resolved, unless it is multisampled
	color, depth         uint32 // its renderbuffers; color only when multisampled
}

func newTarget(d *device, samples int32) target {
	t := target{
		texture:  d.texture(gl.LINEAR),
		resolved: d.create(gl.GenFramebuffers, gl.DeleteFramebuffers),
		depth:    d.create(gl.GenRenderbuffers, gl.DeleteRenderbuffers),
	}
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &t.limit)
	gl.GetIntegerv(gl.MAX_SAMPLES, &t.samples)
	t.samples, t.drawn = min(t.samples, samples), t.resolved
	if t.samples > 0 {
		t.drawn = d.create(gl.GenFramebuffers, gl.DeleteFramebuffers)
		t.color = d.create(gl.GenRenderbuffers, gl.DeleteRenderbuffers)
	}
	t.resize(1, 1)
	return t
}

// resize returns the size that the target now has.
func (t *target) resize(width, height int) (int, int) {
	width, height = min(max(width, 1), int(t.limit)), min(max(height, 1), int(t.limit))
	if int32(width) == t.width && int32(height) == t.height {
		return width, height
	}
	t.width, t.height = int32(width), int32(height)
	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, t.width, t.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.resolved)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.drawn)
	t.attach(gl.DEPTH_STENCIL_ATTACHMENT, t.depth, gl.DEPTH24_STENCIL8)
	if t.samples > 0 {
		t.attach(gl.COLOR_ATTACHMENT0, t.color, gl.RGBA8)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	return width, height
}

func (t *target) attach(attachment, renderbuffer, format uint32) {
	gl.BindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, t.samples, format, t.width, t.height)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer)
}

// begin leaves the colours as they were, because the ground pass covers them all.
func (t *target) begin() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.drawn)
	gl.Viewport(0, 0, t.width, t.height)
	gl.Disable(gl.SCISSOR_TEST)
	gl.DepthMask(true)
	gl.Clear(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
}

func (t *target) end() {
	if t.samples > 0 {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.resolved)
		gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, t.width, t.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
}
