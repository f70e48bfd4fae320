package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// maxPerRun bounds the work in a pile-up. Of a longer run, only five vectors are
// looked at: its first, its last and three evenly between, which favours no direction.
const maxPerRun, sampled = 48, 5 * lanes

// probe asks how crowded one agent is. The answer sums the neighbours inside
// its personal space, each by how far in it is. crowdingKernel depends on the order of its last three fields.
type probe struct {
	key     int32 // its cell
	at      geom.Vec3
	radius  float32
	heading geom.Vec2

	push       geom.Vec2
	ahead      float32 // how much of the push is against heading
	coincident int32   // the actors on its very point, itself included
}

// unfelt in coincident marks a probe that the kernel left, because its cells wrap round.
const unfelt = -1

func (w *World) probeOf(row int32, radius float32, heading geom.Vec2) probe {
	return probe{key: w.grid.keys[row], at: w.actors.position[row], radius: radius, heading: heading, coincident: unfelt}
}

// feelAll answers most probes at once, where the processor can. Each must go through feel afterwards.
func (w *World) feelAll(probes []probe) {
	if w.options.vector() {
		crowdingKernel(&w.grid, probes)
	}
}

// feel completes the answer to a probe. On a route, only those with right of way count as ahead.
func (w *World) feel(p *probe, row int32, way route) {
	if p.coincident == unfelt || way != (route{}) && p.ahead > 0 {
		w.sumNeighbours(p, row, way)
	}
	if p.coincident > 1 {
		p.push = p.push.Add(w.ownDirection(row))
	}
}

// sumNeighbours is the portable twin of crowdingKernel.
func (w *World) sumNeighbours(p *probe, row int32, way route) {
	g, at := &w.grid, p.at
	reach, inverse, coincident := p.radius*p.radius, 1/p.radius, 0
	var pushX, pushZ, ahead [lanes]float32
	for _, r := range g.around(int(p.key)) {
		xs := g.x[r.from:r.to]
		ys, zs := g.y[r.from:r.to][:len(xs)], g.z[r.from:r.to][:len(xs)]
		count, hop := len(xs), lanes
		if count > maxPerRun {
			count, hop = sampled, (count-lanes)/4
		}
		for n := range count {
			i, lane := n/lanes*hop+n%lanes, uint(n)%lanes
			away := geom.Vec2{X: at.X - xs[i], Z: at.Z - zs[i]}
			squared := away.Dot(away)
			if squared >= reach || geom.Abs(at.Y-ys[i]) > storey {
				continue
			}
			if squared < 1e-8 {
				coincident++
				continue
			}
			own := away.Scale(1/geom.Sqrt(squared) - inverse)
			pushX[lane] += own.X
			pushZ[lane] += own.Z
			if against := own.Dot(p.heading); against < 0 && (way == route{} || w.hasRightOfWay(way, g.rows[int(r.from)+i], row)) {
				ahead[lane] -= against
			}
		}
	}
	p.push, p.ahead, p.coincident = geom.Vec2{X: sumLanes(&pushX), Z: sumLanes(&pushZ)}, sumLanes(&ahead), int32(coincident)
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
