package effects

import (
	"swarmlab/montage"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
)

// wheelTicks is the number of buckets in the timer wheel. A timer further off is looked at once a turn.
const wheelTicks = 2048

// unscheduled is the wake tick of a timer that is in no bucket.
const unscheduled = -1

type timerIndex = uint32

// timer is a lasting effect on an actor, or one of its cooldowns. It keeps when
// things began and not when they end, so that it follows edits of their lengths.
type timer struct {
	Application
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
	if t.wake != unscheduled {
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
	if wake != unscheduled {
		head := &wheel.buckets[wake%wheelTicks]
		t.prev, t.next = 0, *head
		if t.next != 0 {
			wheel.Items[t.next].prev = index
		}
		*head = index
	}
}
