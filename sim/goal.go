package sim

import (
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/work"
)

// cellsPerTick sets when a goal field is due. It is a count, not a measured
// time, so that the field lands on the same tick on every machine.
const cellsPerTick = 100_000

// goal says which fields an active target has. A field is a pure function of map and goal cell, so a snapshot needs no more.
type goal struct {
	taken           bool
	solved, solving bool
	current, next   nav.Cell
	due             int // the tick in which next takes over
}

// solver owns the field that agents read, and the goroutine that solves the next. It starts on first use.
type solver struct {
	current, next *nav.Field
	solvedOn      *nav.Map // the map of current
	requests      chan solveRequest
	done          chan struct{}
	busy          bool
	relay         work.Relay
}

type solveRequest struct {
	field   *nav.Field
	surface *nav.Map
	goal    nav.Cell
}

// ready waits for any solve in progress.
func (s *solver) ready() {
	if s.requests == nil {
		s.current, s.next = new(nav.Field), new(nav.Field)
		s.requests, s.done = make(chan solveRequest, 1), make(chan struct{}, 1)
		go func() {
			for r := range s.requests {
				s.solve(r)
				s.done <- struct{}{}
			}
		}()
	}
	if s.busy {
		<-s.done
		s.busy = false
		s.relay.Raise()
	}
}

func (s *solver) solve(r solveRequest) {
	defer s.relay.Catch()
	r.field.Solve(r.surface, r.goal)
}

func (s *solver) stop() {
	if s.requests != nil {
		s.ready()
		close(s.requests)
	}
}

func (s *solver) begin(surface *nav.Map, goal nav.Cell) {
	s.ready()
	s.requests <- solveRequest{s.next, surface, goal}
	s.busy = true
}

// updateGoals chooses the active targets, lands the fields that are due, and starts one for each target that has left its cell.
func (w *World) updateGoals() {
	w.chooseActive()
	for _, target := range w.rules.Targets.Sorted {
		place := w.targets[target.Index].goal
		if place == 0 || w.surface == nil {
			continue
		}
		g, s := &w.goals[place-1], &w.solvers[place-1]
		if g.solving && w.tick >= g.due {
			s.ready()
			s.current, s.next, s.solvedOn = s.next, s.current, w.surface
			*g = goal{taken: true, solved: true, current: g.next}
		}
		if cell := w.actors.footing[w.targetRow(target.Index)].cell; !g.solving && (!g.solved || cell != g.current) {
			g.solving, g.next, g.due = true, cell, w.tick+2+w.surface.Cells()/cellsPerTick
			s.begin(w.surface, cell)
		}
	}
	w.locateTargets()
}

// solveGoalsNow makes each field lead to its target at once, for an edit.
func (w *World) solveGoalsNow() {
	for _, target := range w.rules.Targets.Sorted {
		if place := w.targets[target.Index].goal; place != 0 {
			w.goals[place-1] = goal{taken: true, solved: w.surface != nil, current: w.actors.footing[w.targetRow(target.Index)].cell}
		}
	}
	w.resumeSolvers()
}

// resumeSolvers makes the solvers' fields those that the goals name.
func (w *World) resumeSolvers() {
	for i, g := range w.goals {
		s := &w.solvers[i]
		if g.solved {
			if s.ready(); s.solvedOn != w.surface || s.current.Goal() != g.current {
				s.current.Solve(w.surface, g.current)
				s.solvedOn = w.surface
			}
		}
		if g.solving {
			s.begin(w.surface, g.next)
		}
	}
}

// Navigation returns the surface map, and the field that leads to a target: by
// its name, or with none given, the first that is active. Either may be nil. The
// field is valid until the world next changes.
func (w *World) Navigation(target string) (*nav.Map, *nav.Field) {
	if target == "" && len(w.active) > 0 {
		return w.surface, w.quarries[w.active[0]].field
	}
	return w.surface, w.quarries[refTo(w.rules.Targets.Named(target))].field
}

// FieldBytes returns the memory that a world's fields take on a map, beyond the one field that the estimate counts.
func FieldBytes(set *rules.Set, estimate nav.Estimate) int64 {
	bytes := int64(max(2*set.GoalFields-1, 0)) * estimate.FieldBytes
	if set.Perceives {
		bytes += (maxSpotFields + 1) * min(nav.LocalFieldBytes(set.Scene.Nav, spotReach), 2*estimate.FieldBytes)
	}
	return bytes
}
