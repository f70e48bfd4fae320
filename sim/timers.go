package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
)

// wheelTicks is the number of buckets in the timer wheel. A timer further off is looked at once a turn.
const wheelTicks = 2048

// asleep is the wake tick of a timer that is in no bucket.
const asleep = -1

type timerIndex = uint32

// timer is a lasting effect on an actor, or one of its cooldowns. It keeps when
// things began and not when they end, so that it follows edits of their lengths.
type timer struct {
	application
	appliedAt  montage.Time // of the application that last refreshed the duration
	tickedAt   montage.Time // the start of the current period
	owner      uint32       // the actor's index; 0 in a free timer
	older      timerIndex   // the owner's next timer
	prev, next timerIndex   // in the bucket
	wake       int32        // the tick of its bucket
	definition rules.Index  // an effect, or for a cooldown an ability
	stacks     uint8
	cooldown   bool
	queued     bool // taken from its bucket, and waiting for its turn in this tick
}

// timerWheel files timers under the tick in which they next have work, so that
// a tick costs only what is due in it.
type timerWheel struct {
	buffer.Pool[timer]
	buckets [wheelTicks]timerIndex
}

func (wheel *timerWheel) schedule(index timerIndex, wake int32) {
	t := &wheel.Items[index]
	if t.wake == wake {
		return
	}
	if t.wake != asleep {
		if t.prev != 0 {
			wheel.Items[t.prev].next = t.next
		} else {
			wheel.buckets[t.wake%wheelTicks] = t.next
		}
		if t.next != 0 {
			wheel.Items[t.next].prev = t.prev
		}
	}
	t.wake = wake
	if wake != asleep {
		head := &wheel.buckets[wake%wheelTicks]
		t.prev, t.next = 0, *head
		if t.next != 0 {
			wheel.Items[t.next].prev = index
		}
		*head = index
	}
}

// addTimer puts a timer at the front of an actor's list.
func (w *World) addTimer(row int32, t timer) timerIndex {
	index, s := w.timers.Take(), &w.actors.Status[row]
	t.owner, t.older, t.wake = w.actors.Identity[row].ID.Index, s.Timers, asleep
	t.appliedAt, t.tickedAt = w.env.Now(), w.env.Now()
	w.timers.Items[index], s.Timers = t, index
	return index
}

// unlinkTimer takes a timer out of an actor's list.
func (w *World) unlinkTimer(row int32, index timerIndex) {
	link := &w.actors.Status[row].Timers
	for *link != index {
		link = &w.timers.Items[*link].older
	}
	*link = w.timers.Items[index].older
}

// dropTimer removes a timer. The caller refreshes the actor.
func (w *World) dropTimer(row int32, index timerIndex) {
	w.unlinkTimer(row, index)
	w.timers.schedule(index, asleep)
	w.timers.Items[index] = timer{}
	w.timers.Give(index)
}

// dropTimers removes the actor's timers that match, and reports whether any did.
func (w *World) dropTimers(row int32, matches func(*timer) bool) bool {
	dropped := false
	for index := w.actors.Status[row].Timers; index != 0; {
		t := &w.timers.Items[index]
		older := t.older
		if matches(t) {
			w.dropTimer(row, index)
			dropped = true
		}
		index = older
	}
	return dropped
}

func (w *World) findCooldown(row int32, ability *rules.Ability) timerIndex {
	for index := w.actors.Status[row].Timers; index != 0; index = w.timers.Items[index].older {
		if t := &w.timers.Items[index]; t.definition == ability.Index && t.cooldown {
			return index
		}
	}
	return 0
}

// forever is the end of what never ends.
const forever montage.Time = 1 << 62

// maxSeconds bounds a duration that comes from an attribute.
const maxSeconds = 1e6

func (w *World) endOf(row int32, t *timer) montage.Time {
	var seconds float64
	if t.cooldown {
		seconds = w.ownersMagnitude(&w.env.Rules.Abilities.At(t.definition).Cooldown, int(t.level), row)
	} else if effect := w.env.Rules.Effects.At(t.definition); effect.Timed {
		seconds = w.effectMagnitude(&effect.Duration, &t.application, row, w.kindOf(row), 0)
	} else {
		return forever
	}
	return t.appliedAt + montage.Seconds(min(max(seconds, 0), maxSeconds))
}

// reschedule files a timer under its next period or its end, and no earlier than a tick.
func (w *World) reschedule(row int32, index timerIndex, earliest int) {
	t := &w.timers.Items[index]
	due := w.endOf(row, t)
	if !t.cooldown {
		if period := w.env.Rules.Effects.At(t.definition).Period; period > 0 {
			due = min(due, t.tickedAt+period)
		}
	}
	wake := int32(asleep)
	if due != forever {
		wake = int32(max(int((due+w.env.Step-1)/w.env.Step), earliest))
	}
	w.timers.schedule(index, wake)
}

// runTimers ticks and expires what is due.
func (w *World) runTimers() {
	wheel, due := &w.timers, w.scratch.due[:0]
	for index := wheel.buckets[w.env.Tick%wheelTicks]; index != 0; index = wheel.Items[index].next {
		if t := &wheel.Items[index]; int(t.wake) <= w.env.Tick {
			t.queued, due = true, append(due, index)
		}
	}
	w.scratch.due = due
	for _, index := range due {
		if t := &wheel.Items[index]; t.queued { // or an earlier one has removed it
			t.queued = false
			w.runTimer(w.actors.RowAt(t.owner), index)
		}
	}
}

func (w *World) runTimer(row int32, index timerIndex) {
	t := &w.timers.Items[index]
	end := w.endOf(row, t)
	var effect *rules.Effect
	if !t.cooldown {
		effect = w.env.Rules.Effects.At(t.definition)
		for effect.Period > 0 && t.tickedAt+effect.Period <= min(w.env.Now(), end) {
			t.tickedAt += effect.Period
			w.execute(effect, &t.application, row, t.stacks)
		}
	}
	if w.env.Now() < end {
		w.reschedule(row, index, w.env.Tick+1)
		return
	}
	cause := t.application
	w.dropTimer(row, index)
	if effect != nil {
		w.refresh(row)
		w.checkDeath(row)
		w.applyFollowUps(effect.OnExpiry, cause, row)
	}
}
