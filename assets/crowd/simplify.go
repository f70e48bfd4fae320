package crowd

import (
	"cmp"
	"slices"
)

const (
	firstTolerance  = 0.002 // of the model's size
	toleranceGrowth = 1.25
)

// simplifier collapses a surface's edges, the cheapest first, but only where the result stays within a tolerance
// of the original. The tolerance grows when nothing more can go. Cost alone would remove thin limbs first.
type simplifier struct {
	*surface
	size      float32 // half of the model's longest side
	tolerance float32
	quadrics  []quadric // nil until the first collapse
	facesAt   [][]int32 // by point, as a batch began
	fan       fan
}

// collapse moves one end of an edge onto the other. No point is made up, so each keeps its bones.
type collapse struct {
	from, to int32
	cost     float64
}

func newSimplifier(s *surface, bounds box) *simplifier {
	s.closed = len(s.faces) > 0 && s.isClosed()
	sides := bounds.high.Sub(bounds.low)
	size := max(sides.X, sides.Y, sides.Z) / 2
	return &simplifier{surface: s, size: size, tolerance: firstTolerance * size}
}

// reduce collapses edges until at most so many triangles are left, or the tolerance reaches a share of the model's size.
func (s *simplifier) reduce(triangles int, share float32) {
	if len(s.faces) > triangles && s.quadrics == nil {
		s.quadrics = s.surface.quadrics()
		s.takeSamples()
	}
	for len(s.faces) > triangles {
		before := len(s.faces)
		s.collapseBatch(triangles)
		if len(s.faces) <= triangles || len(s.faces) < before-before/25 {
			continue
		}
		if !(s.tolerance*toleranceGrowth < share*s.size) {
			return
		}
		s.tolerance *= toleranceGrowth
	}
}

// force leaves at most so many triangles, whatever that does to the shape.
func (s *simplifier) force(triangles int) {
	s.reduce(triangles, 4)
	if len(s.faces) > triangles {
		s.faces = s.faces[:triangles]
		s.closed = false
	}
}

// collapseBatch makes the collapses that are within the tolerance and do not touch each other.
func (s *simplifier) collapseBatch(triangles int) {
	touched := make([]bool, len(s.points))
	left := len(s.faces)
	for _, c := range s.listCollapses() {
		if left <= triangles {
			break
		}
		if touched[c.from] || touched[c.to] {
			continue
		}
		s.fan.gather(s, c)
		if len(s.fan.lost) == 0 || len(s.fan.lost) == left || !s.fan.isWithin(s, c) {
			continue
		}
		s.fan.apply(c)
		s.quadrics[c.to].merge(&s.quadrics[c.from])
		s.points[c.to].around.merge(s.points[c.from].around)
		touched[c.from] = true
		touched[c.to] = true
		left -= len(s.fan.lost)
	}
	s.faces = slices.DeleteFunc(s.faces, func(f face) bool { return f.isCollapsed() })
}

// listCollapses returns both directions of every edge, the cheapest first, and fills facesAt.
func (s *simplifier) listCollapses() []collapse {
	s.facesAt = make([][]int32, len(s.points))
	edges := make([]uint64, 0, 3*len(s.faces))
	for f := range s.faces {
		for i, c := range s.faces[f].corners {
			s.facesAt[c.point] = append(s.facesAt[c.point], int32(f))
			ends := s.faces[f].edge(i)
			edges = append(edges, uint64(ends[0])<<32|uint64(ends[1]))
		}
	}
	slices.Sort(edges)
	onto := func(from, to int32) collapse {
		return collapse{from, to, s.quadrics[from].at(s.points[to].at) + s.quadrics[to].at(s.points[to].at)}
	}
	collapses := make([]collapse, 0, len(edges))
	for _, edge := range slices.Compact(edges) {
		a, b := int32(edge>>32), int32(uint32(edge))
		collapses = append(collapses, onto(a, b), onto(b, a))
	}
	slices.SortFunc(collapses, func(a, b collapse) int { return cmp.Compare(a.cost, b.cost) })
	return collapses
}

// cornerAt returns the face's corner at a point, or nil.
func (f *face) cornerAt(point int32) *corner {
	for i := range f.corners {
		if f.corners[i].point == point {
			return &f.corners[i]
		}
	}
	return nil
}

func (f *face) isCollapsed() bool {
	a, b, c := f.corners[0].point, f.corners[1].point, f.corners[2].point
	return a == b || b == c || c == a
}
