package level

import (
	"cmp"
	"slices"
	"sort"
	"swarmlab/sim/geom"
)

// Mirroring in a modelling tool, or a slip, often leaves a mesh inside out, and a double-sided material hides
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
func reversed[T uint32 | Corner](corners []T) []T {
	other := slices.Clone(corners)
	for i := 0; i < len(other); i += 3 {
		other[i+1], other[i+2] = other[i+2], other[i+1]
	}
	return other
}

// turnUpFloors reverses the double-sided sheets that face down with nothing else beneath them. They cannot be ceilings.
func turnUpFloors(meshes []Mesh, isDoubleSided func(mesh int) bool) {
	var sheets, others []int
	for i := range meshes {
		if isDoubleSided(i) && facesOnlyDown(meshes[i]) {
			sheets = append(sheets, i)
		} else {
			others = append(others, i)
		}
	}
	if len(sheets) == 0 {
		return
	}
	low, high := make([]geom.Vec3, len(meshes)), make([]geom.Vec3, len(meshes))
	for i := range meshes {
		low[i], high[i] = meshes[i].Bounds()
	}
	// Walls and footings may reach a little under a floor.
	const leastRoom = 1
	slices.SortFunc(others, func(a, b int) int { return cmp.Compare(low[a].Y, low[b].Y) })
	for _, sheet := range sheets {
		lower := sort.Search(len(others), func(i int) bool { return low[others[i]].Y > low[sheet].Y-leastRoom })
		if !slices.ContainsFunc(others[:lower], func(i int) bool {
			return low[i].X < high[sheet].X && low[sheet].X < high[i].X && low[i].Z < high[sheet].Z && low[sheet].Z < high[i].Z
		}) {
			meshes[sheet] = meshes[sheet].Reversed()
		}
	}
}
