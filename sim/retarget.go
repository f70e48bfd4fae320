package sim

import (
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// retarget lets the agents that always know where targets are choose among the active ones.
func (w *World) retarget() {
	if w.unsettled || len(w.active) > 1 {
		w.workers.Run(w.chunks(), w.jobs.retarget)
		w.unsettled = false
	}
	w.chooseAttackers()
}

func (w *World) retargetChunk(chunk int) {
	a := &w.actors
	from, to := w.chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		if a.identity[row].role != roleAgent || w.kindOf(row).Senses != nil {
			continue
		}
		own := &a.focus[row].target
		nearest, squared := w.nearestActive(a.position[row])
		if !w.quarries[*own].active || nearest != *own && w.prefers(row, geom.Sqrt(squared), w.quarries[*own].distanceTo(a.position[row])) {
			*own = nearest
		}
	}
}

// prefers reports whether an agent switches, in this tick, to a target at one distance from its own at another.
func (w *World) prefers(row int32, candidate, own float32) bool {
	m := &w.rules.Scene.Manager
	if candidate > own*m.TargetSwitchDistanceFactor || own-candidate < m.TargetSwitchMinImprovement {
		return false
	}
	return candidate < own*min(m.ImmediateRetargetDistanceFactor, m.TargetSwitchDistanceFactor) || w.reconsiders(row)
}

// reconsiders reports whether an agent's own timer is due.
func (w *World) reconsiders(row int32) bool {
	who, m := &w.actors.identity[row], &w.rules.Scene.Manager
	period := montage.Seconds(m.RetargetInterval) + montage.Seconds(m.RetargetIntervalJitter)*montage.Time(who.draws[drawPhase])/255
	return (w.tick+int(who.id.index))%max(int(period/w.step), 1) == 0
}

// queueMargin is how far beyond the waiting ring, in metres, an agent can already be given its turn.
const queueMargin = 2

// chooseAttackers marks, for each target and each archetype that limits its attackers, those that are nearest.
func (w *World) chooseAttackers() {
	if w.rules.QueueReach == 0 {
		return
	}
	s := &w.scratch
	s.attackers = resized(s.attackers, w.actors.len)
	clear(s.attackers)
	for _, ref := range w.active {
		q, ranked := &w.quarries[ref], s.ranked[:0]
		near := w.grid.within(s.rows, q.position, w.rules.QueueReach+queueMargin, storey)
		for _, row := range near {
			if who := &w.actors.identity[row]; who.role == roleAgent && w.actors.focus[row].target == ref && w.isChasing(row) {
				ranked = append(ranked, rankedRow{q.distanceTo(w.actors.position[row]), who.id.index, row})
			}
		}
		slices.SortFunc(ranked, compareRanks)
		s.rows, s.ranked, s.turns = near[:0], ranked, resized(s.turns, w.rules.Kinds.Len())
		clear(s.turns)
		for _, r := range ranked {
			kind := w.kindOf(r.row)
			s.turns[kind.Index]++
			s.attackers[r.row] = s.turns[kind.Index] <= kind.Behavior.Approach.MaxAttackers
		}
	}
}

// waits reports whether an agent has to leave the attack to others.
func (w *World) waits(row int32) bool {
	approach := &w.kindOf(row).Behavior.Approach
	return approach.Enabled && approach.MaxAttackers > 0 && !w.scratch.attackers[row]
}

// isChasing reports whether an agent goes for its target, and not merely knows of it.
func (w *World) isChasing(row int32) bool {
	return w.kindOf(row).Senses == nil || w.actors.mind[row].state == chasing
}

func (w *World) mayAttack(row int32) bool { return w.isChasing(row) && !w.waits(row) }
