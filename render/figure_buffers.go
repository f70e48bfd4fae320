//go:build cgo

package render

import (
	"image"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/assets/model"
	"swarmlab/sim/view"
)

// figureLayout mirrors model.Vertex.
var figureLayout = layout{floats(3), floats(3), floats(2), floats(4), bytes(4)}

// figureBuffers is one model on the GPU.
type figureBuffers struct {
	objects device // separate from the renderer's, because they are freed with the model
	source  *model.Model
	parts   []figurePart
}

type figurePart struct {
	*model.Part
	batch   indexedBatch
	texture uint32
	color   view.Color // sRGB, like everything else that is drawn
}

// load replaces the model, unless it is the one already there. It may be nil.
func (b *figureBuffers) load(m *model.Model) {
	if m == b.source {
		return
	}
	b.release()
	b.source = m
	if m == nil {
		return
	}
	textures := map[*image.NRGBA]uint32{}
	for i := range m.Parts {
		part := &m.Parts[i]
		if textures[part.Texture] == 0 {
			textures[part.Texture] = b.uploadTexture(part.Texture)
		}
		batch := b.objects.indexedBatch(figureLayout)
		upload(batch.vertices, part.Vertices, gl.STATIC_DRAW)
		upload(batch.indices, part.Indices, gl.STATIC_DRAW)
		color := rgb(toSRGB(part.Color[0]), toSRGB(part.Color[1]), toSRGB(part.Color[2]))
		b.parts = append(b.parts, figurePart{part, batch, textures[part.Texture], color})
	}
}

// uploadTexture makes a repeating texture with mipmaps. It is plain white for a nil
// picture, and for one that the driver cannot hold.
func (b *figureBuffers) uploadTexture(picture *image.NRGBA) uint32 {
	var limit int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &limit)
	if picture == nil || picture.Rect.Empty() || max(picture.Rect.Dx(), picture.Rect.Dy()) > int(limit) {
		picture = &image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	}
	name := b.objects.texture(gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(picture.Stride/4))
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(picture.Rect.Dx()), int32(picture.Rect.Dy()),
		0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	gl.GenerateMipmap(gl.TEXTURE_2D)
	return name
}

func (b *figureBuffers) release() {
	b.objects.release()
	b.source, b.parts = nil, nil
}

func toSRGB(linear float32) float32 {
	if linear <= 0.0031308 {
		return 12.92 * linear
	}
	return float32(1.055*math.Pow(float64(linear), 1/2.4) - 0.055)
}
