//go:build cgo

package render

import "github.com/go-gl/gl/v3.3-core/gl"

// backdrop keeps what the ground pass has drawn, for as long as the camera, the hero's lamp and the level
// stay as they are. A software driver copies that many times faster than it draws it. The zero value keeps nothing.
type backdrop struct {
	copy surface // with depth and stencil, like the target
	last backdropKey
	kept bool // copy is of last
}

// backdropKey is all that the ground pass reads.
type backdropKey struct {
	frame  frameUniforms
	level  *Level
	off    Features
	finish [3]float32
}

// draw fills the target, which must be bound and stays so, either from the copy or by calling ground.
func (b *backdrop) draw(target uint32, key backdropKey, ground func()) {
	still := b.copy.framebuffer != 0 && key == b.last
	b.last = key
	if still && b.kept {
		b.blit(b.copy.framebuffer, target)
	} else {
		ground()
		b.kept = still // so that a moving camera pays for no copies
		if still {
			b.blit(target, b.copy.framebuffer)
		}
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, target)
}

func (b *backdrop) blit(from, to uint32) {
	buffers := uint32(gl.COLOR_BUFFER_BIT)
	if b.last.level != nil { // the arena's floor writes no depth
		buffers |= gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to)
	gl.BlitFramebuffer(0, 0, b.copy.width, b.copy.height, 0, 0, b.copy.width, b.copy.height, buffers, gl.NEAREST)
}
