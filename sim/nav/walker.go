package nav

import (
	"swarmlab/sim/geom"
)

// Walker makes the short moves of a crowd. Most of those stay on level, open floor, where the
// next cell follows from arithmetic and the map's large tables need not be read. It never changes.
type Walker struct {
	// For each cell, a bit for each of the eight round it that is linked to it, level with
	// it, and numbered as in a whole tile. A cell that slopes has none.
	plain   []uint8
	perUnit float32 // units a metre
	margin  int64   // how far inside its cell a position must be for that to be sure, in units
}

// Positions are compared as whole numbers, of which a cell is this many wide.
const unitBits, cellUnits = 12, 1 << 12

// plainBits gives the bit of the neighbour at x+1 + 3*(z+1), and for the cell itself, any.
var plainBits = [16]uint8{1 << 6, 1 << north, 1 << 7, 1 << west, 0xff, 1 << east, 1 << 5, 1 << south, 1 << 4}

// NewWalker prepares for a map. The result serves every map with the same [Map.Base].
func NewWalker(m *Map) *Walker {
	w := &Walker{plain: make([]uint8, m.Cells()), perUnit: cellUnits / m.size, margin: int64(3*skin(m.bounds, m.size)/m.size*cellUnits) + 2}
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
	startX, startZ, endX, endZ := int64(from.X*w.perUnit), int64(from.Z*w.perUnit), int64(to.X*w.perUnit), int64(to.Z*w.perUnit)
	column, row, margin := endX>>unitBits-startX>>unitBits, endZ>>unitBits-startZ>>unitBits, w.margin
	// Adding the margin takes both rims of a cell to the start of the next.
	nearest := min((startX+margin)&(cellUnits-1), (startZ+margin)&(cellUnits-1), (endX+margin)&(cellUnits-1), (endZ+margin)&(cellUnits-1))
	if nearest < 2*margin || max(uint64(column+1), uint64(row+1)) > 2 || w.plain[c]&plainBits[(column+3*row+4)&15] == 0 || m.shut != nil && m.shut[c] != 0 {
		return NoCell
	}
	return c + Cell(column+row*tileSize)
}
