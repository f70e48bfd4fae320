package editor

import (
	"context"

	"swarmlab/editor/trial"
)

const sweepLabel = "Sweeping"

// SweepResult is a finished sweep.
type SweepResult struct {
	trial.Sweep
	Rows   []trial.Row
	Curves []trial.Curve // in the order of trial.Measures
}

// Sweep runs a sweep of the current document in the background, in place of any that is running.
func (e *Editor) Sweep(sweep trial.Sweep) error {
	doc, err := e.doc.ForPlaying(sweep.Take, true, nil)
	if err == nil {
		err = sweep.Check(doc)
	}
	if err != nil {
		return e.fail(err)
	}
	doc = doc.Detach()
	e.startErrand(sweepLabel, func(ctx context.Context, w *work) func() {
		rows, err := sweep.Run(ctx, doc, e.workers, w.setProgress)
		return func() {
			if e.fail(err) != nil {
				return
			}
			e.sweep = &SweepResult{Sweep: sweep, Rows: rows}
			for _, measure := range trial.Measures {
				e.sweep.Curves = append(e.sweep.Curves, trial.CurveOf(measure, rows, sweep.Seeds))
			}
		}
	})
	return nil
}

// Sweeping reports whether a sweep is running, and the share of it that is done.
func (e *Editor) Sweeping() (running bool, done float32) {
	w := e.errand(sweepLabel)
	return w != nil, w.done()
}

// CancelSweep gives up the sweep that is running.
func (e *Editor) CancelSweep() { e.stopErrand(sweepLabel) }

// Swept returns the last sweep that finished, or nil.
func (e *Editor) Swept() *SweepResult { return e.sweep }
