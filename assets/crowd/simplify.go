package crowd

import (
	"cmp"
	"slices"

	"swarmlab/sim/geom"
)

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

// collapse moves one end of an edge onto the other. No point is made up, so each keeps its bones.
type collapse struct {
	from, to int32
	cost     float64
}

// simplify collapses the edges that change the shape least, until at most so many triangles are left.
func (s *surface) simplify(triangles int) {
	if len(s.faces) <= triangles {
		return
	}
	quadrics := s.quadrics()
	for len(s.faces) > triangles {
		if !s.collapseBatch(quadrics, triangles, true) && !s.collapseBatch(quadrics, triangles, false) {
			s.faces = s.faces[:triangles] // every collapse would take all that is left
		}
	}
}

func (s *surface) quadrics() []quadric {
	quadrics := make([]quadric, len(s.points))
	uses := map[[2]int32]int{}
	edge := func(f *face, i int) [2]int32 {
		return [2]int32{min(f[i].point, f[(i+1)%3].point), max(f[i].point, f[(i+1)%3].point)}
	}
	for f := range s.faces {
		for i := range 3 {
			uses[edge(&s.faces[f], i)]++
		}
	}
	for f := range s.faces {
		face := &s.faces[f]
		normal := s.areaNormal(face)
		for i, c := range face {
			quadrics[c.point].addPlane(normal.Unit(), s.points[c.point].at, normal.Len())
			if ends := edge(face, i); uses[ends] == 1 { // an open edge is an outline, which a plane across it holds in place
				along := s.points[ends[1]].at.Sub(s.points[ends[0]].at)
				for _, end := range ends {
					quadrics[end].addPlane(along.Cross(normal).Unit(), s.points[end].at, 2*along.Dot(along))
				}
			}
		}
	}
	return quadrics
}

// collapseBatch makes cheap collapses that do not touch each other, and reports whether there
// were any. With forbidFlips, it skips those that would flip a triangle.
func (s *surface) collapseBatch(quadrics []quadric, triangles int, forbidFlips bool) bool {
	facesAt := make([][]int32, len(s.points))
	var collapses []collapse
	for f := range s.faces {
		for i, c := range s.faces[f] {
			facesAt[c.point] = append(facesAt[c.point], int32(f))
			a, b := c.point, s.faces[f][(i+1)%3].point
			onto := func(from, to int32) collapse {
				return collapse{from, to, quadrics[from].at(s.points[to].at) + quadrics[to].at(s.points[to].at)}
			}
			if forth, back := onto(a, b), onto(b, a); forth.cost <= back.cost {
				collapses = append(collapses, forth)
			} else {
				collapses = append(collapses, back)
			}
		}
	}
	slices.SortFunc(collapses, func(a, b collapse) int { return cmp.Compare(a.cost, b.cost) })

	touched := make([]bool, len(s.points))
	left := len(s.faces)
	for rank, c := range collapses {
		if left <= triangles || left < len(s.faces) && rank > len(collapses)/8 {
			break
		}
		if touched[c.from] || touched[c.to] {
			continue
		}
		lost, flips := s.previewCollapse(c, facesAt[c.from])
		if lost == left || forbidFlips && flips {
			continue
		}
		for _, f := range facesAt[c.from] {
			s.faces[f].move(c)
		}
		quadrics[c.to].merge(&quadrics[c.from])
		s.points[c.to].around.merge(s.points[c.from].around)
		touched[c.from], touched[c.to], left = true, true, left-lost
	}
	before := len(s.faces)
	s.faces = slices.DeleteFunc(s.faces, func(f face) bool { return f.isCollapsed() })
	return len(s.faces) < before
}

// previewCollapse returns how many of some faces a collapse would remove, and whether it would turn another over.
func (s *surface) previewCollapse(c collapse, faces []int32) (lost int, flips bool) {
	for _, f := range faces {
		before, after := &s.faces[f], s.faces[f]
		after.move(c)
		switch {
		case before.isCollapsed():
		case after.isCollapsed():
			lost++
		case s.areaNormal(before).Dot(s.areaNormal(&after)) <= 0:
			flips = true
		}
	}
	return lost, flips
}

func (f *face) move(c collapse) {
	for i := range f {
		if f[i].point == c.from {
			f[i].point = c.to
		}
	}
}

func (f *face) isCollapsed() bool {
	return f[0].point == f[1].point || f[1].point == f[2].point || f[2].point == f[0].point
}
