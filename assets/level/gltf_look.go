package level

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
)

// gltfLooks reads each of a file's materials and images once.
type gltfLooks struct {
	*lookReader
	file      *gltffile.File
	materials map[int]*Material
	images    map[int]*image.NRGBA // nil for one that cannot be used
}

func newGLTFLooks(file *gltffile.File, reader *lookReader) gltfLooks {
	return gltfLooks{reader, file, map[int]*Material{}, map[int]*image.NRGBA{}}
}

// surface is the look of one primitive.
type surface struct {
	material    *Material
	texture     *gltffile.Texture // whose coordinates uvs are
	uvs, colors *gltffile.Accessor
	channels    int // of colors
}

func (s *surface) varies() bool { return s.uvs != nil || s.colors != nil }

func (s *surface) at(vertex int) Corner {
	corner := plainCorner
	if s.uvs != nil {
		corner.UV = s.texture.Place(float32(s.uvs.At(vertex, 0)), float32(s.uvs.At(vertex, 1)))
	}
	for i := 0; s.colors != nil && i < s.channels; i++ {
		corner.Color[i] = colorChannel(s.colors.At(vertex, i))
	}
	return corner
}

func (g *gltfLooks) surfaceOf(p primitive) (s surface) {
	if !g.Looks {
		return s
	}
	// usable returns an attribute if it has a value for each vertex.
	usable := func(name string, values *gltffile.Accessor, err error) *gltffile.Accessor {
		if err == nil && values != nil && values.Count != p.Positions.Count {
			err = fmt.Errorf("it has %d values for %d vertices", values.Count, p.Positions.Count)
		}
		if err != nil {
			g.warn(fmt.Sprintf("a mesh's %s is left out: %v", name, err))
			return nil
		}
		return values
	}
	colors, channels, err := g.file.VertexColors(p.declared)
	s.colors, s.channels = usable(gltf.COLOR_0, colors, err), channels
	if p.declared.Material == nil {
		return s
	}
	declared, err := g.file.Material(p.declared)
	if err != nil {
		g.warn(fmt.Sprint("a material is left out: ", err))
		return s
	}
	s.material = g.material(*p.declared.Material, &declared)
	s.texture = cmp.Or(declared.Texture, declared.EmissiveTexture)
	if s.texture == nil {
		return s
	}
	if index, present := p.declared.Attributes[s.texture.UVs]; present {
		uvs, err := g.file.Accessor(index, gltf.AccessorVec2)
		s.uvs = usable(s.texture.UVs, uvs, err)
	}
	return s
}

func (g *gltfLooks) material(index int, declared *gltffile.Material) *Material {
	if g.materials[index] != nil {
		return g.materials[index]
	}
	m := &Material{
		Name: declared.Name, Color: declared.Color, Texture: g.image(declared.Texture),
		Emissive: declared.Emissive, EmissiveTexture: g.image(declared.EmissiveTexture),
		Cutoff: declared.Cutoff, Clamped: declared.Texture != nil && declared.Texture.Clamped, DoubleSided: declared.DoubleSided,
	}
	if declared.EmissiveTexture != nil && m.EmissiveTexture == nil {
		m.Emissive = [3]float32{} // or all of it would glow
	}
	g.materials[index] = m
	return m
}

func (g *gltfLooks) image(use *gltffile.Texture) *image.NRGBA {
	if use == nil {
		return nil
	}
	if _, tried := g.images[use.Image]; !tried {
		name, data, err := g.file.ReadImage(use, g.ReadLink)
		g.images[use.Image] = g.decode(strconv.Quote(name), data, err)
	}
	return g.images[use.Image]
}
