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

// Sum adds in the order that the kernels do.
func Sum(v *[Lanes]float32) float32 {
	return ((v[0] + v[1]) + (v[2] + v[3])) + ((v[4] + v[5]) + (v[6] + v[7]))
}
