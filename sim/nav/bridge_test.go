package nav_test

import (
	"fmt"
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// sheet adds a level rectangle to an object.
func sheet(o *nav.Object, x0, z0, x1, z1, y float32) {
	first := uint32(len(o.Vertices))
	o.Vertices = append(o.Vertices, geom.Vec3{X: x0, Y: y, Z: z0}, geom.Vec3{X: x0, Y: y, Z: z1}, geom.Vec3{X: x1, Y: y, Z: z1}, geom.Vec3{X: x1, Y: y, Z: z0})
	o.Indices = append(o.Indices, first, first+1, first+2, first, first+2, first+3)
}

// ridge adds a bar with a sharp top and steep sides, along X or along Z.
func ridge(o *nav.Object, at, length float32, alongX bool) {
	const half, height = 0.04, 0.08
	first := uint32(len(o.Vertices))
	for _, v := range []geom.Vec3{{X: at - half, Y: -height}, {X: at - half, Y: -height, Z: length}, {X: at, Z: length}, {X: at}, {X: at + half, Y: -height, Z: length}, {X: at + half, Y: -height}} {
		if alongX {
			v.X, v.Z = length-v.Z, v.X
		}
		o.Vertices = append(o.Vertices, v)
	}
	for _, corner := range []uint32{0, 1, 2, 0, 2, 3, 3, 2, 4, 3, 4, 5} {
		o.Indices = append(o.Indices, first+corner)
	}
}

// eachGrid bakes some ground at several cell sizes, and at several places on the grid.
func eachGrid(t *testing.T, ground nav.Object, check func(t *testing.T, m *nav.Map, at func(x, z float32) nav.Cell)) {
	for _, size := range []float32{0.05, 0.1, 0.2, 0.25, 0.3} {
		for _, shift := range []float32{0, 0.07, 0.16} {
			t.Run(fmt.Sprint("cell=", size, ",shift=", shift), func(t *testing.T) {
				moved := nav.Object{Name: "ground", Layer: "ground", Indices: ground.Indices}
				for _, v := range ground.Vertices {
					moved.Vertices = append(moved.Vertices, v.Add(geom.Vec3{X: shift, Z: shift}))
				}
				m, err := nav.Bake(t.Context(), []nav.Object{moved}, nav.Settings{
					Quality: nav.Smooth, CellSize: size, WalkableLayers: []string{"ground"}, MaxSlopeAngle: 45,
					MaxStepHeight: 0.4, AgentHeight: 1.8, ClearanceRadius: 0.3, ConnectionTolerance: 1,
				}, 1, nil)
				if err != nil {
					t.Fatal(err)
				}
				check(t, m, func(x, z float32) nav.Cell { return m.Locate(geom.Vec3{X: x + shift, Z: z + shift}) })
			})
		}
	}
}

func isWholeFloor(t *testing.T, m *nav.Map, at func(x, z float32) nav.Cell) {
	for x := float32(1.2); x < 4.8; x += 0.13 {
		for z := float32(1.2); z < 4.8; z += 0.13 {
			if c := at(x, z); !m.Reaches(at(1.2, 1.2), c) || m.Center(c).Y < -0.1 {
				t.Fatalf("there is no way onto the floor at %v, %v", x, z)
			}
		}
	}
}

func TestSeamsAreFloor(t *testing.T) {
	for _, seam := range []float32{0.01, 0.08} {
		var tiles nav.Object
		for _, x := range multiples(4, 1.5) {
			for _, z := range multiples(4, 1.5) {
				sheet(&tiles, x+seam/2, z+seam/2, x+1.5-seam/2, z+1.5-seam/2, 0)
			}
		}
		eachGrid(t, tiles, isWholeFloor)
	}
}

func multiples(count int, step float32) (numbers []float32) {
	for i := range count {
		numbers = append(numbers, float32(i)*step)
	}
	return numbers
}

func TestGratesAreFloor(t *testing.T) {
	var flat, sharp nav.Object
	sheet(&flat, 0, 0, 6, 6, -1) // the pit
	for _, at := range multiples(16, 0.4) {
		sheet(&flat, at-0.03, 0, at+0.03, 6, 0)
		sheet(&flat, 0, at-0.03, 6, at+0.03, 0)
		ridge(&sharp, at, 6, false)
		ridge(&sharp, at, 6, true)
	}
	t.Run("flat bars", func(t *testing.T) { eachGrid(t, flat, isWholeFloor) })
	t.Run("sharp bars", func(t *testing.T) { eachGrid(t, sharp, isWholeFloor) })
}

func TestRealGapsStayGaps(t *testing.T) {
	var slit, hole nav.Object
	sheet(&slit, 0, 0, 3, 6, 0)
	sheet(&slit, 3.4, 0, 6, 6, 0)
	eachGrid(t, slit, func(t *testing.T, m *nav.Map, at func(x, z float32) nav.Cell) {
		if m.Reaches(at(1, 3), at(5, 3)) {
			t.Error("a route crosses a gap of 0.4 m")
		}
	})
	sheet(&hole, 0, 0, 6, 2.5, 0)
	sheet(&hole, 0, 3.5, 6, 6, 0)
	sheet(&hole, 0, 2.5, 2.5, 3.5, 0)
	sheet(&hole, 3.5, 2.5, 6, 3.5, 0)
	eachGrid(t, hole, func(t *testing.T, _ *nav.Map, at func(x, z float32) nav.Cell) {
		if at(3, 3) != nav.NoCell {
			t.Error("there is floor over a hole of 1 m")
		}
	})
}
