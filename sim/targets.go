package sim

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// refOf returns the target that an actor is, if it is one.
func (w *World) refOf(row int32) actors.TargetRef {
	if who := &w.actors.Identity[row]; who.Role == actors.Hero || who.Role == actors.Target {
		return actors.TargetRef(who.Home) + 1
	}
	return 0
}

// placed yields the rows of the towers, then of the targets other than the hero.
func (w *World) placed() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, tower := range w.env.Rules.Towers.Sorted {
			if row := w.actors.Row(w.towers[tower.Index].id); row != actors.NoRow && !yield(row) {
				return
			}
		}
		for _, target := range w.env.Rules.Targets.Sorted {
			if row := w.actors.Row(w.targets.Sites[target.Index].ID); row != actors.NoRow && !yield(row) {
				return
			}
		}
	}
}

// placeTargets adds the targets that are new since some rules, and moves those
// whose start was edited. If anything changed, their fields follow at once.
func (w *World) placeTargets(old *rules.Set, newMap bool) {
	changed := newMap || len(old.Targets.Sorted) != len(w.env.Rules.Targets.Sorted) || old.GoalFields != w.env.Rules.GoalFields
	for _, target := range w.env.Rules.Targets.Sorted {
		var was *rules.Quarry
		if old != nil {
			was = old.Targets.At(target.Index)
		}
		if was != nil && was.Enabled == target.Enabled && was.Position == target.Position {
			continue
		}
		changed = true
		if row := w.targets.Row(target.Index); row != actors.NoRow {
			w.actors.Footing[row] = actors.Footing{}
			w.actors.Footing[row].Cell, w.actors.Position[row] = w.groundTarget(target.Position)
		} else if target.Enabled {
			w.standTarget(target)
		}
	}
	if changed {
		w.targets.ChooseActive()
		w.routes.Retarget()
	}
	w.targets.Locate()
}

func (w *World) groundTarget(p geom.Vec3) (nav.Cell, geom.Vec3) {
	if w.env.Surface == nil {
		return nav.NoCell, p
	}
	return w.env.Surface.GroundReached(p, w.env.Rules.SpawnCenters)
}

// targetsAtStart lists the targets that stand where they were placed.
func (w *World) targetsAtStart() (indexes []rules.Index) {
	for _, target := range w.env.Rules.Targets.Sorted {
		if row := w.targets.Row(target.Index); row != actors.NoRow {
			if _, start := w.groundTarget(target.Position); start.Flat().Sub(w.actors.Position[row].Flat()).Len() < 0.01 {
				indexes = append(indexes, target.Index)
			}
		}
	}
	return indexes
}

// returnToStart places targets afresh on a new map, so that one which a passing map had no floor for is not moved for good.
func (w *World) returnToStart(indexes []rules.Index) {
	for _, index := range indexes {
		if target := w.env.Rules.Targets.At(index); target != nil {
			if row := w.targets.Row(index); row != actors.NoRow {
				w.actors.Footing[row].Cell, w.actors.Position[row] = w.groundTarget(target.Position)
			}
		}
	}
}

func (w *World) standTarget(target *rules.Quarry) {
	w.targets.Sites[target.Index].ID = w.stand(actors.Identity{Kind: target.Kind.Index, Home: target.Index, Role: actors.Target}, target.Position)
}

func (w *World) restartTargets() {
	for _, target := range w.env.Rules.Targets.Sorted {
		if target.Enabled && w.targets.Row(target.Index) == actors.NoRow && w.env.Now()-w.targets.Sites[target.Index].DiedAt >= montage.Seconds(target.RestartDelay) {
			w.standTarget(target)
		}
	}
}

// moveTargets walks the targets along their waypoints.
func (w *World) moveTargets() {
	for _, target := range w.env.Rules.Targets.Sorted {
		row := w.actors.Row(w.targets.Sites[target.Index].ID)
		if row == actors.NoRow {
			continue
		}
		m := &w.actors.Motion[row]
		next := &w.actors.Footing[row].Waypoint
		by := geom.Vec2{}
		if int(*next) >= len(target.Waypoints) && target.Loop {
			*next = 0
		}
		if int(*next) < len(target.Waypoints) {
			offset := target.Waypoints[*next].Flat().Sub(w.actors.Position[row].Flat())
			stride := float32(target.Speed * w.env.Seconds())
			by, m.Facing = offset.Limit(stride), cmp.Or(offset.Unit(), m.Facing)
			if offset.Len() <= stride {
				*next++
			}
		}
		w.crowd.Displace(row, by.Add(m.TakeShove(w.crowd.ShoveShare())))
	}
}

// forgetLostTargets drops every trace of the targets that new rules remove or switch off.
func (w *World) forgetLostTargets(set *rules.Set) {
	stays := func(target *rules.Quarry) bool { return target != nil && target.Enabled }
	w.show.notes = slices.DeleteFunc(w.show.notes, func(n view.Note) bool { return stays(set.Targets.Named(n.Target)) })
	for _, target := range w.env.Rules.Targets.Sorted {
		if !target.Enabled || stays(set.Targets.At(target.Index)) {
			continue
		}
		w.targets.Deactivate(target.Index)
		chasers := 0
		for row := range w.actors.Focus {
			if f := &w.actors.Focus[row]; f.Target == actors.RefTo(target) {
				f.Target, chasers = 0, chasers+1
				if w.actors.HasMinds {
					w.actors.Mind[row].Sees = false
				}
			}
		}
		if chasers > 0 {
			w.show.notes = append(w.show.notes, view.Note{Target: target.Name, Message: fmt.Sprintf("%s was removed while %d agents were after it, and they have let it go", target.Name, chasers)})
		}
	}
}
