package frametime

import (
	"testing"
	"time"
)

func TestAFramesTimeIsSplitWithoutLoss(t *testing.T) {
	const ms = time.Millisecond
	var m Meter
	m.Add(Frame{
		Building: 400 * ms, Showing: 200 * ms, Sound: 5 * ms, Painting: 300 * ms, Upload: 50 * ms, Effects: 20 * ms, WorldSteps: 3,
	}, 500*ms)
	want := Sums{Frames: 1, Steps: 3, Total: 600 * ms, Upload: 50 * ms, Effects: 25 * ms, UI: 95 * ms, Rendering: 430 * ms}
	if m.Latest != want {
		t.Errorf("got %+v, want %+v", m.Latest, want)
	}
}
