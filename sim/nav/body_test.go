package nav

import (
	"slices"
	"strings"
	"testing"

	"swarmlab/sim/geom"
)

// gateway has a wall along x = 10, with a door 1.5 m wide at z = 4 and a gate 6 m wide at z = 15.
func gateway(t *testing.T, cell float32, extra ...Object) *Map {
	s := plain(Eikonal)
	s.CellSize, s.ClearanceRadius = cell, 0.3
	return bake(t, s, append(extra, sheet(0, 0, 20, 20, 0), wall(9.5, 0, 10.5, 3.25), wall(9.5, 4.75, 10.5, 12), wall(9.5, 18, 10.5, 20))...)
}

func joins(m *Map) bool { return m.Reaches(m.Locate(v3(4, 0, 4)), m.Locate(v3(16, 0, 4))) }

func TestABodyGoesOnlyWhereItFits(t *testing.T) {
	for _, cell := range []float32{0.125, 0.25} {
		m := gateway(t, cell)
		if m.ForBody(StandardBody) != m || m.ForBody(Body{0.05, 0.2}) != m {
			t.Error("a small body has a map of its own")
		}
		for radius, want := range map[float32][2]bool{0.6: {true, true}, 0.8: {false, true}, 2.8: {false, true}, 3.1: {false, false}} {
			own := m.ForBody(Body{radius, 1})
			if door := own.Locate(v3(10, 0, 4)) != NoCell; door != want[0] || joins(own) != want[1] {
				t.Errorf("at a radius of %v m, the door is open: %v, and the sides are joined: %v", radius, door, joins(own))
			}
		}
	}
}

func TestWhyNamesWhatABodyDoesNotFitThrough(t *testing.T) {
	lintel := block("wall", v3(9.5, 3, 12), v3(10.5, 4, 18))
	gate := named("Gate", block("obstacle", v3(9.75, 0, 12), v3(10.25, 3, 18)))
	for want, m := range map[string]*Map{
		"a gap 1.5 m wide is too narrow for a body 3 m wide": gateway(t, 0.25, wall(9.5, 12, 10.5, 18)).ForBody(Body{1.5, 2}),
		"an opening 3 m high is too low for a body 3.5 m":    gateway(t, 0.25, lintel, wall(9.5, 3, 10.5, 5)).ForBody(Body{1.5, 3.5}),
		"the obstacle Gate is in the way":                    gateway(t, 0.25).WithObstacles([]Object{gate}).ForBody(Body{1.5, 2}),
	} {
		answer, _ := m.Why(v3(4, 0, 8), m.Locate(v3(16, 0, 8)))
		if answer.Reachable || answer.Break == nil || !strings.Contains(answer.Break.Text, want) {
			t.Errorf("got %q and %+v, want %q", answer.Text, answer.Break, want)
		}
	}
	m := gateway(t, 0.25, lintel)
	if !joins(m.ForBody(Body{1.5, 2.9})) {
		t.Error("a body under the lintel's height does not pass")
	}
	if answer, _ := m.ForBody(Body{1.5, 2}).Why(v3(9, 0, 8), NoCell); answer.Walkable ||
		!strings.Contains(answer.Text, "the body's radius of 1.5 m") {
		t.Errorf("beside the wall, got %q", answer.Text)
	}
}

func TestALargeBodyDropsOffALedgeButNotThroughAWindow(t *testing.T) {
	s := plain(Eikonal)
	s.CellSize, s.ClearanceRadius, s.MaxDropHeight = 0.25, 0.3, 3
	floors := []Object{sheet(0, 0, 20, 12, 0), block("ground", v3(0, 0, 0), v3(10, 2, 12))}
	parapet := []Object{block("wall", v3(9.5, 2, 0), v3(10, 5, 5)), block("wall", v3(9.5, 2, 7), v3(10, 5, 12))}
	drops := func(radius float32, objects ...Object) bool {
		m := bake(t, s, objects...).ForBody(Body{radius, 1})
		return m.Reaches(m.Locate(v3(4, 2, 6)), m.Locate(v3(16, 0, 6)))
	}
	walled := slices.Concat(parapet, floors)
	if !drops(1.5, floors...) || !drops(0.7, walled...) || drops(1.5, walled...) {
		t.Errorf("off the ledge: %v; through the window, when small: %v, and when large: %v",
			drops(1.5, floors...), drops(0.7, walled...), drops(1.5, walled...))
	}
}

func TestFitStaysOnItsOwnSideOfAWall(t *testing.T) {
	m := gateway(t, 0.25)
	own := m.ForBody(Body{1.5, 2})
	for _, at := range []geom.Vec3{v3(9, 0, 8), v3(9, 0, 0.5), v3(0.5, 0, 0.5)} {
		if c := own.Fit(m.Locate(at)); c == NoCell || own.Covered(c) || own.Center(c).X > 9 || own.Center(c).Sub(at).Len() > 2.2 {
			t.Errorf("from %v, got cell %d", at, c)
		}
	}
}
