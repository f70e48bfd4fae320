// Package simd holds what the vector kernels share.
//
// A kernel is AVX2 assembly with a portable twin in Go that gives the same bits:
// neither fuses or approximates anything, and both sum in the same lanes.
package simd

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// Lanes is how many numbers a kernel works on at once.
const Lanes = 8

// Available reports whether this processor can run the kernels.
func Available() bool { return runtime.GOARCH == "amd64" && cpu.X86.HasAVX2 }
