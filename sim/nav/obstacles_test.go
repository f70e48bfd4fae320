package nav

import (
	"math"
	"testing"

	"swarmlab/sim/geom"
)

func TestADoorClosesOneStorey(t *testing.T) {
	for _, quality := range qualities {
		s := plain(quality)
		s.CellSize, s.ClearanceRadius = 0.25, 0.5
		base := bake(t, s, sheet(0, 0, 40, 20, 0), sheet(0, 0, 40, 20, 3))
		m := base.WithObstacles([]Object{wall(1, 1, 5, 5)}).WithObstacles([]Object{named("Door", block("door", v3(20.1, 0, 0), v3(20.11, 3, 20)))})
		left := m.Locate(v3(3, 0, 3))
		right := m.Locate(v3(30, 0, 3))
		door := base.Locate(v3(20.1, 0, 3))
		if m.Reaches(left, right) || solved(m, right).Reachable(left) || m.Islands() != 3 ||
			!m.Reaches(m.Locate(v3(3, 3, 3)), m.Locate(v3(30, 3, 3))) {
			t.Errorf("%s: the door leaves %d islands", quality, m.Islands())
		}
		if m.Base() != base || m.WithObstacles(nil) != base || !base.Reaches(left, right) ||
			m.Fingerprint() == base.Fingerprint() || m.Signature() != base.Signature() {
			t.Error("the base is not kept apart")
		}
		for x, want := range map[float32]bool{19.4: false, 19.6: true, 20.1: true, 20.6: true, 20.9: false} {
			if m.Covered(base.Locate(v3(x, 0, 3))) != want {
				t.Errorf("covered at %v should be %v", x, want)
			}
		}
		at := m.Center(door)
		hit, _ := m.Raycast(at.Add(v3(0, 1, 0)), v3(0, -1, 0))
		verdict, _ := m.explain(at)
		if m.Island(door) != -1 || m.Reaches(door, door) || m.Locate(at) == door || m.Covered(m.Nearest(at)) || hit != NoCell ||
			verdict.Reason != underObstacle || verdict.Object != "Door" || solved(m, door).Reachable(left) {
			t.Errorf("a query sees the covered cell: %+v", verdict)
		}
		m.VisitNear(at, 2, func(c Cell, _ geom.Vec3) {
			if m.Covered(c) {
				t.Fatal("a covered cell is shown as walkable")
			}
		})
		if _, out := m.Move(base.Locate(v3(19.9, 0, 3)), v3(19.9, 0, 3), v2(0.1, 0)); !within(out.X-19.5, 0.01) || out.Y != 0 {
			t.Errorf("an agent in the door went to %v", out)
		}
	}
}

func TestDiagonalsDoNotCutAnObstacle(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 2, 2, 0))
	one := m.WithObstacles([]Object{wall(1, 0, 2, 1)})
	near(t, "the cost round a corner", solved(one, square(m, 1, 1)).Cost(square(m, 0, 0)), 2, 0)
	if both := m.WithObstacles([]Object{wall(1, 0, 2, 1), wall(0, 1, 1, 2)}); solved(both, square(m, 1, 1)).Reachable(square(m, 0, 0)) {
		t.Error("a route passes between two corners")
	}
}

func TestOddObstacles(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 6, 6, 0))
	broken := wall(1, 1, 2, 2)
	broken.Indices = []uint32{0, 1, 99, 0, 1, 2, 3}
	broken.Vertices[2].X = float32(math.NaN())
	if odd := m.WithObstacles([]Object{{}, broken, wall(50, 50, 51, 51), wall(-3e38, -9, -5, 3e38)}); odd.Fingerprint() != m.Fingerprint() {
		t.Error("something is covered")
	}
	all := m.WithObstacles([]Object{block("lid", v3(-1, -1, -1), v3(7, 9, 7))})
	c, _ := all.Move(3, all.Center(3), v2(2, 2))
	if report, err := all.Survey(t.Context(), nil); c == NoCell || all.Islands() != 0 || report.Area != 0 || err != nil {
		t.Errorf("with all covered: cell %d, %+v, %v", c, report, err)
	}
}

func TestAgentsArriveAndKeepOutOfObstacles(t *testing.T) {
	for seed := range uint64(24) {
		objects, s := randomLevel(seed, qualities[seed%3])
		s.CellSize /= 2 // for several blocks of cells
		var doors []Object
		for i := range uint64(5) {
			p := randomPoint(seed, i)
			doors = append(doors, turned(wall(p.X-6, p.Z, p.X+6, p.Z+p.Y/9), p.Flat(), 120*p.Y))
		}
		m := bake(t, s, objects...).WithObstacles(doors)
		goal := m.largest.middle
		f, local := solved(m, goal), new(LocalField)
		local.Solve(m, goal, 1000)
		for c := range Cell(m.Cells()) {
			if want := m.Reaches(c, goal); f.Reachable(c) != want || (local.Cost(c) < infinity) != want {
				t.Fatalf("seed %d: fields and islands disagree at %v", seed, m.Center(c))
			}
			if c%61 != 0 {
				continue
			}
			if f.Reachable(c) && !(follow(f, c, m.Center(c), m.size*0.7) && followLocal(local, c)) {
				t.Fatalf("seed %d: no arrival from %v", seed, m.Center(c))
			}
			c, at := m.Move(c, m.Center(c), v2(0, 0))
			for step := range uint64(30) {
				from := at
				c, at = m.Move(c, at, geom.Random(c).With(step).InRing(0, m.size))
				share, _ := firstHit(doors, from.Flat().At(0.1), at.Flat().At(0.1))
				if m.Covered(c) || m.Locate(at) == NoCell || from.Y == 0 && at.Y == 0 && share > 0 && share < 1 && s.ClearanceRadius > m.size {
					t.Fatalf("seed %d: an agent went from %v to %v", seed, from, at)
				}
			}
		}
	}
}

func TestNewQueriesDoNotAllocate(t *testing.T) {
	objects, s := randomLevel(3, Smooth)
	m := bake(t, s, objects...).WithObstacles([]Object{wall(5, 5, 6, 20)})
	var local LocalField
	f, p := solved(m, 0), v3(1, 1, 9)
	if n := testing.AllocsPerRun(5, func() {
		m.Blocker(p, v3(20, 1, 9))
		m.Move(m.covers[0].cell, p, v2(1, 1))
		m.VisitSparse(p, 9, 2, func(Cell, geom.Vec3) {})
		m.VisitDrops(p, 9, func(_, _ geom.Vec3) {})
		f.Solve(m, m.largest.middle)
		local.Solve(m, m.largest.middle, 8)
		local.Direction(m.Nearest(p), p.Flat())
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
