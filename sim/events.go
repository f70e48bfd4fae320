package sim

import (
	"cmp"
	"encoding/json"
	"slices"

	"swarmlab/sim/rules"
)

// Event is something that happened in a tick. Only the hero's abilities and
// montages are reported one by one; those of other actors appear as Hits.
type Event struct {
	Tick    int       `json:"tick"`
	Kind    EventKind `json:"kind"`
	Name    string    `json:"name"`
	Montage string    `json:"montage,omitempty"`
	Reason  string    `json:"reason,omitempty"`
	Count   int       `json:"count,omitempty"`
}

// MarshalJSON keeps the count of a noise that nobody heard.
func (e Event) MarshalJSON() ([]byte, error) {
	type plain Event
	if e.Kind != Noise {
		return json.Marshal(plain(e))
	}
	return json.Marshal(struct {
		plain
		Count int `json:"count"`
	}{plain(e), e.Count})
}

// EventKind says what an Event reports, and so what its Name names.
type EventKind string

// The kinds of event.
const (
	AbilityStart   EventKind = "ability_start"
	AbilityEnd     EventKind = "ability_end"     // with Reason
	AbilityRefused EventKind = "ability_refused" // with Reason
	MontageStart   EventKind = "montage_start"
	MontageEnd     EventKind = "montage_end"  // with Reason
	Notify         EventKind = "notify"       // with Montage
	WindowStart    EventKind = "window_start" // with Montage
	WindowEnd      EventKind = "window_end"   // with Montage
	Hits           EventKind = "hits"         // the Count of actors that an ability reached in the tick
	Deaths         EventKind = "deaths"       // the Count of an archetype that died in the tick
	Noise          EventKind = "noise"        // the Count of agents that an emitter, a decoy, an ability or a notify reached
	Edit           EventKind = "edit"         // new "definitions" or a new "map" took effect
)

// output is what the last step reported, followed by what edits have caused since.
type output struct {
	events       []Event
	reported     int
	hits, deaths tally
}

// tally counts by a definition's index.
type tally struct {
	counts  []int
	touched []rules.Index
}

func (t *tally) add(index rules.Index) {
	t.counts[index]++
	if t.counts[index] == 1 {
		t.touched = append(t.touched, index)
	}
}

// Events returns what happened in the last step, in order. The slice is reused by the next.
func (w *World) Events() []Event { return w.out.events[:w.out.reported] }

func (w *World) beginOutput() {
	w.out.events = slices.Delete(w.out.events, 0, w.out.reported)
	w.out.reported = 0
}

func (w *World) emit(e Event) {
	e.Tick = w.env.Tick
	w.out.events = append(w.out.events, e)
}

func (w *World) reportHits() {
	w.report(&w.out.hits, Hits, func(index rules.Index) string { return w.env.Rules.Abilities.At(index).Name })
}

// reportDeaths is the last report of a step.
func (w *World) reportDeaths() {
	w.report(&w.out.deaths, Deaths, func(index rules.Index) string { return w.env.Rules.Kinds.At(index).Name })
	w.out.reported = len(w.out.events)
}

func (w *World) report(t *tally, kind EventKind, name func(rules.Index) string) {
	first := len(w.out.events)
	for _, index := range t.touched {
		w.emit(Event{Kind: kind, Name: name(index), Count: t.counts[index]})
		t.counts[index] = 0
	}
	t.touched = t.touched[:0]
	slices.SortFunc(w.out.events[first:], func(a, b Event) int { return cmp.Compare(a.Name, b.Name) })
}
