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
	original int  // how many faces it had before it was simplified
	closed   bool // collapsing an edge opens no hole, so this holds as it is simplified
}

// point is one of the file's vertices, which stands for all that move with it.
type point struct {
	part   *model.Part
	vertex *model.Vertex
	at     geom.Vec3
	around paintSum // the paint of all the surface that it stands for
}

type face struct {
	corners  [3]corner
	material Material // zero if it has no texture
	covers   []sample // the original surface that it stands for, once simplifying has begun
}

type corner struct {
	point  int32
	paint  Paint
	texel  Texel     // zero on a face with no texture
	normal geom.Vec3 // as the file has it, which only tells where the creases are; zero for none
}

// areaNormal is as long as twice the triangle's area.
func areaNormal(a, b, c geom.Vec3) geom.Vec3 { return b.Sub(a).Cross(c.Sub(a)) }

func (s *surface) triangle(f *face) triangle {
	return triangle{s.points[f.corners[0].point].at, s.points[f.corners[1].point].at, s.points[f.corners[2].point].at}
}

// surfaceOf welds parts in a pose. It leaves out triangles with no area.
// With smoothFacets, a part that has no normals is shaded smoothly, which takes fewer vertices.
func surfaceOf(parts []*model.Part, pose []mgl32.Mat4, smoothFacets bool) *surface {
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
			s.addFace(faceOf(part, [3]uint32(indices), pointOf, smoothFacets))
		}
	}
	s.original = len(s.faces)
	return s
}

func faceOf(part *model.Part, indices [3]uint32, pointOf []int32, smoothFacets bool) face {
	f := face{material: materialOf(part)}
	for i, index := range indices {
		// A corner lies on the edge of its island in the texture, so it is read a little way in.
		own := &part.Vertices[index]
		next := &part.Vertices[indices[(i+1)%3]]
		last := &part.Vertices[indices[(i+2)%3]]
		var uv [2]float32
		for axis := range uv {
			uv[axis] = 0.7*own.UV[axis] + 0.15*next.UV[axis] + 0.15*last.UV[axis]
		}
		c := corner{point: pointOf[index], paint: paintAt(part, index, uv)}
		if f.material.IsTextured() {
			c.texel = texelAt(part, index)
		}
		if !part.Faceted || !smoothFacets {
			c.normal = own.Normal
		}
		f.corners[i] = c
	}
	return f
}

func (s *surface) addFace(f face) {
	if area := s.triangle(&f).normal().Len(); area > 0 && isFinite(area) {
		for _, c := range f.corners {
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
		for _, c := range s.faces[i].corners {
			if !seen[c.point] {
				seen[c.point] = true
				points = append(points, s.points[c.point])
			}
		}
	}
	return points
}
