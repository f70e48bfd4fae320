//go:build cgo

package render

import "github.com/go-gl/gl/v3.3-core/gl"

// The bits of the stencil buffer.
const (
	heroBit = 1 << iota
	shadowBit
)

// withStencil draws only on pixels that have none of the bits in avoid, and gives them those in mark.
func withStencil(avoid, mark uint32, draw func()) {
	gl.Enable(gl.STENCIL_TEST)
	if avoid == mark { // the bits are known to be clear
		gl.StencilFunc(gl.EQUAL, 0, avoid)
		gl.StencilOp(gl.KEEP, gl.KEEP, gl.INVERT)
	} else {
		gl.StencilFunc(gl.EQUAL, int32(mark), avoid)
		gl.StencilOp(gl.KEEP, gl.KEEP, gl.REPLACE)
	}
	gl.StencilMask(mark)
	draw()
	gl.StencilMask(0xff)
	gl.Disable(gl.STENCIL_TEST)
}
