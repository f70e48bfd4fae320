package sim

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// targetRef is 1 more than a target's index. 0 is none.
type targetRef uint16

const heroRef targetRef = 1

func refTo(target *rules.Quarry) targetRef {
	if target == nil {
		return 0
	}
	return targetRef(target.Index) + 1
}

// targetSite is the state of one of the scene's targets. The hero has one too, but its own id and restart.
type targetSite struct {
	id     actorID
	diedAt montage.Time
	goal   uint8 // 1 more than its place among the goals, while it is active
}

// quarry is a target as agents see it in this tick.
type quarry struct {
	present, active bool
	position        geom.Vec3
	radius          float32
	cell            nav.Cell
	field           *nav.Field // nil without a map, and until its first solve lands
	lean            geom.Vec2  // of the crowd round it
}

func (q *quarry) distanceTo(p geom.Vec3) float32 { return p.Flat().Sub(q.position.Flat()).Len() }

func (q *quarry) squaredTo(p geom.Vec3) float32 {
	x, z := p.X-q.position.X, p.Z-q.position.Z
	return float32(x*x) + float32(z*z)
}

func (q *quarry) isWithin(of geom.Vec3, distance float32) bool {
	return q.squaredTo(of) <= distance*distance
}

func (w *World) targetRow(index rules.Index) int32 {
	if index == 0 {
		return w.heroRow()
	}
	return w.ids.row(w.targets[index].id)
}

// refOf returns the target that an actor is, if it is one.
func (w *World) refOf(row int32) targetRef {
	if who := &w.actors.identity[row]; who.role == roleHero || who.role == roleTarget {
		return targetRef(who.home) + 1
	}
	return 0
}

func (w *World) targetName(ref targetRef) string {
	if ref == 0 {
		return ""
	}
	return w.rules.Targets.At(rules.Index(ref - 1)).Name
}

// locateTargets derives quarries and active from the state.
func (w *World) locateTargets() {
	clear(w.quarries)
	w.active = w.active[:0]
	for _, target := range w.rules.Targets.Sorted {
		row := w.targetRow(target.Index)
		if row == noRow {
			continue
		}
		q, goal := &w.quarries[refTo(target)], w.targets[target.Index].goal
		*q = quarry{present: true, active: goal != 0, position: w.actors.position[row], radius: target.Radius, cell: w.actors.footing[row].cell}
		if q.active {
			w.active = append(w.active, refTo(target))
			if w.goals[goal-1].solved {
				q.field = w.solvers[goal-1].current
			}
		}
	}
}

// firstQuarry returns the hero, or else the first active target, or else one that is not present.
func (w *World) firstQuarry() quarry {
	w.locateTargets()
	if w.quarries[heroRef].present || len(w.active) == 0 {
		return w.quarries[heroRef]
	}
	return w.quarries[w.active[0]]
}

// nearestActive returns the active target nearest a point, or 0, with its squared distance.
func (w *World) nearestActive(p geom.Vec3) (nearest targetRef, least float32) {
	for _, ref := range w.active {
		if squared := w.quarries[ref].squaredTo(p); nearest == 0 || squared < least {
			nearest, least = ref, squared
		}
	}
	return nearest, least
}

// placed yields the rows of the towers, then of the targets other than the hero.
func (w *World) placed() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, tower := range w.rules.Towers.Sorted {
			if row := w.ids.row(w.towers[tower.Index].id); row != noRow && !yield(row) {
				return
			}
		}
		for _, target := range w.rules.Targets.Sorted {
			if row := w.ids.row(w.targets[target.Index].id); row != noRow && !yield(row) {
				return
			}
		}
	}
}

// placeTargets adds the targets that are new since some rules, and moves those
// whose start was edited. If anything changed, their fields follow at once.
func (w *World) placeTargets(old *rules.Set, newMap bool) {
	changed := newMap || len(old.Targets.Sorted) != len(w.rules.Targets.Sorted) || old.GoalFields != w.rules.GoalFields
	for _, target := range w.rules.Targets.Sorted {
		var was *rules.Quarry
		if old != nil {
			was = old.Targets.At(target.Index)
		}
		if was != nil && was.Enabled == target.Enabled && was.Position == target.Position {
			continue
		}
		changed = true
		if row := w.targetRow(target.Index); row != noRow {
			w.actors.footing[row] = footing{}
			w.actors.footing[row].cell, w.actors.position[row] = w.groundTarget(target.Position)
		} else if target.Enabled {
			w.standTarget(target)
		}
	}
	if changed {
		w.chooseActive()
		w.solveGoalsNow()
	}
	w.locateTargets()
}

func (w *World) groundTarget(p geom.Vec3) (nav.Cell, geom.Vec3) {
	if w.surface == nil {
		return nav.NoCell, p
	}
	return w.surface.GroundReached(p, w.rules.SpawnCenters)
}

// targetsAtStart lists the targets that stand where they were placed.
func (w *World) targetsAtStart() (indexes []rules.Index) {
	for _, target := range w.rules.Targets.Sorted {
		if row := w.targetRow(target.Index); row != noRow {
			if _, start := w.groundTarget(target.Position); start.Flat().Sub(w.actors.position[row].Flat()).Len() < 0.01 {
				indexes = append(indexes, target.Index)
			}
		}
	}
	return indexes
}

// returnToStart places targets afresh on a new map, so that one which a passing map had no floor for is not moved for good.
func (w *World) returnToStart(indexes []rules.Index) {
	for _, index := range indexes {
		if target := w.rules.Targets.At(index); target != nil {
			if row := w.targetRow(index); row != noRow {
				w.actors.footing[row].cell, w.actors.position[row] = w.groundTarget(target.Position)
			}
		}
	}
}

func (w *World) standTarget(target *rules.Quarry) {
	w.targets[target.Index].id = w.stand(identity{kind: target.Kind.Index, home: target.Index, role: roleTarget}, target.Position)
}

func (w *World) restartTargets() {
	for _, target := range w.rules.Targets.Sorted {
		if target.Enabled && w.targetRow(target.Index) == noRow && w.now()-w.targets[target.Index].diedAt >= montage.Seconds(target.RestartDelay) {
			w.standTarget(target)
		}
	}
}

// moveTargets walks the targets along their waypoints.
func (w *World) moveTargets() {
	for _, target := range w.rules.Targets.Sorted {
		row := w.ids.row(w.targets[target.Index].id)
		if row == noRow {
			continue
		}
		m, next, by := &w.actors.motion[row], &w.actors.footing[row].waypoint, geom.Vec2{}
		if int(*next) >= len(target.Waypoints) && target.Loop {
			*next = 0
		}
		if int(*next) < len(target.Waypoints) {
			offset, stride := target.Waypoints[*next].Flat().Sub(w.actors.position[row].Flat()), float32(target.Speed*w.dt())
			if by, m.facing = offset.Limit(stride), cmp.Or(offset.Unit(), m.facing); offset.Len() <= stride {
				*next++
			}
		}
		w.displace(row, by.Add(m.takeShove(w.shoveShare())))
	}
}

// rankedRow is an actor or a target with the number that it is sorted by.
type rankedRow struct {
	rank  float32
	order uint32 // settles ties
	row   int32
}

func compareRanks(a, b rankedRow) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.order, b.order))
}

// chooseActive gives the goals to the targets nearest the swarm's centroid.
func (w *World) chooseActive() {
	manager, ranked := &w.rules.Scene.Manager, w.scratch.ranked[:0]
	for i, target := range w.rules.Targets.Sorted {
		if row := w.targetRow(target.Index); row != noRow {
			ranked = append(ranked, rankedRow{order: uint32(i), row: row})
		} else {
			w.deactivate(target.Index)
		}
	}
	if w.scratch.ranked = ranked; len(ranked) > manager.MaxActiveTargets {
		centroid, stickiness := w.centroid(), float32(manager.ActiveSwapDistanceFactor*manager.ActiveSwapDistanceFactor)
		for i, r := range ranked {
			offset := w.actors.position[r.row].Flat().Sub(centroid)
			if ranked[i].rank = offset.Dot(offset); w.targets[w.actors.identity[r.row].home].goal != 0 {
				ranked[i].rank *= stickiness
			}
		}
		slices.SortFunc(ranked, compareRanks)
		for _, r := range ranked[manager.MaxActiveTargets:] {
			w.deactivate(w.actors.identity[r.row].home)
		}
		ranked = ranked[:manager.MaxActiveTargets]
	}
	for _, r := range ranked {
		if site := &w.targets[w.actors.identity[r.row].home]; site.goal == 0 {
			free := slices.IndexFunc(w.goals[:], func(g goal) bool { return !g.taken })
			site.goal, w.goals[free], w.unsettled = uint8(free+1), goal{taken: true}, true
		}
	}
}

func (w *World) deactivate(index rules.Index) {
	if site := &w.targets[index]; site.goal != 0 {
		w.goals[site.goal-1], site.goal, w.unsettled = goal{}, 0, true
	}
}

func (w *World) centroid() geom.Vec2 {
	var x, z float64
	for row, p := range w.actors.position {
		if w.actors.identity[row].role == roleAgent {
			x, z = x+float64(p.X), z+float64(p.Z)
		}
	}
	count := float64(max(w.population.alive, 1))
	return geom.Vec2{X: float32(x / count), Z: float32(z / count)}
}

// forgetLostTargets drops every trace of the targets that new rules remove or switch off.
func (w *World) forgetLostTargets(set *rules.Set) {
	stays := func(target *rules.Quarry) bool { return target != nil && target.Enabled }
	w.show.notes = slices.DeleteFunc(w.show.notes, func(n view.Note) bool { return stays(set.Targets.Named(n.Target)) })
	for _, target := range w.rules.Targets.Sorted {
		if !target.Enabled || stays(set.Targets.At(target.Index)) {
			continue
		}
		w.deactivate(target.Index)
		chasers := 0
		for row := range w.actors.focus {
			if f := &w.actors.focus[row]; f.target == refTo(target) {
				if f.target, chasers = 0, chasers+1; w.actors.hasMinds {
					w.actors.mind[row].sees = false
				}
			}
		}
		if chasers > 0 {
			w.show.notes = append(w.show.notes, view.Note{Target: target.Name, Message: fmt.Sprintf("%s was removed while %d agents were after it, and they have let it go", target.Name, chasers)})
		}
	}
}
