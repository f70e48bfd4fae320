package sim

import (
	"encoding/json"

	"swarmlab/sim/internal/events"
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
	AbilityStart   = EventKind(events.AbilityStart)
	AbilityEnd     = EventKind(events.AbilityEnd)     // with Reason
	AbilityRefused = EventKind(events.AbilityRefused) // with Reason
	MontageStart   = EventKind(events.MontageStart)
	MontageEnd     = EventKind(events.MontageEnd)  // with Reason
	Notify         = EventKind(events.Notify)      // with Montage
	WindowStart    = EventKind(events.WindowStart) // with Montage
	WindowEnd      = EventKind(events.WindowEnd)   // with Montage
	Hits           = EventKind(events.Hits)        // the Count of actors that an ability reached in the tick
	Deaths         = EventKind(events.Deaths)      // the Count of an archetype that died in the tick
	Noise          = EventKind(events.Noise)       // the Count of agents that an emitter, a decoy, an ability or a notify reached
	Edit           = EventKind(events.Edit)        // new "definitions" or a new "map" took effect
)

// Events returns what happened in the last step, in order. The slice is reused by the next.
func (w *World) Events() []Event {
	w.events = w.events[:0]
	for _, e := range w.log.Reported() {
		w.events = append(w.events, Event{e.Tick, EventKind(e.Kind), e.Name, e.Montage, e.Reason, e.Count})
	}
	return w.events
}
