package level

import "swarmlab/sim/geom"

// Mirroring in a modelling tool often leaves a mesh inside out, and a double-sided material hides
// that from its author. These tests find the two cases that no author means: a sealed solid whose faces
// point inwards, and a sheet that faces only down. A room with a way in is neither.

// isHollow reports whether triangles seal a volume and face into it.
func isHollow(vertices []geom.Vec3, indices []uint32) bool {
	var volume float64
	for i := 0; i < len(indices); i += 3 {
		a, b, c := vertices[indices[i]], vertices[indices[i+1]], vertices[indices[i+2]]
		volume += float64(a.Sub(vertices[0]).Dot(b.Sub(a).Cross(c.Sub(a))))
	}
	return volume < 0 && isSealed(vertices, indices)
}

// isSealed reports whether every edge is met by one that runs the other way. It goes
// by position, since exporters split vertices along sharp edges.
func isSealed(vertices []geom.Vec3, indices []uint32) bool {
	unmet := map[[2]geom.Vec3]int{}
	for i, index := range indices {
		from, to := vertices[index], vertices[indices[i-i%3+(i+1)%3]]
		switch back := [2]geom.Vec3{to, from}; {
		case from == to:
		case unmet[back] == 1:
			delete(unmet, back)
		case unmet[back] > 1:
			unmet[back]--
		default:
			unmet[[2]geom.Vec3{from, to}]++
		}
	}
	return len(unmet) == 0
}

// facesOnlyDown reports whether every triangle of a mesh faces more down than sideways.
func facesOnlyDown(mesh Mesh) bool {
	for i := 0; i < len(mesh.Indices); i += 3 {
		a := mesh.Vertices[mesh.Indices[i]]
		b := mesh.Vertices[mesh.Indices[i+1]]
		c := mesh.Vertices[mesh.Indices[i+2]]
		if normal := b.Sub(a).Cross(c.Sub(a)); -normal.Y < normal.Flat().Len() {
			return false
		}
	}
	return true
}

// reversed returns triangles that face the other way.
func reversed(indices []uint32) []uint32 {
	other := make([]uint32, len(indices))
	for i := 0; i < len(indices); i += 3 {
		other[i], other[i+1], other[i+2] = indices[i], indices[i+2], indices[i+1]
	}
	return other
}
