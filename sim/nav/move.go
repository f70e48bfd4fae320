package nav

import "swarmlab/sim/geom"

// Move walks from a position in a cell, along links and down drops, and slides
// along whatever is in the way. The distance may be any length. The position
// returned lies inside the cell returned, at the floor's height.
//
// A start outside c is first pulled into it, so a move by nothing puts any point
// on a cell. From NoCell, the move starts on the nearest one, and from
// a covered cell, just outside the obstacle.
func (m *Map) Move(c Cell, from geom.Vec3, by geom.Vec2) (Cell, geom.Vec3) {
	if c == NoCell {
		c = m.Nearest(from)
	}
	if m.Covered(c) {
		c = m.escape(c, from)
		from = m.placeOnFloor(c, from.Flat())
	}
	s := &m.surfaces[c]
	to := from.Flat().Add(by)
	if geom.Abs(to.X-s.center.X) <= m.inner && geom.Abs(to.Z-s.center.Z) <= m.inner {
		return c, s.at(to)
	}
	return m.walk(c, from, by)
}

// walk crosses one side at a time, and so cannot cut a corner.
func (m *Map) walk(c Cell, from geom.Vec3, by geom.Vec2) (Cell, geom.Vec3) {
	if !finite(from) {
		from = m.Center(c)
	}
	if !finite(by.At(0)) {
		by = geom.Vec2{}
	}
	at := m.clampToCell(c, from.Flat())
	to := at.Add(by)
	for {
		center := m.surfaces[c].center
		shareX := m.shareInside(center.X, at.X, to.X)
		shareZ := m.shareInside(center.Z, at.Z, to.Z)
		switch {
		case shareX > 1 && shareZ > 1:
			return c, m.surfaces[c].at(to)
		case shareX <= shareZ:
			at.Z = geom.Clamp(geom.Lerp(at.Z, to.Z, shareX), center.Z-m.inner, center.Z+m.inner)
			c, at.X, to.X = m.cross(c, east, to.X)
		default:
			at.X = geom.Clamp(geom.Lerp(at.X, to.X, shareZ), center.X-m.inner, center.X+m.inner)
			c, at.Z, to.Z = m.cross(c, south, to.Z)
		}
	}
}

// shareInside returns the share of a move along one axis that stays in the cell
// round center, or infinity if all of it does.
func (m *Map) shareInside(center, at, to float32) float32 {
	border := geom.Clamp(to, center-m.inner, center+m.inner)
	if border == to {
		return infinity
	}
	return (border - at) / (to - at)
}

// cross takes a move out of c along the axis of a side, east or south. It returns the
// cell, position and end of what is left of it on that axis; a wall leaves nothing.
func (m *Map) cross(c Cell, axis int, to float32) (next Cell, at, end float32) {
	along := func(c Cell) float32 {
		if axis == east {
			return m.surfaces[c].center.X
		}
		return m.surfaces[c].center.Z
	}
	side, reach := axis, m.inner
	if to < along(c) {
		side, reach = opposite(axis), -m.inner
	}
	next = m.stepOrDrop(c, side)
	if next == NoCell {
		return c, along(c) + reach, along(c) + reach
	}
	// A move that ends in the skin between two cells is carried over it, so that a slow one is not held back.
	at = along(next) - reach
	if (to < at) == (side == axis) {
		to = at
	}
	return next, at, to
}

// stepOrDrop returns the cell that a step or a drop over one side of c leads to, or NoCell.
func (m *Map) stepOrDrop(c Cell, side int) Cell {
	next := m.sides[c][side]
	if m.Covered(next) {
		return NoCell
	}
	if next != NoCell || m.landings == nil {
		return next
	}
	return m.dropFrom(c, side)
}

// clampToCell returns the point of a cell that is nearest p.
func (m *Map) clampToCell(c Cell, p geom.Vec2) geom.Vec2 {
	center := m.surfaces[c].center
	return geom.Vec2{
		X: geom.Clamp(p.X, center.X-m.inner, center.X+m.inner),
		Z: geom.Clamp(p.Z, center.Z-m.inner, center.Z+m.inner),
	}
}

// placeOnFloor confines p to a cell and puts it on the floor.
func (m *Map) placeOnFloor(c Cell, p geom.Vec2) geom.Vec3 {
	return m.surfaces[c].at(m.clampToCell(c, p))
}
