package nav

import "swarmlab/sim/geom"

// VisitNear calls visit for every floor whose middle is within a planar radius,
// row by row. The cell is NoCell for a blocked or covered floor.
func (m *Map) VisitNear(center geom.Vec3, radius float32, visit func(c Cell, at geom.Vec3)) {
	m.VisitSparse(center, radius, 1, visit)
}

// VisitSparse is VisitNear on every stride-th column and row. They are counted from
// the world's origin, so they stay put as the centre or the bounds move.
func (m *Map) VisitSparse(center geom.Vec3, radius float32, stride int, visit func(c Cell, at geom.Vec3)) {
	if !finite(center) || !(radius >= 0) {
		return
	}
	stride = min(max(stride, 1), maxCells)
	aligned := func(n int, first float64) int { return n + (stride-(n+int(first))%stride)%stride }
	left, right, top, bottom := m.square(center, radius)
	for z := aligned(top, m.firstZ); z <= bottom; z += stride {
		for x := aligned(left, m.firstX); x <= right; x += stride {
			p, column := m.center(x, z), z*m.width+x
			if away := p.Sub(center.Flat()); away.Dot(away) > radius*radius {
				continue
			}
			for i := m.columns[column]; i < m.columns[column+1]; i++ {
				visit(m.openCell(i), p.At(m.floors[i].y))
			}
		}
	}
}

// VisitDrops calls visit with the two ends of every one-way link that starts within a planar radius.
func (m *Map) VisitDrops(center geom.Vec3, radius float32, visit func(from, to geom.Vec3)) {
	for _, d := range m.dropsByTop {
		from := m.Center(d.from)
		if away := from.Sub(center).Flat(); radius >= 0 && away.Dot(away) <= radius*radius {
			visit(from, m.Center(d.to))
		}
	}
}
