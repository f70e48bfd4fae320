package nav

import (
	"fmt"
	"math"
	"strconv"

	"swarmlab/sim/geom"
)

// Answer says why a floor can or cannot be walked on, and whether it leads to a goal.
type Answer struct {
	At                  geom.Vec3
	Walkable, Reachable bool
	Text                string // the explanation, with its measurements
	Break               *Break // set when a walkable cell has no route to the goal
}

// Break is a broken link between two cells, and the one change that would join it.
// With neither Key nor Obstacle, no one setting does, and Text says so.
type Break struct {
	From, To geom.Vec3
	Text     string
	Key      string // a nav setting
	Value    float64
	Obstacle string // what to open
}

// Why explains the floor in p's column, blocked or not, that is nearest p's height.
// It reports false when the column has none. The goal may be NoCell.
//
// Where there is no route it finds the first broken link on the cheapest way to
// make one, favouring near and mild breaks. A setting that it suggests has been tried
// in a small bake round that link. This allocates, and is too slow for every frame.
func (m *Map) Why(p geom.Vec3, goal Cell) (Answer, bool) {
	i, column := m.floorNear(p)
	if i == noFloor {
		return Answer{}, false
	}
	v := m.floorInfoAt(i, column)
	c := m.openCell(i)
	a := Answer{At: v.At, Walkable: c != NoCell, Reachable: m.Reaches(c, goal), Text: m.explainFloor(i, v)}
	switch {
	case !a.Walkable || goal == NoCell:
	case a.Reachable:
		a.Text += ", with a route to the goal"
	default:
		a.Text += ", but cut off from the goal, with no route"
		a.Break = m.findBreak(c, goal)
	}
	return a, true
}

// explainFloor says in words why a floor is walkable or not.
func (m *Map) explainFloor(i int32, v floorInfo) string {
	s := &m.settings
	switch v.Reason {
	case tooNearEdge:
		return fmt.Sprintf("%s m from an edge is within the clearance radius of %v m",
			formatMeasure(m.clearance[i]*m.size, s.ClearanceRadius, 1), s.ClearanceRadius)
	case noHeadroom:
		return fmt.Sprintf("headroom %s m under %s is below %v m",
			formatMeasure(v.Headroom, s.AgentHeight, 1), displayName(v.Object), s.AgentHeight)
	case tooSteep:
		return fmt.Sprintf("slope %s° is over %v°", formatMeasure(v.Slope, s.MaxSlopeAngle, 0), s.MaxSlopeAngle)
	case obstructed:
		return fmt.Sprintf("%s stands here, higher than the step height of %v m", displayName(v.Object), s.MaxStepHeight)
	case unwalkableLayer:
		return fmt.Sprintf("%s is on the unwalkable layer %q", displayName(v.Object), m.level.objects[m.floors[i].object].Layer)
	case underObstacle:
		return "covered by the obstacle " + v.Object
	case bodyDoesNotFit:
		return m.explainUnfit(m.cellOf[i])
	}
	return fmt.Sprintf("walkable on %s, at a slope of %.0f°", displayName(v.Object), v.Slope)
}

func displayName(name string) string {
	if name == "" {
		return "an unnamed object"
	}
	return name
}

// formatMeasure rounds a measurement to the given decimals. It uses more, up to three, if
// the result would otherwise look equal to its limit or to 0.
func formatMeasure(measure, limit float32, decimals int) string {
	for ; ; decimals++ {
		scale := math.Pow10(decimals)
		rounded := float32(math.Round(float64(measure)*scale) / scale)
		if decimals >= 3 || rounded != limit && rounded != 0 && (rounded < limit) == (measure < limit) {
			return strconv.FormatFloat(float64(rounded), 'f', -1, 32)
		}
	}
}

// findBreak explains why no route leads from an uncovered cell to a goal.
func (m *Map) findBreak(start, goal Cell) *Break {
	if m.Covered(goal) && m.coverOf(goal) < 0 {
		return &Break{From: m.Center(start), To: m.Center(goal), Text: "the body does not fit at the goal: " + m.explainUnfit(goal)}
	}
	if m.Covered(goal) {
		name := m.coveredBy(goal)
		return &Break{
			From:     m.Center(start),
			To:       m.Center(goal),
			Text:     "the goal is covered by the obstacle " + name,
			Obstacle: name,
		}
	}
	search := newBreakSearch(m, start, goal)
	var first *Break
	budget := trialColumns
	// If no single setting fixes this way, exclude it and search again: the next best way may be fixable.
	for range 4 {
		link := search.run()
		if link == nil {
			break
		}
		found := m.suggestFix(link, &budget)
		if found.Key != "" || found.Obstacle != "" || search.onlyCovered {
			return found
		}
		if first == nil {
			first = found
		}
		search.exclude(link)
		if budget < 0 || search.visits > maxBreakVisits {
			break
		}
	}
	if first != nil {
		return first
	}
	return m.describeGap(start, goal, search.opened)
}

// describeGap finds where the islands that settings could join to the start come
// nearest those that lead to the goal, and says what parts them.
func (m *Map) describeGap(start, goal Cell, joinable []bool) *Break {
	from := start
	to := goal
	end := m.island(goal)
	for range 3 {
		to = m.nearestOn(m.Center(from), 0, func(island int32) bool { return m.islandReaches(island, end) })
		from = m.nearestOn(m.Center(to), 0, func(island int32) bool { return joinable[island] })
	}
	b := &Break{From: m.Center(from), To: m.Center(to)}
	span := b.To.Sub(b.From)
	lift := geom.Vec3{Y: 0.05}
	steps := int(span.Flat().Len()/m.size*2) + 1
	gap := 0
	wall := m.Base().castSightRay(b.From.Add(lift), b.To.Add(lift)).object
	for step := range steps {
		i, _ := m.floorNear(b.From.Add(span.Scale(float32(step) / float32(steps))))
		if i == noFloor {
			gap++
		} else if f := &m.floors[i]; f.reason == unwalkableLayer && wall == nil {
			wall = &m.level.objects[f.object]
		}
	}
	switch {
	case geom.Abs(span.Y) > greater(span.Flat().Len(), m.settings.MaxStepHeight):
		b.Text = fmt.Sprintf("a gap of %s m in height, which no setting crosses", formatMeasure(geom.Abs(span.Y), 0, 1))
	case wall != nil:
		b.Text = displayName(wall.Name) + " is a wall that no setting crosses"
	default:
		b.Text = fmt.Sprintf("a gap of about %s m in the floor, which no setting crosses",
			formatMeasure(float32(max(gap, 2))*m.size/2, 0, 1))
	}
	return b
}
