// Package targeting chooses which targets are active, which one each agent is after, and who may attack it.
package targeting

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Targets is the scene's targets, the hero among them.
type Targets struct {
	State
	ByRef  []Target           // as of the last Locate; the first stands for none
	Active []actors.TargetRef // in the order of the rules

	env    *env.Env
	actors *actors.Table
	grid   *spatial.Grid

	goals  []nav.Cell // by target, then class
	parted bool       // the active targets are not all on one island

	ranked    []actors.Ranked
	rows      []int32
	attackers []bool // by row
	turns     []int  // by kind
	retarget  func(chunk int)
}

// New returns the targets of a world. Call Adopt before using them.
func New(e *env.Env, table *actors.Table, grid *spatial.Grid) *Targets {
	t := &Targets{env: e, actors: table, grid: grid}
	t.retarget = t.retargetChunk
	return t
}

// Adopt makes room for the targets of new rules.
func (t *Targets) Adopt() {
	t.Sites = buffer.Grown(t.Sites, t.env.Rules.Targets.Len())
	t.ByRef = buffer.Grown(t.ByRef, len(t.Sites)+1)
}

// Target is a target as agents see it in this tick.
type Target struct {
	Present, Active bool
	Position        geom.Vec3
	Radius          float32
	Cell            nav.Cell
}

// DistanceTo returns the distance to a point, seen from above.
func (q *Target) DistanceTo(p geom.Vec3) float32 { return p.Flat().Sub(q.Position.Flat()).Len() }

// SquaredTo returns the square of DistanceTo.
func (q *Target) SquaredTo(p geom.Vec3) float32 {
	x, z := p.X-q.Position.X, p.Z-q.Position.Z
	return float32(x*x) + float32(z*z)
}

// IsWithin reports whether a point is at most some metres away, seen from above.
func (q *Target) IsWithin(of geom.Vec3, distance float32) bool {
	return q.SquaredTo(of) <= distance*distance
}

// Row returns the row of a target, or NoRow.
func (t *Targets) Row(index rules.Index) int32 {
	if index == 0 {
		return t.actors.HeroRow()
	}
	return t.actors.Row(t.Sites[index].ID)
}

// Name returns the name of a target, or nothing for none.
func (t *Targets) Name(ref actors.TargetRef) string {
	if ref == 0 {
		return ""
	}
	return t.env.Rules.Targets.At(rules.Index(ref - 1)).Name
}

// Locate derives ByRef and Active from the state.
func (t *Targets) Locate() {
	clear(t.ByRef)
	t.Active = t.Active[:0]
	for _, target := range t.env.Rules.Targets.Sorted {
		row := t.Row(target.Index)
		if row == actors.NoRow {
			continue
		}
		q, slot := &t.ByRef[actors.RefTo(target)], t.Sites[target.Index].Slot
		*q = Target{Present: true, Active: slot != 0, Position: t.actors.Position[row], Radius: target.Radius, Cell: t.actors.Footing[row].Cell}
		if q.Active {
			t.Active = append(t.Active, actors.RefTo(target))
		}
	}
	t.locateGoals()
}

// First returns the hero, or else the first active target, or else one that is not present.
func (t *Targets) First() Target {
	t.Locate()
	if t.ByRef[actors.HeroRef].Present || len(t.Active) == 0 {
		return t.ByRef[actors.HeroRef]
	}
	return t.ByRef[t.Active[0]]
}

// NearestActive returns the active target nearest a point, or 0, with its squared distance.
func (t *Targets) NearestActive(p geom.Vec3) (nearest actors.TargetRef, least float32) {
	for _, ref := range t.Active {
		if squared := t.ByRef[ref].SquaredTo(p); nearest == 0 || squared < least {
			nearest, least = ref, squared
		}
	}
	return nearest, least
}
