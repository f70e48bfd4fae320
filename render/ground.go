//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/render/internal/levelmesh"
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

	looks levelLooks // the meshes with materials, which are not in triangles

	shadow          levelShadow
	shadowedProgram uint32
	shadowUniforms  shadowUniforms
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
		shadowUniforms:  newShadowUniforms(d, shadowed),
		looks:           newLevelLooks(d),
		floorProgram:    d.program("floor"),
		skyProgram:      d.program("sky"),
		levelProgram:    d.program("level"),
		screen:          d.batch(nil, nil),
		triangles:       d.indexedBatch(layout{floats(3), floats(1)}),
	}
}

// prepare comes before the picture is begun, since it may draw elsewhere.
func (p *groundPass) prepare(s *Scene, q *quality) {
	p.looks.textures.setOneMipmap(q.onCPU)
	if s.Level != p.level {
		p.upload(s.Level)
	}
	if s.Level != nil && !s.Off.has(Shadows) {
		p.shadow.update(p, s.ceiling())
	}
}

func (p *groundPass) draw(s *Scene, l *projector) {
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
	if !s.Off.has(Shadows) {
		gl.UseProgram(p.shadowedProgram)
		p.shadowUniforms.set(&p.shadow, l)
	}
	gl.Enable(gl.CLIP_DISTANCE0)
	gl.Enable(gl.CULL_FACE)
	p.triangles.drawTriangles(p.indices)
	gl.Disable(gl.CULL_FACE)
	p.looks.draw(s, &p.shadow, l)
	gl.Disable(gl.CLIP_DISTANCE0)
}

// showsLooks reports whether the level has materials, and so may be of any colour.
func (p *groundPass) showsLooks() bool { return len(p.looks.groups) > 0 }

// fillScreen writes no depth: nothing is ever under the arena's floor.
func (p *groundPass) fillScreen(program uint32) {
	gl.UseProgram(program)
	gl.Disable(gl.DEPTH_TEST)
	p.screen.draw(3)
	gl.Enable(gl.DEPTH_TEST)
}

func (p *groundPass) upload(level *Level) {
	var meshes []Mesh
	if level != nil {
		meshes = level.Meshes
	}
	var vertices []levelVertex
	var indices []uint32
	var merged levelmesh.Builder
	for _, mesh := range meshes {
		if levelmesh.Covers(mesh.Look, len(mesh.Indices)) {
			merged.Add(mesh.Vertices, mesh.Indices, mesh.Look)
		} else {
			vertices, indices = appendMesh(vertices, indices, mesh)
		}
	}
	upload(p.triangles.vertices, vertices, gl.STATIC_DRAW)
	upload(p.triangles.indices, indices, gl.STATIC_DRAW)
	p.looks.upload(&merged)
	p.level = level
	p.indices = len(indices)
	p.low, p.high = boundsOf(meshes)
}

func boundsOf(meshes []Mesh) (low, high geom.Vec3) {
	empty := true
	for _, mesh := range meshes {
		for _, v := range mesh.Vertices {
			if empty {
				low, high = v, v
				empty = false
			}
			low = xyz(min(low.X, v.X), min(low.Y, v.Y), min(low.Z, v.Z))
			high = xyz(max(high.X, v.X), max(high.Y, v.Y), max(high.Z, v.Z))
		}
	}
	return low, high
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
