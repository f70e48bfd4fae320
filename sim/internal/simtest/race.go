//go:build race

package simtest

// RaceDetector reports whether the tests were built with it.
const RaceDetector = true
