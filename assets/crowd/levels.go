package crowd

import "math"

// The limits on a Model's meshes.
const (
	maxFullTriangles = 30_000
	maxPoses         = 2_000_000 // vertices times frames, in one mesh

	// The simple mesh aims at the first of these counts. It has more, up to the second, where its outline needs them.
	aimedSimpleTriangles, maxSimpleTriangles = 40, 240
	// simpleTolerance is how far the simple mesh may stray from the full one, as a share of half the model's longest side.
	simpleTolerance = 0.16

	maxLODTriangles = 200 // a simple mesh that the file brings
	lodError        = 0.1 // radii; how far such a mesh is taken to stray
	// A model that brings a simple mesh, and has no more triangles than this, gets no meshes between.
	fewTriangles = 300

	levelRatio = 2.6 // each mesh has about this many times the triangles of the next
)

// bakeLevels fills in the meshes. The simple mesh that the file brings may have no faces.
func (m *Model) bakeLevels(full *simplifier, brought *simplifier, frames []frame) {
	m.Meshes[Full] = full.mesh(frames, maxFullTriangles, false)
	if len(brought.faces) == 0 {
		m.bakeBetween(full, frames, aimedSimpleTriangles)
		full.reduce(aimedSimpleTriangles, simpleTolerance)
		m.Meshes[Simple] = full.mesh(frames, maxSimpleTriangles, true)
	} else {
		m.Meshes[Simple] = brought.mesh(frames, maxLODTriangles, true)
		if len(full.faces) > fewTriangles {
			m.bakeBetween(full, frames, len(brought.faces))
		}
		m.Meshes[Simple].Error = max(lodError, 2*full.tolerance)
	}
	if last := len(m.Between) - 1; last >= 0 && 2*len(m.Between[last].Indices) < 3*len(m.Meshes[Simple].Indices) {
		m.Between = m.Between[:last] // it would save too little
	}
}

// bakeBetween adds ever simpler meshes, while they have well over so many triangles.
func (m *Model) bakeBetween(s *simplifier, frames []frame, simplest int) {
	for len(m.Between) < MaxLevels-Details && len(s.faces) > int(2*levelRatio*float32(simplest)) {
		// A very detailed model takes larger steps, so that its last level is near the simple mesh.
		left := MaxLevels - Details - len(m.Between)
		ratio := max(levelRatio, math.Pow(float64(len(s.faces))/maxSimpleTriangles, 1/float64(left)))
		triangles := int(float64(len(s.faces)) / ratio)
		s.reduce(triangles, simpleTolerance)
		if len(s.faces) > triangles {
			return
		}
		m.Between = append(m.Between, s.mesh(frames, math.MaxInt, false))
	}
}

// mesh simplifies the surface to at most so many triangles, or fewer if their poses would be too many, and poses it.
func (s *simplifier) mesh(frames []frame, triangles int, distant bool) Mesh {
	s.force(triangles)
	builder := s.index(distant)
	if len(builder.vertices)*len(frames) > maxPoses {
		return s.mesh(frames, len(s.faces)*3/4, distant)
	}
	mesh := builder.pose(frames)
	if len(s.faces) < s.original {
		mesh.Error = s.tolerance
	}
	return mesh
}
