//go:build cgo

package windowtest

import "github.com/go-gl/gl/v3.3-core/gl"

// CountObjects returns how many OpenGL objects the current context holds.
func CountObjects() (count int) {
	const highestName = 5000 // drivers count up from 1
	for name := uint32(1); name < highestName; name++ {
		for _, exists := range []func(uint32) bool{
			gl.IsBuffer, gl.IsTexture, gl.IsProgram, gl.IsShader, gl.IsVertexArray, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsQuery,
		} {
			if exists(name) {
				count++
			}
		}
	}
	return count
}

// OpenGLError returns the code of an error that the current context has raised since the last call, or 0.
func OpenGLError() uint32 { return gl.GetError() }
