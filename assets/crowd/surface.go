package crowd

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/model"
	"swarmlab/sim/geom"
)

// surface is triangles over shared points, as the model stands in the first frame of its idle clip.
type surface struct {
	points   []point
	faces    []face
	original int // how many faces it had before it was simplified
}

// point is one of the file's vertices, which stands for all that move with it.
type point struct {
	part   *model.Part
	vertex *model.Vertex
	at     geom.Vec3
	around paintSum // the paint of all the surface that it stands for
}

type face [3]corner

type corner struct {
	point  int32
	paint  Paint
	normal geom.Vec3 // as the file has it, which only tells where the creases are; zero for none
}

// areaNormal is as long as twice the triangle's area.
func areaNormal(a, b, c geom.Vec3) geom.Vec3 { return b.Sub(a).Cross(c.Sub(a)) }

func (s *surface) areaNormal(f *face) geom.Vec3 {
	return areaNormal(s.points[f[0].point].at, s.points[f[1].point].at, s.points[f[2].point].at)
}

// surfaceOf welds parts in a pose. It leaves out triangles with no area.
func surfaceOf(parts []*model.Part, pose []mgl32.Mat4) *surface {
	type identity struct {
		position geom.Vec3
		joint    int
	}
	s := new(surface)
	known := map[identity]int32{}
	for _, part := range parts {
		pointOf := make([]int32, len(part.Vertices))
		for i := range part.Vertices {
			v := &part.Vertices[i]
			strongest := slices.Index(v.Weights[:], slices.Max(v.Weights[:]))
			id := identity{v.Position, part.Bones[v.Bones[strongest]].Joint}
			if _, seen := known[id]; !seen {
				known[id] = int32(len(s.points))
				s.points = append(s.points, point{part: part, vertex: v, at: part.Place(v, pose)})
			}
			pointOf[i] = known[id]
		}
		for indices := range slices.Chunk(part.Indices, 3) {
			s.addFace(part, [3]uint32(indices), pointOf)
		}
	}
	s.original = len(s.faces)
	return s
}

func (s *surface) addFace(part *model.Part, indices [3]uint32, pointOf []int32) {
	var f face
	for i, index := range indices {
		// A corner lies on the edge of its island in the texture, so it is read a little way in.
		own := &part.Vertices[index]
		next := &part.Vertices[indices[(i+1)%3]]
		last := &part.Vertices[indices[(i+2)%3]]
		var uv [2]float32
		for axis := range uv {
			uv[axis] = 0.7*own.UV[axis] + 0.15*next.UV[axis] + 0.15*last.UV[axis]
		}
		f[i] = corner{point: pointOf[index], paint: paintAt(part, index, uv)}
		if !part.Faceted {
			f[i].normal = own.Normal
		}
	}
	if area := s.areaNormal(&f).Len(); area > 0 && isFinite(area) {
		for _, c := range f {
			s.points[c.point].around.add(c.paint, area)
		}
		s.faces = append(s.faces, f)
	}
}

func (s *surface) transform(by mgl32.Mat4) {
	for i := range s.points {
		s.points[i].at = transformed(by, s.points[i].at)
	}
}

// usedPoints returns the points that some face has.
func (s *surface) usedPoints() (points []point) {
	seen := make([]bool, len(s.points))
	for i := range s.faces {
		for _, c := range s.faces[i] {
			if !seen[c.point] {
				seen[c.point] = true
				points = append(points, s.points[c.point])
			}
		}
	}
	return points
}

// mesh simplifies the surface to at most so many triangles, or fewer if their poses would be too many, and poses it.
func (s *surface) mesh(frames []frame, triangles int) Mesh {
	s.simplify(triangles)
	mesh, vertices := s.index()
	if len(vertices)*len(frames) > maxPoses {
		return s.mesh(frames, len(s.faces)*7/8)
	}
	mesh.Poses = make([]Pose, len(vertices)*len(frames))
	for i, frame := range frames {
		poses := mesh.Poses[i*len(vertices):][:len(vertices)]
		for v, vertex := range vertices {
			poses[v].Position = frame.place(&s.points[vertex.point])
		}
		computeNormals(poses, mesh.Indices)
	}
	return mesh
}

// index shares a vertex among the corners at a point, except across a crease or the edge of a marking.
func (s *surface) index() (mesh Mesh, vertices []corner) {
	crease := float32(0.9) // the cosine between two normals
	if len(s.faces) < s.original {
		crease = 0 // corners have come from elsewhere, with the normals that they had there
	}
	// After heavy simplification, the few triangles that are left say little about the
	// colour of what they cover, so use each point's average.
	averaged := len(s.faces)*8 < s.original
	var paints []paintSum
	atPoint := map[int32][]uint32{}
	for i := range s.faces {
		for _, c := range s.faces[i] {
			if averaged {
				c.paint = s.points[c.point].around.paint()
				c.normal = geom.Vec3{}
			}
			match := slices.IndexFunc(atPoint[c.point], func(v uint32) bool {
				return vertices[v].paint.resembles(c.paint) &&
					(vertices[v].normal == c.normal || vertices[v].normal.Dot(c.normal) > crease)
			})
			if match < 0 {
				match = len(atPoint[c.point])
				atPoint[c.point] = append(atPoint[c.point], uint32(len(vertices)))
				vertices = append(vertices, c)
				paints = append(paints, paintSum{})
			}
			vertex := atPoint[c.point][match]
			paints[vertex].add(c.paint, 1)
			mesh.Indices = append(mesh.Indices, vertex)
		}
	}
	for i := range paints {
		mesh.Paints = append(mesh.Paints, paints[i].paint())
	}
	return mesh, vertices
}

// computeNormals gives each vertex the mean normal of its triangles.
func computeNormals(poses []Pose, indices []uint32) {
	for corners := range slices.Chunk(indices, 3) {
		normal := areaNormal(poses[corners[0]].Position, poses[corners[1]].Position, poses[corners[2]].Position)
		for _, corner := range corners {
			poses[corner].Normal = poses[corner].Normal.Add(normal)
		}
	}
	for i := range poses {
		if length := poses[i].Normal.Len(); length > 1e-12 && isFinite(length) {
			poses[i].Normal = poses[i].Normal.Scale(1 / length)
		} else {
			poses[i].Normal = geom.Vec3{Y: 1}
		}
	}
}
