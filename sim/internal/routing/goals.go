// Package routing keeps the fields that lead agents over a level.
package routing

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/digest"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/targeting"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/work"
)

// Routes holds the fields of a world.
type Routes struct {
	State
	env     *env.Env
	actors  *actors.Table
	targets *targeting.Targets
	solvers [rules.MaxActiveTargets]solver
	spots   spotFields
}

// State is the part of Routes that a snapshot holds.
type State struct {
	goals     [rules.MaxActiveTargets]goal
	spotGoals [MaxSpotFields]spotGoal
}

// New returns the routes of a world. Close them to end their goroutines.
func New(e *env.Env, table *actors.Table, targets *targeting.Targets) *Routes {
	return &Routes{env: e, actors: table, targets: targets}
}

// Close ends the solvers' goroutines.
func (r *Routes) Close() {
	for i := range r.solvers {
		r.solvers[i].stop()
	}
}

// Hash adds the state to a hash.
func (r *Routes) Hash(h *digest.Hasher) {
	for _, g := range r.goals {
		h.Ints(int(g.current), int(g.next))
	}
	for _, spot := range r.spotGoals {
		h.Ints(int(spot.cell))
	}
}

// Resume makes the fields those that a restored state names.
func (r *Routes) Resume() {
	r.resumeSolvers()
	r.resumeSpots()
}

// Field returns the field that leads to a target, or nil.
func (r *Routes) Field(ref actors.TargetRef) *nav.Field {
	if !r.targets.ByRef[ref].Active {
		return nil
	}
	if slot := r.targets.Sites[ref-1].Slot; r.goals[slot-1].solved {
		return r.solvers[slot-1].current
	}
	return nil
}

func (r *Routes) followSlots() {
	for i, activation := range r.targets.Slots {
		if r.goals[i].activation != activation {
			r.goals[i] = goal{activation: activation}
		}
	}
}

// cellsPerTick sets when a goal field is due. It is a count, not a measured
// time, so that the field lands on the same tick on every machine.
const cellsPerTick = 100_000

// goal says which fields an active target has. A field is a pure function of map and goal cell, so a snapshot needs no more.
type goal struct {
	activation      uint32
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

// Update lands the fields that are due, and starts one for each target that has left its cell.
func (r *Routes) Update() {
	r.followSlots()
	for _, target := range r.env.Rules.Targets.Sorted {
		place := r.targets.Sites[target.Index].Slot
		if place == 0 || r.env.Surface == nil {
			continue
		}
		g, s := &r.goals[place-1], &r.solvers[place-1]
		if g.solving && r.env.Tick >= g.due {
			s.ready()
			s.current, s.next, s.solvedOn = s.next, s.current, r.env.Surface
			*g = goal{activation: g.activation, solved: true, current: g.next}
		}
		if cell := r.actors.Footing[r.targets.Row(target.Index)].Cell; !g.solving && (!g.solved || cell != g.current) {
			g.solving, g.next, g.due = true, cell, r.env.Tick+2+r.env.Surface.Cells()/cellsPerTick
			s.begin(r.env.Surface, cell)
		}
	}
}

// SolveNow makes each field lead to its target at once, for an edit.
func (r *Routes) SolveNow() {
	r.followSlots()
	for _, target := range r.env.Rules.Targets.Sorted {
		if place := r.targets.Sites[target.Index].Slot; place != 0 {
			r.goals[place-1] = goal{activation: r.targets.Slots[place-1], solved: r.env.Surface != nil, current: r.actors.Footing[r.targets.Row(target.Index)].Cell}
		}
	}
	r.resumeSolvers()
}

// resumeSolvers makes the solvers' fields those that the goals name.
func (r *Routes) resumeSolvers() {
	for i, g := range r.goals {
		s := &r.solvers[i]
		if g.solved {
			if s.ready(); s.solvedOn != r.env.Surface || s.current.Goal() != g.current {
				s.current.Solve(r.env.Surface, g.current)
				s.solvedOn = r.env.Surface
			}
		}
		if g.solving {
			s.begin(r.env.Surface, g.next)
		}
	}
}
