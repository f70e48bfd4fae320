package spatial

import (
	"math/bits"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/buffer"
)

// A dense layer's agents are spared from looking into a sparse one where it is empty: each of
// the few marks the cells of the many that it can be felt from. That changes no result.

// mark says what is near a cell. Its low byte has a bit for each sparse layer with a body there.
// If there is only one such body, the rest is 1 more than its place.
type mark uint32

const layerBits mark = 1<<maxLayers - 1

func (m mark) firstLayer() int { return bits.TrailingZeros8(uint8(m)) }

// place returns that of the only body, or -1.
func (m mark) place() int32 { return int32(m>>maxLayers) - 1 }

// marksPerAgent is how many marks cost as much as the one probe that they may save.
const marksPerAgent = 8

// chooseSparse decides which layers mark which.
func (g *Grid) chooseSparse() {
	g.marks = buffer.Resized(g.marks, len(g.starts))
	for i := range g.layers {
		dense := &g.layers[i]
		many := g.all(dense)
		dense.always, dense.markedBy = 0, 0
		for j := range g.layers {
			few, side := g.all(&g.layers[j]), 2*g.layers[j].feltFrom[i]*dense.perCell+1
			switch {
			case i == j || few.from == few.to:
			case float32(few.to-few.from)*side*side > marksPerAgent*float32(many.to-many.from) || side+2 > float32(dense.width):
				dense.always |= 1 << j
			default:
				dense.markedBy |= 1 << j
			}
		}
	}
}

// markBand fills the marks of one band's cells.
func (g *Grid) markBand(number int) {
	b := &g.bands[number]
	clear(g.marks[b.first:b.last])
	for i := range g.layers {
		dense := &g.layers[i]
		if dense.first >= b.last || dense.first+dense.cells <= b.first {
			continue
		}
		for j := range g.layers {
			if dense.markedBy>>j&1 != 0 {
				g.markFrom(j, dense, g.layers[j].feltFrom[i], b)
			}
		}
	}
}

// markFrom marks the cells of a layer, within a band, that are in reach of a sparse layer's bodies.
func (g *Grid) markFrom(sparse int, l *layer, metres float32, b *band) {
	marks := g.marks[b.first:b.last]
	first := l.first - b.first
	mask := l.mask
	width := l.width
	top, bottom := int32(0), l.spanZ-1
	if mask < 0 {
		top, bottom = max(top, -first/width), min(bottom, (b.last-l.first)/width)
	}
	few, bit, reach := g.all(&g.layers[sparse]), mark(1)<<sparse, metres*l.perCell+0.05 // in cells, with a margin for rounding
	for place := few.from; place < few.to; place++ {
		x := g.x[place]*l.perCell - l.left
		z := g.z[place]*l.perCell - l.top
		sole := mark(place+1)<<maxLayers | bit
		for line := max(int32(z-reach), top); line <= min(int32(z+reach), bottom); line++ {
			away := geom.Abs(float32(line)+0.5-z) - 0.5
			away = (away + geom.Abs(away)) / 2
			half := geom.Sqrt(geom.Abs(reach*reach - away*away))
			for column, right := max(int32(x-half), 0), min(int32(x+half), l.spanX-1); column <= right; column++ {
				if cell := uint(first + (line*width+column)&mask); cell < uint(len(marks)) {
					old, own := marks[cell], sole
					if old != 0 {
						own = old&layerBits | bit
					}
					marks[cell] = own
				}
			}
		}
	}
}
