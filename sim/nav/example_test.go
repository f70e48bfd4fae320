package nav_test

import (
	"context"
	"fmt"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

func Example() {
	ramp := nav.Object{
		Name: "Ramp", Layer: "ground",
		Vertices: []geom.Vec3{{}, {Z: 4}, {X: 10, Y: 2, Z: 4}, {X: 10, Y: 2}},
		Indices:  []uint32{0, 1, 2, 0, 2, 3},
	}
	settings := nav.Settings{
		Quality: nav.Eikonal, CellSize: 1, WalkableLayers: []string{"ground"},
		MaxSlopeAngle: 45, MaxStepHeight: 0.4, ConnectionTolerance: 1,
	}
	m, err := nav.Bake(context.Background(), []nav.Object{ramp}, settings, 0, nil)
	if err != nil {
		fmt.Println(err)
		return
	}

	var field nav.Field
	field.Solve(m, m.Nearest(geom.Vec3{X: 9.5, Y: 2, Z: 1.5}))

	at := geom.Vec3{X: 0.5, Z: 1.5}
	cell := m.Locate(at)
	fmt.Println(field.Cost(cell), "m to go")
	for cell != field.Goal() {
		cell, at = m.Move(cell, at, field.Direction(cell, at.Flat()).Scale(0.2))
	}
	fmt.Printf("arrived %.1f m up\n", at.Y)
	// Output:
	// 9 m to go
	// arrived 1.8 m up
}
