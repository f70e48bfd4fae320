package level

import (
	"iter"
	"slices"

	"swarmlab/sim/geom"
)

const wallHeight = 2 // metres

// patch is a rectangle of cells that are all open or all blocked. It ends before its right and bottom.
type patch struct {
	left, top, right, bottom int
	blocked                  bool
}

// patches covers the grid, joining each run along a row with the equal runs below it.
func (g *grid) patches() iter.Seq[patch] {
	return func(yield func(patch) bool) {
		open := make([]patch, g.width) // by left column; unused while right is 0
		for z := 0; z <= g.height; z++ {
			for x, end := 0, 0; x < g.width; x++ {
				var run patch
				if z < g.height && x == end {
					row := g.blocked[z*g.width:][:g.width]
					for end < g.width && row[end] == row[x] {
						end++
					}
					run = patch{x, z, end, z + 1, row[x]}
				}
				above := &open[x]
				if above.right == run.right && above.blocked == run.blocked {
					above.bottom = run.bottom
					continue
				}
				if above.right > 0 && !yield(*above) {
					return
				}
				*above = run
			}
		}
	}
}

// meshes returns a floor under the open cells, and closed boxes on the blocked ones.
func (g *grid) meshes(limit int) ([]Mesh, error) {
	var floors, boxes int
	for p := range g.patches() {
		if p.blocked {
			boxes++
		} else {
			floors++
		}
		if 2*floors+12*boxes > limit {
			return nil, tooManyTriangles(limit)
		}
	}
	floor := Mesh{Name: "floor", Vertices: make([]geom.Vec3, 0, 4*floors), Indices: make([]uint32, 0, 6*floors)}
	walls := Mesh{Name: "walls", Wall: true, Vertices: make([]geom.Vec3, 0, 8*boxes), Indices: make([]uint32, 0, 36*boxes)}
	for p := range g.patches() {
		if !p.blocked {
			base := floor.addCorners(p, 0)
			floor.addQuad(base, base+1, base+2, base+3)
			continue
		}
		base, top := walls.addCorners(p, 0), walls.addCorners(p, wallHeight)
		walls.addQuad(top, top+1, top+2, top+3)
		walls.addQuad(base+3, base+2, base+1, base)
		for side := range uint32(4) {
			next := (side + 1) % 4
			walls.addQuad(base+side, base+next, top+next, top+side)
		}
	}
	return slices.DeleteFunc([]Mesh{floor, walls}, func(m Mesh) bool { return len(m.Indices) == 0 }), nil
}

// addCorners adds a patch's corners, counter-clockwise from above, and returns the index of the first.
func (m *Mesh) addCorners(p patch, y float32) uint32 {
	at := func(x, z int) geom.Vec3 { return geom.Vec3{X: float32(x), Y: y, Z: float32(z)} }
	m.Vertices = append(m.Vertices, at(p.left, p.top), at(p.left, p.bottom), at(p.right, p.bottom), at(p.right, p.top))
	return uint32(len(m.Vertices) - 4)
}

func (m *Mesh) addQuad(a, b, c, d uint32) { m.Indices = append(m.Indices, a, b, c, a, c, d) }
