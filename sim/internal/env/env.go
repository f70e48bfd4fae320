// Package env holds what every system of a step reads and none changes: the rules, the map, the clock and the workers.
package env

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/internal/terrain"
	"swarmlab/sim/internal/timing"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/work"
)

// Env belongs to a world, which changes it only between steps. Systems keep a pointer to it.
type Env struct {
	State
	Terrain terrain.Terrain
	Meter   timing.Meter
	Workers *work.Pool
	Vector  bool // the kernels may be used
}

// State is the part of an Env that a snapshot holds.
type State struct {
	Rules   *rules.Set
	Surface *nav.Map // nil without navigation
	Seed    geom.Random
	Step    montage.Time // the length of a tick
	Tick    int          // the next to run
}

// Now returns the time at which the next tick begins.
func (e *Env) Now() montage.Time { return montage.Time(e.Tick) * e.Step }

// Seconds returns the length of a tick.
func (e *Env) Seconds() float32 { return float32(e.Step.Seconds()) }

// LightWorkers is for a job of a few nanoseconds a row, which over few rows is done before a helper could wake.
func (e *Env) LightWorkers(rows int) *work.Pool {
	if rows < table.FewRows {
		return nil
	}
	return e.Workers
}

// Ground returns the walkable place nearest to a point, or without a map the point itself.
func (e *Env) Ground(p geom.Vec3) (nav.Cell, geom.Vec3) {
	if e.Surface == nil {
		return nav.NoCell, p
	}
	return e.Surface.Ground(p)
}

// WalksStraight reports whether no wall or storey lies between two points.
func (e *Env) WalksStraight(cell nav.Cell, from, to geom.Vec3) bool {
	_, end := e.Surface.Move(cell, from, to.Flat().Sub(from.Flat()))
	return end.Flat().Sub(to.Flat()).Len() <= e.Surface.CellSize() && geom.Abs(end.Y-to.Y) < actors.Storey
}

// FitsStraight reports whether an agent of some kind can walk straight until it touches a point, without sliding along a wall.
func (e *Env) FitsStraight(kind *rules.Kind, cell nav.Cell, from, to geom.Vec3) bool {
	surface, way := e.Terrain.Of(kind.Index), to.Flat().Sub(from.Flat())
	if surface != e.Surface {
		if !e.WalksStraight(cell, from, to) {
			return false
		}
		way = way.Sub(way.Limit(kind.Body.Radius))
	}
	_, end := surface.Move(cell, from, way)
	return end.Flat().Sub(from.Flat().Add(way)).Len() <= surface.CellSize()/8 && geom.Abs(end.Y-to.Y) < actors.Storey+kind.Body.Radius
}
