//go:build cgo

package panels

import (
	"testing"

	"swarmlab/panels/internal/viewport/elites"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

func TestElitesAreSkinnedUpToALimitAndHaveBars(t *testing.T) {
	settings := []string{
		"hero.passives=[]", "spawners.main.count=100", "archetypes.bat.model='grunt'", "archetypes.bat.radius=0.5", "archetypes.bat.poise=30",
	}
	use(t, "arena", settings, func(u *user) {
		switchOn := func(key string) {
			u.Must(u.ed.Set(document.Path{"archetypes", "bat", key}, schema.Bool(true)))
			u.Run(1)
			u.Frames(2)
		}
		u.Run(120)
		if u.Sees("hud/elite/bat") || len(u.composer.Scene.Elites) > 0 {
			t.Error("the crowd has bars or skeletons")
		}
		switchOn("elite")
		if skinned := len(u.composer.Scene.Elites); !u.Sees("hud/elite/bat") || u.Sees("hud/boss/bat") || skinned != elites.MaxSkinned {
			t.Errorf("%d elites are skinned, or their bars are wrong", skinned)
		}
		switchOn("boss")
		if at := u.At("hud/boss/bat"); at.Y > u.view.Area.Min.Y+u.view.Size().Y/3 {
			t.Errorf("a boss's bar is at %v in %v", at, u.view.Area)
		}
		u.shot("elites")
	})
}

func TestAClickOnABossesHeadSelectsIt(t *testing.T) {
	settings := []string{
		"hero.passives=[]", "archetypes.bat.model='warlord'", "archetypes.bat.radius=1.2", "archetypes.bat.elite=true", "archetypes.bat.behavior=''",
		"spawners.main={archetype='bat', mode='once', count=1, keep_clear=0, size=[0,0,0], center=[5,0,0]}",
	}
	use(t, "arena", settings, func(u *user) {
		u.Run(2)
		head, _ := u.view.Project(geom.Vec3{X: 5, Y: 4.3})
		u.ClickAt(head, 0)
		u.Settle()
		if u.ed.Selection().Actor == 0 {
			t.Errorf("the selection is %+v", u.ed.Selection())
		}
	})
}

func TestABosssBarKeepsClearOfTheLegend(t *testing.T) {
	use(t, "ruins", []string{"spawners.main.count=1", "archetypes.bat.elite=true", "archetypes.bat.boss=true"}, func(u *user) {
		u.Click("workspace/navigation")
		u.Run(5)
		u.shot("boss_legend")
		if bar, legend := u.Marks["hud/boss/bat"], u.badges.LegendRight(); legend == 0 || bar.Min.X <= legend {
			t.Errorf("the bar is at %v, and the legend ends at %v", bar, legend)
		}
	})
}
