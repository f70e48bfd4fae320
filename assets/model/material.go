package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
)

const (
	maxTextureSide = 8192
	maxPixels      = 1 << 27 // in all of a model's textures
)

func (r *reader) readMaterial(part *Part, primitive *gltf.Primitive) error {
	part.Color = [4]float32{1, 1, 1, 1}
	if primitive.Material == nil {
		return nil
	}
	material, err := gltffile.At(r.file.Materials, *primitive.Material, "material")
	if err != nil {
		return err
	}
	surface := cmp.Or(material.PBRMetallicRoughness, new(gltf.PBRMetallicRoughness))
	for i, channel := range surface.BaseColorFactorOrDefault() {
		part.Color[i] = float32(min(max(channel, 0), 1))
	}
	for i, channel := range material.EmissiveFactor {
		part.Emissive[i] = float32(min(max(channel, 0), 1))
	}
	part.Material, part.DoubleSided = material.Name, material.DoubleSided
	if part.Emissive != [3]float32{} {
		if part.EmissiveTexture, err = r.readTexture(part, primitive, material.EmissiveTexture); err != nil {
			return err
		}
	}
	part.Texture, err = r.readTexture(part, primitive, surface.BaseColorTexture) // last, so that its coordinates win
	return err
}

// readTexture returns a texture's image, or nil for none, and gives the part its coordinates.
func (r *reader) readTexture(part *Part, primitive *gltf.Primitive, use *gltf.TextureInfo) (*image.NRGBA, error) {
	if use == nil {
		return nil, nil
	}
	texture, err := gltffile.At(r.file.Textures, use.Index, "texture")
	if err != nil {
		return nil, err
	}
	if texture.Source == nil {
		return nil, errors.New("its texture is neither PNG nor JPEG; export it again with one of those image formats")
	}
	pixels, err := r.image(*texture.Source)
	if err != nil {
		return nil, fmt.Errorf("image %d: %w", *texture.Source, err)
	}
	return pixels, r.readUV(part, primitive, use)
}

// readVertexColors drops their alpha, if they have one.
func (r *reader) readVertexColors(part *Part, primitive *gltf.Primitive) error {
	index, present := primitive.Attributes[gltf.COLOR_0]
	if !present {
		return nil
	}
	kind := gltf.AccessorVec3
	if accessor, err := gltffile.At(r.file.Accessors, index, "accessor"); err == nil && accessor.Type == gltf.AccessorVec4 {
		kind = gltf.AccessorVec4
	}
	values, err := r.attribute(primitive, gltf.COLOR_0, kind, len(part.Vertices))
	for color := range slices.Chunk(values, kind.Components()) {
		part.VertexColors = append(part.VertexColors, [3]float32(color))
	}
	return err
}

// readUV applies KHR_texture_transform, which quantised files use to restore their coordinates.
func (r *reader) readUV(part *Part, primitive *gltf.Primitive, use *gltf.TextureInfo) error {
	fit := struct {
		Offset, Scale [2]float32
		Rotation      float64
		TexCoord      int
	}{Scale: [2]float32{1, 1}, TexCoord: use.TexCoord}
	if raw, present := use.Extensions["KHR_texture_transform"].(json.RawMessage); present {
		if err := json.Unmarshal(raw, &fit); err != nil {
			return fmt.Errorf("its texture transform is damaged: %w", err)
		}
	}
	values, err := r.attribute(primitive, fmt.Sprint("TEXCOORD_", fit.TexCoord), gltf.AccessorVec2, len(part.Vertices))
	sin := float32(math.Sin(fit.Rotation))
	cos := float32(math.Cos(fit.Rotation))
	for i := range len(values) / 2 {
		u, v := values[2*i]*fit.Scale[0], values[2*i+1]*fit.Scale[1]
		part.Vertices[i].UV = [2]float32{fit.Offset[0] + cos*u + sin*v, fit.Offset[1] - sin*u + cos*v}
	}
	return err
}

func (r *reader) image(index int) (*image.NRGBA, error) {
	if known := r.images[index]; known != nil {
		return known, nil
	}
	declared, err := gltffile.At(r.file.Images, index, "image")
	if err != nil {
		return nil, err
	}
	data, err := r.file.ImageData(declared, r.open)
	if err != nil {
		return nil, err
	}
	measure, decode := png.DecodeConfig, png.Decode
	if bytes.HasPrefix(data, []byte("\xff\xd8")) {
		measure, decode = jpeg.DecodeConfig, jpeg.Decode
	}
	size, err := measure(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or neither PNG nor JPEG: %w", err)
	}
	if max(size.Width, size.Height) > maxTextureSide || min(size.Width, size.Height) < 1 {
		return nil, fmt.Errorf("it is %d by %d pixels, and a side must be from 1 to %d", size.Width, size.Height, maxTextureSide)
	}
	r.pixels += size.Width * size.Height
	if r.pixels > maxPixels {
		return nil, fmt.Errorf("the textures have more than the limit of %d pixels; export them smaller", maxPixels)
	}
	decoded, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	pixels, ready := decoded.(*image.NRGBA)
	if !ready {
		pixels = image.NewNRGBA(decoded.Bounds())
		draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	}
	r.images[index] = pixels
	return pixels, nil
}
