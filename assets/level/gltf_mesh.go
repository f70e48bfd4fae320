package level

import (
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
	look     *Look
}

type primitive struct {
	gltffile.Triangles
	declared *gltf.Primitive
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
		p, err := g.file.Triangles(declared)
		if err != nil {
			return nil, err
		}
		s.triangles += p.Count
		if s.triangles > g.limit {
			return nil, tooManyTriangles(g.limit)
		}
		if p.Count > 0 {
			s.primitives = append(s.primitives, primitive{p, declared})
			s.oneSided = s.oneSided || !g.isDoubleSided(declared)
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

// renumbering maps a primitive's positions to its shape's vertices. Primitives often
// share one large accessor, so each keeps only what it uses and nothing is cleared between them.
type renumbering struct {
	primitive uint32
	latest    []struct{ primitive, vertex uint32 }
}

func (s *shape) read(scratch *renumbering, looks *gltfLooks) error {
	if s.indices != nil {
		return nil
	}
	s.indices = make([]uint32, 0, 3*s.triangles)
	look := new(Look)
	for _, p := range s.primitives {
		surface := looks.surfaceOf(p)
		look.addRun(surface.material, 3*p.Count)
		scratch.primitive++
		if len(scratch.latest) < p.Positions.Count {
			scratch.latest = append(scratch.latest, make([]struct{ primitive, vertex uint32 },
				p.Positions.Count-len(scratch.latest))...)
		}
		for triangle := range p.Count {
			corners, err := p.Corners(triangle)
			if err != nil {
				return err
			}
			for _, at := range corners {
				use := &scratch.latest[at]
				if use.primitive != scratch.primitive {
					use.primitive = scratch.primitive
					use.vertex = uint32(len(s.vertices))
					s.vertices = append(s.vertices, geom.Vec3{
						X: float32(p.Positions.At(at, 0)),
						Y: float32(p.Positions.At(at, 1)),
						Z: float32(p.Positions.At(at, 2)),
					})
				}
				if surface.varies() {
					look.padTo(len(s.indices))
					look.Corners = append(look.Corners, surface.at(at))
				}
				s.indices = append(s.indices, use.vertex)
			}
		}
	}
	s.look = look.finished(len(s.indices))
	return nil
}
