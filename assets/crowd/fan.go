package crowd

import (
	"math"
	"slices"

	"swarmlab/sim/geom"
)

const (
	// keptArea is the share of the original area that faces must keep, so that a limb does not shrink to a line.
	// A round limb keeps 0.83 of it with three sides, and 0.64 as a flat strip.
	keptArea = 0.58
	// grownArea is the most that they may have, so that a limb does not widen into a sheet.
	grownArea = 1.3
	// markingSlack is how many tolerances the edge of a marking may move.
	markingSlack = 2.5
)

// sample is a place on the original surface.
type sample struct {
	at   geom.Vec3
	area float32 // that it stands for
}

// takeSamples gives each face its middle, and each point to one of its faces.
func (s *surface) takeSamples() {
	taken := make([]bool, len(s.points))
	for i := range s.faces {
		f := &s.faces[i]
		t := s.triangle(f)
		f.covers = []sample{{t[0].Add(t[1]).Add(t[2]).Scale(1.0 / 3), t.area()}}
		for _, c := range f.corners {
			if !taken[c.point] {
				taken[c.point] = true
				f.covers = append(f.covers, sample{at: s.points[c.point].at})
			}
		}
	}
}

// fan is the faces round both ends of an edge that may collapse. Its slices are reused.
type fan struct {
	lost    []*face    // those with both ends
	kept    []*face    // the others, beginning with those that move
	moving  int        // how many of them do
	after   []triangle // the kept ones, once it has collapsed
	samples []sample   // of the lost and the moving ones
}

func (n *fan) gather(s *simplifier, c collapse) {
	n.lost, n.kept, n.after = n.lost[:0], n.kept[:0], n.after[:0]
	for _, index := range s.facesAt[c.from] {
		switch f := &s.faces[index]; {
		case f.isCollapsed():
		case f.cornerAt(c.to) != nil:
			n.lost = append(n.lost, f)
		default:
			n.kept = append(n.kept, f)
		}
	}
	n.moving = len(n.kept)
	for _, index := range s.facesAt[c.to] {
		if f := &s.faces[index]; !f.isCollapsed() && f.cornerAt(c.from) == nil {
			n.kept = append(n.kept, f)
		}
	}
	for _, f := range n.kept {
		t := s.triangle(f)
		for i := range f.corners {
			if f.corners[i].point == c.from {
				t[i] = s.points[c.to].at
			}
		}
		n.after = append(n.after, t)
	}
}

// isWithin reports whether the collapse keeps the shape and the markings within the tolerance.
func (n *fan) isWithin(s *simplifier, c collapse) bool {
	to := s.points[c.to].at
	isLong := to.Sub(s.points[c.from].at).Len() > markingSlack*s.tolerance
	for i, f := range n.kept[:n.moving] {
		if s.tolerance < s.size && s.triangle(f).normal().Dot(n.after[i].normal()) <= 0 {
			return false // it would turn over
		}
		if isLong && !n.loses(f.cornerAt(c.from).paint, c) {
			return false
		}
	}
	for _, faces := range [...][]*face{n.lost, n.kept[:n.moving]} {
		for _, f := range faces {
			for _, sample := range f.covers {
				if !n.passesNear(sample.at, to, s.tolerance) {
					return false
				}
			}
		}
	}
	return len(n.kept) == 0 || n.keepsArea(s.tolerance) && !n.spansAGap(s)
}

// spansAGap reports whether a moved face would leave the surface, as a web does under a bent leg.
func (n *fan) spansAGap(s *simplifier) bool {
	limit := s.tolerance * s.tolerance
	isOnSurface := func(place geom.Vec3) bool {
		isNear := func(f *face) bool { return s.triangle(f).squaredDistance(place) <= limit }
		return slices.ContainsFunc(n.kept, isNear) || slices.ContainsFunc(n.lost, isNear)
	}
	for _, t := range n.after[:n.moving] {
		for i := range t {
			if !isOnSurface(t[i].Add(t[(i+1)%3]).Scale(0.5)) {
				return true
			}
		}
	}
	return false
}

// loses reports whether the edge runs through a paint, so that collapsing it moves no border of that paint sideways.
func (n *fan) loses(paint Paint, c collapse) bool {
	return slices.ContainsFunc(n.lost, func(f *face) bool { return f.cornerAt(c.from).paint.resembles(paint) })
}

func (n *fan) passesNear(place, to geom.Vec3, tolerance float32) bool {
	limit := tolerance * tolerance
	if away := place.Sub(to); away.Dot(away) <= limit {
		return true
	}
	return slices.ContainsFunc(n.after, func(t triangle) bool { return t.squaredDistance(place) <= limit })
}

func (n *fan) keepsArea(tolerance float32) bool {
	var original, after float32
	for _, faces := range [...][]*face{n.lost, n.kept} {
		for _, f := range faces {
			for _, sample := range f.covers {
				original += sample.area
			}
		}
	}
	for _, t := range n.after {
		after += t.area()
	}
	slack := 0.25 * tolerance * tolerance
	return after >= keptArea*original-slack && after <= grownArea*original+slack
}

// apply moves the corners, and hands each sample to the face that is then nearest.
func (n *fan) apply(c collapse) {
	n.samples = n.samples[:0]
	for _, f := range n.kept[:n.moving] {
		*f.cornerAt(c.from) = n.moved(f, c)
		n.samples = append(n.samples, f.covers...)
		f.covers = f.covers[:0]
	}
	for _, f := range n.lost {
		f.cornerAt(c.from).point = c.to
		n.samples = append(n.samples, f.covers...)
	}
	if len(n.kept) == 0 {
		return
	}
	for _, sample := range n.samples {
		nearest, least := n.kept[0], float32(math.MaxFloat32)
		for i, t := range n.after {
			if distance := t.squaredDistance(sample.at); distance < least {
				nearest, least = n.kept[i], distance
			}
		}
		nearest.covers = append(nearest.covers, sample)
	}
}

// moved returns a face's corner at its new point. It takes the texel and the paint there if the edge lies in
// the same island of the texture. Otherwise it keeps its own, so that a face never spans two islands.
func (n *fan) moved(f *face, c collapse) corner {
	own := *f.cornerAt(c.from)
	for _, lost := range n.lost {
		from := lost.cornerAt(c.from)
		if lost.material == f.material && from.texel == own.texel && (f.material.IsTextured() || from.paint == own.paint) {
			return *lost.cornerAt(c.to)
		}
	}
	own.point = c.to
	return own
}
