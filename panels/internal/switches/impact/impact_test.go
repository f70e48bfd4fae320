package impact

import (
	"testing"
	"time"
)

func TestAMeasurementIsOfOneSwitchAlone(t *testing.T) {
	var m Meter
	pass := func(frames int, each time.Duration) {
		for range frames {
			m.FrameEnded(each, 0)
		}
	}
	switchOff := func(name string) Feature {
		m.Switched(name, false)
		return Feature{Name: name}
	}
	pass(25, 40*time.Millisecond)
	shadows := switchOff("shadows")
	pass(settleFrames, time.Second)
	pass(50, 20*time.Millisecond)
	if got := m.Result(shadows); got != "frame 40.0 → 20.0 ms" {
		t.Errorf("got %q", got)
	}
	effects, sound := switchOff("effects"), switchOff("sound")
	pass(200, 10*time.Millisecond)
	if m.Result(effects) != "" || m.Result(sound) != "" {
		t.Errorf("two switches at once gave %q and %q", m.Result(effects), m.Result(sound))
	}
}
