package montage

import (
	"math"
	"testing"
)

func sampled(track Track, seconds float64) Transform {
	pose := make([]Transform, 1)
	(&Clip{Tracks: []Track{track}}).Sample(pose, seconds)
	return pose[0]
}

func near(t *testing.T, what string, got float32, want float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) < 1e-5) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestATrackHoldsItsFirstAndLastKeys(t *testing.T) {
	track := Track{Times: []float32{1, 3}, Values: []float32{2, 0, 0, 6, 0, 0}}
	for seconds, want := range map[float64][2]float64{0: {2, 2}, 1: {2, 2}, 2.5: {5, 2}, 3: {6, 6}, 9: {6, 6}} {
		for i, way := range []Interpolation{Linear, Step} {
			track.Interpolation = way
			near(t, "x", sampled(track, seconds).Translation[0], want[i])
		}
	}
}

// The expected values use the Hermite basis of glTF 2.0, whose tangents are scaled by the time between the keys.
func TestCubicSplinesFollowTheSpecification(t *testing.T) {
	const from, leaving, arriving, to, span = 2, 3, -5, 7, 2
	track := Track{Interpolation: CubicSpline, Times: []float32{1, 1 + span}, Values: []float32{
		99, 0, 0, from, 0, 0, leaving, 0, 0, arriving, 0, 0, to, 0, 0, 99, 0, 0,
	}}
	for u := 0.0; u <= 1; u += 0.125 {
		u2, u3 := u*u, u*u*u
		want := (2*u3-3*u2+1)*from + span*(u3-2*u2+u)*leaving + (-2*u3+3*u2)*to + span*(u3-u2)*arriving
		near(t, "x", sampled(track, 1+span*u).Translation[0], want)
	}
}

func TestRotationsTurnEvenlyByTheShorterWay(t *testing.T) {
	sin, cos := math.Sincos(math.Pi / 3) // 120° about y, given as its negative
	track := Track{Property: Rotation, Times: []float32{0, 1}, Values: []float32{0, 0, 0, 1, 0, -float32(sin), 0, -float32(cos)}}
	q := sampled(track, 0.25).Rotation
	near(t, "y", q[1], math.Sin(math.Pi/12))
	near(t, "w", q[3], math.Cos(math.Pi/12))
}

func TestTravelIsInTheSkeletonsSpace(t *testing.T) {
	const half = math.Sqrt2 / 2
	s := Skeleton{Parents: []int{-1, 0}, Rest: []Transform{{Rotation: [4]float32{0, half, 0, half}, Scale: [3]float32{2, 2, 2}}, {}}}
	clip := Clip{Duration: 1, Tracks: []Track{{Joint: 1, Times: []float32{0, 1}, Values: []float32{0, 0, 5, 0, 0, 6}}}}
	moved := s.Travel(&clip, 1).At(1)
	near(t, "x", float32(moved[0]), 2)
	near(t, "z", float32(moved[2]), 0)
}
