package work

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// Relay passes a panic from a worker goroutine to the goroutine that waits for it. Only there
// can the program's own handler recover it, and save the user's work.
type Relay struct{ caught atomic.Pointer[string] }

// Catch must be deferred by the worker. It keeps the first panic, with its stack.
func (r *Relay) Catch() {
	if caught := recover(); caught != nil {
		r.caught.CompareAndSwap(nil, new(fmt.Sprintf("%v\n\n%s", caught, debug.Stack())))
	}
}

// Raise panics with what has been caught, if anything has.
func (r *Relay) Raise() {
	if caught := r.caught.Swap(nil); caught != nil {
		panic(*caught)
	}
}
