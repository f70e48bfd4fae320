package nav

import (
	"math"
	"slices"
	"testing"

	"swarmlab/sim/geom"
)

func TestDiagonalsNeverCutCorners(t *testing.T) {
	for _, quality := range qualities {
		m := bake(t, plain(quality), drawn(".@", "@.")...)
		start := square(m, 0, 0)
		f := solved(m, square(m, 1, 1))
		if f.Reachable(start) || f.Direction(start, v2(0.5, 0.5)) != (geom.Vec2{}) || !math.IsInf(float64(f.Cost(start)), 1) {
			t.Errorf("%s leads between two corners", quality)
		}
		if c, at := m.Move(start, m.Center(start), v2(1, 1)); c != start || m.Locate(at) != start {
			t.Errorf("a diagonal push ended at %v", at)
		}
	}
	m := bake(t, plain(Smooth), drawn(".@", "..")...)
	near(t, "the cost round a corner", solved(m, square(m, 1, 1)).Cost(square(m, 0, 0)), 2, 1e-5)
}

func TestOpenGround(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 64, 64, 0))
	near(t, "the smooth cost", solved(m, square(m, 0, 0)).Cost(square(m, 40, 10)), 44.142, 1e-3)

	m = bake(t, plain(Eikonal), sheet(0, 0, 64, 64, 0))
	f, c := solved(m, square(m, 0, 0)), square(m, 40, 10)
	near(t, "the eikonal cost", f.Cost(c), 41.231, 0.03*41.231)
	near(t, "the eikonal heading", f.Direction(c, m.Center(c).Flat()).Yaw(), v2(-40, -10).Yaw(), 3)
}

func TestBetterQualitiesGiveShorterRoutes(t *testing.T) {
	var lengths []float32
	for _, quality := range qualities {
		m := bake(t, plain(quality), sheet(0, 0, 64, 64, 0))
		route, _ := solved(m, square(m, 0, 0)).Trace(nil, v3(40.5, 0, 10.5))
		lengths = append(lengths, planarLength(route))
	}
	if lengths[0] <= lengths[1] || lengths[1] <= lengths[2] || lengths[2] > 41.6 {
		t.Errorf("%v give routes of %v", qualities, lengths)
	}
}

func TestTiesArrive(t *testing.T) {
	for _, quality := range qualities {
		m := bake(t, plain(quality), drawn(".....", ".....", ".@@@.", ".....", ".....")...)
		f, c := solved(m, square(m, 2, 0)), square(m, 2, 3)
		if quality != Eikonal {
			near(t, "the cost behind the wall", f.Cost(c), 6.414, 1e-3)
		}
		if !follow(f, c, m.Center(c), 0.1) {
			t.Errorf("%s leaves an agent undecided", quality)
		}
	}
}

func TestThinWallsBlock(t *testing.T) {
	oneFace := wall(5, 0, 6, 10)
	oneFace.Indices = oneFace.Indices[12:18]
	for name, thin := range map[string]Object{
		"inside a cell": wall(5.2, 0, 5.25, 10),
		"on a line":     oneFace,
		"slanted":       turned(wall(5, -5, 5.01, 15), v2(5, 5), 17),
		"diagonal":      turned(wall(5, -5, 5, 15), v2(5, 5), 45),
	} {
		for _, quality := range qualities {
			m := bake(t, plain(quality), sheet(0, 0, 10, 10, 0), thin)
			f, beyond := solved(m, square(m, 1, 5)), square(m, 8, 5)
			if beyond == NoCell || f.Reachable(beyond) {
				t.Errorf("%s: %s crosses the wall", name, quality)
			}
		}
	}
}

func TestDirectionsIgnoreWhatIsBeyondAWall(t *testing.T) {
	for _, quality := range qualities {
		m := bake(t, plain(quality), sheet(0, 0, 10, 20, 0), wall(5.2, 0, 5.25, 18))
		f := solved(m, square(m, 4, 2))
		if d := f.Direction(square(m, 6, 5), v2(6.01, 5.5)); d != v2(0, 1) {
			t.Errorf("%s heads %v, not along the wall to its end", quality, d)
		}
	}
}

func TestCrossingUnderADeck(t *testing.T) {
	ground := sheet(0, 0, 20, 5, 0)
	for _, deck := range []Object{sheet(5, 0, 15, 5, 4), block("ground", v3(5, 3.7, 0), v3(15, 4, 5))} {
		for _, quality := range qualities {
			open := bake(t, plain(quality), ground)
			m := bake(t, plain(quality), ground, deck)
			f := solved(m, square(m, 19, 2))
			near(t, "the cost", f.Cost(square(m, 0, 1)), solved(open, square(open, 19, 2)).Cost(square(open, 0, 1)), 0)
			route, arrived := f.Trace(nil, v3(0.5, 0, 1.5))
			if !arrived || slices.ContainsFunc(route, func(p geom.Vec3) bool { return p.Y != 0 }) {
				t.Errorf("the route is %v", route)
			}
			near(t, "the floor at 0.1", m.Center(m.Locate(v3(10, 0.1, 2))).Y, 0, 0)
			near(t, "the floor at 4.1", m.Center(m.Locate(v3(10, 4.1, 2))).Y, 4, 0)
		}
	}
}

func TestATraceFromABlockedFloorStaysOnItsStorey(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 9, 9, 0), wall(4, 4, 5, 5), sheet(0, 0, 9, 9, 6))
	if route, arrived := solved(m, square(m, 0, 0)).Trace(nil, v3(4.5, 0, 4.5)); !arrived {
		t.Errorf("the route is %v", route)
	}
}

func TestFollowingAFieldAlwaysArrives(t *testing.T) {
	var route []geom.Vec3
	for seed := range uint64(25) {
		for _, quality := range qualities {
			objects, s := randomLevel(seed, quality)
			m := bake(t, s, objects...)
			random := geom.Random(seed).WithText(quality)
			f := solved(m, Cell(random.Fraction()*float32(m.Cells())))
			for c := range Cell(m.Cells()) {
				if f.Reachable(c) != m.Reaches(c, f.Goal()) {
					t.Fatalf("seed %d, %s: the field and the map disagree about %v", seed, quality, m.Center(c))
				}
				if !f.Reachable(c) {
					continue
				}
				draw := random.With(uint64(c))
				at := m.placeOnFloor(c, m.Center(c).Flat().Add(draw.InRing(0, m.size)))
				var arrived bool
				route, arrived = f.Trace(route[:0], m.Center(c))
				if !arrived || !follow(f, c, at, m.size*geom.Lerp(0.3, 0.99, draw.With(2).Fraction())) {
					t.Fatalf("seed %d, %s: no arrival from %v (the trace: %v)", seed, quality, at, arrived)
				}
			}
		}
	}
}

func TestAReusedFieldForgetsItsPast(t *testing.T) {
	var reused Field
	if _, arrived := reused.Trace(nil, geom.Vec3{}); arrived || reused.Goal() != NoCell || reused.Reachable(0) {
		t.Error("the zero field leads somewhere")
	}
	for seed := range uint64(9) {
		objects, s := randomLevel(seed, qualities[seed%3])
		m := bake(t, s, objects...)
		reused.Solve(m, NoCell)
		if reused.Reachable(0) {
			t.Error("a field without a goal leads somewhere")
		}
		reused.Solve(m, 0)
		reused.Solve(m, 50)
		if fresh := solved(m, 50); !slices.Equal(fresh.costs, reused.costs) || !slices.Equal(fresh.marks, reused.marks) {
			t.Errorf("seed %d: a reused field differs", seed)
		}
	}
}

func TestQueriesAllocateNothing(t *testing.T) {
	for _, quality := range qualities {
		objects, s := randomLevel(3, quality)
		s.MaxDropHeight = 3
		m := bake(t, s, objects...)
		f, goal, route := solved(m, 0), Cell(0), make([]geom.Vec3, 0, m.Cells())
		allocations := testing.AllocsPerRun(20, func() {
			goal = (goal + 37) % Cell(m.Cells())
			f.Solve(m, goal)
			c, at := m.Move(m.Nearest(v3(3, 9, -4)), v3(3, 0, 0), v2(7, 9))
			m.Move(m.Locate(at), at, f.Direction(c, at.Flat()))
			m.Raycast(v3(0, 9, 0), v3(1, -1, 1))
			m.Reaches(c, goal)
			m.VisitNear(at, 3, func(Cell, geom.Vec3) {})
			route, _ = f.Trace(route[:0], at)
		})
		if allocations != 0 {
			t.Errorf("%s allocates %v times", quality, allocations)
		}
	}
}
