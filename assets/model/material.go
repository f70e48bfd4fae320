package model

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
	"swarmlab/assets/internal/texture"
)

func (r *reader) readMaterial(part *Part, primitive *gltf.Primitive) error {
	material, err := r.file.Material(primitive)
	if err != nil {
		return err
	}
	part.Material, part.Color, part.Emissive = material.Name, material.Color, material.Emissive
	part.Cutoff, part.DoubleSided = material.Cutoff, material.DoubleSided
	if part.EmissiveTexture, err = r.readTexture(part, primitive, material.EmissiveTexture); err != nil {
		return err
	}
	if material.EmissiveTexture != nil && part.EmissiveTexture == nil {
		part.Emissive = [3]float32{} // or all of it would glow
	}
	part.Texture, err = r.readTexture(part, primitive, material.Texture) // last, so that its coordinates win
	return err
}

// readTexture returns a texture's image, or nil for none, and gives the part its coordinates.
func (r *reader) readTexture(part *Part, primitive *gltf.Primitive, use *gltffile.Texture) (*image.NRGBA, error) {
	if use == nil {
		return nil, nil
	}
	pixels, err := r.image(use)
	if err != nil {
		return nil, err
	}
	values, err := r.attribute(primitive, use.UVs, gltf.AccessorVec2, len(part.Vertices))
	for i := range len(values) / 2 {
		part.Vertices[i].UV = use.Place(values[2*i], values[2*i+1])
	}
	return pixels, err
}

// image warns of one that is missing or damaged, and returns nil for it. Only one that is too large is an error.
func (r *reader) image(use *gltffile.Texture) (*image.NRGBA, error) {
	if pixels, tried := r.images[use.Image]; tried {
		return pixels, nil
	}
	name, data, err := r.file.ReadImage(use, r.open)
	r.images[use.Image] = nil
	if err == nil {
		r.images[use.Image], err = r.decoder.Decode(data)
	}
	if errors.Is(err, texture.ErrTooLarge) {
		return nil, fmt.Errorf("the texture %q cannot be used: %w", name, err)
	}
	if err != nil {
		r.model.Warnings = append(r.model.Warnings, fmt.Sprintf("the texture %q is left out: %v", name, err))
	}
	return r.images[use.Image], nil
}

// readVertexColors drops their alpha, if they have one.
func (r *reader) readVertexColors(part *Part, primitive *gltf.Primitive) error {
	_, channels, err := r.file.VertexColors(primitive)
	if err != nil || channels == 0 {
		return err
	}
	kind := gltf.AccessorVec3
	if channels == 4 {
		kind = gltf.AccessorVec4
	}
	values, err := r.attribute(primitive, gltf.COLOR_0, kind, len(part.Vertices))
	for color := range slices.Chunk(values, channels) {
		part.VertexColors = append(part.VertexColors, [3]float32(color))
	}
	return err
}
