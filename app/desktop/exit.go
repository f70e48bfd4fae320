//go:build cgo

package desktop

/*
#include <stdlib.h>

extern void swarmlabForeignExit(void);
*/
import "C"

import (
	"sync"
	"sync/atomic"
)

var (
	lastAct      atomic.Pointer[func()]
	registerExit = sync.OnceFunc(func() { C.atexit((*[0]byte)(C.swarmlabForeignExit)) })
)

// beforeForeignExit has act called if a C library ends the process, as Xlib does when the display is lost. No deferred call runs then.
func beforeForeignExit(act func()) (cancel func()) {
	lastAct.Store(&act)
	registerExit()
	return func() { lastAct.Store(nil) }
}

//export swarmlabForeignExit
func swarmlabForeignExit() {
	if act := lastAct.Load(); act != nil {
		(*act)()
	}
}
