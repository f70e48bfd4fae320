package nav

import (
	"cmp"
	"slices"
)

// drop is a one-way link to a lower floor in the next column.
type drop struct {
	from, to Cell
	side     int
}

// findDrops fills ledges. Erosion has blocked the brink and the foot of each, so it
// reopens a straight lane through both, provided that this joins open floor to open floor.
func (b *baker) findDrops() {
	if b.settings.MaxDropHeight <= b.settings.MaxStepHeight {
		return
	}
	rows := make([][]drop, b.depth)
	b.eachRow(func(z int) {
		for x := range b.width {
			column := z*b.width + x
			for from := b.columns[column]; from < b.columns[column+1]; from++ {
				for side, step := range b.steps[from] {
					if step != noFloor {
						continue
					}
					if to := b.landing(from, x, z, side); to != noFloor &&
						b.reachesOpenFloor(from, opposite(side)) && b.reachesOpenFloor(to, side) {
						rows[z] = append(rows[z], drop{Cell(from), Cell(to), side})
					}
				}
			}
		}
	})
	b.ledges = slices.Concat(rows...)
	b.lanes = make([]uint8, len(b.floors))
	for _, d := range b.ledges {
		b.markLane(int32(d.from), opposite(d.side))
		b.markLane(int32(d.to), d.side)
	}
	for i, axes := range b.lanes {
		if axes != 0 {
			b.floors[i].reason = walkable
			b.cutSideLinks(int32(i))
		}
	}
}

// landing returns the floor that a fall from one side of a floor ends on, or noFloor.
func (b *baker) landing(from int32, x, z, side int) int32 {
	top := &b.floors[from]
	column, ok := b.beside(x, z, side)
	if !ok || top.reason > tooNearEdge {
		return noFloor
	}
	for to := b.columns[column]; to < b.columns[column+1]; to++ {
		f := &b.floors[to]
		fall := top.y - f.y
		if f.reason <= tooNearEdge && b.fitsBetween(top, f) &&
			fall > b.settings.MaxStepHeight && fall <= b.settings.MaxDropHeight+heightEpsilon {
			return to
		}
	}
	return noFloor
}

// reachesOpenFloor reports whether walking straight from a floor leaves the eroded margin
// soon enough, allowing for a ledge that runs at a slant to the grid.
func (b *baker) reachesOpenFloor(i int32, side int) bool {
	for range int(b.settings.ClearanceRadius/b.size*1.5) + 3 {
		if b.floors[i].reason == walkable {
			return true
		}
		i = b.steps[i][side]
		if i == noFloor {
			break
		}
	}
	return false
}

func axisBit(side int) uint8 { return 1 << (side & 1) }

func (b *baker) markLane(i int32, side int) {
	for ; b.floors[i].reason == tooNearEdge; i = b.steps[i][side] {
		b.lanes[i] |= axisBit(side)
	}
}

// cutSideLinks cuts a reopened floor's sideways links, except to parallel lanes, so
// that lanes do not become a way through gaps that erosion closed.
func (b *baker) cutSideLinks(i int32) {
	for side, other := range b.steps[i] {
		if other != noFloor && (b.lanes[i]|b.lanes[other])&axisBit(side) == 0 && b.lanes[other] == 0 {
			b.steps[i][side], b.steps[other][opposite(side)] = noFloor, noFloor
		}
	}
}

// dropFrom returns the cell below one side of c, or NoCell.
func (m *Map) dropFrom(c Cell, side int) Cell {
	i, _ := slices.BinarySearchFunc(m.dropsByTop, c, func(d drop, c Cell) int { return cmp.Compare(d.from, c) })
	for ; i < len(m.dropsByTop) && m.dropsByTop[i].from == c; i++ {
		if m.dropsByTop[i].side == side {
			return m.dropsByTop[i].to
		}
	}
	return NoCell
}

// dropsOnto returns the drops that land on c.
func (m *Map) dropsOnto(c Cell) []drop {
	first, _ := slices.BinarySearchFunc(m.dropsByFoot, c, func(d drop, c Cell) int { return cmp.Compare(d.to, c) })
	end := first
	for end < len(m.dropsByFoot) && m.dropsByFoot[end].to == c {
		end++
	}
	return m.dropsByFoot[first:end]
}
