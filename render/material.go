//go:build cgo

package render

import "github.com/go-gl/gl/v3.3-core/gl"

// material is what material.glsl reads of a surface.
type material struct {
	texture, emissiveTexture uint32
	emissive                 [3]float32 // sRGB
	cutoff                   float32    // 0 if it is opaque
}

// isRich reports whether the material has cut-outs or gives light. The others have programs of
// their own, since a shader that may discard a pixel is slower even where it does not.
func (m *material) isRich() bool { return m.cutoff > 0 || m.emissive != [3]float32{} }

// materialUniforms are those of material.glsl in one program.
type materialUniforms struct{ emissive, cutoff int32 }

func newMaterialUniforms(d *device, program uint32) materialUniforms {
	if d.err == nil {
		gl.UseProgram(program)
		gl.Uniform1i(d.uniform(program, "colorImage"), colorUnit)
		gl.Uniform1i(d.uniform(program, "emissiveImage"), emissiveUnit)
		gl.UseProgram(0)
	}
	return materialUniforms{d.uniform(program, "emissive"), d.uniform(program, "cutoff")}
}

// set needs the program to be in use.
func (u materialUniforms) set(m *material) {
	bindTexture(colorUnit, m.texture)
	bindTexture(emissiveUnit, m.emissiveTexture)
	gl.Uniform3fv(u.emissive, 1, &m.emissive[0])
	gl.Uniform1f(u.cutoff, m.cutoff)
}
