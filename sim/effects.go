package sim

import (
	"iter"
	"slices"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// application is what an effect keeps of how it was applied.
type application struct {
	source   actors.ID
	caller   float32 // the number that the caller set
	captured [rules.MaxCaptures]float32
	heldBy   castIndex // the cast whose end removes it, if any
	from     rules.Index
	level    uint8
}

// sourceAttribute reads an attribute of an actor, or of its kind once it is gone.
func (w *World) sourceAttribute(source actors.ID, kind rules.Index, attribute rules.Attribute) float32 {
	if row := w.actors.Row(source); row != actors.NoRow {
		return w.current(row, attribute)
	}
	if k := w.env.Rules.Kinds.At(kind); k != nil && attribute != rules.NoAttribute {
		return k.Values[attribute].Base
	}
	return 0
}

func (w *World) effectMagnitude(m *rules.Magnitude, a *application, row int32, kind *rules.Kind, depth int) float64 {
	value := m.AtLevel(int(a.level))
	switch m.Input {
	case rules.Caller:
		return float64(value * float64(a.caller))
	case rules.Source:
		return float64(value * float64(a.captured[m.Capture]))
	case rules.Target:
		return float64(value * float64(w.read(row, kind, m.Reads, depth)))
	}
	return value
}

// ownersMagnitude evaluates a magnitude of an ability for its owner.
func (w *World) ownersMagnitude(m *rules.Magnitude, level int, owner int32) float64 {
	if m.Input == rules.Source {
		return float64(m.AtLevel(level) * float64(w.current(owner, m.Reads)))
	}
	return m.AtLevel(level)
}

// applyEffect applies an effect to an actor, if its tags allow. It fills in what a captures.
func (w *World) applyEffect(effect *rules.Effect, a *application, row int32) {
	s := &w.actors.Status[row]
	if !effect.Filter.Passes(s.Tags) {
		return
	}
	w.totals.Effects++
	for i, attribute := range effect.Captures {
		a.captured[i] = w.sourceAttribute(a.source, a.from, attribute)
	}
	if len(effect.Removes) > 0 && w.dropTimers(row, func(t *timer) bool {
		return !t.cooldown && slices.Contains(effect.Removes, w.env.Rules.Effects.At(t.definition))
	}) {
		w.refresh(row)
		w.checkDeath(row)
	}
	if effect.Instant {
		w.execute(effect, a, row, 1)
	} else {
		w.attach(effect, *a, row)
	}
	if effect.Cue != nil {
		w.cueOn(effect.Cue, row)
	}
	if len(effect.Applies) > 0 {
		w.applyFollowUps(effect.Applies, *a, row)
	}
}

func (w *World) applyFollowUps(effects []*rules.Effect, cause application, row int32) {
	cause.heldBy = 0
	for _, effect := range effects {
		w.applyEffect(effect, &cause, row)
	}
}

// attach puts a lasting effect on an actor, or adds a stack to it.
func (w *World) attach(effect *rules.Effect, a application, row int32) {
	index, copies := w.oldestCopy(row, effect, a.heldBy)
	fresh := index == 0 || !effect.Stacked
	if fresh {
		if copies >= maxCopies {
			w.dropTimer(row, index)
		}
		index = w.addTimer(row, timer{application: a, definition: effect.Index, stacks: 1})
	} else {
		w.restack(effect, a, row, index)
	}
	w.refresh(row)
	w.reschedule(row, index, w.env.Tick+1)

	stacks := w.timers.Items[index].stacks
	if effect.Period == 0 {
		w.queueDamage(effect, &a, row, 1)
		w.checkDeath(row)
	} else if effect.Def.TickOnApply && (fresh || effect.Def.ResetPeriod) {
		w.execute(effect, &a, row, stacks)
	}
}

// maxCopies limits the independent applications of one effect on one actor. A further one replaces the oldest.
const maxCopies = 64

// oldestCopy finds an effect on an actor, and counts its applications. What a cast
// holds is kept apart from the rest, so that its end removes just that.
func (w *World) oldestCopy(row int32, effect *rules.Effect, heldBy castIndex) (oldest timerIndex, copies int) {
	for index := w.actors.Status[row].Timers; index != 0; index = w.timers.Items[index].older {
		if t := &w.timers.Items[index]; t.definition == effect.Index && !t.cooldown && t.heldBy == heldBy {
			oldest, copies = index, copies+1
		}
	}
	return oldest, copies
}

func (w *World) restack(effect *rules.Effect, a application, row int32, index timerIndex) {
	t, s := &w.timers.Items[index], &w.actors.Status[row]
	t.application, t.stacks = a, uint8(min(int(t.stacks)+1, effect.Def.StackLimit))
	if effect.Def.RefreshDuration {
		t.appliedAt = w.env.Now()
	}
	if effect.Def.ResetPeriod {
		t.tickedAt = w.env.Now()
	}
	w.unlinkTimer(row, index) // it is the latest again, which matters to overrides
	t.older, s.Timers = s.Timers, index
}

// execute changes base values, for an instant effect or a periodic tick.
func (w *World) execute(effect *rules.Effect, a *application, row int32, stacks uint8) {
	w.queueDamage(effect, a, row, stacks)
	if len(effect.Modifiers) == 0 {
		return
	}
	kind, healthChangedLast := w.kindOf(row), false
	for i := range effect.Modifiers {
		modifier := &effect.Modifiers[i]
		amount := float32(w.effectMagnitude(&modifier.Amount, a, row, kind, 0))
		healthChangedLast = w.changeBase(row, kind, modifier.Attribute, modifier.Op, amount, stacks) != 0 && modifier.Attribute == rules.Health
	}
	if !healthChangedLast || !w.keptHealth(row) {
		w.checkDeath(row)
	}
}

// effectsOn yields an actor's lasting effects, newest first.
func (w *World) effectsOn(row int32) iter.Seq2[*timer, *rules.Effect] {
	return func(yield func(*timer, *rules.Effect) bool) {
		for index := w.actors.Status[row].Timers; index != 0; index = w.timers.Items[index].older {
			if t := &w.timers.Items[index]; !t.cooldown && !yield(t, w.env.Rules.Effects.At(t.definition)) {
				return
			}
		}
	}
}
