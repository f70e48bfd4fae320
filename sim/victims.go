package sim

import (
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
)

// victimFilter says whom a search may find.
type victimFilter struct {
	swarm     bool // agents, or else the hero, towers and targets
	tags      rules.Filter
	height    float32
	not       actors.ID
	unstamped bool
	walls     bool      // they shelter whoever is behind them
	source    geom.Vec2 // where the delivery comes from, measured from the search's centre
}

// findDefenders lists the hero, towers and targets that can be hit. They are few, so they are searched without the grid.
func (w *World) findDefenders() {
	rows := w.scratch.defenders[:0]
	if hero := w.actors.HeroRow(); hero != actors.NoRow && !w.isDeadHero(hero) && w.kindOf(hero).Mortal() {
		rows = append(rows, hero)
	}
	for row := range w.placed() {
		if w.kindOf(row).Mortal() {
			rows = append(rows, row)
		}
	}
	w.scratch.defenders = rows
}

// gather finds the victims whose centres are within a radius. They stay valid,
// through further searches, until top is given to release.
func (w *World) gather(center geom.Vec3, radius float32, f victimFilter) (found []int32, top int) {
	rows := w.scratch.rows
	top = len(rows)
	if f.swarm {
		rows = w.grid.Within(rows, center, radius, f.height)
	} else {
		for _, row := range w.scratch.defenders {
			offset := w.actors.Position[row].Sub(center)
			if offset.Flat().Dot(offset.Flat()) <= radius*radius && geom.Abs(offset.Y) <= f.height {
				rows = append(rows, row)
			}
		}
	}
	found = rows[top:top]
	for _, row := range rows[top:] {
		who := &w.actors.Identity[row]
		if (who.Role == actors.Agent) == f.swarm && who.ID != f.not && f.tags.Passes(w.actors.Status[row].Tags) &&
			w.env.Rules.Kinds.At(who.Kind).Mortal() && (!f.unstamped || w.scratch.stamps[who.ID.Index] != w.scratch.stamp) &&
			(w.env.Surface == nil || !w.sheltered(center.Add(f.source.At(0)), w.actors.Position[row], f.walls)) {
			found = append(found, row)
		}
	}
	w.scratch.rows = rows[:top+len(found)]
	return found, top
}

// chest is how far above the floor deliveries and lines of sight run.
var chest = geom.Vec3{Y: 1}

// sheltered reports whether the level keeps a delivery from a victim. A floor between two storeys always does.
func (w *World) sheltered(from, victim geom.Vec3, walls bool) bool {
	return (walls || geom.Abs(victim.Y-from.Y) > actors.Storey) && w.env.Surface.Clear(from.Add(chest), victim.Add(chest)) < 1
}

func (w *World) release(top int) { w.scratch.rows = w.scratch.rows[:top] }

// nearest returns the closest victim between two distances, or noRow. Of two equally close, the lower id wins.
func (w *World) nearest(center geom.Vec3, from, to float32, f victimFilter) int32 {
	best, bestSquared := actors.NoRow, float32(0)
	// In a crowd the answer is close by, so the search widens step by step.
	for radius := min(from+2, to); ; radius = min(radius*3, to) {
		found, top := w.gather(center, radius, f)
		for _, row := range found {
			offset := w.actors.Position[row].Flat().Sub(center.Flat())
			squared := offset.Dot(offset)
			if squared >= from*from && (best == actors.NoRow || squared < bestSquared ||
				squared == bestSquared && w.actors.Identity[row].ID.Index < w.actors.Identity[best].ID.Index) {
				best, bestSquared = row, squared
			}
		}
		w.release(top)
		if best != actors.NoRow || radius >= to {
			return best
		}
	}
}

// victimLists remember whom each wave, piercing projectile and active window has reached.
type victimLists struct{ buffer.Pool[[]actors.ID] }

// The first roomyLists start with room for what one shot through a crowd reaches, which is 2 MiB in all.
const roomyLists, victimsOfAShot = 2048, 128

// take returns an empty list. It reuses the memory of those that a restore has cut off.
func (v *victimLists) take() uint32 {
	list := uint32(max(len(v.Items), 1))
	if len(v.Free) > 0 || int(list) >= cap(v.Items) {
		list = v.Take()
	} else {
		v.Items = v.Items[:list+1]
	}
	v.Items[list] = v.Items[list][:0]
	if list < roomyLists {
		v.Items[list] = slices.Grow(v.Items[list], victimsOfAShot)
	}
	return list
}

func (v *victimLists) release(list uint32) {
	if list != 0 {
		v.Items[list] = v.Items[list][:0]
		v.Give(list)
	}
}

func (v *victimLists) copyOf(from *victimLists) victimLists {
	lists := buffer.Grown(v.Items[:cap(v.Items)], len(from.Items))[:len(from.Items)]
	for i := range lists {
		lists[i] = buffer.Copied(lists[i], from.Items[i])
	}
	return victimLists{buffer.Pool[[]actors.ID]{Items: lists, Free: buffer.Copied(v.Free, from.Free)}}
}

// newStamp starts an empty set of actors, in place of the last.
func (w *World) newStamp() {
	s := &w.scratch
	s.stamps = buffer.Grown(s.stamps, w.actors.Indexes())
	s.stamp++
	if s.stamp == 0 {
		clear(s.stamps)
		s.stamp = 1
	}
}

// stampAll starts a set that holds a list's living victims, and reports whether the list has any at all.
func (w *World) stampAll(list uint32) bool {
	w.newStamp()
	for _, id := range w.victims.Items[list] {
		if w.actors.Row(id) != actors.NoRow {
			w.scratch.stamps[id.Index] = w.scratch.stamp
		}
	}
	return len(w.victims.Items[list]) > 0
}

// firstTime adds an actor to the list that stampAll was given, unless it is on it.
func (w *World) firstTime(list uint32, row int32) bool {
	id := w.actors.Identity[row].ID
	if w.scratch.stamps[id.Index] == w.scratch.stamp {
		return false
	}
	w.victims.Items[list] = append(w.victims.Items[list], id)
	return true
}
