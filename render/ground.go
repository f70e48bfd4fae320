//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
)

// groundPass fills the picture, with the arena's floor or with a level under the night sky.
type groundPass struct {
	floorProgram, skyProgram, levelProgram uint32
	screen                                 batch
	triangles                              indexedBatch
	level                                  *Level // the one in triangles
	indices                                int
}

type levelVertex struct {
	position geom.Vec3
	role     float32
}

func newGroundPass(d *device) groundPass {
	return groundPass{
		floorProgram: d.program("floor"), skyProgram: d.program("sky"), levelProgram: d.program("level"),
		screen: d.batch(nil, nil), triangles: d.indexedBatch(layout{floats(3), floats(1)}),
	}
}

func (p *groundPass) draw(level *Level) {
	if level != p.level {
		p.upload(level)
	}
	gl.Disable(gl.BLEND)
	defer gl.Enable(gl.BLEND)
	if level == nil {
		p.fillScreen(p.floorProgram)
		return
	}
	p.fillScreen(p.skyProgram)
	gl.UseProgram(p.levelProgram)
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
	p.screen.draw(gl.TRIANGLES, 3)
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
