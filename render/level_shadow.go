//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
)

const levelShadowSide = 2048 // texels

// levelShadow is the level's shadow map. It is drawn again only when the level or the height of its cut changes.
type levelShadow struct {
	solid, cutOut        casterProgram
	texture, framebuffer uint32

	level  *Level
	cut    float32
	matrix mgl32.Mat4 // from the world to the light's clip space
	texel  float32    // metres
}

// casterProgram is shadow_caster.glsl, with its uniforms.
type casterProgram struct {
	name        uint32
	matrix, cut int32
	material    materialUniforms
}

func newCasterProgram(d *device, defines ...string) casterProgram {
	p := d.program("shadow_caster", defines...)
	return casterProgram{p, d.uniform(p, "toLightSpace"), d.uniform(p, "cut"), newMaterialUniforms(d, p)}
}

func (p *casterProgram) use(s *levelShadow) {
	gl.UseProgram(p.name)
	gl.UniformMatrix4fv(p.matrix, 1, false, &s.matrix[0])
	gl.Uniform1f(p.cut, s.cut)
}

// shadowUniforms are those of a program that reads the shadow map.
type shadowUniforms struct{ matrix, texel int32 }

func newShadowUniforms(d *device, program uint32) shadowUniforms {
	return shadowUniforms{d.uniform(program, "toLightSpace"), d.uniform(program, "shadowTexel")}
}

// set needs the program to be in use.
func (u shadowUniforms) set(s *levelShadow, l *projector) {
	matrix := s.matrix.Mul4(mgl32.Translate3D(l.eye.X, l.eye.Y, l.eye.Z))
	gl.UniformMatrix4fv(u.matrix, 1, false, &matrix[0])
	gl.Uniform1f(u.texel, s.texel)
	gl.BindTexture(gl.TEXTURE_2D, s.texture)
}

func newLevelShadow(d *device) levelShadow {
	s := levelShadow{
		solid:       newCasterProgram(d),
		cutOut:      newCasterProgram(d, "RICH"),
		texture:     d.texture(gl.LINEAR),
		framebuffer: d.create(gl.GenFramebuffers, gl.DeleteFramebuffers),
	}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT16, levelShadowSide, levelShadowSide, 0,
		gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, nil)
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, s.texture, 0)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	return s
}

// update redraws the shadow map if it is out of date. If it does, it leaves its own framebuffer bound.
func (s *levelShadow) update(p *groundPass, cut float32) {
	if s.level == p.level && s.cut == cut {
		return
	}
	s.level, s.cut = p.level, cut
	middle := lerp3(p.low, p.high, 0.5)
	radius := p.high.Sub(p.low).Len()/2 + 1
	s.matrix = lightSpace(middle, radius)
	s.texel = 2 * radius / levelShadowSide

	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.Viewport(0, 0, levelShadowSide, levelShadowSide)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	s.solid.use(s)
	gl.Enable(gl.CLIP_DISTANCE0)
	p.triangles.drawTriangles(p.indices)
	for i := range p.looks.groups {
		group := &p.looks.groups[i]
		if group.cutoff > 0 {
			s.cutOut.use(s)
			s.cutOut.material.set(&group.material)
		} else {
			s.solid.use(s)
		}
		p.looks.triangles.drawRange(group.first, group.indices)
	}
	gl.Disable(gl.CLIP_DISTANCE0)
}

// lightSpace returns the orthographic view from the light that just holds a sphere.
func lightSpace(middle geom.Vec3, radius float32) mgl32.Mat4 {
	center := vec4(middle, 0).Vec3()
	return mgl32.Ortho(-radius, radius, -radius, radius, -radius, radius).
		Mul4(mgl32.LookAtV(center, center.Sub(vec4(toLight, 0).Vec3()), mgl32.Vec3{0, 1, 0}))
}
