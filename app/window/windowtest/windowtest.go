// Package windowtest lets tests, which run on goroutines of their own, make the
// window, ImGui and OpenGL calls that must come from the main thread.
//
//	func TestMain(m *testing.M) { windowtest.Main(m) }
//
// ImGui's context is global, so such tests cannot be parallel.
package windowtest

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"testing"
)

func init() { runtime.LockOSThread() }

// outcome says how a call ended.
type outcome struct {
	returned bool
	failure  string // a panic's value and stack
}

var (
	calls    = make(chan func())
	outcomes = make(chan outcome)
)

// Main runs the tests while serving Do, then exits.
func Main(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	serve()
}

// Do runs call on the main thread and waits for it. A panic, t.Fatal or t.Skip inside
// acts on the calling test. Calls do not nest.
func Do(call func()) {
	calls <- call
	switch result := <-outcomes; {
	case result.failure != "":
		panic(result.failure)
	case !result.returned:
		runtime.Goexit()
	}
}

func serve() {
	// Nothing can stop the runtime.Goexit in t.Fatal, but the main goroutine lives
	// for as long as its deferred calls run. So serving goes on from inside one.
	defer func() {
		var result outcome
		if failure := recover(); failure != nil {
			result.failure = fmt.Sprintf("%v\n\non the main thread:\n%s", failure, debug.Stack())
		}
		outcomes <- result
		serve()
	}()
	for call := range calls {
		call()
		outcomes <- outcome{returned: true}
	}
}
