package level

import (
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
	"swarmlab/sim/geom"
)

// shape is a glTF mesh, in its own space. Any number of nodes may show it.
type shape struct {
	name       string
	primitives []primitive
	triangles  int
	oneSided   bool // some of it is seen only from the front

	vertices []geom.Vec3 // once read
	indices  []uint32
}

// primitive is one list, strip or fan of triangles.
type primitive struct {
	mode      gltf.PrimitiveMode
	positions *gltffile.Accessor
	indices   *gltffile.Accessor // nil to take the positions in order
	triangles int
}

// shape checks and counts a mesh, without reading its data.
func (g *gltfReader) shape(index int) (*shape, error) {
	if known := g.shapes[index]; known != nil {
		return known, nil
	}
	mesh, err := gltffile.At(g.file.Meshes, index, "mesh")
	if err != nil {
		return nil, err
	}
	s := &shape{name: tidyNodeName(mesh.Name)}
	for _, declared := range mesh.Primitives {
		p, err := g.primitive(declared)
		if err != nil {
			return nil, err
		}
		if s.triangles += p.triangles; s.triangles > g.limit {
			return nil, tooManyTriangles(g.limit)
		}
		if p.triangles > 0 {
			s.primitives, s.oneSided = append(s.primitives, p), s.oneSided || !g.isDoubleSided(declared)
		}
	}
	g.shapes[index] = s
	return s, nil
}

func (g *gltfReader) isDoubleSided(p *gltf.Primitive) bool {
	if p.Material == nil {
		return false
	}
	material, err := gltffile.At(g.file.Materials, *p.Material, "material")
	return err == nil && material.DoubleSided
}

// primitive has no triangles for points and lines.
func (g *gltfReader) primitive(declared *gltf.Primitive) (p primitive, err error) {
	if declared == nil {
		return p, nil
	}
	positions, placed := declared.Attributes[gltf.POSITION]
	if p.mode = declared.Mode; !placed || p.mode != gltf.PrimitiveTriangles && p.mode != gltf.PrimitiveTriangleStrip && p.mode != gltf.PrimitiveTriangleFan {
		return p, nil
	}
	if p.positions, err = g.file.Accessor(positions, gltf.AccessorVec3); err != nil {
		return p, err
	}
	corners := p.positions.Count
	if declared.Indices != nil {
		if p.indices, err = g.file.Accessor(*declared.Indices, gltf.AccessorScalar); err != nil {
			return p, err
		}
		corners = p.indices.Count
	}
	if p.triangles = max(corners-2, 0); p.mode == gltf.PrimitiveTriangles {
		p.triangles = corners / 3
	}
	return p, nil
}

// corners returns the places of a triangle's corners in the primitive's sequence.
func (p *primitive) corners(triangle int) [3]int {
	switch p.mode {
	case gltf.PrimitiveTriangleStrip:
		return [3]int{triangle, triangle + 1 + triangle%2, triangle + 2 - triangle%2}
	case gltf.PrimitiveTriangleFan:
		return [3]int{0, triangle + 1, triangle + 2}
	}
	return [3]int{3 * triangle, 3*triangle + 1, 3*triangle + 2}
}

// renumbering maps a primitive's positions to its shape's vertices. Primitives often
// share one large accessor, so each keeps only what it uses and nothing is cleared between them.
type renumbering struct {
	primitive uint32
	latest    []struct{ primitive, vertex uint32 }
}

func (s *shape) read(scratch *renumbering) error {
	if s.indices != nil {
		return nil
	}
	s.indices = make([]uint32, 0, 3*s.triangles)
	for _, p := range s.primitives {
		if scratch.primitive++; len(scratch.latest) < p.positions.Count {
			scratch.latest = append(scratch.latest, make([]struct{ primitive, vertex uint32 }, p.positions.Count-len(scratch.latest))...)
		}
		for triangle := range p.triangles {
			for _, at := range p.corners(triangle) {
				if p.indices != nil {
					index := p.indices.At(at, 0)
					if index < 0 || index >= float64(p.positions.Count) || index != math.Trunc(index) {
						return fmt.Errorf("a triangle uses vertex %v, but its mesh has %d", index, p.positions.Count)
					}
					at = int(index)
				}
				use := &scratch.latest[at]
				if use.primitive != scratch.primitive {
					use.primitive, use.vertex = scratch.primitive, uint32(len(s.vertices))
					s.vertices = append(s.vertices, geom.Vec3{
						X: float32(p.positions.At(at, 0)), Y: float32(p.positions.At(at, 1)), Z: float32(p.positions.At(at, 2)),
					})
				}
				s.indices = append(s.indices, use.vertex)
			}
		}
	}
	return nil
}
