package targeting

import (
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
)

// Retarget lets the agents that always know where targets are choose among the active ones.
func (t *Targets) Retarget() {
	if t.unsettled || len(t.Active) > 1 {
		t.env.Workers.Run(t.actors.Chunks(), t.retarget)
		t.unsettled = false
	}
	t.chooseAttackers()
}

func (t *Targets) retargetChunk(chunk int) {
	a := t.actors
	from, to := t.actors.Chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		if a.Identity[row].Role != actors.Agent || t.actors.Kind(row).Senses != nil {
			continue
		}
		own := &a.Focus[row].Target
		nearest, squared := t.Best(row)
		if !t.ByRef[*own].Active || t.Outranks(row, nearest, *own) {
			*own = nearest
		} else if nearest != *own && t.Prefers(row, geom.Sqrt(squared), t.ByRef[*own].DistanceTo(a.Position[row])) {
			*own = nearest
		}
	}
}

// Prefers reports whether an agent switches, in this tick, to a target at one distance from its own at another.
func (t *Targets) Prefers(row int32, candidate, own float32) bool {
	m := &t.env.Rules.Scene.Manager
	if candidate > own*m.TargetSwitchDistanceFactor || own-candidate < m.TargetSwitchMinImprovement {
		return false
	}
	return candidate < own*min(m.ImmediateRetargetDistanceFactor, m.TargetSwitchDistanceFactor) || t.reconsiders(row)
}

// reconsiders reports whether an agent's own timer is due.
func (t *Targets) reconsiders(row int32) bool {
	who, m := &t.actors.Identity[row], &t.env.Rules.Scene.Manager
	period := montage.Seconds(m.RetargetInterval) + montage.Seconds(m.RetargetIntervalJitter)*montage.Time(who.Draws[actors.DrawPhase])/255
	return (t.env.Tick+int(who.ID.Index))%max(int(period/t.env.Step), 1) == 0
}

// queueMargin is how far beyond the waiting ring, in metres, an agent can already be given its turn.
const queueMargin = 2

// chooseAttackers marks, for each target and each archetype that limits its attackers, those that are nearest.
func (t *Targets) chooseAttackers() {
	if t.env.Rules.QueueReach == 0 {
		return
	}
	t.attackers = buffer.Resized(t.attackers, t.actors.Len)
	clear(t.attackers)
	for _, ref := range t.Active {
		q, ranked := &t.ByRef[ref], t.ranked[:0]
		near := t.grid.Within(t.rows, q.Position, t.env.Rules.QueueReach+queueMargin, actors.Storey)
		for _, row := range near {
			if who := &t.actors.Identity[row]; who.Role == actors.Agent && t.actors.Focus[row].Target == ref && t.isChasing(row) {
				ranked = append(ranked, actors.Ranked{Rank: q.DistanceTo(t.actors.Position[row]), Order: who.ID.Index, Row: row})
			}
		}
		slices.SortFunc(ranked, actors.CompareRanks)
		t.rows, t.ranked, t.turns = near[:0], ranked, buffer.Resized(t.turns, t.env.Rules.Kinds.Len())
		clear(t.turns)
		for _, r := range ranked {
			kind := t.actors.Kind(r.Row)
			t.turns[kind.Index]++
			t.attackers[r.Row] = t.turns[kind.Index] <= kind.Behavior.Approach.MaxAttackers
		}
	}
}

// Waits reports whether an agent has to leave the attack to others.
func (t *Targets) Waits(row int32) bool {
	approach := &t.actors.Kind(row).Behavior.Approach
	return approach.Enabled && approach.MaxAttackers > 0 && !t.attackers[row]
}

// isChasing reports whether an agent goes for its target, and not merely knows of it.
func (t *Targets) isChasing(row int32) bool {
	return t.actors.Kind(row).Senses == nil || t.actors.Mind[row].State == actors.Chasing
}

// MayAttack reports whether an agent is chasing, and it is its turn.
func (t *Targets) MayAttack(row int32) bool { return t.isChasing(row) && !t.Waits(row) }

// Unsettle makes every agent check its target in the next step.
func (t *Targets) Unsettle() { t.unsettled = true }
