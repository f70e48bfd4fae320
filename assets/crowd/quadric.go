package crowd

import "swarmlab/sim/geom"

// quadric sums the squared distances from a place to some planes (Garland and Heckbert).
type quadric [4][4]float64

func (q *quadric) addPlane(normal, through geom.Vec3, weight float32) {
	plane := [4]float32{normal.X, normal.Y, normal.Z, -normal.Dot(through)}
	for i, a := range plane {
		for j, b := range plane {
			q[i][j] += float64(weight) * float64(a) * float64(b)
		}
	}
}

func (q *quadric) merge(other *quadric) {
	for i := range q {
		for j := range q {
			q[i][j] += other[i][j]
		}
	}
}

func (q *quadric) at(p geom.Vec3) (sum float64) {
	place := [4]float64{float64(p.X), float64(p.Y), float64(p.Z), 1}
	for i, a := range place {
		for j, b := range place {
			sum += q[i][j] * a * b
		}
	}
	return sum
}

// quadrics returns, for each point, the planes of the faces round it.
func (s *surface) quadrics() []quadric {
	quadrics := make([]quadric, len(s.points))
	uses := map[[2]int32]int{}
	for f := range s.faces {
		for i := range 3 {
			uses[s.faces[f].edge(i)]++
		}
	}
	for f := range s.faces {
		face := &s.faces[f]
		normal := s.triangle(face).normal()
		for i, c := range face.corners {
			quadrics[c.point].addPlane(normal.Unit(), s.points[c.point].at, normal.Len())
			if ends := face.edge(i); uses[ends] == 1 { // an open edge is an outline, which a plane across it holds in place
				along := s.points[ends[1]].at.Sub(s.points[ends[0]].at)
				for _, end := range ends {
					quadrics[end].addPlane(along.Cross(normal).Unit(), s.points[end].at, 2*along.Dot(along))
				}
			}
		}
	}
	return quadrics
}

// edge returns the points at the ends of one of the face's three edges, the lower first.
func (f *face) edge(i int) [2]int32 {
	a, b := f.corners[i].point, f.corners[(i+1)%3].point
	return [2]int32{min(a, b), max(a, b)}
}
