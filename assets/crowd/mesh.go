package crowd

import (
	"slices"

	"swarmlab/sim/geom"
)

// meshBuilder turns a surface's faces into a Mesh.
type meshBuilder struct {
	surface *surface

	mesh     Mesh
	vertices []meshVertex
	lit      [][3]uint32 // the triangles, as normals are computed from them
	atPoint  map[int32][]uint32
}

// meshVertex is the corners at one point that look alike.
type meshVertex struct {
	corner
	paints paintSum
	// Vertices that differ only in their texels have one normal, so that a texture's seams do not show in the light.
	sharesNormal uint32 // the first of them
}

// index shares a vertex among the corners at a point, except across a crease, a seam or the edge of a marking.
// A distant mesh is a few pixels wide, so only its cut-outs keep their textures.
func (s *surface) index(distant bool) *meshBuilder {
	b := &meshBuilder{surface: s, atPoint: map[int32][]uint32{}}
	var materials []Material
	indices := map[Material][]uint32{}
	seen := map[[3]int32]bool{}
	for i := range s.faces {
		f := &s.faces[i]
		points := [3]int32{f.corners[0].point, f.corners[1].point, f.corners[2].point}
		slices.Sort(points[:])
		isBack := seen[points] && len(s.faces) < s.original // of a limb that has been flattened
		if isBack && !s.closed {
			continue // its front shows from both sides
		}
		seen[points] = true
		material := f.material
		if distant && material.Cutoff == 0 {
			material = Material{}
		}
		if indices[material] == nil {
			materials = append(materials, material)
		}
		var vertices [3]uint32
		for side, c := range s.cornersOf(f, distant) {
			vertices[side] = b.vertex(c, material.IsTextured())
		}
		indices[material] = append(indices[material], vertices[:]...)
		if isBack {
			slices.Reverse(vertices[:]) // or its normal would cancel that of its front
		}
		b.lit = append(b.lit, vertices)
	}
	b.mesh.Closed = s.closed
	for _, material := range materials {
		b.mesh.Runs = append(b.mesh.Runs, Run{material, len(indices[material])})
		b.mesh.Indices = append(b.mesh.Indices, indices[material]...)
	}
	textured := slices.ContainsFunc(materials, Material.IsTextured)
	for i := range b.vertices {
		b.mesh.Paints = append(b.mesh.Paints, b.vertices[i].paints.paint())
		if textured {
			b.mesh.Texels = append(b.mesh.Texels, b.vertices[i].texel)
		}
	}
	return b
}

// cornersOf returns a face's corners. After heavy simplification, the few triangles of a distant mesh say little about
// the colour of what they cover, so each corner takes its point's average. Such a triangle is drawn in the colour
// of its last corner, so the one that is most like the others comes last.
func (s *surface) cornersOf(f *face, distant bool) [3]corner {
	corners := f.corners
	if !distant || len(s.faces)*8 >= s.original {
		return corners
	}
	var sum paintSum
	for i := range corners {
		around := s.points[corners[i].point].around
		corners[i].paint = around.paint()
		corners[i].normal = geom.Vec3{}
		sum.merge(around)
	}
	mean, last := sum.paint(), 2
	for i := range corners {
		if corners[i].paint.gap(mean) < corners[last].paint.gap(mean) {
			last = i
		}
	}
	return [3]corner{corners[(last+1)%3], corners[(last+2)%3], corners[last]}
}

// vertex returns the index of the vertex for a corner.
func (b *meshBuilder) vertex(c corner, textured bool) uint32 {
	s := b.surface
	crease := float32(0.9) // the cosine between two normals
	if len(s.faces) < s.original {
		crease = 0 // corners have come from elsewhere, with the normals that they had there
	}
	if !textured {
		c.texel = Texel{}
	}
	next := uint32(len(b.vertices))
	sharesNormal := next
	for _, index := range b.atPoint[c.point] {
		v := &b.vertices[index]
		if v.normal != c.normal && !(v.normal.Dot(c.normal) > crease) {
			continue
		}
		if v.texel == c.texel && v.paint.Tint == c.paint.Tint && (textured || v.paint.resembles(c.paint)) {
			v.paints.add(c.paint, 1)
			return index
		}
		if textured {
			sharesNormal = v.sharesNormal
		}
	}
	b.atPoint[c.point] = append(b.atPoint[c.point], next)
	b.vertices = append(b.vertices, meshVertex{corner: c, sharesNormal: sharesNormal})
	b.vertices[next].paints.add(c.paint, 1)
	return next
}

// pose returns the mesh, with every vertex placed in every frame.
func (b *meshBuilder) pose(frames []frame) Mesh {
	count := len(b.vertices)
	b.mesh.Poses = make([]Pose, count*len(frames))
	firstAtPoint := make([]uint32, count)
	for v := range b.vertices {
		firstAtPoint[v] = b.atPoint[b.vertices[v].point][0]
	}
	for i, frame := range frames {
		poses := b.mesh.Poses[i*count:][:count]
		for v, first := range firstAtPoint {
			if int(first) < v {
				poses[v].Position = poses[first].Position
			} else {
				poses[v].Position = frame.place(&b.surface.points[b.vertices[v].point])
			}
		}
		b.computeNormals(poses)
	}
	return b.mesh
}

// computeNormals gives each vertex the mean normal of its triangles.
func (b *meshBuilder) computeNormals(poses []Pose) {
	for _, corners := range b.lit {
		normal := areaNormal(poses[corners[0]].Position, poses[corners[1]].Position, poses[corners[2]].Position)
		for _, corner := range corners {
			sum := &poses[b.vertices[corner].sharesNormal].Normal
			*sum = sum.Add(normal)
		}
	}
	for i := range poses {
		sum := poses[b.vertices[i].sharesNormal].Normal
		if length := sum.Len(); length > 1e-12 && isFinite(length) {
			poses[i].Normal = sum.Scale(1 / length)
		} else {
			poses[i].Normal = geom.Vec3{Y: 1}
		}
	}
}
