package nav

import (
	"math"
	"slices"
	"swarmlab/sim/geom"
)

// Walker is the fast path for the short moves of a crowd. Most of those stay on level, open floor, where the next
// cell follows from arithmetic and the map's large tables need not be read. It is immutable.
type Walker struct {
	// For each cell, a bit for each of the eight round it that is linked to it, level with
	// it, and numbered as in a whole tile. A cell that slopes has none.
	flatNeighbours []uint8
	level          []bool  // for each block of cells, whether none of them slopes
	perUnit        float32 // units a metre
	margin         int64   // how far inside its cell a position must be for that to be sure, in units
}

// Positions are compared in fixed point. A cell is cellUnits wide.
const unitBits, cellUnits = 12, 1 << 12

// neighbourBits gives the bit of the neighbour at x+1 + 3*(z+1), and for the cell itself, any.
var neighbourBits = [16]uint8{1 << 6, 1 << north, 1 << 7, 1 << west, 0xff, 1 << east, 1 << 5, 1 << south, 1 << 4}

// NewWalker prepares for a map. The result serves every map with the same [Map.Base].
func NewWalker(m *Map) *Walker {
	w := &Walker{
		flatNeighbours: make([]uint8, m.Cells()), level: slices.Repeat([]bool{true}, len(m.blocks)),
		perUnit: cellUnits / m.size, margin: int64(3*skin(m.bounds, m.size)/m.size*cellUnits) + 2,
	}
	offsets := [4]Cell{east: 1, south: tileSize, west: -1, north: -tileSize}
	for c := range Cell(m.Cells()) {
		own := &m.surfaces[c]
		level := func(other Cell) bool {
			return other != NoCell && m.surfaces[other].slope == (geom.Vec2{}) && m.surfaces[other].center.Y == own.center.Y
		}
		if own.slope != (geom.Vec2{}) {
			w.level[c/blockCells] = false
			continue
		}
		for side, other := range m.sides[c] {
			if other == c+offsets[side] && level(other) {
				w.flatNeighbours[c] |= 1 << side
			}
			if other := m.diagonal(c, side); other == c+offsets[side]+offsets[nextSide(side)] && level(other) {
				w.flatNeighbours[c] |= 1 << (4 + side)
			}
		}
	}
	return w
}

// Plain returns the cell that a move from a position in an uncovered cell ends in, if [Map.Move] would make
// the whole move with no change of height. It returns NoCell when it cannot tell.
func (w *Walker) Plain(m *Map, c Cell, from, to geom.Vec2) Cell {
	startX := int64(from.X * w.perUnit)
	startZ := int64(from.Z * w.perUnit)
	endX := int64(to.X * w.perUnit)
	endZ := int64(to.Z * w.perUnit)
	column := endX>>unitBits - startX>>unitBits
	row := endZ>>unitBits - startZ>>unitBits
	margin := w.margin
	// Adding the margin takes both rims of a cell to the start of the next.
	nearest := min((startX+margin)&(cellUnits-1), (startZ+margin)&(cellUnits-1),
		(endX+margin)&(cellUnits-1), (endZ+margin)&(cellUnits-1))
	if nearest < 2*margin {
		return NoCell
	}
	if column|row == 0 && w.level[uint32(c)/blockCells] {
		return c
	}
	if max(uint64(column+1), uint64(row+1)) > 2 ||
		w.flatNeighbours[c]&neighbourBits[(column+3*row+4)&15] == 0 || m.coverBits != nil && m.coverBits[c] != 0 {
		return NoCell
	}
	return c + Cell(column+row*tileSize)
}

// Warm prefetches what a move from a cell will read. The result means nothing, and only keeps
// the loads from being optimised away. Called for many cells in a loop of its own, it lets the
// cache misses overlap, which those of whole moves cannot.
func (m *Map) Warm(c Cell) uint32 {
	return uint32(m.sides[c][0]) + math.Float32bits(m.surfaces[c].center.Y)
}
