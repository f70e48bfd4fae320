package sim

import (
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// cellsPerTick sets when a goal field is due. It is a count, not a measured
// time, so that the field lands on the same tick on every machine.
const cellsPerTick = 100_000

// goal says which fields exist. A field is a pure function of map and goal cell, so a snapshot needs no more.
type goal struct {
	current nav.Cell // NoCell without a map or a hero
	next    nav.Cell // being solved, or NoCell
	due     int      // the tick in which next takes over
}

// solver owns the field that agents read, and the goroutine that solves the next.
type solver struct {
	current, next *nav.Field
	solvedOn      *nav.Map // the map of current
	requests      chan solveRequest
	done          chan struct{}
	busy          bool
}

type solveRequest struct {
	field   *nav.Field
	surface *nav.Map
	goal    nav.Cell
}

func (s *solver) start() {
	s.current, s.next = new(nav.Field), new(nav.Field)
	s.requests, s.done = make(chan solveRequest, 1), make(chan struct{}, 1)
	go func() {
		for r := range s.requests {
			r.field.Solve(r.surface, r.goal)
			s.done <- struct{}{}
		}
	}()
}

func (s *solver) stop() {
	s.wait()
	close(s.requests)
}

func (s *solver) wait() {
	if s.busy {
		<-s.done
		s.busy = false
	}
}

func (s *solver) begin(surface *nav.Map, goal nav.Cell) {
	s.requests <- solveRequest{s.next, surface, goal}
	s.busy = true
}

func (w *World) heroCell() nav.Cell {
	if row := w.heroRow(); row != noRow {
		return w.actors.footing[row].cell
	}
	return nav.NoCell
}

// updateGoal lands the field that is due, and starts another if the hero has left its cell.
func (w *World) updateGoal() {
	g, s := &w.goal, &w.solver
	if g.next != nav.NoCell && w.tick >= g.due {
		s.wait()
		s.current, s.next = s.next, s.current
		g.current, g.next = g.next, nav.NoCell
	}
	if cell := w.heroCell(); g.next == nav.NoCell && cell != g.current {
		g.next, g.due = cell, w.tick+2+w.surface.Cells()/cellsPerTick
		s.begin(w.surface, cell)
	}
}

// solveGoalNow makes the field lead to the hero at once, for an edit.
func (w *World) solveGoalNow() {
	w.goal = goal{current: w.heroCell(), next: nav.NoCell}
	w.resumeSolver()
}

// resumeSolver makes the solver's fields those that w.goal names.
func (w *World) resumeSolver() {
	g, s := &w.goal, &w.solver
	s.wait()
	if g.current != nav.NoCell && (s.solvedOn != w.surface || s.current.Goal() != g.current) {
		s.current.Solve(w.surface, g.current)
		s.solvedOn = w.surface
	}
	if g.next != nav.NoCell {
		s.begin(w.surface, g.next)
	}
}

// Navigation returns the surface map and the field that leads to the hero.
// Either may be nil. The field is valid until the world next changes.
func (w *World) Navigation() (*nav.Map, *nav.Field) {
	if w.goal.current == nav.NoCell {
		return w.surface, nil
	}
	return w.surface, w.solver.current
}

// FieldBytes returns the memory that a world's fields take on a map, beyond the one field that the estimate counts.
func FieldBytes(_ *rules.Set, estimate nav.Estimate) int64 { return estimate.FieldBytes }
