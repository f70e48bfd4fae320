// Package capture chooses which recorded steps the Profiler looks at, and orders and compares their costs. It draws nothing.
package capture

import (
	"cmp"
	"math"
	"slices"

	"swarmlab/editor/profile"
)

// The number of steps that a Window can span.
const leastSpan, usualSpan, mostSpan = 20, 300, 6000

// Window is the stretch of steps in the Profiler's chart. The zero value follows the latest steps.
// Its methods take the steps that the editor has recorded so far.
type Window struct {
	frozen []profile.Step // nil while it follows the world
	span   float64        // 0 for usualSpan
	back   float64        // steps from its right edge to the latest
}

// Span returns how many steps fit in the window.
func (w *Window) Span() int { return int(cmp.Or(w.span, usualSpan)) }

// Frozen reports whether the window has stopped following the world.
func (w *Window) Frozen() bool { return w.frozen != nil }

// Freeze keeps the steps as they are now, unless some are kept already.
func (w *Window) Freeze(recorded []profile.Step) {
	if w.frozen == nil {
		w.frozen = slices.Clone(recorded)
	}
}

// Follow goes back to the latest steps.
func (w *Window) Follow() {
	w.frozen = nil
	w.back = 0
}

// FollowIfRewound calls Follow if the run that was frozen has been reset or rewritten.
func (w *Window) FollowIfRewound(recorded []profile.Step) {
	if len(w.frozen) == 0 {
		return
	}
	if len(recorded) == 0 || recorded[len(recorded)-1].Tick < w.frozen[len(w.frozen)-1].Tick {
		w.Follow()
	}
}

func (w *Window) source(recorded []profile.Step) []profile.Step {
	if w.frozen != nil {
		return w.frozen
	}
	return recorded
}

// Steps returns the steps in the window.
func (w *Window) Steps(recorded []profile.Step) []profile.Step {
	steps := w.source(recorded)
	end := len(steps) - min(int(w.back), max(len(steps)-w.Span(), 0))
	return steps[max(end-w.Span(), 0):end]
}

// Zoom scales the window by notches of the wheel. A frozen one scales about a pivot, given as a share from its right edge.
func (w *Window) Zoom(notches, pivot float64) {
	before := float64(w.Span())
	w.span = min(max(before*math.Pow(0.8, notches), leastSpan), mostSpan)
	if w.Frozen() {
		w.back += (before - w.span) * pivot
	}
}

// Pan moves the window some steps into the past, and keeps it within the steps that there are.
func (w *Window) Pan(recorded []profile.Step, steps float64) {
	w.back = max(min(w.back+steps, float64(len(w.source(recorded))-w.Span())), 0)
}

// WorstOf returns the index of the slowest step of each group, so that no spike is lost when a bar stands for several.
// Groups go by tick, so that their members stay together as the chart scrolls.
func WorstOf(steps []profile.Step, group int) (worst []int) {
	for i := range steps {
		last := len(worst) - 1
		if i == 0 || steps[i].Tick/group != steps[i-1].Tick/group {
			worst = append(worst, i)
		} else if steps[i].Total > steps[worst[last]].Total {
			worst[last] = i
		}
	}
	return worst
}
