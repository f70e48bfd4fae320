package nav

import "math"

// extent is a range of numbers; an empty one has low above high.
type extent struct{ low, high float64 }

func emptyExtent() extent { return extent{math.MaxFloat64, -math.MaxFloat64} }

func (e *extent) add(n float64)          { e.low, e.high = lesser(e.low, n), greater(e.high, n) }
func (e extent) clamp(n float64) float64 { return lesser(greater(n, e.low), e.high) }

// strip is the part of a triangle in one row of the grid.
type strip struct {
	outline [6]point // the two ends of each edge that crosses the row, in order round the triangle
	count   int
	x, y    extent
	// Where, in x, it lies on the row's two borders and its middle line.
	north, middle, south extent
}

// cut fills s for the row that starts at z, and reports whether anything is there.
func (s *strip) cut(c *[3]point, z float64) bool {
	none := emptyExtent()
	s.x, s.y, s.north, s.middle, s.south = none, none, none, none, none
	low, high := z, z+1
	// A face that only grazes the row was given to it on purpose, and is taken whole.
	if least, most := lesser(c[0].z, lesser(c[1].z, c[2].z)), greater(c[0].z, greater(c[1].z, c[2].z)); most-least <= 2*touch {
		low, high = least, most
	}
	for i := range c {
		a, b := c[i], c[(i+1)%3]
		least, most := lesser(a.z, b.z), greater(a.z, b.z)
		if most < low || least > high {
			continue
		}
		if least < most {
			run, rise := (b.x-a.x)/(b.z-a.z), (b.y-a.y)/(b.z-a.z)
			if least <= z+0.5+touch && most >= z+0.5-touch {
				s.middle.add(a.x + float64(run*(extent{least, most}.clamp(z+0.5)-a.z)))
			}
			for _, end := range [2]*point{&a, &b} {
				inside := extent{low, high}.clamp(end.z)
				*end = point{end.x + float64(run*(inside-end.z)), end.y + float64(rise*(inside-end.z)), inside}
			}
		}
		for _, p := range [2]point{a, b} {
			s.outline[s.count] = p
			s.count++
			s.x.add(p.x)
			s.y.add(p.y)
			if p.z <= z+2*touch {
				s.north.add(p.x)
			}
			if p.z >= z+1-2*touch {
				s.south.add(p.x)
			}
		}
	}
	return s.count > 0
}

// heightsOver returns the exact heights of the strip in the column that starts at x.
func (s *strip) heightsOver(x float64) extent {
	if s.x.low >= x-touch && s.x.high <= x+1+touch {
		return s.y
	}
	heights := emptyExtent()
	a := s.outline[s.count-1]
	for _, b := range s.outline[:s.count] {
		if b.x >= x && b.x <= x+1 {
			heights.add(b.y)
		}
		for _, border := range [2]float64{x, x + 1} {
			if (a.x < border) != (b.x < border) {
				heights.add(a.y + (b.y-a.y)*(border-a.x)/(b.x-a.x))
			}
		}
		a = b
	}
	if heights.low > heights.high {
		return s.y
	}
	return heights
}

// sidesReached returns a bit for each side of the column at x that the strip touches.
func (s *strip) sidesReached(x float64) (sides uint8) {
	if s.x.high >= x+1-2*touch {
		sides |= 1 << east
	}
	if s.x.low <= x+2*touch {
		sides |= 1 << west
	}
	if s.south.low <= x+1 && s.south.high >= x {
		sides |= 1 << south
	}
	if s.north.low <= x+1 && s.north.high >= x {
		sides |= 1 << north
	}
	return sides
}
