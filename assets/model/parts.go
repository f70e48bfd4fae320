package model

import (
	"fmt"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
	"swarmlab/sim/geom"
)

// countTriangles refuses too many before any is built. readParts reports the meshes that are broken.
func (r *reader) countTriangles() error {
	total, byMesh := 0, map[int]int{}
	for index, node := range r.file.Nodes {
		if node.Mesh == nil || !r.shown[index] {
			continue
		}
		count, known := byMesh[*node.Mesh]
		if mesh, err := gltffile.At(r.file.Meshes, *node.Mesh, "mesh"); err == nil && !known {
			for _, primitive := range mesh.Primitives {
				triangles, _ := r.file.Triangles(primitive)
				count += triangles.Count
			}
			byMesh[*node.Mesh] = count
		}
		copies, err := r.file.Instances(node)
		if err != nil {
			return fmt.Errorf("node %d: %w", index, err)
		}
		if copies.Count > maxNodes {
			return fmt.Errorf("node %d has more than the limit of %d instances", index, maxNodes)
		}
		total += count * copies.Count
		if total > maxTriangles {
			return fmt.Errorf("the model has more than the limit of %d triangles", maxTriangles)
		}
	}
	return nil
}

func (r *reader) readParts() error {
	rest := r.model.RestPose()
	for index, node := range r.file.Nodes {
		if node.Mesh == nil || !r.shown[index] {
			continue
		}
		joint := r.jointOf[index]
		copies, _ := r.file.Instances(node) // countTriangles has checked them
		for i := range copies.Count {
			bone := Bone{joint, Matrix(restOf(copies.At(i)))}
			if !finite(bone.InverseBind[:]...) {
				return fmt.Errorf("an instance of node %d is placed by numbers that are not finite", index)
			}
			if err := r.readMesh(node, bone, rest[joint].Det()*bone.InverseBind.Det() < 0); err != nil {
				return fmt.Errorf("mesh %q: %w", r.model.Skeleton.Names[joint], err)
			}
		}
	}
	return nil
}

// readMesh adds the parts of a mesh. bone carries those that are not skinned.
func (r *reader) readMesh(node *gltf.Node, bone Bone, mirrored bool) error {
	mesh, err := gltffile.At(r.file.Meshes, *node.Mesh, "mesh")
	if err != nil {
		return err
	}
	for _, primitive := range mesh.Primitives {
		triangles, err := r.file.Triangles(primitive)
		if err != nil {
			return err
		}
		if triangles.Count == 0 {
			continue
		}
		part := Part{Name: r.model.Skeleton.Names[bone.Joint], Bones: []Bone{bone}}
		if err := r.readVertices(&part, primitive, &triangles); err != nil {
			return err
		}
		if err := r.readMaterial(&part, primitive); err != nil {
			return err
		}
		if err := r.readVertexColors(&part, primitive); err != nil {
			return err
		}
		if _, weighted := primitive.Attributes[gltf.JOINTS_0]; weighted && node.Skin != nil {
			if err := r.readSkin(&part, primitive, *node.Skin); err != nil {
				return err
			}
		} else if mirrored {
			part.reverseWinding()
		}
		if _, lit := primitive.Attributes[gltf.NORMAL]; !lit {
			part.shadeFlat(mirrored && node.Skin == nil)
		}
		r.model.Parts = append(r.model.Parts, part)
	}
	return nil
}

// attribute returns a value for each of so many vertices, or nil if the primitive has no such attribute.
func (r *reader) attribute(primitive *gltf.Primitive, name string, kind gltf.AccessorType, vertices int) ([]float32, error) {
	index, present := primitive.Attributes[name]
	if !present {
		return nil, nil
	}
	values, err := r.floats(index, kind)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if count := len(values) / kind.Components(); count != vertices {
		return nil, fmt.Errorf("%s has %d values for %d vertices", name, count, vertices)
	}
	return values, nil
}

func (r *reader) readVertices(part *Part, primitive *gltf.Primitive, triangles *gltffile.Triangles) error {
	count := triangles.Positions.Count
	positions, err := r.attribute(primitive, gltf.POSITION, gltf.AccessorVec3, count)
	if err != nil {
		return err
	}
	normals, err := r.attribute(primitive, gltf.NORMAL, gltf.AccessorVec3, count)
	if err != nil {
		return err
	}
	vector := func(v []float32) geom.Vec3 { return geom.Vec3{X: v[0], Y: v[1], Z: v[2]} }
	part.Vertices = make([]Vertex, count)
	for i := range part.Vertices {
		part.Vertices[i] = Vertex{Position: vector(positions[3*i:]), Weights: [4]float32{1}}
		if normals != nil {
			part.Vertices[i].Normal = vector(normals[3*i:]).Unit()
		}
	}
	part.Indices = make([]uint32, 0, 3*triangles.Count)
	for triangle := range triangles.Count {
		corners, err := triangles.Corners(triangle)
		if err != nil {
			return err
		}
		part.Indices = append(part.Indices, uint32(corners[0]), uint32(corners[1]), uint32(corners[2]))
	}
	return nil
}

// reverseWinding reverses the winding, which a mirroring node will reverse again.
func (p *Part) reverseWinding() {
	for i := 0; i < len(p.Indices); i += 3 {
		p.Indices[i], p.Indices[i+1] = p.Indices[i+1], p.Indices[i]
	}
}

// shadeFlat gives each triangle its own corners and normal, as glTF asks of a mesh with no normals.
func (p *Part) shadeFlat(insideOut bool) {
	vertices := make([]Vertex, len(p.Indices))
	var colors [][3]float32
	for i, index := range p.Indices {
		if p.VertexColors != nil {
			colors = append(colors, p.VertexColors[index])
		}
		vertices[i] = p.Vertices[index]
		p.Indices[i] = uint32(i)
	}
	for i := 0; i < len(vertices); i += 3 {
		a, b, c := &vertices[i], &vertices[i+1], &vertices[i+2]
		normal := b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position)).Unit()
		if insideOut {
			normal = normal.Scale(-1)
		}
		a.Normal, b.Normal, c.Normal = normal, normal, normal
	}
	p.Vertices, p.VertexColors, p.Faceted = vertices, colors, true
}
