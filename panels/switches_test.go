//go:build cgo

package panels

import (
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/render"
)

func TestOnlyAvoidanceChangesTheHash(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		play := func() string {
			u.click("transport/reset")
			u.run(90)
			return u.hash()
		}
		want := play()
		u.press(imgui.KeyF3)
		u.click("stats/compare")
		for _, which := range u.costSwitches() {
			u.click("compare/" + which.name)
			if got := play(); (got != want) != (which.name == "Avoidance") {
				t.Errorf("with %s off: %s, against %s", which.name, got, want)
			}
		}
		all := render.Shadows | render.PostProcessing | render.CrowdMeshes | render.CrowdAnimation | render.Effects | render.DamageNumbers
		if u.viewport.scene.Off != all || !u.sound.off {
			t.Errorf("the features that are off are %b", u.viewport.scene.Off)
		}
		u.click("status/restore")
		if len(u.switchedOff()) > 0 || u.sees("status/restore") || play() != want {
			t.Errorf("%d switches are still off", len(u.switchedOff()))
		}
	})
}

func TestTheMenuAndThePaletteHaveTheSwitches(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.click("menu/View", "menu/"+compareTitle, "menu/Shadows")
		u.find("compare damage numbers")
		if u.viewport.scene.Off != render.Shadows|render.DamageNumbers || !u.sees("status/compare") {
			t.Errorf("the features that are off are %b", u.viewport.scene.Off)
		}
	})
}

func TestATrialMeasuresOneSwitchAlone(t *testing.T) {
	var c switchboard
	pass := func(frames int, each time.Duration) {
		for range frames {
			c.frameEnded(each, 0)
		}
	}
	flip := func(name string) costSwitch {
		c.flip(costSwitch{name: name, on: true, toggle: func() {}})
		return costSwitch{name: name}
	}
	pass(25, 40*time.Millisecond)
	shadows := flip("shadows")
	pass(settleFrames, time.Second)
	pass(50, 20*time.Millisecond)
	if got := c.result(shadows); got != "frame 40.0 → 20.0 ms" {
		t.Errorf("got %q", got)
	}
	effects, sound := flip("effects"), flip("sound")
	pass(200, 10*time.Millisecond)
	if c.result(effects) != "" || c.result(sound) != "" {
		t.Errorf("two switches at once gave %q and %q", c.result(effects), c.result(sound))
	}
}
