//go:build cgo

package render

import "github.com/go-gl/gl/v3.3-core/gl"

// surface is a texture that can be drawn into.
type surface struct {
	texture, framebuffer uint32
	width, height        int32
}

func (d *device) surface() surface {
	return surface{texture: d.texture(gl.LINEAR), framebuffer: d.create(gl.GenFramebuffers, gl.DeleteFramebuffers)}
}

// allocate makes the surface black, since new storage may hold anything. It leaves its framebuffer bound.
func (s *surface) allocate(width, height, format int32) {
	s.width, s.height = max(width, 1), max(height, 1)
	gl.BindTexture(gl.TEXTURE_2D, s.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, s.width, s.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, s.texture, 0)
	black := [4]float32{0, 0, 0, 1}
	gl.Disable(gl.SCISSOR_TEST)
	gl.ClearBufferfv(gl.COLOR, 0, &black[0])
}

func (s *surface) bind() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.Viewport(0, 0, s.width, s.height)
}

// target is the picture that is made, with the buffers behind it.
type target struct {
	setup               targetSetup
	maxSize, maxSamples int32
	result              surface
	objects             device  // all the rest, which is made anew for each setup
	scene               surface // before tone mapping; without that, the result
	drawn               uint32  // the framebuffer that passes draw to: the scene's, unless it is multisampled
	glows               [3]surface
	backdrop            backdrop
}

type targetSetup struct {
	width, height, samples, format int32
	post, keepsBackdrop            bool
}

func newTarget(d *device) *target {
	t := &target{result: d.surface()}
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &t.maxSize)
	gl.GetIntegerv(gl.MAX_SAMPLES, &t.maxSamples)
	t.prepare(1, 1, &lightQuality, false)
	d.deletions = append(d.deletions, t.objects.release)
	return t
}

// prepare returns the size that the target now has.
func (t *target) prepare(width, height int, q *quality, post bool) (int, int) {
	width = min(max(width, 1), int(t.maxSize))
	height = min(max(height, 1), int(t.maxSize))
	setup := targetSetup{int32(width), int32(height), min(q.samples, t.maxSamples), gl.RGBA8, post, q.onCPU}
	if post && q.hdr {
		setup.format = gl.RGBA16F
	}
	if setup != t.setup {
		t.setup = setup
		t.rebuild()
	}
	return width, height
}

func (t *target) rebuild() {
	d, s := &t.objects, t.setup
	d.release()
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.result.framebuffer)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, 0)
	t.result.allocate(s.width, s.height, gl.RGBA8)
	t.scene = t.result
	if s.post {
		for i := range t.glows {
			t.glows[i] = d.surface()
			t.glows[i].allocate(s.width>>(2+i), s.height>>(2+i), s.format)
		}
	}
	if s.format != gl.RGBA8 {
		t.scene = d.surface()
		t.scene.allocate(s.width, s.height, s.format)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.scene.framebuffer)
	attach := func(attachment, format uint32) {
		renderbuffer := d.create(gl.GenRenderbuffers, gl.DeleteRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, s.samples, format, s.width, s.height)
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer)
	}
	t.drawn = t.scene.framebuffer
	if s.samples > 0 {
		t.drawn = d.create(gl.GenFramebuffers, gl.DeleteFramebuffers)
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.drawn)
		attach(gl.COLOR_ATTACHMENT0, uint32(s.format))
	}
	attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8)
	t.backdrop = backdrop{}
	if s.keepsBackdrop {
		t.backdrop.copy = d.surface()
		t.backdrop.copy.allocate(s.width, s.height, s.format)
		attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
}

// begin leaves the colours as they were, because the ground pass covers them all.
func (t *target) begin() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.drawn)
	gl.Viewport(0, 0, t.setup.width, t.setup.height)
	gl.Clear(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
}

// resolve completes the scene.
func (t *target) resolve() {
	if s := t.setup; s.samples > 0 {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.scene.framebuffer)
		gl.BlitFramebuffer(0, 0, s.width, s.height, 0, 0, s.width, s.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
}
