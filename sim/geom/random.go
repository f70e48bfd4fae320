package geom

// Random is a stateless source: the same chain of With calls gives the same draw,
// whichever goroutine makes it and in whatever order.
type Random uint64

// With derives an independent source from r and n.
func (r Random) With(n uint64) Random {
	x := (uint64(r) ^ n) + 0x9e3779b97f4a7c15 + uint64(r)<<6
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return Random(x ^ x>>31)
}

// WithText derives an independent source from r and a name.
func (r Random) WithText(text string) Random {
	for i := range len(text) {
		r = r.With(uint64(text[i]))
	}
	return r
}

// Fraction returns a number from 0 up to, but not including, 1.
func (r Random) Fraction() float32 { return float32(float32(r>>40) / (1 << 24)) }

// Direction returns a unit vector with any yaw.
func (r Random) Direction() Vec2 { return Heading(r.Fraction() * 360) }

// InRing returns a point spread evenly over the area between two radii.
func (r Random) InRing(inner, outer float32) Vec2 {
	squared := Lerp(float32(inner*inner), float32(outer*outer), r.With(1).Fraction())
	return r.Direction().Scale(Sqrt(squared))
}
