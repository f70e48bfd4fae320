package sim

import (
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

const (
	// yieldAt is how far into personal space the neighbours ahead must come, in
	// total and as a share of its radius, to stop an agent's advance. Because the
	// advance fades to nothing, pressure does not add up over the depth of a crowd.
	yieldAt = 0.22
	// pathCreep is the share of its advance that an agent on a path always keeps. Without
	// it, those who have turned at a waypoint and those still coming would wait for each other.
	pathCreep = 0.6
	// pushGain turns overlap into a share of top speed, at weight 1.
	pushGain = 1.3
	// restBelow is the share of top speed under which an agent stands still.
	restBelow = 0.05
	// standOffEase is the distance in metres over which an agent slows to its stand-off.
	standOffEase = 0.35
	// storey is the difference in height, in metres, beyond which actors ignore each other.
	storey = 1.5
)

// quarry is the target as steering sees it.
type quarry struct {
	present  bool
	position geom.Vec3
	radius   float32
}

func (w *World) quarry() quarry {
	row := w.heroRow()
	if row == noRow {
		return quarry{}
	}
	return quarry{true, w.actors.position[row], w.kindOf(row).Look.Radius}
}

func (q *quarry) isWithin(of geom.Vec3, distance float32) bool {
	offset := of.Flat().Sub(q.position.Flat())
	return offset.Dot(offset) <= distance*distance
}

func (w *World) steer() {
	w.scratch.lean = w.measureLean()
	w.scratch.leaving = grown(w.scratch.leaving, w.chunks())
	w.workers.Run(w.chunks(), w.jobs.steer)
	for chunk, rows := range w.scratch.leaving {
		for _, row := range rows {
			if !w.actors.status[row].dying {
				w.actors.status[row].leaving = true
				w.kill(row)
			}
		}
		w.scratch.leaving[chunk] = rows[:0]
	}
}

func (w *World) steerChunk(chunk int) {
	a, target, lod := &w.actors, w.quarry(), &w.rules.Settings.LOD
	intervals := [view.Tiers]uint32{1, uint32(lod.ReducedInterval), uint32(lod.CheapInterval)}
	held := w.rules.Scene.Manager.HoldAgents
	from, to := w.chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		who := &a.identity[row]
		if who.role != roleAgent {
			continue
		}
		tier := tierAt(lod, &target, a.position[row])
		a.footing[row].tier = tier
		interval := intervals[tier]
		if held {
			a.intent[row].desired = geom.Vec2{}
			continue
		}
		if interval > 1 && (who.id.index+uint32(w.tick))%interval != 0 {
			continue
		}
		w.steerAgent(chunk, row, &target, interval)
	}
}

func tierAt(lod *def.LOD, target *quarry, at geom.Vec3) uint16 {
	switch {
	case !lod.Enabled || !target.present || target.isWithin(at, lod.FullDistance):
		return view.TierFull
	case target.isWithin(at, lod.ReducedDistance):
		return view.TierReduced
	}
	return view.TierCheap
}

// steerAgent sums an agent's passes. Its decision stands for interval ticks.
func (w *World) steerAgent(chunk int, row int32, target *quarry, interval uint32) {
	behavior := &w.kindOf(row).Behavior
	var advance, retreat, heading geom.Vec2
	approaching := behavior.Approach.Enabled && target.present
	if approaching {
		var gap float32
		heading, gap = w.approach(row, target, behavior.Approach.StandOff)
		if urge := gap / standOffEase; urge > 0 {
			advance = heading.Scale(min(urge, 1) * behavior.Approach.Weight)
		} else {
			retreat = heading.Scale(max(urge, -2) * behavior.Approach.Weight)
		}
	}
	if behavior.FollowPath.Enabled {
		advance = advance.Add(w.followPath(chunk, row, &behavior.FollowPath).Scale(behavior.FollowPath.Weight))
		heading = advance.Unit()
	}
	desired := advance
	if space := &behavior.PersonalSpace; space.Enabled {
		push, ahead := w.crowding(row, space.Radius, heading, approaching && w.surface != nil)
		// A push that stands for longer must be gentler, or it overshoots.
		gain := float32(space.Weight*pushGain) * 3 / float32(2+interval)
		held := heldBy(ahead)
		if behavior.FollowPath.Enabled {
			held = min(held, 1-pathCreep)
		}
		desired = advance.Scale(1 - held).Add(push.Scale(gain))
		if approaching && held > 0 {
			desired = desired.Add(w.sidestep(row, target, space.Radius, heading).Scale(held * behavior.Approach.Weight))
		}
	}
	if desired = desired.Add(retreat).Limit(1); desired.Dot(desired) < restBelow*restBelow {
		desired = geom.Vec2{}
	}
	intent := &w.actors.intent[row]
	intent.desired, intent.heading = desired, heading
}

// heldBy returns the share of a move that the neighbours in its way take from it.
func heldBy(ahead float32) float32 { return geom.Clamp(float32(ahead*(1/yieldAt)), 0, 1) }

// approach returns the way to the target, and how many metres lie between the agent and its stand-off.
func (w *World) approach(row int32, target *quarry, standOff float32) (geom.Vec2, float32) {
	at, cell := w.actors.position[row], w.actors.footing[row].cell
	offset := target.position.Flat().Sub(at.Flat())
	distance := offset.Len()
	if cell != nav.NoCell && (distance > standOff+1 || !w.walksStraight(cell, at, target.position)) {
		return w.solver.current.Direction(cell, at.Flat()), standOffEase
	}
	if distance < 1e-3 {
		return w.ownDirection(row), -standOff
	}
	return offset.Scale(1 / distance), distance - standOff
}

// walksStraight reports whether no wall or storey lies between two points.
func (w *World) walksStraight(cell nav.Cell, from, to geom.Vec3) bool {
	_, end := w.surface.Move(cell, from, to.Flat().Sub(from.Flat()))
	return end.Flat().Sub(to.Flat()).Len() <= w.surface.CellSize() && geom.Abs(end.Y-to.Y) < storey
}

// ownDirection parts agents that stand on one point.
func (w *World) ownDirection(row int32) geom.Vec2 {
	return w.seed.With(uint64(w.actors.identity[row].id.public())).With(uint64(w.tick)).Direction()
}

// followPath returns the way to the agent's next waypoint, and moves on to the one after when it is reached.
func (w *World) followPath(chunk int, row int32, pass *def.FollowPath) geom.Vec2 {
	waypoints := w.spawnerOf(row).Waypoints
	next := &w.actors.footing[row].waypoint
	for range waypoints {
		if int(*next) >= len(waypoints) {
			if pass.AtEnd == def.PathLeave {
				w.scratch.leaving[chunk] = append(w.scratch.leaving[chunk], row)
			}
			if pass.AtEnd != def.PathLoop {
				break
			}
			*next = 0
		}
		if offset := waypoints[*next].Flat().Sub(w.actors.position[row].Flat()); offset.Len() > pass.Reach {
			return offset.Unit()
		}
		*next++
	}
	return geom.Vec2{}
}

func (w *World) spawnerOf(row int32) *rules.Spawner {
	return w.rules.Spawners.At(w.actors.identity[row].home)
}
