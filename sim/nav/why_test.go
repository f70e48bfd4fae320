package nav

import (
	"slices"
	"strings"
	"testing"
)

func TestVerdictsInWords(t *testing.T) {
	s := plain(Smooth)
	s.CellSize, s.ClearanceRadius, s.AgentHeight = 0.4, 0.3, 1.8
	m := bake(t, s, sheet(0, 0, 20, 10, 0), named("Beam", block("ground", v3(2, 1.6, 0), v3(4, 2, 10))), ramp(20, 0, 25, 10, 0, 6.4),
		named("Wall", wall(6, 0, 8, 4))).WithObstacles([]Object{named("Door", wall(12, 0, 13, 4))})
	for x, want := range map[float32]string{
		0.1:  "0.2 m from an edge is within the clearance radius of 0.3 m",
		3:    "headroom 1.6 m under Beam is below 1.8 m",
		7:    `Wall is on the unwalkable layer "wall"`,
		12.5: "covered by the obstacle Door",
		16:   "walkable on Sheet, at a slope of 0°",
		22:   "slope 52° is over 45°",
	} {
		if got, ok := m.Why(v3(x, 0, 2), NoCell); !ok || got.Text != want || got.Walkable != (x == 16) || got.Break != nil {
			t.Errorf("at %v: got %+v, want %q", x, got, want)
		}
	}
	if _, ok := m.Why(v3(-5, 0, 0), NoCell); ok {
		t.Error("there is a floor off the map")
	}
}

// mended bakes again with the change that a break suggests, and reports whether that joins it.
func mended(t *testing.T, b *Break, s Settings, objects []Object) bool {
	t.Helper()
	*rules[slices.IndexFunc(rules[:], func(r rule) bool { return r.key == b.Key })].field(&s) = float32(b.Value)
	m := bake(t, s, objects...)
	return m.Reaches(m.Locate(b.From), m.Locate(b.To))
}

func TestBreaksNameTheChangeThatJoinsThem(t *testing.T) {
	ground := sheet(0, 0, 20, 10, 0)
	platform := func(x0, x1, height float32) Object { return block("ground", v3(x0, 0, 0), v3(x1, height, 10)) }
	for _, test := range []struct {
		objects   []Object
		key, text string
		value     float64
	}{
		{[]Object{ground, platform(10, 20, 1.3)}, "max_step_height", "a ledge of 1.3 m is over the step height of 0.9 m", 1.3},
		{[]Object{ground, platform(0, 10, 3)}, "max_drop_height", "a drop of 3 m is over the drop height of 0 m", 3},
		{[]Object{ground, wall(10, 0, 11, 4), wall(10, 4.5, 11, 10)}, "clearance_radius", "too narrow: its cells lie 0.1", 0.1},
		{[]Object{ground, named("Beam", block("wall", v3(9, 1.6, 0), v3(11, 3, 10)))}, "agent_height", "headroom 1.6 m under Beam is below 2 m", 1.6},
		{[]Object{sheet(0, 0, 8, 10, 0), ramp(8, 0, 13, 10, 0, 6.3), sheet(13, 0, 20, 10, 6.3)}, "max_slope_angle", "slope 52° is over 45°", 52},
		{[]Object{ground, platform(10, 20, 0.8)}, "connection_tolerance", "a crease of 0.4 m is over the connection tolerance of 0.2 m", 0.4},
		// Of two ways up, the lower.
		{[]Object{ground, platform(10, 20, 1.8), block("ground", v3(7, 0, 8), v3(10, 1.1, 10))}, "max_step_height", "a ledge of 1.1 m", 1.1},
		{[]Object{ground, platform(10, 20, 4)}, "", "a ledge of 4 m is over the step height of 0.9 m; no setting", 0},
		{[]Object{ground, named("Dike", wall(10, 0, 11, 10))}, "", "Dike is a wall that no setting crosses", 0},
		{[]Object{sheet(0, 0, 8, 10, 0), sheet(11, 0, 20, 10, 0)}, "", "a gap of about 3 m in the floor, which no setting crosses", 0},
	} {
		s := plain(Smooth)
		s.CellSize, s.ClearanceRadius, s.MaxStepHeight = 0.25, 0.3, 0.9
		if test.key == "connection_tolerance" {
			s.ConnectionTolerance = 0.2
		}
		m := bake(t, s, test.objects...)
		answer, _ := m.Why(v3(2, 0, 5), square(m, 18, 5))
		b := answer.Break
		if b == nil || b.Key != test.key || b.Value != test.value ||
			!strings.Contains(b.Text, test.text) || b.Key != "" && !mended(t, b, s, test.objects) {
			t.Errorf("got %+v, want %s = %v: %s", b, test.key, test.value, test.text)
		}
	}
}

func TestABreakNamesTheDoor(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(0, 0, 20, 10, 0), block("ground", v3(10, 0, 0), v3(11, 0.5, 8))).
		WithObstacles([]Object{named("Crate", wall(4, 4, 5, 6)), named("Door", wall(10, 8, 11, 10))})
	for goal, want := range map[Cell]string{square(m, 18, 5): "Door", square(m.Base(), 4, 4): "Crate"} {
		if a, _ := m.Why(v3(2, 0, 5), goal); a.Reachable || a.Break == nil || a.Break.Obstacle != want || a.Break.Key != "" {
			t.Errorf("got %+v, want %s", a.Break, want)
		}
	}
}

func TestSuggestionsWorkOnRandomLevels(t *testing.T) {
	asked, suggested := 0, 0
	for seed := range uint64(60) {
		objects, s := randomLevel(seed, Smooth)
		m := bake(t, s, objects...)
		report, _ := m.Survey(t.Context(), nil)
		for _, island := range report.Islands[1:min(5, len(report.Islands))] {
			for _, ends := range [][2]Place{{island, report.Islands[0]}, {report.Islands[0], island}} {
				a, _ := m.Why(ends[0].At, m.Locate(ends[1].At))
				if a.Reachable {
					continue
				}
				b, start := a.Break, m.Locate(ends[0].At)
				asked++
				if b.Key == "" {
					continue
				}
				suggested++
				if !m.Reaches(start, m.Locate(b.From)) || m.Reaches(start, m.Locate(b.To)) || !mended(t, b, s, objects) {
					t.Errorf("seed %d: %+v does not join", seed, *b)
				}
			}
		}
	}
	t.Logf("%d of %d breaks have a suggestion", suggested, asked)
	if suggested < asked*3/4 {
		t.Error("that is too few")
	}
}
