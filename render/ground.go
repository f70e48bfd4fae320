//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
)

// groundPass fills the picture, with the arena's floor or with a level under the night sky.
type groundPass struct {
	floorProgram, skyProgram, levelProgram uint32
	screen                                 batch
	triangles                              indexedBatch
	level                                  *Level // the one in triangles
	indices                                int
	low, high                              geom.Vec3 // its bounds

	shadow                    levelShadow
	shadowedProgram           uint32
	shadowMatrix, shadowTexel int32 // its uniforms
}

type levelVertex struct {
	position geom.Vec3
	role     float32
}

func newGroundPass(d *device) groundPass {
	shadowed := d.program("level", "SHADOWED")
	return groundPass{
		shadow:          newLevelShadow(d),
		shadowedProgram: shadowed,
		shadowMatrix:    d.uniform(shadowed, "toLightSpace"),
		shadowTexel:     d.uniform(shadowed, "shadowTexel"),
		floorProgram:    d.program("floor"),
		skyProgram:      d.program("sky"),
		levelProgram:    d.program("level"),
		screen:          d.batch(nil, nil),
		triangles:       d.indexedBatch(layout{floats(3), floats(1)}),
	}
}

// prepare comes before the picture is begun, since it may draw elsewhere.
func (p *groundPass) prepare(s *Scene) {
	if s.Level != p.level {
		p.upload(s.Level)
	}
	if s.Level != nil && !s.Off.has(Shadows) {
		p.shadow.update(p, s.ceiling())
	}
}

func (p *groundPass) draw(shadows bool, l *projector) {
	gl.Disable(gl.BLEND)
	defer gl.Enable(gl.BLEND)
	if p.level == nil || p.level.OnArena {
		p.fillScreen(p.floorProgram)
	} else {
		p.fillScreen(p.skyProgram)
	}
	if p.level == nil {
		return
	}
	gl.UseProgram(p.levelProgram)
	if shadows {
		matrix := p.shadow.matrix.Mul4(mgl32.Translate3D(l.eye.X, l.eye.Y, l.eye.Z))
		gl.UseProgram(p.shadowedProgram)
		gl.UniformMatrix4fv(p.shadowMatrix, 1, false, &matrix[0])
		gl.Uniform1f(p.shadowTexel, p.shadow.texel)
		gl.BindTexture(gl.TEXTURE_2D, p.shadow.texture)
	}
	gl.Enable(gl.CULL_FACE)
	gl.Enable(gl.CLIP_DISTANCE0)
	p.triangles.drawTriangles(p.indices)
	gl.Disable(gl.CLIP_DISTANCE0)
	gl.Disable(gl.CULL_FACE)
}

// fillScreen writes no depth: nothing is ever under the arena's floor.
func (p *groundPass) fillScreen(program uint32) {
	gl.UseProgram(program)
	gl.Disable(gl.DEPTH_TEST)
	p.screen.draw(3)
	gl.Enable(gl.DEPTH_TEST)
}

func (p *groundPass) upload(level *Level) {
	var vertices []levelVertex
	var indices []uint32
	if level != nil {
		for _, mesh := range level.Meshes {
			vertices, indices = appendMesh(vertices, indices, mesh)
		}
	}
	upload(p.triangles.vertices, vertices, gl.STATIC_DRAW)
	upload(p.triangles.indices, indices, gl.STATIC_DRAW)
	p.level, p.indices = level, len(indices)
	for i, vertex := range vertices {
		v := vertex.position
		if i == 0 {
			p.low, p.high = v, v
		}
		p.low = xyz(min(p.low.X, v.X), min(p.low.Y, v.Y), min(p.low.Z, v.Z))
		p.high = xyz(max(p.high.X, v.X), max(p.high.Y, v.Y), max(p.high.Z, v.Z))
	}
}

// appendMesh drops triangles that name a missing vertex, which can crash a driver.
func appendMesh(vertices []levelVertex, indices []uint32, mesh Mesh) ([]levelVertex, []uint32) {
	first := uint32(len(vertices))
	for _, position := range mesh.Vertices {
		vertices = append(vertices, levelVertex{position, float32(mesh.Role)})
	}
	for rest := mesh.Indices; len(rest) >= 3; rest = rest[3:] {
		if max(rest[0], rest[1], rest[2]) < uint32(len(mesh.Vertices)) {
			indices = append(indices, first+rest[0], first+rest[1], first+rest[2])
		}
	}
	return vertices, indices
}
