// Package work spreads numbered chunks of a job over long-lived goroutines,
// without allocating.
package work

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool runs one job at a time. One goroutine owns it and counts as a worker.
// A nil Pool runs jobs on that goroutine alone.
type Pool struct {
	helpers int
	wake    chan struct{}

	job       func(chunk int)
	chunks    int
	unclaimed atomic.Int64
	// running counts chunks and not helpers, so that a job never waits for a
	// helper that the system has not yet given a processor.
	running sync.WaitGroup
	relay   Relay
}

// NewPool starts a pool. Fewer than one worker means one for each processor.
func NewPool(workers int) *Pool {
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Pool{helpers: workers - 1, wake: make(chan struct{}, workers-1)}
	for range p.helpers {
		go func() {
			for range p.wake {
				p.runChunks()
			}
		}()
	}
	return p
}

// Workers returns how many goroutines share a job.
func (p *Pool) Workers() int {
	if p == nil {
		return 1
	}
	return p.helpers + 1
}

// Run calls job once for each chunk, in any order, and returns when all are done. If a chunk panicked, Run then panics
// too. A closure or method value that is made at the call allocates, so hot callers should store theirs.
func (p *Pool) Run(chunks int, job func(chunk int)) {
	if p == nil {
		for chunk := range chunks {
			job(chunk)
		}
		return
	}
	p.job, p.chunks = job, chunks
	p.running.Add(chunks)
	p.unclaimed.Store(int64(chunks))
	for range min(p.helpers, chunks-1) {
		select {
		case p.wake <- struct{}{}:
		default: // every helper has yet to answer an earlier call
		}
	}
	p.runChunks()
	p.running.Wait()
	p.relay.Raise()
}

func (p *Pool) runChunks() {
	for {
		left := int(p.unclaimed.Add(-1))
		if left < 0 {
			return
		}
		p.runChunk(p.chunks - 1 - left)
	}
}

func (p *Pool) runChunk(chunk int) {
	defer p.running.Done()
	defer p.relay.Catch()
	p.job(chunk)
}

// Close ends the pool's goroutines.
func (p *Pool) Close() { close(p.wake) }
