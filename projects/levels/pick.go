package levels

import (
	"math"

	"swarmlab/sim/geom"
)

// pickSlack, in metres, absorbs rounding at the sides of a box and at the height of a slice.
const pickSlack = 0.001

// Pick returns the enabled object whose front a ray meets first, at or under a height. It is nil if there is none.
func (l *Level) Pick(origin, direction geom.Vec3, below float32) *Object {
	var picked *Object
	nearest := float32(math.MaxFloat32)
	below += pickSlack
	for i := range l.Objects {
		o := &l.Objects[i]
		if !o.Enabled || o.Low.Y > below || !o.box().intersectsRay(origin, direction, nearest) {
			continue
		}
		for first := 0; first < len(o.Indices); first += 3 {
			if t, hit := o.intersectFront(first, origin, direction); hit && t < nearest && origin.Y+t*direction.Y <= below {
				picked, nearest = o, t
			}
		}
	}
	return picked
}

// intersectsRay reports whether a ray touches the box within so many lengths of its direction.
func (b box) intersectsRay(origin, direction geom.Vec3, limit float32) bool {
	var enter float32
	clip := func(low, high, from, along float32) bool {
		low, high = low-pickSlack-from, high+pickSlack-from
		if along == 0 {
			return low <= 0 && high >= 0
		}
		enter = max(enter, min(low/along, high/along))
		limit = min(limit, max(low/along, high/along))
		return enter <= limit
	}
	return clip(b.low.X, b.high.X, origin.X, direction.X) &&
		clip(b.low.Y, b.high.Y, origin.Y, direction.Y) &&
		clip(b.low.Z, b.high.Z, origin.Z, direction.Z)
}

// intersectFront returns how far along a ray, in lengths of its direction, it meets the front of a triangle.
func (o *Object) intersectFront(first int, origin, direction geom.Vec3) (t float32, hit bool) {
	const seam = 1e-5 // so that no ray slips between two triangles
	a, b, c := o.triangle(first)
	ab := b.Sub(a)
	ac := c.Sub(a)
	from := origin.Sub(a)
	across := direction.Cross(ac)
	facing := ab.Dot(across)
	if facing <= 0 {
		return 0, false
	}
	turned := from.Cross(ab)
	u, v := from.Dot(across)/facing, direction.Dot(turned)/facing
	t = ac.Dot(turned) / facing
	return t, u >= -seam && v >= -seam && u+v <= 1+seam && t >= 0
}
