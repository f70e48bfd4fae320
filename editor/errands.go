package editor

import (
	"context"
	"slices"
)

// startErrand begins a long job that, unlike a bake, has nothing to do with the world: a sweep, an export, a profile.
// It cancels one with the same label. job runs on its own goroutine; the function that it returns runs in Poll.
func (e *Editor) startErrand(label string, job func(ctx context.Context, w *work) func()) {
	e.stopErrand(label)
	ctx, cancel := context.WithCancel(context.Background())
	w := &work{label: label, cancel: cancel}
	e.errands = append(e.errands, w)
	e.running.Go(func() {
		defer e.rescueOnPanic()
		finish := job(ctx, w)
		e.mail.post(func() {
			if slices.Contains(e.errands, w) {
				e.stopErrand(label)
				finish()
			}
		})
	})
}

func (e *Editor) errand(label string) *work {
	if i := slices.IndexFunc(e.errands, func(w *work) bool { return w.label == label }); i >= 0 {
		return e.errands[i]
	}
	return nil
}

func (e *Editor) stopErrand(label string) {
	if w := e.errand(label); w != nil {
		w.cancel()
		e.errands = slices.DeleteFunc(e.errands, func(other *work) bool { return other == w })
	}
}

// stopErrands waits for them too, so that none leaves a half-written file behind.
func (e *Editor) stopErrands() {
	for len(e.errands) > 0 {
		e.stopErrand(e.errands[0].label)
	}
	e.running.Wait()
}
