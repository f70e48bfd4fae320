//go:build cgo

package main

import (
	"runtime"

	"swarmlab/app/cli"
	"swarmlab/app/desktop"
)

var frontend cli.Frontend = desktop.Frontend{}

// The window system must be called from the thread that the program starts on.
func init() { runtime.LockOSThread() }
