package simtest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
)

// Must stops a test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal checks one value.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Same checks a list.
func Same[T comparable](t testing.TB, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Between checks that a number is in a range, ends included.
func Between[T int | float32 | float64](t testing.TB, what string, got, low, high T) {
	t.Helper()
	if inside := got >= low && got <= high; !inside { // NaN is not inside
		t.Errorf("%s: got %v, want %v to %v", what, got, low, high)
	}
}

// About checks a number to within 0.01.
func About(t testing.TB, what string, got, want float32) {
	t.Helper()
	Between(t, what, got, want-0.01, want+0.01)
}

// Scaled shrinks a population or a count of rounds under the race detector.
func Scaled(n int) int {
	if RaceDetector {
		return max(n/8, 1)
	}
	return n
}

// Contains checks that a text has another in it.
func Contains(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want it to have %q", what, got, want)
	}
}

// Density returns the agents a square metre between two distances from the origin.
func Density(agents []sim.Agent, inner, outer float32) float32 {
	inside := 0
	for _, agent := range agents {
		if distance := agent.Position.Len(); distance < outer {
			inside++
		}
	}
	return float32(inside) / (math.Pi * (outer*outer - inner*inner))
}

// Distance is measured on the ground.
func Distance(a, b geom.Vec3) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) }
