//go:build cgo

package panels

import (
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/switches"
	"swarmlab/render"
)

func TestOnlyAvoidanceChangesTheHash(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		play := func() string {
			u.Click("transport/reset")
			u.Run(90)
			return u.hash()
		}
		want := play()
		u.Press(imgui.KeyF3)
		u.Click("stats/compare")
		for _, which := range u.switches.All() {
			u.Click("compare/" + which.Name)
			if got := play(); (got != want) != (which.Name == "Avoidance") {
				t.Errorf("with %s off: %s, against %s", which.Name, got, want)
			}
		}
		all := render.Shadows | render.PostProcessing | render.CrowdMeshes | render.CrowdAnimation | render.Effects | render.DamageNumbers
		if u.composer.Scene.Off != all || !u.sound.Off {
			t.Errorf("the features that are off are %b", u.composer.Scene.Off)
		}
		u.Click("status/restore")
		if len(u.switches.Off()) > 0 || u.Sees("status/restore") || play() != want {
			t.Errorf("%d switches are still off", len(u.switches.Off()))
		}
	})
}

func TestTheMenuAndThePaletteHaveTheSwitches(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Click("menu/View", "menu/"+switches.Title, "menu/Shadows")
		u.find("compare damage numbers")
		if u.composer.Scene.Off != render.Shadows|render.DamageNumbers || !u.Sees("status/compare") {
			t.Errorf("the features that are off are %b", u.composer.Scene.Off)
		}
	})
}
