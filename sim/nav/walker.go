package nav

import (
	"math"

	"swarmlab/sim/geom"
)

// Walker makes the short moves of a crowd. Most of those stay on level, open floor, where the
// next cell follows from arithmetic and the map's large tables need not be read. It never changes.
type Walker struct {
	// For each cell, a bit for each of the eight round it that is linked to it, level with
	// it, and numbered as in a whole tile. A cell that slopes has none.
	plain   []uint8
	perCell float32 // cells a metre
	inner   float32 // how far from a cell's centre a position is surely inside it, in cells
}

// plainBits gives the bit of the neighbour at x+1 + 3*(z+1), and for the cell itself, any.
var plainBits = [16]uint8{1 << 6, 1 << north, 1 << 7, 1 << west, 0xff, 1 << east, 1 << 5, 1 << south, 1 << 4}

// NewWalker prepares for a map. The result serves every map with the same [Map.Base].
func NewWalker(m *Map) *Walker {
	w := &Walker{plain: make([]uint8, m.Cells()), perCell: 1 / m.size, inner: 0.5 - 3*skin(m.bounds, m.size)/m.size}
	offsets := [4]Cell{east: 1, south: tileSize, west: -1, north: -tileSize}
	for c := range Cell(m.Cells()) {
		own := &m.surfaces[c]
		level := func(other Cell) bool {
			return other != NoCell && m.surfaces[other].slope == (geom.Vec2{}) && m.surfaces[other].center.Y == own.center.Y
		}
		if own.slope != (geom.Vec2{}) {
			continue
		}
		for side, other := range m.sides[c] {
			if other == c+offsets[side] && level(other) {
				w.plain[c] |= 1 << side
			}
			if other := m.across(c, side); other == c+offsets[side]+offsets[nextSide(side)] && level(other) {
				w.plain[c] |= 1 << (4 + side)
			}
		}
	}
	return w
}

// Plain returns the cell that a move from a position in c ends in, if [Map.Move] would make
// the whole move with no change of height. It returns NoCell when it cannot tell.
func (w *Walker) Plain(m *Map, c Cell, from, to geom.Vec2) Cell {
	startX, startZ := float32(from.X*w.perCell), float32(from.Z*w.perCell)
	middleX, middleZ := float32(math.Floor(float64(startX)))+0.5, float32(math.Floor(float64(startZ)))+0.5
	x, z := float32(to.X*w.perCell)-middleX, float32(to.Z*w.perCell)-middleZ
	// Adding 1.5 makes truncation round to the nearest column, counted from the one before.
	column, row := int32(x+1.5), int32(z+1.5)
	if uint32(column) > 2 || uint32(row) > 2 || w.plain[c]&plainBits[(column+3*row)&15] == 0 || m.shut != nil && m.shut[c] != 0 {
		return NoCell
	}
	inner := w.inner
	if geom.Abs(x-float32(column-1)) > inner || geom.Abs(z-float32(row-1)) > inner || geom.Abs(startX-middleX) > inner || geom.Abs(startZ-middleZ) > inner {
		return NoCell
	}
	return c + Cell(column-1+(row-1)*tileSize)
}
