// Package impact measures the frame and the step before and after a feature is switched on or off.
package impact

import (
	"fmt"
	"time"

	"swarmlab/editor/profile"
)

const (
	// span is what each side of a measurement is averaged over. It outlasts the simulation's own average.
	span = time.Second
	// settleFrames are left out after a switch, because they may compile shaders or make buffers.
	settleFrames = 2
)

// Feature is something that can be switched off.
type Feature struct {
	Name      string
	On        bool
	Simulated bool // it changes the world, and its cost is in the step
}

// cost is the mean frame and step over a span in which nothing was switched. A part that was not measured is zero.
type cost struct{ frame, step time.Duration }

// measurement is the cost on either side of a feature's last change.
type measurement struct {
	before, after cost
	on            bool // as the change left it
}

// Meter keeps the latest measurement of each feature. The zero value is ready.
type Meter struct {
	byName  map[string]*measurement
	waiting *measurement // for its after
	latest  cost
	frames  int // in the open span; negative while settling
	elapsed time.Duration
}

// FrameEnded counts a frame, with the simulation's mean step at that time.
func (m *Meter) FrameEnded(frame, step time.Duration) {
	m.frames++
	if m.frames <= 0 {
		return
	}
	m.elapsed += frame
	if m.elapsed < span {
		return
	}
	m.latest = cost{m.elapsed / time.Duration(m.frames), step}
	m.frames = 0
	m.elapsed = 0
	if m.waiting != nil {
		m.waiting.after = m.latest
		m.waiting = nil
	}
}

// Switched starts a measurement of a feature that is now on or off.
// One that is cut short by another gets no result, since it would measure both.
func (m *Meter) Switched(name string, on bool) {
	if m.byName == nil {
		m.byName = map[string]*measurement{}
	}
	m.waiting = &measurement{before: m.latest, on: on}
	m.byName[name] = m.waiting
	m.latest = cost{}
	m.frames = -settleFrames
	m.elapsed = 0
}

// Result words a feature's measurement, or is empty if there is none to trust.
func (m *Meter) Result(f Feature) string {
	measured := m.byName[f.Name]
	if measured == nil || measured.on != f.On {
		return ""
	}
	what, before, after := "frame", measured.before.frame, measured.after.frame
	if f.Simulated {
		what, before, after = "step", measured.before.step, measured.after.step
	}
	switch {
	case before > 0 && measured == m.waiting:
		return "measuring…"
	case before == 0 || after == 0:
		return ""
	}
	return fmt.Sprintf("%s %.1f → %.1f ms", what, profile.Milliseconds(before), profile.Milliseconds(after))
}
