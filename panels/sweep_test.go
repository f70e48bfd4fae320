//go:build cgo

package panels

import (
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/sweep"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// ambush cuts the siege down to a few seconds, in which a ring of rats closes on a frail hero.
var ambush = []string{
	"triggers={}", "waves={}", "level.pieces={}", "nav.enabled=false", "hero.passives=[]", "hero.overrides.max_health=60",
	`spawners={ring={mode="waves", shape="ring", around_hero=true, size=[5,0,5]}}`,
	`waves.rats={mix=[{archetype="rat"}], spawners=["ring"], count=30, rate=15}`,
	bite + "=3",
}

const bite = "abilities.nip.actions.0.effects.0.amount"

func (u *user) openSweep() {
	u.dock.Raise(sweep.Title)
	u.Frames(3)
	u.Pick("sweep/take", "Bot novice")
	u.Fill("sweep/Seeds", "4")
}

func TestABotsSweepGivesAWinRateACurveAndAHeatMap(t *testing.T) {
	use(t, "siege", ambush, func(u *user) {
		u.openSweep()
		u.Click("sweep/run")
		u.Settle()
		u.At("sweep/summary")
		u.shot("sweep_seeds")

		u.Click("sweep/key")
		u.Write("nip of rat wound amount")
		u.Fill("sweep/Step", "1.5")
		u.Click("sweep/run")
		u.Settle()
		u.Click("sweep/summary/4.5")
		u.Expect(bite, "4.5")
		u.shot("sweep_wins")

		u.Click("sweep/second/add")
		u.Write("wave rats count")
		u.Fill("sweep/second/Step", "15")
		u.Click("sweep/run")
		u.Settle()
		u.Click("sweep/cell/1.5/45")
		u.Expect(bite, "1.5")
		u.Expect("waves.rats.count", "45")
		u.shot("sweep_map")
		u.ed.Undo()
		u.Expect(bite, "4.5")
		u.Expect("waves.rats.count", "30")
	})
}

func TestATunedValueIsOfferedAsOneEdit(t *testing.T) {
	use(t, "siege", ambush, func(u *user) {
		u.openSweep()
		u.Click("sweep/mode/tune", "sweep/key")
		u.Write("nip of rat wound amount")
		u.Fill("sweep/From", "0.1")
		u.Fill("sweep/To", "0.2")
		u.Click("tune/run")
		u.Settle()
		if !u.Sees("tune/missed") || u.Sees("tune/use") {
			t.Error("a range that cannot reach the goal offers a value")
		}
		u.shot("tune_missed")

		u.Fill("sweep/To", "12")
		u.Fill("sweep/Seeds", "5000")
		u.Click("tune/run", "tune/cancel")
		u.Fill("sweep/Seeds", "4")
		u.Click("tune/run")
		u.Settle()
		u.Expect(bite, "3")
		u.shot("tune")
		u.Click("tune/use")
		if result, _ := u.ed.Tuner().Result(); result.Seeds != 4 || u.Value(bite).Number != result.Answer.Value {
			t.Errorf("the setting is %s after %q", u.Value(bite), result.Sentences())
		}
		if u.Frames(2); u.Sees("sweep/stale") {
			t.Error("using the answer makes it stale")
		}
		u.ed.Undo()
		u.Expect(bite, "3")
		u.Must(u.ed.Set(document.ParsePath("hero.speed"), schema.Number(2)))
		u.Frames(2)
		u.expectSeen("sweep/stale")
	})
}

func TestAListsSearchCanBeReplacedAndSaysWhenNothingMatches(t *testing.T) {
	use(t, "siege", ambush, func(u *user) {
		u.openSweep()
		u.Click("sweep/key")
		u.Frames(2)
		imgui.CurrentIO().AddInputCharactersUTF8("zebra")
		u.Frames(2)
		u.At("picker/nothing")
		u.Press(imgui.ModCtrl, imgui.KeyA)
		imgui.CurrentIO().AddInputCharactersUTF8("nip amount")
		u.Frames(2)
		u.At("option/" + bite)
	})
}
