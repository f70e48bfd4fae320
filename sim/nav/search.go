package nav

import (
	"math"

	"swarmlab/sim/geom"
)

// Nearest returns the walkable cell whose centre is nearest p. It never returns NoCell,
// and returns a covered cell only when all are.
func (m *Map) Nearest(p geom.Vec3) Cell {
	if m.largest.cells == 0 {
		return m.base.Nearest(p)
	}
	s := nearestSearch{m: m, p: p, squared: math.MaxFloat32}
	if m.Covered(s.best) {
		s.best = m.largest.middle
	}
	if finite(p) {
		s.visit(0)
	}
	return s.best
}

type nearestSearch struct {
	m       *Map
	p       geom.Vec3
	best    Cell
	squared float32
}

func (s *nearestSearch) visit(at int32) {
	n := &s.m.tree[at]
	if n.second == 0 {
		for i, surface := range s.m.surfaces[n.first:n.end] {
			away := surface.center.Sub(s.p)
			if squared := away.Dot(away); squared < s.squared && !s.m.Covered(n.first+Cell(i)) {
				s.best = n.first + Cell(i)
				s.squared = squared
			}
		}
		return
	}
	near, other := at+1, n.second
	toNear := s.m.tree[near].squaredDistance(s.p)
	toOther := s.m.tree[other].squaredDistance(s.p)
	if toOther < toNear {
		near, other, toNear, toOther = other, near, toOther, toNear
	}
	if toNear < s.squared {
		s.visit(near)
	}
	if toOther < s.squared && other != near {
		s.visit(other)
	}
}

func (b *box) squaredDistance(p geom.Vec3) float32 {
	away := p.Sub(geom.Vec3{
		X: geom.Clamp(p.X, b.low.X, b.high.X),
		Y: geom.Clamp(p.Y, b.low.Y, b.high.Y),
		Z: geom.Clamp(p.Z, b.low.Z, b.high.Z),
	})
	return away.Dot(away)
}

// Raycast returns the first walkable floor that a ray meets from above, and the
// point on it, or NoCell. Walls and blocked or covered floors do not stop the ray. A floor
// counts as one step thick, so that no ray slips between two stairs.
func (m *Map) Raycast(origin, direction geom.Vec3) (Cell, geom.Vec3) {
	r := ray{m: m, origin: origin, direction: direction.Unit(), best: NoCell, distance: infinity}
	if finite(origin) && finite(r.direction) && r.direction != (geom.Vec3{}) {
		r.visit(0)
	}
	if r.best == NoCell {
		return NoCell, geom.Vec3{}
	}
	return r.best, m.placeOnFloor(r.best, origin.Add(r.direction.Scale(r.distance)).Flat())
}

type ray struct {
	m                 *Map
	origin, direction geom.Vec3
	best              Cell
	distance          float32
}

func (r *ray) visit(at int32) {
	n, thickness := &r.m.tree[at], r.m.settings.MaxStepHeight+heightEpsilon
	stretch := r.over(n.low, n.high)
	stretch.keep(r.origin.Y, r.direction.Y, n.low.Y-r.m.tilt-thickness, n.high.Y+r.m.tilt+heightEpsilon)
	if stretch.low > stretch.high {
		return
	}
	if n.second != 0 {
		r.visit(at + 1)
		if n.second != at+1 {
			r.visit(n.second)
		}
		return
	}
	for c := n.first; c < n.end; c++ {
		s := &r.m.surfaces[c]
		above := r.origin.Y - s.at(r.origin.Flat()).Y
		descent := r.direction.Y - s.slope.Dot(r.direction.Flat())
		if descent >= 0 || r.m.Covered(c) {
			continue
		}
		stretch := r.over(s.center, s.center)
		stretch.keep(above, descent, -thickness, 0)
		// A ray that starts just under a floor has not met it.
		if stretch.low <= stretch.high && (stretch.low > 0 || above >= 0) && float32(stretch.low) < r.distance {
			r.best = c
			r.distance = float32(stretch.low)
		}
	}
}

// over returns the distances at which the ray passes over the cells between two
// centres, short of its best hit so far.
func (r *ray) over(low, high geom.Vec3) extent {
	half := r.m.size - r.m.inner // a little over half, so that no ray falls down a seam
	stretch := extent{0, float64(r.distance)}
	stretch.keep(r.origin.X, r.direction.X, low.X-half, high.X+half)
	stretch.keep(r.origin.Z, r.direction.Z, low.Z-half, high.Z+half)
	return stretch
}

// keep narrows e to the distances at which start + distance*rate is from low to high.
func (e *extent) keep(start, rate, low, high float32) {
	if rate == 0 {
		if start < low || start > high {
			*e = emptyExtent()
		}
		return
	}
	enter := (float64(low) - float64(start)) / float64(rate)
	leave := (float64(high) - float64(start)) / float64(rate)
	e.low, e.high = greater(e.low, lesser(enter, leave)), lesser(e.high, greater(enter, leave))
}
