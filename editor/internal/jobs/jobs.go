// Package jobs runs the editor's background work, with progress and cancellation.
//
// A job has two halves. The first runs on its own goroutine, and must use only what it was given.
// It returns the second, which Poll runs on the editor's goroutine, unless the job was cancelled:
//
//	runner.Start(jobs.Options{Label: "Counting"}, func(ctx context.Context, job *jobs.Job) func() {
//		total := count(ctx, doc, job.SetProgress)
//		return func() { panel.total = total }
//	})
//
// Every method belongs to the editor's goroutine, except Runner.Post and Job.SetProgress.
package jobs

import (
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// Func is the background half of a job. It returns the half that applies the result, or nil.
type Func func(ctx context.Context, job *Job) (finish func())

// Options describe a job.
type Options struct {
	// Label is shown to the user, who can cancel the job. A job without one is not shown.
	Label string
	// Replaces is a job to cancel, or nil. The new job begins once that one's goroutine has ended, so the two may share memory.
	Replaces *Job
	// WaitOnClose makes Close wait for the job's goroutine, so that it leaves no half-written file behind.
	WaitOnClose bool
}

// Job is one piece of background work. A nil Job is one that is not running.
type Job struct {
	runner   *Runner
	label    string
	cancel   context.CancelFunc
	ended    chan struct{} // closed when its goroutine ends
	progress atomic.Uint32 // the bits of a float32
}

// Label returns what the user is shown.
func (j *Job) Label() string { return j.label }

// Running reports whether the job has neither been cancelled nor delivered its result.
func (j *Job) Running() bool { return j != nil && slices.Contains(j.runner.running, j) }

// SetProgress sets the share that is done, from 0 to 1. Any goroutine may call it.
func (j *Job) SetProgress(done float32) { j.progress.Store(math.Float32bits(done)) }

// Progress returns the share that is done. It is 0 unless the job is running.
func (j *Job) Progress() float32 {
	if !j.Running() {
		return 0
	}
	return math.Float32frombits(j.progress.Load())
}

// Cancel cancels the job's context and drops its result. It does not wait.
func (j *Job) Cancel() {
	if j == nil {
		return
	}
	j.cancel()
	j.runner.running = slices.DeleteFunc(j.runner.running, func(other *Job) bool { return other == j })
}

// Runner starts jobs, and brings their results back to the editor's goroutine.
type Runner struct {
	onPanic func()
	running []*Job         // oldest first
	awaited sync.WaitGroup // the goroutines that Close waits for
	posted  chan struct{}  // signals that queue has grown
	results int            // that Poll has applied

	wanted func(label string) bool // nil unless it is in lockstep
	held   []func()                // the work that waits for Wait, in lockstep

	mu    sync.Mutex // guards queue
	queue []func()
}

// NewRunner returns a Runner. A job that panics calls onPanic on its own goroutine, before the program dies.
func NewRunner(onPanic func()) *Runner {
	return &Runner{onPanic: onPanic, posted: make(chan struct{}, 1)}
}

// Start begins a job.
func (r *Runner) Start(options Options, run Func) *Job {
	options.Replaces.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	job := &Job{runner: r, label: options.Label, cancel: cancel, ended: make(chan struct{})}
	r.running = append(r.running, job)
	work := func() {
		defer r.reportPanic()
		defer close(job.ended)
		if options.Replaces != nil {
			<-options.Replaces.ended
		}
		if ctx.Err() != nil {
			return
		}
		finish := run(ctx, job)
		r.Post(func() { job.deliver(finish) })
	}
	switch {
	case r.wanted != nil:
		r.held = append(r.held, func() {
			if job.Running() && !r.wanted(job.label) {
				job.Cancel()
			}
			work()
		})
	case options.WaitOnClose:
		r.awaited.Go(work)
	default:
		go work()
	}
	return job
}

// Lockstep holds each later job back until Wait, which runs them one at a time, oldest first.
// One whose label is not wanted when its turn comes is cancelled.
func (r *Runner) Lockstep(wanted func(label string) bool) { r.wanted = wanted }

func (j *Job) deliver(finish func()) {
	if !j.Running() {
		return
	}
	j.Cancel()
	if finish != nil {
		finish()
	}
}

func (r *Runner) reportPanic() {
	if fault := recover(); fault != nil {
		r.onPanic()
		panic(fault)
	}
}

// Post has the next Poll run a function, such as one that shows an early result. Any goroutine may call it.
func (r *Runner) Post(call func()) {
	r.mu.Lock()
	r.queue = append(r.queue, call)
	r.mu.Unlock()
	select {
	case r.posted <- struct{}{}:
	default:
	}
}

// Poll applies the results that have arrived, in order. It never blocks.
func (r *Runner) Poll() {
	r.mu.Lock()
	queue := r.queue
	r.queue = nil
	r.mu.Unlock()
	r.results += len(queue)
	for _, call := range queue {
		call()
	}
}

// Results counts the results that have been applied.
func (r *Runner) Results() int { return r.results }

// Busy reports whether any job is running.
func (r *Runner) Busy() bool { return len(r.running) > 0 }

// Wait polls until no job is running, counting those that results start.
func (r *Runner) Wait() {
	for r.Busy() {
		if len(r.held) > 0 {
			work := r.held[0]
			r.held = slices.Delete(r.held, 0, 1)
			work()
		} else {
			<-r.posted
		}
		r.Poll()
	}
}

// Find returns the running job that has a label, or nil.
func (r *Runner) Find(label string) *Job {
	for _, job := range r.running {
		if job.label == label {
			return job
		}
	}
	return nil
}

// Shown returns the oldest running job that has any label, or nil.
func (r *Runner) Shown() *Job {
	for _, job := range r.running {
		if job.label != "" {
			return job
		}
	}
	return nil
}

// Close cancels every job, and waits for those that were started with WaitOnClose.
func (r *Runner) Close() {
	for r.Busy() {
		r.running[0].Cancel()
	}
	r.awaited.Wait()
}
