// Package work spreads numbered chunks of a job over long-lived goroutines,
// without allocating.
package work

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool runs one job at a time. One goroutine owns it and counts as a worker.
type Pool struct {
	helpers int
	wake    chan struct{}
	idle    sync.WaitGroup

	job    func(chunk int)
	chunks int
	next   atomic.Int64
}

// NewPool starts a pool. Fewer than one worker means one for each processor.
func NewPool(workers int) *Pool {
	if workers < 1 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Pool{helpers: workers - 1, wake: make(chan struct{}, workers)}
	for range p.helpers {
		go func() {
			for range p.wake {
				p.drain()
				p.idle.Done()
			}
		}()
	}
	return p
}

// Workers returns how many goroutines share a job.
func (p *Pool) Workers() int { return p.helpers + 1 }

// Run calls job once for each chunk, in any order, and returns when all are done.
// A closure or method value made at the call allocates: hot callers keep theirs.
func (p *Pool) Run(chunks int, job func(chunk int)) {
	p.job, p.chunks = job, chunks
	p.next.Store(0)
	for range min(p.helpers, chunks-1) {
		p.idle.Add(1)
		p.wake <- struct{}{}
	}
	p.drain()
	p.idle.Wait()
}

func (p *Pool) drain() {
	for {
		chunk := int(p.next.Add(1)) - 1
		if chunk >= p.chunks {
			return
		}
		p.job(chunk)
	}
}

// Close ends the pool's goroutines.
func (p *Pool) Close() { close(p.wake) }
