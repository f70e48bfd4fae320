package nav

import (
	"slices"
	"testing"

	"swarmlab/sim/geom"
)

func TestSettingsOpenAndCloseRoutes(t *testing.T) {
	ground := sheet(0, 0, 20, 10, 0)
	platform := block("ground", v3(10, 0, 0), v3(20, 0.3, 10))
	trigger, glass := wall(10, 0, 11, 10), wall(10, 0, 11, 10)
	trigger.Trigger, glass.Layer = true, "glass"
	for name, test := range map[string]struct {
		objects []Object
		close   func(s *Settings)
	}{
		"max_slope_angle": {
			[]Object{sheet(0, 0, 8, 10, 0), ramp(8, 0, 12, 10, 0, 4), sheet(12, 0, 20, 10, 4)},
			func(s *Settings) { s.MaxSlopeAngle = 44 },
		},
		"max_step_height":      {[]Object{ground, platform}, func(s *Settings) { s.MaxStepHeight = 0.29 }},
		"connection_tolerance": {[]Object{ground, platform}, func(s *Settings) { s.ConnectionTolerance = 0.14 }},
		"agent_height":         {[]Object{ground, block("wall", v3(9, 2, 0), v3(11, 3, 10))}, func(s *Settings) { s.AgentHeight = 2.01 }},
		"clearance_radius":     {[]Object{ground, wall(10, 0, 11, 4), wall(10, 5, 11, 10)}, func(s *Settings) { s.ClearanceRadius = 0.51 }},
		"cell_size":            {[]Object{ground, wall(10, 0, 11, 4), wall(10, 5, 11, 10)}, func(s *Settings) { s.CellSize = 2 }},
		"query_triggers":       {[]Object{ground, trigger}, func(s *Settings) { s.QueryTriggers = true }},
		"walkable_layers":      {[]Object{ground, glass}, func(s *Settings) { s.WalkableLayers = []string{"ground", "glass"} }},
		"unwalkable_layers":    {[]Object{ground, glass}, func(s *Settings) { s.UnwalkableLayers = []string{"glass"} }},
		"bounds_size":          {[]Object{ground, wall(10, 1, 11, 9)}, func(s *Settings) { s.BoundsSize = new(v3(20, 9, 8)) }},
		"bounds_center":        {[]Object{ground, wall(10, 1, 11, 10)}, func(s *Settings) { s.BoundsCenter = new(v3(10, 0, 6)) }},
	} {
		s := plain(Smooth)
		s.ClearanceRadius = 0.5
		for _, want := range []bool{true, false} {
			m := bake(t, s, test.objects...)
			from, to := square(m, 2, 5), square(m, 17, 5)
			if from == NoCell || to == NoCell || m.Reaches(from, to) != want || m.Reaches(to, from) != want {
				t.Errorf("%s: a route between cells %d and %d should be %v", name, from, to, want)
			}
			test.close(&s)
		}
	}
}

func TestBoundsLeaveOutOtherStoreys(t *testing.T) {
	s := plain(Smooth)
	s.BoundsCenter, s.BoundsSize = new(v3(5, 4, 5)), new(v3(4, 2, 6))
	if m := bake(t, s, sheet(0, 0, 10, 10, 0), sheet(0, 0, 10, 10, 4)); m.Cells() != 24 || m.Center(0) != v3(3.5, 4, 2.5) {
		t.Errorf("%d cells start at %v", m.Cells(), m.Center(0))
	}
}

func TestDropsAreOneWayAtAnyClearance(t *testing.T) {
	for _, quality := range qualities {
		for _, radius := range []float32{0, 0.3, 1.5} {
			for _, yaw := range []float32{0, 30, 45} {
				objects := []Object{sheet(0, 0, 20, 20, 0), turned(block("ground", v3(7, 0, 7), v3(13, 2, 13)), v2(10, 10), yaw)}
				s := plain(quality)
				s.CellSize, s.ClearanceRadius = 0.25, radius
				for _, s.MaxDropHeight = range []float32{0, 1.9, 2} {
					m := bake(t, s, objects...)
					top, foot := m.Locate(v3(10, 2, 10)), m.Locate(v3(2, 0, 2))
					down := follow(solved(m, foot), top, m.Center(top), 0.2)
					if want := s.MaxDropHeight == 2; down != want || m.Reaches(top, foot) != want ||
						solved(m, top).Reachable(foot) || m.Islands() != 2 {
						t.Errorf("%s, radius %v, yaw %v, drop %v: down is %v, with %d islands",
							quality, radius, yaw, s.MaxDropHeight, down, m.Islands())
					}
				}
			}
		}
	}
}

func TestDropsDoNotReopenNarrowGaps(t *testing.T) {
	s := plain(Smooth)
	s.CellSize, s.ClearanceRadius, s.MaxDropHeight = 0.25, 0.6, 3
	m := bake(t, s, sheet(0, 0, 20, 10, 0), block("ground", v3(5, 0, 0), v3(10, 2, 5)), block("ground", v3(10.5, 0, 5.5), v3(15, 2, 10)))
	if m.Reaches(square(m, 2, 7), square(m, 18, 2)) {
		t.Error("a route passes between the corners of two platforms")
	}
}

func TestClimbCostBias(t *testing.T) {
	for _, quality := range qualities {
		s := plain(quality)
		s.ClimbCostBias = 30
		m := bake(t, s, ramp(0, 0, 11, 1, 0, 5.5))
		near(t, "the cost up", solved(m, square(m, 10, 0)).Cost(square(m, 0, 0)), 10+5*30, 1e-3)
		near(t, "the cost down", solved(m, square(m, 0, 0)).Cost(square(m, 10, 0)), 10, 1e-3)

		for _, s.ClimbCostBias = range []float32{0, 30} {
			m = bake(t, s, sheet(0, 0, 20, 11, 0), block("ground", v3(8, 0, 3), v3(12, 0.4, 8)))
			route, _ := solved(m, square(m, 19, 5)).Trace(nil, v3(0.5, 0, 5.5))
			if over := slices.ContainsFunc(route, func(p geom.Vec3) bool { return p.Y > 0 }); over != (s.ClimbCostBias == 0) {
				t.Errorf("%s with bias %v: going over the hill is %v", quality, s.ClimbCostBias, over)
			}
		}
	}
}

func TestWallClearance(t *testing.T) {
	for _, quality := range qualities {
		inset := func(strength, distance float32) float32 {
			s := plain(quality)
			s.WallClearanceStrength, s.WallClearanceDistance = strength, distance
			m := bake(t, s, sheet(0, 0, 40, 15, 0))
			route, _ := solved(m, square(m, 39, 0)).Trace(nil, v3(0.5, 0, 0.5))
			return route[len(route)/2].Z
		}
		near(t, "the inset with no strength", inset(0, 3), 0.5, 0)
		near(t, "the inset below half a cell", inset(9, 0.49), 0.5, 0)
		near(t, "the inset for 3 m", inset(9, 3), 3.5, 0.6)
		near(t, "the inset for 5 m", inset(9, 5), 5.5, 0.6)

		s := plain(quality)
		s.WallClearanceStrength = 100
		m := bake(t, s, drawn("@@@", "...", "@@@")...)
		near(t, "the cost of a tight gap", solved(m, square(m, 2, 1)).Cost(square(m, 0, 1)), 202, 1e-3)
	}
}
