package work

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// Relay carries a panic from a helping goroutine to the one that waits for it.
// Only there can the program's own handler see it, and keep the user's work.
type Relay struct{ fault atomic.Pointer[string] }

// Catch is deferred by the helper. It keeps the first panic, with its stack.
func (r *Relay) Catch() {
	if fault := recover(); fault != nil {
		r.fault.CompareAndSwap(nil, new(fmt.Sprintf("%v\n\n%s", fault, debug.Stack())))
	}
}

// Raise panics with what has been caught, if anything has.
func (r *Relay) Raise() {
	if fault := r.fault.Swap(nil); fault != nil {
		panic(*fault)
	}
}
