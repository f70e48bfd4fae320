package camera

import "swarmlab/sim/geom"

// Area is a part of the viewport, by viewport positions.
type Area struct{ Left, Top, Right, Bottom float32 }

// Frame looks at the middle of a box, from as near as keeps it within an area. It does not turn the camera.
func (c *Camera) Frame(low, high geom.Vec3, within Area, aspect float32) {
	c.Focus = low.Add(high).Scale(0.5)
	c.zoomOutUntil(low, high, func() bool { return c.showsBox(low, high, within, aspect) })
}

// Fill is Frame, but pans so that the box fills the area. In perspective a wide floor reaches further below its middle than above.
func (c *Camera) Fill(low, high geom.Vec3, within Area, aspect float32) {
	c.zoomOutUntil(low, high, func() bool {
		c.Focus = low.Add(high).Scale(0.5)
		for range 8 { // a pan moves near corners more than far ones, so it takes a few
			seen, whole := c.projectBox(low, high, aspect)
			if !whole {
				return false
			}
			dx := (within.Left + within.Right - seen.Left - seen.Right) / 2
			dy := (within.Top + within.Bottom - seen.Top - seen.Bottom) / 2
			c.Pan(dx*safeAspect(aspect)*panShare, dy*panShare)
		}
		return c.showsBox(low, high, within, aspect)
	})
}

// panShare keeps Fill's pans from overshooting.
const panShare = 0.6

// zoomOutUntil starts too near a box, and moves away until it fits.
func (c *Camera) zoomOutUntil(low, high geom.Vec3, fits func() bool) {
	c.setDistance(high.Sub(low).Len() / 3)
	for !fits() && c.Distance < MaxDistance {
		c.Zoom(-0.125)
	}
}

func (c Camera) showsBox(low, high geom.Vec3, within Area, aspect float32) bool {
	seen, whole := c.projectBox(low, high, aspect)
	return whole && seen.Left >= within.Left && seen.Top >= within.Top && seen.Right <= within.Right && seen.Bottom <= within.Bottom
}

// projectBox returns the area that a box covers. It is false if a corner is behind the eye.
func (c Camera) projectBox(low, high geom.Vec3, aspect float32) (seen Area, whole bool) {
	ends := [2]geom.Vec3{low, high}
	for corner := range 8 {
		p := geom.Vec3{X: ends[corner&1].X, Y: ends[corner>>1&1].Y, Z: ends[corner>>2].Z}
		x, y, inFront := c.Project(p, aspect)
		if !inFront {
			return Area{}, false
		}
		if corner == 0 {
			seen = Area{x, y, x, y}
		}
		seen = Area{min(seen.Left, x), min(seen.Top, y), max(seen.Right, x), max(seen.Bottom, y)}
	}
	return seen, true
}
