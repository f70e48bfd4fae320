package spatial

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/buffer"
)

// markSparse spares a dense layer's agents from looking into a sparse one where it is empty:
// each of the few marks the cells of the many that it can be felt from. It changes no result.
func (g *Grid) markSparse() {
	g.near = buffer.Resized(g.near, len(g.starts))
	clear(g.near)
	for i := range g.layers {
		dense := &g.layers[i]
		many := g.all(dense)
		dense.always = 0
		for j := range g.layers {
			few, reach := g.all(&g.layers[j]), g.layers[j].feltFrom[i]
			side := 2*reach*dense.perCell + 1
			switch {
			case i == j || few.from == few.to:
			case float32(few.to-few.from)*side*side > marksPerAgent*float32(many.to-many.from) || side+2 > float32(dense.width):
				dense.always |= 1 << j
			default:
				for place := few.from; place < few.to; place++ {
					g.mark(dense, geom.Vec2{X: g.x[place], Z: g.z[place]}, reach, 1<<j)
				}
			}
		}
	}
}

// marksPerAgent is how many marks cost as much as the one probe that they may save.
const marksPerAgent = 8

// mark sets a bit in the cells of a layer that a disc enters.
func (g *Grid) mark(l *layer, center geom.Vec2, radius float32, bit uint8) {
	near := g.near[l.first : l.first+l.cells]
	// In cells, with a margin for rounding.
	x, z, reach := center.X*l.perCell-l.left, center.Z*l.perCell-l.top, radius*l.perCell+0.1
	for line := max(int32(z-reach), 0); line <= min(int32(z+reach), l.spanZ-1); line++ {
		away := geom.Clamp(geom.Abs(float32(line)+0.5-z)-0.5, 0, reach)
		half := geom.Sqrt(reach*reach - away*away)
		left, right, start, mask := max(int32(x-half), 0), min(int32(x+half), l.spanX-1), line*l.width, l.mask
		for column := left; column <= right; column++ {
			near[(start+column)&mask] |= bit
		}
	}
}
