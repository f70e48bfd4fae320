package level

import (
	"math"
	"slices"

	"swarmlab/sim/geom"
)

// maxCorners bounds the time that one concave face can take.
const maxCorners = 4096

// polygon cuts faces into triangles, reusing its memory from one to the next.
type polygon struct{ corners []corner }

// corner is a vertex seen from the front of its face.
type corner struct {
	u, v  float64
	index uint32
}

// turn is positive when a, b and c run counter-clockwise. Its products are
// rounded apart, so that every processor makes the same triangles.
func turn(a, b, c corner) float64 {
	return float64((b.u-a.u)*(c.v-a.v)) - float64((b.v-a.v)*(c.u-a.u))
}

// triangulate appends len(face)-2 triangles that cover the face and wind as it
// does. It clips ears; what is left of a face that crosses itself becomes a fan.
func (p *polygon) triangulate(dst []uint32, vertices []geom.Vec3, face []uint32) []uint32 {
	if len(face) == 3 {
		return append(dst, face...)
	}
	p.flatten(vertices, face)
	ring := p.corners
	for at, misses := 1, 0; len(ring) > 3 && misses < len(ring); at %= len(ring) {
		before := ring[(at+len(ring)-1)%len(ring)]
		tip := ring[at]
		after := ring[(at+1)%len(ring)]
		if isEar(ring, before, tip, after) {
			dst = append(dst, before.index, tip.index, after.index)
			ring = slices.Delete(ring, at, at+1)
			misses = 0
		} else {
			at, misses = at+1, misses+1
		}
	}
	for i := 2; i < len(ring); i++ {
		dst = append(dst, ring[0].index, ring[i-1].index, ring[i].index)
	}
	return dst
}

// flatten views the face along the axis that shows most of its area.
func (p *polygon) flatten(vertices []geom.Vec3, face []uint32) {
	view := func(index uint32, axis int) corner {
		v := vertices[index]
		xyz := [3]float32{v.X, v.Y, v.Z}
		return corner{float64(xyz[(axis+1)%3]), float64(xyz[(axis+2)%3]), index}
	}
	best, bestArea := 0, 0.0
	for axis := range 3 {
		area := 0.0
		for i := 2; i < len(face); i++ {
			area += turn(view(face[0], axis), view(face[i-1], axis), view(face[i], axis))
		}
		if math.Abs(area) > math.Abs(bestArea) {
			best, bestArea = axis, area
		}
	}
	p.corners = p.corners[:0]
	for _, index := range face {
		c := view(index, best)
		if bestArea < 0 {
			c.u = -c.u
		}
		p.corners = append(p.corners, c)
	}
}

// isEar reports whether the triangle at tip can be cut off without leaving the face.
func isEar(ring []corner, before, tip, after corner) bool {
	same := func(a, b corner) bool { return a.u == b.u && a.v == b.v }
	if same(before, tip) || same(tip, after) || same(before, after) {
		return true // it has no area
	}
	if turn(before, tip, after) <= 0 {
		return false
	}
	for _, c := range ring {
		// A face with a hole visits the ends of the cut that leads to it twice.
		if turn(after, before, c) >= 0 && turn(before, tip, c) >= 0 && turn(tip, after, c) >= 0 &&
			!same(c, before) && !same(c, tip) && !same(c, after) {
			return false
		}
	}
	return true
}
