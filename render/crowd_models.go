//go:build cgo

package render

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/assets/crowd"
	"swarmlab/sim/geom"
)

// poseColumns is the width of a texture of poses, as in crowd.glsl. Every driver allows 1024 rows.
const poseColumns = 1024

// modelBuffers is one baked model on the GPU.
type modelBuffers struct {
	objects device // separate from the renderer's, because they are freed with the model
	meshes  [crowd.Details]meshBuffers
}

type meshBuffers struct {
	indexedBatch
	poses             uint32 // a texture: each vertex of each frame, with its normal packed in the fourth part
	vertices, corners int
}

// modelCache holds the models that the last scene used.
type modelCache map[*crowd.Model]*modelBuffers

// keep uploads the models that are new, and frees those that have gone.
func (c modelCache) keep(models []*crowd.Model) {
	for model, buffers := range c {
		if !slices.Contains(models, model) {
			buffers.objects.release()
			delete(c, model)
		}
	}
	for _, model := range models {
		if model != nil && c[model] == nil {
			c[model] = uploadModel(model)
		}
	}
}

func uploadModel(model *crowd.Model) *modelBuffers {
	b := new(modelBuffers)
	for detail := range model.Meshes {
		mesh := &model.Meshes[detail]
		batch := b.objects.indexedBatch(layout{bytes(4), bytes(4)})
		upload(batch.vertices, mesh.Paints, gl.STATIC_DRAW)
		upload(batch.indices, mesh.Indices, gl.STATIC_DRAW)

		rows := len(mesh.Poses)/poseColumns + 1
		texels := make([][4]float32, rows*poseColumns)
		for i, pose := range mesh.Poses {
			texels[i] = [4]float32{pose.Position.X, pose.Position.Y, pose.Position.Z, packNormal(pose.Normal)}
		}
		poses := b.objects.texture(gl.NEAREST)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, poseColumns, int32(rows), 0, gl.RGBA, gl.FLOAT, gl.Ptr(&texels[0][0]))
		b.meshes[detail] = meshBuffers{batch, poses, len(mesh.Paints), len(mesh.Indices)}
	}
	return b
}

// packNormal makes three bytes one whole number, which a float holds exactly.
func packNormal(n geom.Vec3) float32 {
	return float32(int(toByte(n.X/2+0.5)) | int(toByte(n.Y/2+0.5))<<8 | int(toByte(n.Z/2+0.5))<<16)
}
