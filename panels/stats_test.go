//go:build cgo

package panels

import (
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/render"
)

func TestTheOverlayShowsMeasuredRowsThatAddUp(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.press(imgui.KeyF3)
		u.click("transport/pause")
		for !u.Measured() || u.ed.World().Timing.Steps == 0 {
			u.frames(1)
		}
		timing, census := u.ed.World().Timing, u.ed.World().Census
		if sum := timing.Abilities + timing.Swarm + timing.Other + timing.Idle; !u.sees("stats") || sum != timing.Span || timing.Swarm == 0 {
			t.Errorf("the simulation's rows add up to %v of %v: %+v", sum, timing.Span, timing)
		}
		if census.Agents != 2000 || census.ByTier[0]+census.ByTier[1]+census.ByTier[2] != 2000 {
			t.Errorf("the census is %+v", census)
		}
	})
}

func TestAFramesTimeIsSplitWithoutLoss(t *testing.T) {
	const ms = time.Millisecond
	m := frameMeter{window: 500 * ms, drawing: 300 * ms, drawn: render.Stats{Upload: 50 * ms, Effects: 20 * ms}}
	m.end(400*ms, 200*ms, 5*ms, 3)
	want := frameSums{frames: 1, steps: 3, total: 600 * ms, upload: 50 * ms, effects: 25 * ms, ui: 95 * ms, rendering: 430 * ms}
	if m.latest != want {
		t.Errorf("got %+v, want %+v", m.latest, want)
	}
}
