//go:build cgo

package render

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/assets/crowd"
	"swarmlab/render/internal/srgb"
	"swarmlab/sim/geom"
)

// poseColumns is the width of a texture of poses, as in crowd.glsl. The largest mesh fills about 1000 rows.
const poseColumns = 2048

// modelBuffers is one baked model on the GPU.
type modelBuffers struct {
	objects  device // separate from the renderer's, because they are freed with the model
	textures textureCache
	meshes   []meshBuffers // by level of detail
}

type meshBuffers struct {
	indexedBatch
	poses    uint32 // a texture: each vertex of each frame, with its normal packed in the fourth part
	vertices int
	runs     []meshRun
	closed   bool
}

// meshRun is the triangles of one material. With no texture, the vertices' paints colour them.
type meshRun struct {
	material
	first, indices int
}

func (r *meshRun) isTextured() bool { return r.texture != 0 }

// texelLocation is where crowd.glsl reads a crowd.Texel, after the actor's fields.
const texelLocation = 2 + len(actorFields)

// modelCache holds the models that the last scene used.
type modelCache map[*crowd.Model]*modelBuffers

// keep uploads the models that are new, and frees those that have gone.
func (c modelCache) keep(models []*crowd.Model) {
	for model, buffers := range c {
		if !slices.Contains(models, model) {
			buffers.objects.release()
			buffers.textures.release()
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
	for level := range model.Levels() {
		mesh := model.Level(level)
		batch := b.objects.indexedBatch(layout{fourBytes(), fourBytes()})
		upload(batch.vertices, mesh.Paints, gl.STATIC_DRAW)
		upload(batch.indices, append(make([]uint32, bufferStart/indexBytes), mesh.Indices...), gl.STATIC_DRAW)
		if mesh.Texels != nil {
			upload(b.objects.attach(layout{floats(2), fourBytes()}, texelLocation, 0), mesh.Texels, gl.STATIC_DRAW)
		}
		b.meshes = append(b.meshes, meshBuffers{batch, b.uploadPoses(mesh.Poses), len(mesh.Paints), b.uploadRuns(mesh), mesh.Closed})
	}
	return b
}

func (b *modelBuffers) uploadPoses(poses []crowd.Pose) (texture uint32) {
	rows := len(poses)/poseColumns + 1
	texels := make([][4]float32, rows*poseColumns)
	for i, pose := range poses {
		texels[i] = [4]float32{pose.Position.X, pose.Position.Y, pose.Position.Z, packNormal(pose.Normal)}
	}
	texture = b.objects.texture(gl.NEAREST)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, poseColumns, int32(rows), 0, gl.RGBA, gl.FLOAT, gl.Ptr(&texels[0][0]))
	return texture
}

func (b *modelBuffers) uploadRuns(mesh *crowd.Mesh) (runs []meshRun) {
	if len(mesh.Runs) == 0 {
		return []meshRun{{indices: len(mesh.Indices)}}
	}
	first := 0
	for _, run := range mesh.Runs {
		uploaded := meshRun{first: first, indices: run.Indices}
		if m := run.Material; m.IsTextured() {
			uploaded.material = material{b.textures.get(m.Texture, false), b.textures.get(m.EmissiveTexture, false), srgb.Color(m.Emissive), m.Cutoff}
		}
		runs = append(runs, uploaded)
		first += run.Indices
	}
	return runs
}

// packNormal makes three bytes one whole number, which a float holds exactly.
func packNormal(n geom.Vec3) float32 {
	return float32(int(toByte(n.X/2+0.5)) | int(toByte(n.Y/2+0.5))<<8 | int(toByte(n.Z/2+0.5))<<16)
}
