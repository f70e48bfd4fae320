//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/render/internal/levelmesh"
)

// levelLooks draws the meshes of a level that have materials, in a call for each material.
type levelLooks struct {
	lit, shadowed lookPrograms
	triangles     indexedBatch
	groups        []lookGroup
	textures      *textureCache
}

// lookGroup is the triangles of one material.
type lookGroup struct {
	material
	doubleSided    bool
	first, indices int
}

type lookPrograms struct{ simple, rich lookProgram }

// lookProgram is level_look.glsl, with its uniforms.
type lookProgram struct {
	name                uint32
	material            materialUniforms
	shadow              shadowUniforms
	finish, doubleSided int32
}

func newLookProgram(d *device, defines ...string) lookProgram {
	p := d.program("level_look", defines...)
	return lookProgram{p, newMaterialUniforms(d, p), newShadowUniforms(d, p), d.uniform(p, "finish"), d.uniform(p, "doubleSided")}
}

func newLevelLooks(d *device) levelLooks {
	p := levelLooks{
		lit:       lookPrograms{newLookProgram(d), newLookProgram(d, "RICH")},
		shadowed:  lookPrograms{newLookProgram(d, "SHADOWED"), newLookProgram(d, "SHADOWED", "RICH")},
		triangles: d.indexedBatch(layout{floats(3), floats(2), fourBytes(), signedBytes(4)}),
		textures:  &textureCache{},
	}
	d.deletions = append(d.deletions, p.textures.release)
	return p
}

// upload replaces the triangles. Textures that the last level had too stay where they are.
func (p *levelLooks) upload(merged *levelmesh.Builder) {
	var indices []uint32
	p.groups = p.groups[:0]
	for _, group := range merged.Groups {
		m := &group.Material
		uploaded := material{p.textures.get(m.Texture, m.Clamped), p.textures.get(m.EmissiveTexture, m.Clamped), m.Emissive, m.Cutoff}
		p.groups = append(p.groups, lookGroup{uploaded, m.DoubleSided, len(indices), len(group.Indices)})
		indices = append(indices, group.Indices...)
	}
	p.textures.sweep()
	upload(p.triangles.vertices, merged.Vertices, gl.STATIC_DRAW)
	upload(p.triangles.indices, indices, gl.STATIC_DRAW)
}

// finishOf returns the uniform of that name in level_look.glsl.
func finishOf(s *Scene) [3]float32 {
	finish := [3]float32{1, 0, 0}
	if !s.Off.has(PostProcessing) {
		finish = [3]float32{1 / postExposure, 0, 1}
	}
	if s.Cells != nil {
		finish[1] = 1
	}
	return finish
}

func (p *levelLooks) draw(s *Scene, shadow *levelShadow, l *projector) {
	programs := &p.shadowed
	if s.Off.has(Shadows) {
		programs = &p.lit
	}
	finish := finishOf(s)
	for i := range p.groups {
		group := &p.groups[i]
		program := &programs.simple
		if group.isRich() {
			program = &programs.rich
		}
		gl.UseProgram(program.name)
		gl.Uniform3fv(program.finish, 1, &finish[0])
		program.material.set(&group.material)
		program.shadow.set(shadow, l)
		if group.doubleSided {
			gl.Uniform1i(program.doubleSided, 1)
		} else {
			gl.Uniform1i(program.doubleSided, 0)
			gl.Enable(gl.CULL_FACE)
		}
		p.triangles.drawRange(group.first, group.indices)
		gl.Disable(gl.CULL_FACE)
	}
}
