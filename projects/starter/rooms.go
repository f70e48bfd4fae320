package starter

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// maxSamples is about how many of a map's cells are looked at.
const maxSamples = 50_000

// findRooms returns the island to start on in place of the largest region, if that is a roof or the ground outside.
// The region is given by one of its cells and its size.
func findRooms(surface *nav.Map, largest nav.Cell, cells int) (island int, found bool) {
	type count struct{ all, roofed int }
	counts, own := make([]count, surface.Islands()), surface.Island(largest)
	overOthers := 0 // of its own
	stride := surface.Cells()/maxSamples | 1
	for i := 0; i < surface.Cells(); i += stride {
		cell := nav.Cell(i)
		at, island := surface.Center(cell), surface.Island(cell)
		counts[island].all++
		if !math.IsInf(float64(surface.Headroom(at)), 1) {
			counts[island].roofed++
		}
		if island == own && isOverAnother(surface, cell, at) {
			overOthers++
		}
	}
	best := -1
	for island, c := range counts {
		if 5*c.roofed >= 3*c.all && c.all > 0 && (best < 0 || c.all > counts[best].all) {
			best = island
		}
	}
	if best < 0 || best == own || 3*counts[own].roofed > counts[own].all {
		return 0, false
	}
	const smallestRoom = 10 // m²
	roomCells, size := counts[best].all*stride, surface.CellSize()
	isRoof := 5*overOthers >= 2*counts[own].all
	return best, float32(roomCells)*size*size >= smallestRoom && (isRoof || 4*roomCells >= cells)
}

// isOverAnother reports whether the lowest floor in a cell's column is on another island.
func isOverAnother(surface *nav.Map, cell nav.Cell, at geom.Vec3) bool {
	low, _ := surface.Bounds()
	return surface.Island(surface.Locate(at.Flat().At(low.Y))) != surface.Island(cell)
}
