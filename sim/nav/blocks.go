package nav

// blockCells is how many cells, numbered together and so lying together, make a block.
const blockCells = 4096

// cellBlock holds what finding islands needs from a run of cells. Obstacles label
// again only the blocks that they touch, and share the rest with the bake.
type cellBlock struct {
	patchOf []int16 // for each cell; -1 if it is covered
	patches []patch
	seams   [][2]Cell // links from its cells to those of earlier blocks
	first   int32     // how many patches earlier blocks have
}

// patch is a set of cells that are joined within their block.
type patch struct {
	box
	sum      point // of the centres
	cells    int
	roomiest float32 // the most clearance, in cells
}

// forest joins numbers into sets. Each points to a lower one of its set, or to itself.
type forest []int32

func (f forest) root(n int32) int32 {
	for f[n] != n {
		f[n] = f[f[n]]
		n = f[n]
	}
	return n
}

// join merges the set of n with one whose root is known, and returns the new root.
func (f forest) join(root, n int32) int32 {
	other := f.root(n)
	f[max(root, other)] = min(root, other)
	return min(root, other)
}

// labelBlock fills one of blocks, all but its first.
func (m *Map) labelBlock(n int) {
	first := Cell(n * blockCells)
	sides := m.sides[first:min(m.Cells(), (n+1)*blockCells)]
	var room [blockCells]int32
	sets, b := forest(room[:len(sides)]), cellBlock{patchOf: make([]int16, len(sides))}
	for i := range sides {
		c, root := first+Cell(i), int32(i)
		sets[i] = root
		if m.Covered(c) {
			continue
		}
		// Numbers rise to the east and south, so these two are already labelled.
		for _, other := range sides[i][west:] {
			switch {
			case other == NoCell || m.Covered(other):
			case other < first:
				b.seams = append(b.seams, [2]Cell{c, other})
			default:
				root = sets.join(root, int32(other-first))
			}
		}
	}
	for i, earlier := range sets {
		c := first + Cell(i)
		switch {
		case m.Covered(c):
			b.patchOf[i] = -1
			continue
		case int(earlier) == i:
			b.patchOf[i], b.patches = int16(len(b.patches)), append(b.patches, patch{box: emptyBox()})
		default:
			b.patchOf[i] = b.patchOf[earlier]
		}
		p, center := &b.patches[b.patchOf[i]], m.surfaces[c].center
		p.add(center)
		p.sum = point{p.sum.x + float64(center.X), p.sum.y + float64(center.Y), p.sum.z + float64(center.Z)}
		p.cells++
		p.roomiest = greater(p.roomiest, m.room(c))
	}
	m.blocks[n] = b
}

// patch returns the number, among all, of an uncovered cell's patch.
func (m *Map) patch(c Cell) int32 {
	b := &m.blocks[uint32(c)/blockCells]
	return b.first + int32(b.patchOf[uint32(c)%blockCells])
}

// room returns how far a cell's centre is from a baked wall or edge, in cells.
func (m *Map) room(c Cell) float32 { return m.clearance[m.floorOf[c]] }

// eachPatch visits every patch, with its island, in order.
func (m *Map) eachPatch(visit func(island int32, block, index int)) {
	for n := range m.blocks {
		for i := range m.blocks[n].patches {
			visit(m.islandOf[int(m.blocks[n].first)+i], n, i)
		}
	}
}
