package nav

import (
	"slices"
	"testing"

	"swarmlab/sim/geom"
)

func randomTolls(m *Map, seed uint64) Tolls {
	tolls := Tolls{Zones: NewZones(m), Rate: 0.1}
	for zone := range tolls.Zones.Area {
		tolls.Levels = append(tolls.Levels, uint8(geom.Random(seed).With(uint64(zone/5)))>>(seed%4))
	}
	return tolls
}

// walkHeadings follows a table from a cell, and returns where it arrives, or NoCell.
func walkHeadings(m *Map, h *Headings, c Cell) Cell {
	at := m.Center(c)
	for range 20 * m.Cells() {
		if h.At(c) == Arrived {
			return c
		}
		c, at = m.Move(c, at, h.At(c).Vector().Scale(m.size/3))
	}
	return NoCell
}

func TestHeadingsArriveUnderAnyTollsAndPressWhereThereIsNoRoute(t *testing.T) {
	pressed := 0
	for seed := range uint64(36) {
		objects, s := randomLevel(seed, []string{Cardinal, Smooth, Eikonal}[seed%3])
		m := bake(t, s, objects...).ForBody(Body{float32(seed%2) * 0.9, 1})
		goal := m.Nearest(randomPoint(seed, 0))
		var f Field
		var h Headings
		f.SolveFor(m, Order{Goal: goal, Tolls: randomTolls(m, seed), Press: true, Toward: m.Center(goal)})
		h.Fill(&f)
		for n := range uint64(40) {
			start := m.Nearest(randomPoint(seed, n+1))
			end := walkHeadings(m, &h, start)
			if f.Reachable(start) != m.Reaches(start, goal) || end == NoCell || (end == goal) != f.Reachable(start) {
				t.Fatalf("with seed %d, cell %d leads to %d, and the goal is %d", seed, start, end, goal)
			}
			for c := Cell(0); end != goal && int(c) < m.Cells(); c++ {
				if m.Reaches(end, c) && m.Center(c).Sub(m.Center(goal)).Len() < m.Center(end).Sub(m.Center(goal)).Len()-2*m.size {
					t.Fatalf("with seed %d, cell %d presses at %d, but %d is nearer", seed, start, end, c)
				}
			}
			pressed += min(int(end^goal), 1)
		}
	}
	if pressed < 50 {
		t.Errorf("only %d walks had no route", pressed)
	}
}

func TestTollsSendARouteToAnotherDoor(t *testing.T) {
	m := gateway(t, 0.25)
	tolls, f := Tolls{Zones: NewZones(m), Rate: 0.1}, new(Field)
	tolls.Levels = make([]uint8, len(tolls.Zones.Area))
	crossesAt := func() float32 {
		f.SolveFor(m, Order{Goal: m.Locate(v3(16, 0, 4)), Tolls: tolls})
		route, _ := f.Trace(nil, v3(4, 0, 4))
		return route[slices.IndexFunc(route, func(p geom.Vec3) bool { return p.X > 10 })].Z
	}
	near(t, "the crossing with no tolls", crossesAt(), 4, 0.5)
	m.VisitNear(v3(10, 0, 4), 2, func(c Cell, _ geom.Vec3) {
		if c != NoCell {
			tolls.Levels[tolls.Zones.Of[c]] = 60
		}
	})
	near(t, "the crossing with tolls at the door", crossesAt(), 12.5, 0.5)
}

func TestAFieldKeepsNothingOfEarlierOrders(t *testing.T) {
	var used Field
	for seed := range uint64(12) {
		objects, s := randomLevel(seed/6, Eikonal)
		m := bake(t, s, objects...)
		for n := range uint64(8) {
			on, fresh := m.ForBody(Body{float32(n%3) * 0.5, 1}), new(Field)
			order := Order{Goal: on.Nearest(randomPoint(seed, n)), Limit: int(n+seed) % 4 * 150, Press: n%2 == 0}
			used.SolveFor(on, order)
			fresh.SolveFor(on, order)
			if !slices.Equal(used.costs, fresh.costs) || !slices.Equal(used.marks, fresh.marks) || used.Partial() != fresh.Partial() {
				t.Fatalf("with seed %d, order %d gives another field after earlier ones", seed, n)
			}
		}
	}
}

func TestPlainMovesAreThoseOfTheMap(t *testing.T) {
	plain := 0
	for seed := range uint64(20) {
		objects, s := randomLevel(seed, Eikonal)
		m := bake(t, s, objects...).ForBody(Body{float32(seed%2) * 0.9, 1})
		w := NewWalker(m)
		for n := range uint64(2000) {
			c, at := m.Move(NoCell, randomPoint(seed, n), geom.Vec2{})
			c, at = m.Move(c, at, geom.Random(n).InRing(0, m.size))
			by := geom.Random(seed).With(n).InRing(0, 1).Scale([]float32{0, 0.1, 1, 2}[n%4] * m.size)
			if got := w.Plain(m, c, at.Flat(), at.Flat().Add(by)); got != NoCell {
				if want, end := m.Move(c, at, by); got != want || end != at.Add(by.At(0)) {
					t.Fatalf("with seed %d, from %v by %v: got cell %d, want %d at %v", seed, at, by, got, want, end)
				}
				plain++
			}
		}
	}
	if plain < 10_000 {
		t.Errorf("only %d moves were plain", plain)
	}
}
