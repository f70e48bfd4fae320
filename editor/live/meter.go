package live

import (
	"time"

	"swarmlab/sim"
)

// meterWindow is the span that a Timing averages over.
const meterWindow = 500 * time.Millisecond

// Timing is where the simulation's goroutine spent the last window of time.
// Abilities, Swarm, Other and Idle add up to Span.
type Timing struct {
	Span      time.Duration
	Abilities time.Duration
	Swarm     time.Duration
	Other     time.Duration // packing frames, applying edits, snapshots
	Idle      time.Duration

	Steps     int
	Simulated float64 // seconds
	Effects   int     // applied
	WorstStep time.Duration
	Systems   []SystemTiming // in the order of sim.Systems; never changed
}

// SystemTiming is one system's cost over a window.
type SystemTiming struct {
	Name         string
	Total, Worst time.Duration
}

// Step returns the mean time of a step, or 0 if none ran.
func (t *Timing) Step() time.Duration {
	return (t.Abilities + t.Swarm) / time.Duration(max(t.Steps, 1))
}

// meter charges every moment of the goroutine's time to exactly one account.
type meter struct {
	latest, open Timing
	other, idle  time.Duration
	systems      []sim.System
	openedAt     time.Time
	chargedAt    time.Time
	stepAt       time.Time
	effects      int // the world's total before the step
}

func (m *meter) start() {
	m.systems, m.chargedAt = sim.Systems(), time.Now()
	m.reopen()
}

func (m *meter) reopen() {
	m.open, m.other, m.idle, m.openedAt = Timing{Systems: make([]SystemTiming, len(m.systems))}, 0, 0, m.chargedAt
	for i, system := range m.systems {
		m.open.Systems[i].Name = system.Name
	}
}

// charge adds the time since the last charge to an account, and returns it.
func (m *meter) charge(account *time.Duration) time.Duration {
	now := time.Now()
	spent := now.Sub(m.chargedAt)
	*account, m.chargedAt = *account+spent, now
	return spent
}

func (m *meter) beginStep(w *sim.World) {
	m.charge(&m.other)
	m.stepAt, m.effects = m.chargedAt, w.Totals().Effects
}

func (m *meter) afterSystem(index int) {
	account := &m.open.Swarm
	if m.systems[index].Abilities {
		account = &m.open.Abilities
	}
	spent, system := m.charge(account), &m.open.Systems[index]
	system.Total, system.Worst = system.Total+spent, max(system.Worst, spent)
}

func (m *meter) endStep(w *sim.World) {
	m.open.Steps++
	m.open.Simulated += w.StepLength().Seconds()
	m.open.Effects += w.Totals().Effects - m.effects
	m.open.WorstStep = max(m.open.WorstStep, m.chargedAt.Sub(m.stepAt))
}

// roll closes the window if it is full, and reports whether it was.
func (m *meter) roll() bool {
	if time.Since(m.openedAt) < meterWindow {
		return false
	}
	m.charge(&m.other)
	m.open.Span, m.open.Other, m.open.Idle = m.chargedAt.Sub(m.openedAt), m.other, m.idle
	m.latest = m.open
	m.reopen()
	return true
}
