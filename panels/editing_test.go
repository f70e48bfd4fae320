//go:build cgo

package panels

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim"
)

// fastest returns the top speed of any agent in the last step, in m/s.
func (u *user) fastest() float32 {
	var top float32
	for _, actor := range u.ed.World().Actors {
		top = max(top, actor.Motion.Len()*60)
	}
	return top
}

var farSwarm = []string{"spawners.main.count=50", "spawners.main.center=[80, 0, 0]", "spawners.main.size=[60, 0, 60]"}

func TestASliderChangesAgentsAlreadyAlive(t *testing.T) {
	use(t, "arena", farSwarm, func(u *user) {
		u.run(60)
		before := u.fastest()
		u.drag("movements.flutter.speed/1", widget.V(20, 0), widget.V(60, 0), widget.V(100, 0))
		top := float32(u.value("movements.flutter.speed").At("1").Number)
		u.run(30)
		if after := u.fastest(); before > 4.51 || top < 6.5 || after < top-0.5 || after > top+0.01 || u.ed.World().Tick != 90 {
			t.Errorf("top speed went from %v to %v for a setting of %v, at tick %d", before, after, top, u.ed.World().Tick)
		}
		u.press(imgui.ModCtrl, imgui.KeyZ)
		u.expect("movements.flutter.speed", "[3.5, 4.5]")
		u.press(imgui.ModCtrl, imgui.KeyY)
		if !u.ed.Dirty() || u.Title() != "arena* - Swarmlab" {
			t.Errorf("after a redo the title is %q", u.Title())
		}
	})
}

func TestATypedValueIsCheckedAndAppliedOnce(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.fill("spawners.main.count", "2500")
		u.run(1)
		if agents, edits := u.ed.World().Census.Agents, u.eventsOf(sim.Edit, "definitions"); agents != 2500 || len(edits) != 1 {
			t.Errorf("%d agents after %d edits", agents, len(edits))
		}
		u.fill("behaviors.swarm.approach.stand_off", "500")
		u.expect("behaviors.swarm.approach.stand_off", "2.7")
		if notice := u.ed.Notice(); !notice.Failed || !strings.Contains(notice.Text, "from 0 to 100 m") {
			t.Errorf("the refusal reads %q", notice.Text)
		}
	})
}

func TestTheToolbar(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.click("preset/10K", "transport/step", "transport/step")
		u.settle()
		if world := u.ed.World(); world.Census.Agents != 10_000 || world.Tick != 2 {
			t.Errorf("%d agents at tick %d", world.Census.Agents, world.Tick)
		}
		u.click("preset/2K", "transport/hold")
		u.run(40)
		if u.fastest() > 0 {
			t.Errorf("held agents move at %v m/s", u.fastest())
		}
		u.click("manager/Advanced")
		u.fill("settings.seed", "7")
		u.shot("advanced")
		u.click("settings.seed/restart")
		u.settle()
		if u.ed.World().Tick != 0 || u.sees("settings.seed/restart") {
			t.Errorf("after the offered reset the world is at tick %d", u.ed.World().Tick)
		}
	})
}

func TestKeysGoToOnePlace(t *testing.T) {
	use(t, "arena", farSwarm, func(u *user) {
		walk := func() float32 {
			from := u.ed.World().Hero.Position
			u.key(imgui.KeyD, true)
			u.run(30)
			u.key(imgui.KeyD, false)
			u.run(1)
			return u.ed.World().Hero.Position.X - from.X
		}
		if moved := walk(); moved != 0 {
			t.Errorf("in Edit mode the hero moved %v m", moved)
		}
		u.press(imgui.KeyF5)
		u.run(0)
		if moved := walk(); moved < 3.4 || moved > 3.6 {
			t.Errorf("in Play mode the hero moved %v m", moved)
		}
		u.click("assets/search")
		if moved := walk(); moved != 0 {
			t.Errorf("while typing, the hero moved %v m", moved)
		}
		u.press(imgui.KeyEscape)
		u.press(imgui.KeyEscape)
		if u.viewport.playing {
			t.Error("Esc did not leave Play mode")
		}
	})
}

func TestANewAbilityFromNothing(t *testing.T) {
	use(t, "arena", []string{"hero.passives=[]"}, func(u *user) {
		u.click("add/effects")
		u.write("zap")
		u.fill("effects.zap.damage", "13")

		u.click("add/abilities")
		u.write("thunder")
		u.fill("abilities.thunder.keys/add", "g")
		u.click("abilities.thunder.actions/add")
		u.fill("abilities.thunder.actions.0.radius", "9")
		u.click("abilities.thunder.actions.0.effects/add")
		u.pick("abilities.thunder.actions.0.effects.0.effect", "zap")
		u.pick("abilities.thunder.actions.0.cue", "frost")
		u.shot("ability")

		u.click("mode/play")
		u.run(0)
		u.press(imgui.KeyG)
		u.run(2)
		hits := u.eventsOf(sim.Hits, "thunder")
		if len(hits) != 1 || hits[0].Count < 100 || u.ed.World().Totals.DamageDealt != float64(13*hits[0].Count) {
			t.Fatalf("it hit %v and dealt %v", hits, u.ed.World().Totals.DamageDealt)
		}
		if !u.sees("hud/thunder") || !u.sees("hud/banner") {
			t.Error("the HUD shows no slot or no banner for it")
		}
		u.shot("cast")
	})
}

func TestListsAndCurves(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.click("group/abilities", "entry/abilities.strike", "abilities.strike.montages.2/move")
		u.expect("abilities.strike.montages", `["light_a", "light_c", "light_b"]`)
		u.click("abilities.strike.montages.0/remove")
		u.expect("abilities.strike.montages", `["light_c", "light_b"]`)
		u.click("abilities.strike.blocked_by/add")
		u.write("State.Asleep")
		u.expect("abilities.strike.blocked_by", `["State.Swinging", "State.Asleep"]`)

		const radius = "abilities.strike.actions.0.radius"
		u.click(radius+"/more", radius+"/level/add")
		u.fill(radius+"/level/4", "25")
		u.expect(radius, "[14, 15.5, 17, 25]")
		if !u.sees(radius + "/plot") {
			t.Error("the curve has no plot")
		}
		u.shot("curve")
		u.pick(radius+"/from", "source")
		u.pick(radius+"/attribute", "aura_radius")
		u.expect(radius, `{ from = "source", attribute = "aura_radius", times = 1 }`)
	})
}

func TestRenamingAndDeletingADefinitionInUse(t *testing.T) {
	const odd = `100%s ##"x"/..`
	use(t, "arena", nil, func(u *user) {
		u.click("hud/frost_nova")
		u.run(5)
		u.click("group/effects", "entry/effects.chill", "inspector/Rename")
		u.write(odd)
		u.run(1)
		if got := u.value("abilities.frost_nova.actions.0.effects.0.effect").Text; got != odd || u.ed.World().Census.Chilled == 0 {
			t.Fatalf("the reference reads %q, and %d are still chilled", got, u.ed.World().Census.Chilled)
		}
		u.click("inspector/Delete")
		u.shot("delete")
		u.click("dialog/accept")
		u.run(1)
		if u.ed.World().Census.Chilled != 0 || u.ed.World().Census.Frozen == 0 {
			t.Errorf("after the deletion the census is %+v", u.ed.World().Census)
		}
		u.press(imgui.ModCtrl, imgui.KeyZ)
		u.press(imgui.ModCtrl, imgui.KeyZ)
		if u.ed.Dirty() {
			t.Error("two undos did not restore the project")
		}
	})
}

func TestEventsSayWhyAndActorsShowTheirState(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.run(60)
		u.click("hud/switch/unlimited_fire")
		for range 2 {
			u.click("hud/frost_nova")
			u.run(10)
		}
		u.raise(eventsTitle)
		u.settle()
		u.fill("events/search", "cooldown")
		if !u.sees("event/ability_refused/frost_nova") || u.sees("event/ability_start/frost_nova") {
			t.Errorf("the search for a cooldown shows %v", u.events.shown)
		}
		at, _ := u.viewport.project(u.ed.World().Hero.Position)
		u.clickAt(at.Add(widget.V(95, -15)), imgui.MouseButtonLeft)
		u.settle()
		if !u.sees("live/effect/chill") || !slices.Equal(u.ed.Selection().Path, document.Path{"archetypes", "bat"}) {
			t.Errorf("a click on a bat selected %+v", u.ed.Selection())
		}
		u.shot("actor")
	})
}

func TestPlacingAndMovingATower(t *testing.T) {
	use(t, "towers", nil, func(u *user) {
		u.click("add/towers")
		u.write("fourth")
		from := u.value("towers.fourth.position").Point()
		u.drag("handle/towers.fourth.position", widget.V(-40, 0), widget.V(-200, 0))
		to := u.value("towers.fourth.position").Point()
		if report := u.ed.World().Report; to.X > from.X-5 || report == nil || report.Position != to || len(report.Reach) != 1 {
			t.Errorf("it moved from %v to %v, and the world has %+v", from, to, report)
		}
		u.run(700)
		u.shot("towers")
	})
}

func TestSavingAndOpening(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my swarm")
	use(t, "arena", nil, func(u *user) {
		u.fill("spawners.main.count", "300")
		u.click("menu/File", "menu/Open Example", "open/towers", "dialog/accept")
		u.shot("save")
		u.write(dir)
		if u.ed.Title() != "towers" {
			t.Fatalf("after saving, %s is open; the notice is %q", u.ed.Title(), u.ed.Notice().Text)
		}
		u.press(imgui.ModCtrl, imgui.KeyO)
		u.write(dir)
		u.run(10)
		u.expect("spawners.main.count", "300")

		broken := filepath.Join(t.TempDir(), "broken")
		u.must(os.CopyFS(broken, os.DirFS(dir)))
		u.must(os.WriteFile(filepath.Join(broken, "montages", "light_a.toml"), []byte("\nlenght = 1\n"), 0o644))
		u.Drop([]string{broken})
		u.settle()
		u.shot("error")
		if !u.sees("dialog/error") || !strings.Contains(u.ed.Notice().Text, "montages/light_a.toml:2") || u.ed.World().Tick != 10 || u.ed.Dir() != dir {
			t.Errorf("a broken project left %s at tick %d, with the notice %q", u.ed.Dir(), u.ed.World().Tick, u.ed.Notice().Text)
		}
	})
}

func TestClosingAsksAboutUnsavedWork(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.click("preset/10K")
		u.AskToClose()
		u.click("dialog/cancel")
		if u.window.ShouldClose() {
			t.Fatal("it closed in spite of Cancel")
		}
		u.AskToClose()
		u.click("dialog/discard")
		if !u.window.ShouldClose() {
			t.Error("it stayed open in spite of Discard")
		}
	})
}

// TestEverySettingHasAWidget also builds each panel, and each definition of each example, with no assertion from ImGui.
func TestEverySettingHasAWidget(t *testing.T) {
	for _, example := range []string{"arena", "towers"} {
		use(t, example, nil, func(u *user) {
			for _, table := range document.Tables {
				for _, name := range u.ed.Document().Names(table) {
					u.show(document.Path{table.Key, name})
					u.frames(3)
					if !slices.ContainsFunc(slices.Collect(maps.Keys(u.marks)), func(mark string) bool { return strings.HasPrefix(mark, table.Key+"."+name+".") }) {
						t.Errorf("the Inspector shows nothing of %s.%s", table.Key, name)
					}
				}
			}
			for _, p := range u.panels {
				u.raise(p.title)
				u.frames(3)
				if !p.shown {
					t.Errorf("%s did not come forward", p.title)
				}
			}
			u.press(imgui.KeyF1)
			u.shot("shortcuts")
		})
	}
}

func TestSavingFromInsideAFieldSavesWhatWasTyped(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.must(u.ed.SaveAs(filepath.Join(t.TempDir(), "project")))
		u.click("behaviors.swarm.approach.stand_off")
		u.press(imgui.ModCtrl, imgui.KeyA)
		imgui.CurrentIO().AddInputCharactersUTF8("5")
		u.frames(2)
		u.press(imgui.ModCtrl, imgui.KeyS)
		u.settle()
		if u.ed.Dirty() || u.ed.Saved().Value("behaviors", "swarm", "approach", "stand_off").Number != 5 {
			t.Errorf("it is %v, and the notice is %q", u.value("behaviors.swarm.approach.stand_off"), u.ed.Notice().Text)
		}
	})
}
