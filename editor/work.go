package editor

import (
	"context"
	"math"
	"sync/atomic"
)

// work is the one long job that runs in the background: reading a level, or baking it.
type work struct {
	label    string
	cancel   context.CancelFunc
	progress atomic.Uint32 // the bits of a float32
	ended    chan struct{}
}

func (w *work) setProgress(done float32) { w.progress.Store(math.Float32bits(done)) }

// startWork cancels the job in progress and begins another. job runs on its own
// goroutine, after the last has ended; the function that it returns runs in Poll.
func (e *Editor) startWork(label string, job func(ctx context.Context, w *work) func()) {
	e.stopWork()
	ctx, cancel := context.WithCancel(context.Background())
	w, previous := &work{label: label, cancel: cancel, ended: make(chan struct{})}, e.stage.lastEnded
	e.stage.work, e.stage.lastEnded = w, w.ended
	go func() {
		defer close(w.ended)
		if previous != nil {
			<-previous
		}
		if ctx.Err() != nil {
			return
		}
		finish := job(ctx, w)
		select {
		case <-ctx.Done():
		case e.stage.results <- func() {
			if e.stage.work == w {
				e.stopWork()
				finish()
			}
		}:
		}
	}()
}

func (e *Editor) stopWork() {
	if w := e.stage.work; w != nil {
		w.cancel()
	}
	e.stage.work, e.opening = nil, false
}

// Work describes the job in progress. The label is empty if there is none.
func (e *Editor) Work() (label string, done float32) {
	if w := e.stage.work; w != nil {
		return w.label, math.Float32frombits(w.progress.Load())
	}
	return "", 0
}

// CancelWork gives up the job in progress. The world keeps the map that it has.
func (e *Editor) CancelWork() {
	if e.stage.work == nil {
		return
	}
	e.tell("Cancelled: " + e.stage.work.label)
	e.stopWork()
	if e.stage.resetNext { // a scene was waiting for its first map, and starts without one
		e.land(prepared{})
	}
}
