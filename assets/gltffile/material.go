package gltffile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"
)

// Material is what is drawn of a glTF material. Colours are linear, and multiply their textures.
type Material struct {
	Name            string
	Color           [4]float32
	Texture         *Texture // nil for none
	Emissive        [3]float32
	EmissiveTexture *Texture
	Cutoff          float32 // where the alpha is under this, nothing is drawn; 0 if it is opaque
	DoubleSided     bool
}

// Texture is a material's use of an image.
type Texture struct {
	Image   int    // in the file's images; -1 if it has none in a format that can be read
	UVs     string // the attribute that holds its coordinates
	Clamped bool   // it does not repeat

	offset, scale [2]float32
	sin, cos      float32
}

// Place applies KHR_texture_transform to some coordinates. Quantised files rely on it.
func (t *Texture) Place(u, v float32) [2]float32 {
	u, v = u*t.scale[0], v*t.scale[1]
	return [2]float32{t.offset[0] + t.cos*u + t.sin*v, t.offset[1] - t.sin*u + t.cos*v}
}

// blendCutoff stands in for blending, which is not drawn: what is mostly clear is left out.
const blendCutoff = 0.5

// Material returns the material of a primitive, or the default one.
func (f *File) Material(primitive *gltf.Primitive) (Material, error) {
	if primitive.Material == nil {
		return Material{Color: [4]float32{1, 1, 1, 1}}, nil
	}
	declared, err := At(f.Materials, *primitive.Material, "material")
	if err != nil {
		return Material{}, err
	}
	surface := cmp.Or(declared.PBRMetallicRoughness, new(gltf.PBRMetallicRoughness))
	color, texture := surface.BaseColorFactorOrDefault(), surface.BaseColorTexture
	if raw, present := declared.Extensions["KHR_materials_pbrSpecularGlossiness"].(json.RawMessage); present {
		older := struct {
			DiffuseFactor  [4]float64
			DiffuseTexture *gltf.TextureInfo
		}{color, texture}
		if err := json.Unmarshal(raw, &older); err != nil {
			return Material{}, fmt.Errorf("material %d is damaged: %w", *primitive.Material, err)
		}
		color, texture = older.DiffuseFactor, older.DiffuseTexture
	}
	m := Material{Name: declared.Name, DoubleSided: declared.DoubleSided}
	for i, channel := range color {
		m.Color[i] = float32(min(max(channel, 0), 1))
	}
	for i, channel := range declared.EmissiveFactor {
		m.Emissive[i] = float32(min(max(channel, 0), 1))
	}
	switch {
	case declared.AlphaMode == gltf.AlphaMask:
		m.Cutoff = float32(declared.AlphaCutoffOrDefault())
	case declared.AlphaMode == gltf.AlphaBlend && texture != nil:
		m.Cutoff = blendCutoff * m.Color[3]
	}
	if m.Texture, err = f.texture(texture); err == nil && m.Emissive != [3]float32{} {
		m.EmissiveTexture, err = f.texture(declared.EmissiveTexture)
	}
	return m, err
}

func (f *File) texture(use *gltf.TextureInfo) (*Texture, error) {
	if use == nil {
		return nil, nil
	}
	declared, err := At(f.Textures, use.Index, "texture")
	if err != nil {
		return nil, err
	}
	fit := struct {
		Offset, Scale [2]float32
		Rotation      float64
		TexCoord      int
	}{Scale: [2]float32{1, 1}, TexCoord: use.TexCoord}
	webP := struct{ Source int }{-1}
	if err := errors.Join(readExtension(use.Extensions, "KHR_texture_transform", &fit), readExtension(declared.Extensions, "EXT_texture_webp", &webP)); err != nil {
		return nil, fmt.Errorf("texture %d: %w", use.Index, err)
	}
	t := &Texture{
		Image: *cmp.Or(declared.Source, &webP.Source), UVs: fmt.Sprint("TEXCOORD_", fit.TexCoord),
		offset: fit.Offset, scale: fit.Scale, sin: float32(math.Sin(fit.Rotation)), cos: float32(math.Cos(fit.Rotation)),
	}
	if i := declared.Sampler; i != nil && *i >= 0 && *i < len(f.Samplers) && f.Samplers[*i] != nil {
		t.Clamped = f.Samplers[*i].WrapS == gltf.WrapClampToEdge && f.Samplers[*i].WrapT == gltf.WrapClampToEdge
	}
	return t, nil
}

// readExtension leaves a value as it is if the extension is absent.
func readExtension[T any](extensions gltf.Extensions, name string, into *T) error {
	raw, present := extensions[name].(json.RawMessage)
	if !present {
		return nil
	}
	if err := json.Unmarshal(raw, into); err != nil {
		return fmt.Errorf("its %s is damaged: %w", name, err)
	}
	return nil
}

// VertexColors returns a primitive's colours and how many channels they have, 3 or 4, or nil if it has none.
func (f *File) VertexColors(primitive *gltf.Primitive) (colors *Accessor, channels int, err error) {
	index, present := primitive.Attributes[gltf.COLOR_0]
	if !present {
		return nil, 0, nil
	}
	kind := gltf.AccessorVec3
	if declared, err := At(f.Accessors, index, "accessor"); err == nil && declared.Type == gltf.AccessorVec4 {
		kind = gltf.AccessorVec4
	}
	colors, err = f.Accessor(index, kind)
	return colors, kind.Components(), err
}
