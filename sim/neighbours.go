package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// maxPerRun bounds the work in a pile-up. A longer run is sampled evenly, which favours no direction.
const maxPerRun = 48

// crowding sums the neighbours inside personal space, each by how far in it
// is: their push, and how much of them lies ahead along heading.
func (w *World) crowding(row int32, radius float32, heading geom.Vec2, way route) (push geom.Vec2, ahead float32) {
	g, at := &w.grid, w.actors.position[row]
	reach, inverse, coincident := radius*radius, 1/radius, 0
	for _, r := range g.around(int(g.keys[row])) {
		if r.from == r.to {
			continue
		}
		xs := g.x[r.from:r.to]
		ys, zs := g.y[r.from:r.to][:len(xs)], g.z[r.from:r.to][:len(xs)]
		stride := len(xs)/maxPerRun + 1
		for i := stride / 2; i < len(xs); i += stride {
			away := geom.Vec2{X: at.X - xs[i], Z: at.Z - zs[i]}
			squared := away.Dot(away)
			if squared >= reach || geom.Abs(at.Y-ys[i]) > storey {
				continue
			}
			if squared < 1e-8 {
				coincident += stride
				continue
			}
			own := away.Scale(1/geom.Sqrt(squared) - inverse)
			push = push.Add(own)
			if against := own.Dot(heading); against < 0 && (way == route{} || w.hasRightOfWay(way, g.rows[int(r.from)+i], row)) {
				ahead -= against
			}
		}
	}
	if coincident > 1 { // one of them is the agent itself
		push = push.Add(w.ownDirection(row))
	}
	return push, ahead
}

// route is the field that an agent follows, of either sort. The zero value is none.
type route struct {
	whole *nav.Field
	local *nav.LocalField
}

func (r route) cost(cell nav.Cell) float32 {
	if r.whole != nil {
		return r.whole.Cost(cell)
	}
	return r.local.Cost(cell)
}

// hasRightOfWay reports whether one actor is further along the route than
// another. Were both to give way, they would stand in an arch across a door.
func (w *World) hasRightOfWay(way route, row, over int32) bool {
	a, cell := &w.actors, w.actors.footing[row].cell
	if cell == nav.NoCell {
		return true
	}
	first, second := way.cost(cell), way.cost(a.footing[over].cell)
	return first < second || first == second && a.identity[row].id.index < a.identity[over].id.index
}
