package nav

import (
	"math"

	"swarmlab/sim/geom"
)

// rule is a setting that can break a link.
type rule struct {
	key     string
	field   func(s *Settings) *float32
	notches float64 // suggestions are whole numbers of these in a metre or a degree
	loosest float32 // the end of its range
	weight  float32 // how drastic a change of one metre or degree is; negative if lowering it loosens it
}

const (
	stepRule = iota
	dropRule
	radiusRule
	heightRule
	slopeRule
	toleranceRule
	ruleCount
)

var rules = [ruleCount]rule{
	stepRule:      {"max_step_height", func(s *Settings) *float32 { return &s.MaxStepHeight }, 10, 10, 1},
	dropRule:      {"max_drop_height", func(s *Settings) *float32 { return &s.MaxDropHeight }, 10, 100, 0.5},
	radiusRule:    {"clearance_radius", func(s *Settings) *float32 { return &s.ClearanceRadius }, 20, 0, -3},
	heightRule:    {"agent_height", func(s *Settings) *float32 { return &s.AgentHeight }, 10, 0, -1.5},
	slopeRule:     {"max_slope_angle", func(s *Settings) *float32 { return &s.MaxSlopeAngle }, 1, 89, 0.05},
	toleranceRule: {"connection_tolerance", func(s *Settings) *float32 { return &s.ConnectionTolerance }, 20, 10, 1},
}

// severity returns how drastic a change to a value is: 1 is about a metre more of step.
func (r *rule) severity(s *Settings, value float32) float32 {
	now := *r.field(s)
	if r == &rules[dropRule] {
		now = greater(now, s.MaxStepHeight)
	}
	return greater(0, float32((value-now)*r.weight))
}

// looser returns 1 if raising the setting allows more, and otherwise -1.
func (r *rule) looser() int { return int(math.Copysign(1, float64(r.weight))) }

// notch returns the tightest round value, in notches, that allows all that a value does.
func (r *rule) notch(value float32) int {
	return r.looser() * int(math.Ceil(float64(float64(value)*r.notches*float64(r.looser()))-0.01))
}

// needs returns the value that each rule must have for a step between two floors, or
// -1 where it allows the step already. It reports false if no values would do.
func (m *Map) needs(from, to int32, side int) (needs [ruleCount]float32, passable bool) {
	needs = [ruleCount]float32{-1, -1, -1, -1, -1, -1}
	s, f, t := &m.settings, &m.floors[from], &m.floors[to]
	opening := lesser(f.ceiling, t.ceiling) - greater(f.y, t.y)
	if t.reason == unwalkableLayer || opening <= 0 {
		return needs, false
	}
	if opening < s.AgentHeight-heightEpsilon {
		needs[heightRule] = opening
	}
	switch t.reason {
	case tooNearEdge:
		needs[radiusRule] = float32(m.clearance[to] * m.size)
	case tooSteep:
		needs[slopeRule] = m.wholeSlope(t)
	case obstructed:
		needs[stepRule] = s.MaxStepHeight + 1 // a guess: its height is not kept
	}
	climb := t.y - f.y
	leaving := f.rise(side)
	arriving := t.rise(side)
	ledge := geom.Abs(climb - geom.Clamp(climb, min(0, leaving, arriving), max(0, leaving, arriving)))
	if ledge > s.MaxStepHeight+heightEpsilon {
		needs[stepRule] = greater(needs[stepRule], ledge)
	}
	if miss := float32(greater(geom.Abs(climb-leaving), geom.Abs(climb-arriving)) / 2); miss > s.ConnectionTolerance+heightEpsilon {
		needs[toleranceRule] = miss
	}
	if ledge > s.MaxStepHeight+heightEpsilon && climb < 0 {
		needs[dropRule] = -climb
		return needs, -climb <= rules[dropRule].loosest
	}
	hole := f.sides&(1<<side) == 0 && t.sides&(1<<opposite(side)) == 0 && f.reason <= noHeadroom && t.reason <= noHeadroom
	return needs, !hole && ledge <= rules[stepRule].loosest && needs[slopeRule] <= rules[slopeRule].loosest
}

// wholeSlope returns the least whole number of degrees that admits a floor, with the
// same bits on every processor.
func (m *Map) wholeSlope(f *floor) float32 {
	rise := geom.Vec2{X: f.riseX, Z: f.riseZ}.Len()
	low := 0
	high := len(slopeLimits) - 1
	for low < high {
		if middle := (low + high) / 2; rise*slopeLimits[middle].Z <= m.size*slopeLimits[middle].X {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return float32(low)
}

// slopeLimits holds the sine and cosine of each whole slope limit.
var slopeLimits = func() (limits [91]geom.Vec2) {
	for degrees := range limits {
		limits[degrees] = geom.Heading(float32(degrees) + 0.01)
	}
	return limits
}()
