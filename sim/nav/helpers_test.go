package nav

import (
	"slices"
	"testing"

	"swarmlab/sim/geom"
)

var qualities = []string{Cardinal, Smooth, Eikonal}

// plain returns settings with cells of 1 m, no margin and no penalties.
func plain(quality string) Settings {
	return Settings{
		Quality: quality, CellSize: 1, WalkableLayers: []string{"ground"}, UnwalkableLayers: []string{"wall"},
		MaxSlopeAngle: 45, MaxStepHeight: 0.4, AgentHeight: 2, ConnectionTolerance: 1, WallClearanceDistance: 1,
	}
}

func v3(x, y, z float32) geom.Vec3 { return geom.Vec3{X: x, Y: y, Z: z} }
func v2(x, z float32) geom.Vec2    { return geom.Vec2{X: x, Z: z} }

// ramp returns a one-sided sheet that rises along X from y0 to y1.
func ramp(x0, z0, x1, z1, y0, y1 float32) Object {
	return Object{
		Name: "Sheet", Layer: "ground", Indices: []uint32{0, 1, 2, 0, 2, 3},
		Vertices: []geom.Vec3{v3(x0, y0, z0), v3(x0, y0, z1), v3(x1, y1, z1), v3(x1, y1, z0)},
	}
}

func sheet(x0, z0, x1, z1, y float32) Object { return ramp(x0, z0, x1, z1, y, y) }

// block returns a closed box.
func block(layer string, low, high geom.Vec3) Object {
	return Object{
		Name: "Block", Layer: layer,
		Vertices: append(sheet(low.X, low.Z, high.X, high.Z, high.Y).Vertices, sheet(low.X, low.Z, high.X, high.Z, low.Y).Vertices...),
		Indices: []uint32{
			0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6, 0, 4, 5, 0, 5, 1,
			1, 5, 6, 1, 6, 2, 2, 6, 7, 2, 7, 3, 3, 7, 4, 3, 4, 0,
		},
	}
}

func wall(x0, z0, x1, z1 float32) Object { return block("wall", v3(x0, 0, z0), v3(x1, 2, z1)) }

// turned returns o turned about a point on the ground.
func turned(o Object, about geom.Vec2, yaw float32) Object {
	o.Vertices = slices.Clone(o.Vertices)
	for i, v := range o.Vertices {
		o.Vertices[i] = v.Flat().Sub(about).Turn(geom.Heading(yaw)).Add(about).At(v.Y)
	}
	return o
}

// drawn returns a level with a square metre for each character, and a wall on all but dots.
func drawn(rows ...string) []Object {
	objects := []Object{sheet(0, 0, float32(len(rows[0])), float32(len(rows)), 0)}
	for z, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] != '.' {
				x++
			}
			if x > start {
				objects = append(objects, wall(float32(start), float32(z), float32(x), float32(z+1)))
			}
		}
	}
	return objects
}

// randomLevel returns 24 m of ground with walls, platforms, decks and ramps, and settings to match.
func randomLevel(seed uint64, quality string) ([]Object, Settings) {
	draws := uint64(0)
	between := func(low, high float32) float32 {
		draws++
		return geom.Lerp(low, high, geom.Random(seed).With(draws).Fraction())
	}
	objects := []Object{sheet(0, 0, 24, 24, 0)}
	for i := range 20 {
		x, z, y := between(0, 20), between(0, 20), between(0.2, 3.5)
		endX, endZ, yaw := x+between(2, 7), z+between(2, 5), max(0, between(-180, 180))
		var parts []Object
		switch i % 4 {
		case 0:
			parts = []Object{wall(x, z, endX, z+between(0.02, 1))}
		case 1:
			parts = []Object{block("ground", v3(x, 0, z), v3(endX, y/2, endZ))}
		case 2:
			parts = []Object{ramp(x-4, z, x, endZ, 0, y), sheet(x, z, endX, endZ, y)}
		default:
			parts = []Object{wall(x, z, x+0.3, z+0.3)}
		}
		for _, part := range parts {
			objects = append(objects, turned(part, v2(x, z), yaw))
		}
	}
	s := plain(quality)
	s.CellSize, s.AgentHeight = between(0.4, 0.9), max(0, between(-1, 2))
	s.ClearanceRadius = max(0, between(-0.5, 0.8))
	s.MaxDropHeight = max(0, between(-2, 4))
	s.ClimbCostBias = max(0, between(-20, 20))
	s.WallClearanceStrength = max(0, between(-20, 20))
	s.WallClearanceDistance = between(0, 3)
	return objects, s
}

func bake(t testing.TB, s Settings, objects ...Object) *Map {
	t.Helper()
	m, err := Bake(t.Context(), objects, s, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// square returns the ground cell at a column and row of a level with cells of 1 m.
func square(m *Map, x, z int) Cell { return m.Locate(v3(float32(x)+0.5, 0, float32(z)+0.5)) }

func solved(m *Map, goal Cell) *Field {
	f := new(Field)
	f.Solve(m, goal)
	return f
}

// follow walks an agent down a field, and reports whether it arrives.
func follow(f *Field, c Cell, at geom.Vec3, stride float32) bool {
	for range int(4*float32(f.m.Cells())*f.m.size/stride) + 1 {
		if c == f.Goal() {
			return true
		}
		c, at = f.m.Move(c, at, f.Direction(c, at.Flat()).Scale(stride))
	}
	return false
}

func planarLength(route []geom.Vec3) (length float32) {
	for i := 1; i < len(route); i++ {
		length += route[i].Sub(route[i-1]).Flat().Len()
	}
	return length
}

func near(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if !(geom.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func named(name string, o Object) Object {
	o.Name = name
	return o
}

// randomPoint returns a point in the air over a random level.
func randomPoint(seed, n uint64) geom.Vec3 {
	r := geom.Random(seed).WithText("point").With(n)
	return v3(24*r.With(0).Fraction(), 0.01+float32(3*r.With(1).Fraction()), 24*r.With(2).Fraction())
}
