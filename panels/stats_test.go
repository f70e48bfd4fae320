//go:build cgo

package panels

import (
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"
)

func TestTheOverlayShowsMeasuredRowsThatAddUp(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Press(imgui.KeyF3)
		u.Click("transport/pause")
		u.Await("a measurement", func() bool { return u.Measured() && u.ed.World().Timing.Steps > 0 })
		timing, census := u.ed.World().Timing, u.ed.World().Census
		if sum := timing.Abilities + timing.Swarm + timing.Other + timing.Idle; !u.Sees("stats") || sum != timing.Span || timing.Swarm == 0 {
			t.Errorf("the simulation's rows add up to %v of %v: %+v", sum, timing.Span, timing)
		}
		if census.Agents != 2000 || census.ByTier[0]+census.ByTier[1]+census.ByTier[2] != 2000 {
			t.Errorf("the census is %+v", census)
		}
	})
}
