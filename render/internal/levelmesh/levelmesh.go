//go:build cgo

// Package levelmesh merges the meshes of a level into one list of vertices, with their triangles grouped by
// material, so that the number of draw calls does not depend on the number of objects.
package levelmesh

import (
	"image"
	"math"

	"swarmlab/assets/level"
	"swarmlab/render/internal/srgb"
	"swarmlab/sim/geom"
)

// Vertex is a corner as it goes to the GPU.
type Vertex struct {
	Position geom.Vec3
	UV       [2]float32
	Color    [4]uint8 // sRGB with alpha: the material's colour times the corner's
	Normal   [4]int8  // of its triangles, times 127, and a spare
}

// Material is the part of a level.Material that needs a draw call of its own. The base colour is in the vertices.
type Material struct {
	Texture, EmissiveTexture *image.NRGBA
	Emissive                 [3]float32 // sRGB
	Cutoff                   float32
	Clamped, DoubleSided     bool
}

// Group is all the triangles that have one material.
type Group struct {
	Material Material
	Indices  []uint32
}

// Builder gathers meshes. The zero value is ready.
type Builder struct {
	Vertices []Vertex
	Groups   []Group

	groupOf map[Material]int
}

// unnamed is the surface of the triangles to which a file gives no material.
var (
	unnamed            = level.Material{Color: [4]float32{0.5, 0.5, 0.5, 1}}
	unnamedWithCorners = level.Material{Color: [4]float32{1, 1, 1, 1}}
	whiteCorner        = level.Corner{Color: [4]uint16{math.MaxUint16, math.MaxUint16, math.MaxUint16, math.MaxUint16}}
)

// Covers reports whether a look describes a mesh of so many indices. It may be nil.
func Covers(look *level.Look, indices int) bool {
	if look == nil || look.Corners != nil && len(look.Corners) != indices {
		return false
	}
	for _, run := range look.Runs {
		if run.Indices < 0 || run.Indices%3 != 0 {
			return false
		}
		indices -= run.Indices
	}
	return indices == 0
}

// Add adds a mesh that its look covers. It drops triangles that name a missing vertex, which can crash a driver.
func (b *Builder) Add(positions []geom.Vec3, indices []uint32, look *level.Look) {
	w := welder{builder: b, first: len(b.Vertices), latest: make([]int32, len(positions))}
	start := 0
	for _, run := range look.Runs {
		material := materialOf(run, look)
		group := b.group(material)
		colors := colorCache{factor: material.Color}
		for at := start; at < start+run.Indices; at += 3 {
			if int(max(indices[at], indices[at+1], indices[at+2])) >= len(positions) {
				continue
			}
			normal := normalOf(positions[indices[at]], positions[indices[at+1]], positions[indices[at+2]])
			for i := at; i < at+3; i++ {
				corner := &whiteCorner
				if look.Corners != nil {
					corner = &look.Corners[i]
				}
				vertex := Vertex{positions[indices[i]], corner.UV, colors.of(corner.Color), normal}
				group.Indices = append(group.Indices, w.add(indices[i], vertex))
			}
		}
		start += run.Indices
	}
}

func normalOf(a, b, c geom.Vec3) [4]int8 {
	normal := b.Sub(a).Cross(c.Sub(a))
	length := normal.Len()
	if !(length > 0) {
		return [4]int8{}
	}
	part := func(x float32) int8 { return int8(math.Round(float64(127 * x / length))) }
	return [4]int8{part(normal.X), part(normal.Y), part(normal.Z)}
}

func materialOf(run level.Run, look *level.Look) *level.Material {
	switch {
	case run.Material != nil:
		return run.Material
	case look.Corners != nil:
		return &unnamedWithCorners
	}
	return &unnamed
}

func (b *Builder) group(m *level.Material) *Group {
	key := Material{m.Texture, m.EmissiveTexture, srgb.Color(m.Emissive), m.Cutoff, m.Clamped, m.DoubleSided}
	index, known := b.groupOf[key]
	if !known {
		if b.groupOf == nil {
			b.groupOf = map[Material]int{}
		}
		index = len(b.Groups)
		b.groupOf[key] = index
		b.Groups = append(b.Groups, Group{Material: key})
	}
	return &b.Groups[index]
}

// colorCache multiplies corners' colours by a material's. It keeps the last result, since most corners are alike.
type colorCache struct {
	factor [4]float32
	filled bool
	corner [4]uint16
	result [4]uint8
}

func (c *colorCache) of(corner [4]uint16) [4]uint8 {
	if c.filled && corner == c.corner {
		return c.result
	}
	c.filled = true
	c.corner = corner
	for i, channel := range corner {
		value := geom.Clamp(c.factor[i]*float32(channel)/math.MaxUint16, 0, 1)
		if i < 3 {
			value = srgb.FromLinear(value)
		}
		c.result[i] = uint8(value*255 + 0.5)
	}
	return c.result
}

// weldDepth is how many earlier vertices at a position are searched. It bounds the time for the hub of a large fan.
const weldDepth = 8

// welder shares a vertex among the corners of one mesh that are alike. Its links count from 1, and 0 is none.
type welder struct {
	builder *Builder
	first   int     // the mesh's first vertex in the builder
	latest  []int32 // by position: the last vertex that was made there
	earlier []int32 // by vertex: the one before it at the same position
}

func (w *welder) add(position uint32, vertex Vertex) uint32 {
	link := w.latest[position]
	for depth := 0; link != 0 && depth < weldDepth; depth++ {
		index := w.first + int(link) - 1
		if w.builder.Vertices[index] == vertex {
			return uint32(index)
		}
		link = w.earlier[link-1]
	}
	w.earlier = append(w.earlier, w.latest[position])
	w.latest[position] = int32(len(w.earlier))
	w.builder.Vertices = append(w.builder.Vertices, vertex)
	return uint32(len(w.builder.Vertices) - 1)
}
