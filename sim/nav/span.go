package nav

import "swarmlab/sim/geom"

// Span returns the ends of the shortest straight line from wall to wall through the floor nearest
// a point, such as the line across a door. It reports false if none is under a limit, in metres.
func (m *Map) Span(p geom.Vec3, limit float32) (from, to geom.Vec3, found bool) {
	const directions = 36
	c, at := m.Ground(p)
	at = m.placeOnFloor(c, at.Flat())
	shortest := limit
	for i := range directions {
		way := geom.Heading(180 * float32(i) / directions)
		one := m.walkToWall(c, at, way, shortest)
		other := m.walkToWall(c, at, way.Scale(-1), shortest)
		// Only a clear gain turns the line, so that it lies square in a square door.
		if length := other.Sub(one).Flat().Len(); length < shortest-m.size/4 {
			margin := way.Scale(float32(max(m.erodedCells()*m.size, m.body.Radius))).At(0)
			from = other.Sub(margin)
			to = one.Add(margin)
			found = true
			shortest = length
		}
	}
	return from, to, found
}

// walkToWall returns where a straight walk meets a wall or an edge, or where it is after a limit.
func (m *Map) walkToWall(c Cell, at geom.Vec3, way geom.Vec2, limit float32) geom.Vec3 {
	step := way.Scale(m.size / 4)
	for walked := float32(0); walked < limit; walked += m.size / 4 {
		next, end := m.Move(c, at, step)
		if end.Flat().Sub(at.Flat().Add(step)).Len() > m.size/64 || geom.Abs(end.Y-at.Y) > m.settings.MaxStepHeight+m.tilt {
			break
		}
		c, at = next, end
	}
	return at
}
