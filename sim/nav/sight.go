package nav

import (
	"math"

	"swarmlab/sim/geom"
)

// Clear returns the share of a segment that lies before the first thing in its way,
// and exactly 1 if nothing is. It tests the triangles that were baked and those of
// the obstacles, from either side, so it depends on neither quality nor cell size.
// What lies outside the bounds, or within 2 mm of either end, is not in the way.
func (m *Map) Clear(from, to geom.Vec3) float32 {
	if g := m.look(from, to); g.object != nil {
		return lesser(float32(g.share), 1-1.0/(1<<24))
	}
	return 1
}

// Screen remembers the triangle that last blocked a line of sight. The zero value is none, and one from another map does no harm.
type Screen uint32

// Hides reports whether Clear is under 1. What hid a target a tick ago mostly still does, so last is tried first, and kept up to date.
func (m *Map) Hides(from, to geom.Vec3, last *Screen) bool {
	if at := int(*last) - 1; at >= 0 && at < len(m.level.triangles) {
		g, t := newGaze(from, to), m.level.triangles[at]
		if g.meet(&m.level.objects[t.object], t.first, &m.bounds) {
			return true
		}
	}
	g := m.look(from, to)
	*last = g.screen
	return g.object != nil
}

// Blocker returns the name of the first object in a segment's way, or "".
func (m *Map) Blocker(from, to geom.Vec3) string {
	if g := m.look(from, to); g.object != nil {
		return g.object.Name
	}
	return ""
}

// gaze is a segment, and the nearest hit on it so far.
type gaze struct {
	from, by geom.Vec3
	around   box // holds the segment
	share    float64
	object   *Object
	screen   Screen // only a triangle of the level is remembered; obstacles are few
}

func newGaze(from, to geom.Vec3) gaze {
	g := gaze{from: from, by: to.Sub(from), around: box{from, from}, share: 1}
	g.around.add(to)
	return g
}

func (m *Map) look(from, to geom.Vec3) gaze {
	g := newGaze(from, to)
	if !finite(g.by) {
		return g
	}
	g.screen = g.search(&m.level, &m.bounds)
	if m.base != nil {
		// Bounds that fit a flat level have no height, yet a door on it must block.
		bounds := m.bounds
		if m.settings.BoundsSize == nil {
			bounds.low.Y, bounds.high.Y = -far, far
		}
		g.search(&m.obstacles, &bounds)
	}
	return g
}

// search returns the nearest triangle that it met.
func (g *gaze) search(m *mesh, bounds *box) (met Screen) {
	branches := m.branches
	acrossX, acrossZ := geom.Abs(g.by.Z), geom.Abs(g.by.X)
	for at := int32(0); int(at) < len(branches)-1; {
		b := &branches[at]
		if !b.overlaps(&g.around) {
			at = b.skip
			continue
		}
		// Seen from above, the box may still lie to one side of the line.
		lowX := b.low.X - g.from.X
		highX := b.high.X - g.from.X
		lowZ := b.low.Z - g.from.Z
		highZ := b.high.Z - g.from.Z
		aside := float32((lowX+highX)*g.by.Z) - float32((lowZ+highZ)*g.by.X)
		if geom.Abs(aside) > float32((highX-lowX+flush)*acrossX)+float32((highZ-lowZ+flush)*acrossZ) {
			at = b.skip
			continue
		}
		for i, t := range m.leaf(at) {
			if g.meet(&m.objects[t.object], t.first, bounds) {
				met = Screen(int(b.first) + i + 1)
			}
		}
		at++
	}
	return met
}

func exact(v geom.Vec3) point { return point{float64(v.X), float64(v.Y), float64(v.Z)} }

func (p point) sub(q point) point   { return point{p.x - q.x, p.y - q.y, p.z - q.z} }
func (p point) dot(q point) float64 { return float64(p.x*q.x) + float64(p.y*q.y) + float64(p.z*q.z) }
func (p point) cross(q point) point {
	return point{float64(p.y*q.z) - float64(p.z*q.y), float64(p.z*q.x) - float64(p.x*q.z), float64(p.x*q.y) - float64(p.y*q.x)}
}

// meet shortens the gaze if it passes through a triangle. Two triangles get
// opposite volumes for the edge that they share, so nothing slips between them.
func (g *gaze) meet(o *Object, first int32, bounds *box) bool {
	p, q, r := o.triangle(first)
	if low, high := g.around.low.Y, g.around.high.Y; p.Y < low && q.Y < low && r.Y < low || p.Y > high && q.Y > high && r.Y > high {
		return false // most floors and roofs
	}
	from, by := exact(g.from), exact(g.by)
	a, b, c := exact(p).sub(from), exact(q).sub(from), exact(r).sub(from)
	bc := b.cross(c)
	u, v, w := by.dot(bc), by.dot(c.cross(a)), by.dot(a.cross(b))
	if (u < 0 || v < 0 || w < 0) && (u > 0 || v > 0 || w > 0) || u+v+w == 0 {
		return false
	}
	share := a.dot(bc) / (u + v + w)
	if !(share > 0 && share < g.share) {
		return false
	}
	if margin := flush / math.Sqrt(by.dot(by)); share < margin || share > 1-margin {
		return false
	}
	hit := g.from.Add(g.by.Scale(float32(share)))
	rim := geom.Vec3{X: flush, Y: flush, Z: flush}
	spot := box{hit.Sub(rim), hit.Add(rim)}
	if !bounds.overlaps(&spot) {
		return false
	}
	g.share, g.object = share, o
	g.around = spot
	g.around.add(g.from)
	return true
}
