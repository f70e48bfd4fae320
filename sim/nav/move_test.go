package nav

import (
	"math"
	"testing"

	"swarmlab/sim/geom"
)

func TestMoveNeverLeavesWalkableCells(t *testing.T) {
	for seed := range uint64(20) {
		objects, s := randomLevel(seed, Smooth)
		for i := range objects {
			objects[i] = turned(objects[i], v2(float32(seed%2)*2500, 0), 180) // half are far from the origin
		}
		m := bake(t, s, objects...)
		c, _, _, _ := m.LargestRegion()
		at := m.Center(c)
		for i := range uint64(3000) {
			from := c
			c, at = m.Move(c, at, geom.Random(seed).With(i).InRing(0, [4]float32{0.001, 0.3, 3, 1e4}[i%4]))
			if m.Locate(at.Flat().At(m.Center(c).Y)) != c || !m.Reaches(from, c) || geom.Abs(at.Y-m.Center(c).Y) > m.size {
				t.Fatalf("seed %d: move %d ended at %v, in the cell at %v", seed, i, at, m.Center(c))
			}
		}
	}
}

func TestACrowdKnockedAtAWallStaysOutOfIt(t *testing.T) {
	s := plain(Eikonal)
	s.CellSize = 0.5
	m := bake(t, s, sheet(0, 0, 20, 10, 0), wall(10, 0, 10.5, 5), wall(10, 5.5, 10.5, 10))
	f := solved(m, m.Locate(v3(18, 0, 5)))
	for agent := range uint64(500) {
		c, at := m.Move(NoCell, geom.Random(agent).InRing(0, 4).Add(v2(5, 5)).At(0), geom.Vec2{})
		for range 10 {
			c, at = m.Move(c, at, v2(2, 0))
			if at.X >= 10 && (at.Z < 5 || at.Z > 5.5) {
				t.Fatalf("agent %d was knocked to %v", agent, at)
			}
		}
		for step := uint64(0); c != f.Goal(); step++ {
			shove := geom.Random(agent).With(step).InRing(0, 0.2)
			c, at = m.Move(c, at, f.Direction(c, at.Flat()).Scale(0.2).Add(shove))
			if step > 1000 || at.X >= 10 && at.X <= 10.5 && (at.Z < 5 || at.Z > 5.5) {
				t.Fatalf("agent %d is at %v after %d steps", agent, at, step)
			}
		}
	}
}

func TestMoveSlidesAndClimbs(t *testing.T) {
	m := bake(t, plain(Smooth), ramp(0, 0, 10, 4, 0, 5))
	c, at := m.Move(square(m, 0, 0), v3(0.5, 0, 0.5), v2(6.2, -3))
	near(t, "the miss after a slide", at.Sub(v3(6.7, 3.35, 0)).Len(), 0, 0.01)

	for range 5000 {
		c, at = m.Move(c, at, v2(1e-4, 0))
	}
	near(t, "x after creeping over a border", at.X, 7.2, 0.01)

	nan := float32(math.NaN())
	if stayed, still := m.Move(c, at, v2(nan, 1)); stayed != c || still != at {
		t.Errorf("a move by NaN ended at %v", still)
	}
	if _, back := m.Move(c, v3(nan, nan, nan), geom.Vec2{}); back != m.Center(c) {
		t.Errorf("a move from NaN ended at %v", back)
	}
}

func TestNearestAgreesWithTryingEveryCell(t *testing.T) {
	for seed := range uint64(6) {
		objects, s := randomLevel(seed, Smooth)
		m := bake(t, s, objects...)
		for i := range uint64(100) {
			p, want := geom.Random(i).InRing(0, 30).Add(v2(12, 12)).At(float32(i%6)), infinity
			for c := range Cell(m.Cells()) {
				want = min(want, m.Center(c).Sub(p).Len())
			}
			near(t, "the distance", m.Center(m.Nearest(p)).Sub(p).Len(), want, 0)
		}
	}
}

func TestRaycast(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 40, 40, 0), sheet(5, 5, 15, 15, 4),
		block("ground", v3(20, 0, 0), v3(21, 0.3, 9)), ramp(30, 0, 40, 9, 0, 5))
	for _, ray := range []struct{ origin, direction, want geom.Vec3 }{
		{v3(10, 9, 10), v3(0, -1, 0), v3(10, 4, 10)},
		{v3(10, 3, 10), v3(0, -5, 0), v3(10, 0, 10)},
		{v3(-8, 10, 20), v3(1, -1, 1), v3(2, 0, 30)},
		{v3(19, 0.2, 2), v3(1, -0.1, 0), v3(20, 0.3, 2)},
		{v3(25, 2, 2), v3(1, 0, 0), v3(34, 2, 2)},
	} {
		if c, at := m.Raycast(ray.origin, ray.direction); c == NoCell || m.Locate(at) != c || at.Sub(ray.want).Len() > 0.01 {
			t.Errorf("%v hit %v", ray, at)
		}
	}
	for _, direction := range []geom.Vec3{v3(0, 1, 0), v3(-1, -0.01, 0), {}} {
		if c, at := m.Raycast(v3(10, 1, 10), direction); c != NoCell {
			t.Errorf("a ray along %v hit %v", direction, at)
		}
	}
}

func TestVisitNearShowsBlockedFloorsToo(t *testing.T) {
	m := bake(t, plain(Smooth), drawn(".....", "..@..", ".....")...)
	walkable, blocked := 0, 0
	m.VisitNear(v3(2.5, 50, 1.5), 1.1, func(c Cell, _ geom.Vec3) {
		if c == NoCell {
			blocked++
		} else {
			walkable++
		}
	})
	if walkable != 4 || blocked != 1 {
		t.Errorf("visited %d walkable and %d blocked floors", walkable, blocked)
	}
}

func TestLargestRegion(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 20, 20, 0), wall(8, 8, 12, 12), sheet(30, 0, 35, 5, 0))
	middle, low, high, cells := m.LargestRegion()
	if away := m.Center(middle).Sub(v3(10, 0, 10)).Len(); away < 3 || away > 6 {
		t.Errorf("the middle is at %v", m.Center(middle))
	}
	if low != v3(0, 0, 0) || high != v3(20, 0, 20) || cells != 384 || m.Islands() != 2 {
		t.Errorf("%d cells lie from %v to %v, among %d islands", cells, low, high, m.Islands())
	}
}
