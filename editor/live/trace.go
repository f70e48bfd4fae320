package live

import (
	"slices"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// maxTraced bounds each of a trace's lists.
const maxTraced = 1024

// Trace is what each press and each swing of a combo did.
type Trace struct {
	Swings  []Swing
	Presses []Press
	Hits    []Hit
	Edited  bool    // the definitions have changed since it began
	Before  []Swing // the swings of the run before this one
}

// Swing is one montage of a combo.
type Swing struct {
	Montage    string
	Start, End int // ticks; End is 0 while it plays
	Launch     int // the tick of the notify that set off its hit, or -1
	Hits       int // actors reached from that tick until the next swing's
}

// Outcome is what became of a press.
type Outcome uint8

// The outcomes.
const (
	Taken Outcome = iota
	Buffered
	Missed
)

// Press is one press of a chaining ability's key.
type Press struct {
	Tick    int
	Outcome Outcome
	Reason  string // why it missed
}

// Hit is the actors that a combo reached in one tick.
type Hit struct{ Tick, Count int }

func (t *Trace) restart() {
	if len(t.Swings) > 0 {
		t.Before = slices.Clone(t.Swings)
	}
	t.Swings, t.Presses, t.Hits, t.Edited = t.Swings[:0], t.Presses[:0], t.Hits[:0], false
}

// copyInto copies the trace into another's memory. Before is shared, because it is only ever replaced.
func (t *Trace) copyInto(other Trace) Trace {
	return Trace{
		append(other.Swings[:0], t.Swings...), append(other.Presses[:0], t.Presses...),
		append(other.Hits[:0], t.Hits...), t.Edited, t.Before,
	}
}

func (t *Trace) note(input []def.Input, events []sim.Event, tick int, set *rules.Set) {
	if max(len(t.Swings), len(t.Presses), len(t.Hits)) >= maxTraced {
		return
	}
	for _, in := range input {
		if set.Chains(in.Press) {
			t.Presses = append(t.Presses, outcomeOf(in.Press, events, tick))
		}
	}
	var starting *rules.Ability
	for _, e := range events {
		last := len(t.Swings) - 1
		switch {
		case e.Kind == sim.AbilityStart:
			starting = set.Abilities.Named(e.Name)
		case e.Kind == sim.MontageStart && starting != nil && len(starting.Chains) > 0:
			t.Swings = append(t.Swings, Swing{Montage: e.Name, Start: tick, Launch: -1})
		case last < 0:
		case e.Kind == sim.MontageEnd && e.Name == t.Swings[last].Montage:
			t.Swings[last].End = tick
		case e.Kind == sim.Notify && e.Montage == t.Swings[last].Montage && t.Swings[last].Launch < 0 && launches(set, e):
			t.Swings[last].Launch = tick
		case e.Kind == sim.Hits && set.Chains(e.Name):
			t.Hits = append(t.Hits, Hit{tick, e.Count})
			for last > 0 && t.Swings[last].Launch < 0 {
				last--
			}
			t.Swings[last].Hits += e.Count
		}
	}
}

// launches reports whether a notify is the one that sets off its montage's hit.
func launches(set *rules.Set, notify sim.Event) bool {
	m := set.Montages.Named(notify.Montage)
	ability := PlayerOf(set, m)
	return ability != nil && ability.FrameData(m).HitNotify == notify.Name
}

func outcomeOf(ability string, events []sim.Event, tick int) Press {
	press := Press{Tick: tick, Outcome: Buffered}
	for _, e := range events {
		if e.Name == ability && e.Kind == sim.AbilityRefused {
			return Press{tick, Missed, e.Reason}
		} else if e.Name == ability && e.Kind == sim.AbilityStart {
			press.Outcome = Taken
		}
	}
	return press
}

// PlayerOf returns the first ability that plays a montage, or nil.
func PlayerOf(set *rules.Set, m *rules.Montage) *rules.Ability {
	for _, ability := range set.Abilities.Sorted {
		if slices.Contains(ability.Montages, m) {
			return ability
		}
	}
	return nil
}
