package editor

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
)

// mailbox carries functions from the background, to be run in Poll.
type mailbox struct {
	mu      sync.Mutex
	letters []func()
	arrived chan struct{}
}

func (m *mailbox) post(letter func()) {
	m.mu.Lock()
	m.letters = append(m.letters, letter)
	m.mu.Unlock()
	select {
	case m.arrived <- struct{}{}:
	default:
	}
}

func (m *mailbox) deliver() {
	m.mu.Lock()
	letters := m.letters
	m.letters = nil
	m.mu.Unlock()
	for _, letter := range letters {
		letter()
	}
}

// inBackground runs a job on its own goroutine. The function that it returns runs in Poll.
func (e *Editor) inBackground(job func() func()) {
	go func() {
		defer e.rescueOnPanic()
		e.mail.post(job())
	}()
}

// jobs runs the long jobs, reading a level or baking it, one at a time.
type jobs struct {
	current   *work
	lastEnded chan struct{}
}

type work struct {
	label    string
	cancel   context.CancelFunc
	progress atomic.Uint32 // the bits of a float32
}

func (w *work) setProgress(done float32) { w.progress.Store(math.Float32bits(done)) }

// done returns the share that is done. w may be nil.
func (w *work) done() float32 {
	if w == nil {
		return 0
	}
	return math.Float32frombits(w.progress.Load())
}

// startWork cancels the job in progress and begins another. job runs on its own
// goroutine, after the last has ended; the function that it returns runs in Poll.
func (e *Editor) startWork(label string, job func(ctx context.Context, w *work) func()) {
	e.stopWork()
	ctx, cancel := context.WithCancel(context.Background())
	w := &work{label: label, cancel: cancel}
	previous := e.jobs.lastEnded
	ended := make(chan struct{})
	e.jobs = jobs{w, ended}
	go func() {
		defer e.rescueOnPanic()
		defer close(ended)
		if previous != nil {
			<-previous
		}
		if ctx.Err() != nil {
			return
		}
		finish := job(ctx, w)
		e.mail.post(func() {
			if e.jobs.current == w {
				e.stopWork()
				finish()
			}
		})
	}()
}

func (e *Editor) stopWork() {
	if w := e.jobs.current; w != nil {
		w.cancel()
	}
	e.jobs.current, e.opening = nil, false
}

func (e *Editor) shownWork() *work {
	if e.jobs.current == nil && len(e.errands) > 0 {
		return e.errands[0]
	}
	return e.jobs.current
}

// Work describes the job in progress. The label is empty if there is none.
func (e *Editor) Work() (label string, done float32) {
	if w := e.shownWork(); w != nil {
		return w.label, w.done()
	}
	return "", 0
}

// CancelWork gives up the job in progress. The world keeps the map that it has.
func (e *Editor) CancelWork() {
	w := e.shownWork()
	if w == nil {
		return
	}
	e.Tell("Cancelled: " + w.label)
	if w != e.jobs.current {
		e.stopErrand(w.label)
		return
	}
	e.stopWork()
	if e.stage.resetNext { // a scene was waiting for its first map, and starts without one
		e.land(prepared{level: e.stage.level})
	}
}
