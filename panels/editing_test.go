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

	"swarmlab/panels/internal/events"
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
		u.Run(60)
		before := u.fastest()
		u.Drag("movements.flutter.speed/1", widget.V(20, 0), widget.V(60, 0), widget.V(100, 0))
		top := float32(u.Value("movements.flutter.speed").At("1").Number)
		u.Run(30)
		if after := u.fastest(); before > 4.51 || top < 6.5 || after < top-0.5 || after > top+0.01 || u.ed.World().Tick != 90 {
			t.Errorf("top speed went from %v to %v for a setting of %v, at tick %d", before, after, top, u.ed.World().Tick)
		}
		u.Press(imgui.ModCtrl, imgui.KeyZ)
		u.Expect("movements.flutter.speed", "[3.5, 4.5]")
		u.Press(imgui.ModCtrl, imgui.KeyY)
		if !u.ed.Dirty() || u.Title() != "arena* - Swarmlab" {
			t.Errorf("after a redo the title is %q", u.Title())
		}
	})
}

func TestATypedValueIsCheckedAndAppliedOnce(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Fill("spawners.main.count", "2500")
		u.Run(1)
		if agents, edits := u.ed.World().Census.Agents, u.EventsOf(sim.Edit, "definitions"); agents != 2500 || len(edits) != 1 {
			t.Errorf("%d agents after %d edits", agents, len(edits))
		}
		u.Fill("behaviors.swarm.approach.stand_off", "500")
		u.Expect("behaviors.swarm.approach.stand_off", "2.7")
		if notice := u.ed.Notice(); !notice.Failed || !strings.Contains(notice.Text, "from 0 to 100 m") {
			t.Errorf("the refusal reads %q", notice.Text)
		}
	})
}

func TestTheToolbar(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Click("preset/10K", "transport/step", "transport/step")
		u.Settle()
		if world := u.ed.World(); world.Census.Agents != 10_000 || world.Tick != 2 {
			t.Errorf("%d agents at tick %d", world.Census.Agents, world.Tick)
		}
		u.Click("preset/2K", "transport/hold")
		u.Run(40)
		if u.fastest() > 0 {
			t.Errorf("held agents move at %v m/s", u.fastest())
		}
		u.Click("manager/Advanced")
		u.Fill("settings.seed", "7")
		u.shot("advanced")
		u.Click("settings.seed/restart")
		u.Settle()
		if u.ed.World().Tick != 0 || u.Sees("settings.seed/restart") {
			t.Errorf("after the offered reset the world is at tick %d", u.ed.World().Tick)
		}
	})
}

func TestKeysGoToOnePlace(t *testing.T) {
	use(t, "arena", farSwarm, func(u *user) {
		walk := func() float32 {
			from := u.ed.World().Hero.Position
			u.Key(imgui.KeyD, true)
			u.Run(30)
			u.Key(imgui.KeyD, false)
			u.Run(1)
			return u.ed.World().Hero.Position.X - from.X
		}
		if moved := walk(); moved != 0 {
			t.Errorf("in Edit mode the hero moved %v m", moved)
		}
		u.Press(imgui.KeyF5)
		u.Run(0)
		if moved := walk(); moved < 3.4 || moved > 3.6 {
			t.Errorf("in Play mode the hero moved %v m", moved)
		}
		u.Click("assets/search")
		if moved := walk(); moved != 0 {
			t.Errorf("while typing, the hero moved %v m", moved)
		}
		u.Press(imgui.KeyEscape)
		u.Press(imgui.KeyEscape)
		if u.hero.Playing() {
			t.Error("Esc did not leave Play mode")
		}
	})
}

func TestANewAbilityFromNothing(t *testing.T) {
	use(t, "arena", []string{"hero.passives=[]"}, func(u *user) {
		u.Click("add/effects")
		u.Write("zap")
		u.Fill("effects.zap.damage", "13")

		u.Click("add/abilities")
		u.Write("thunder")
		u.Fill("abilities.thunder.keys/add", "g")
		u.Click("abilities.thunder.actions/add")
		u.Fill("abilities.thunder.actions.0.radius", "9")
		u.Pick("abilities.thunder.actions.0.effects/add", "zap")
		u.Pick("abilities.thunder.actions.0.cue", "frost")
		u.shot("ability")

		u.Click("mode/play")
		u.Run(0)
		u.Press(imgui.KeyG)
		u.Run(2)
		hits := u.EventsOf(sim.Hits, "thunder")
		if len(hits) != 1 || hits[0].Count < 100 || u.ed.World().Totals.DamageDealt != float64(13*hits[0].Count) {
			t.Fatalf("it hit %v and dealt %v", hits, u.ed.World().Totals.DamageDealt)
		}
		if !u.Sees("hud/thunder") || !u.Sees("hud/banner") {
			t.Error("the HUD shows no slot or no banner for it")
		}
		u.shot("cast")
	})
}

func TestRenamingAndDeletingADefinitionInUse(t *testing.T) {
	const odd = `100%s ##"x"/..`
	use(t, "arena", nil, func(u *user) {
		u.Click("hud/frost_nova")
		u.Run(5)
		u.Click("group/effects", "entry/effects.chill", "inspector/Rename")
		u.Write(odd)
		u.Run(1)
		if got := u.Value("abilities.frost_nova.actions.0.effects.0.effect").Text; got != odd || u.ed.World().Census.Chilled == 0 {
			t.Fatalf("the reference reads %q, and %d are still chilled", got, u.ed.World().Census.Chilled)
		}
		u.Click("inspector/Delete")
		u.shot("delete")
		u.Click("dialog/accept")
		u.Run(1)
		if u.ed.World().Census.Chilled != 0 || u.ed.World().Census.Frozen == 0 {
			t.Errorf("after the deletion the census is %+v", u.ed.World().Census)
		}
		u.Press(imgui.ModCtrl, imgui.KeyZ)
		u.Press(imgui.ModCtrl, imgui.KeyZ)
		if u.ed.Dirty() {
			t.Error("two undos did not restore the project")
		}
	})
}

func TestEventsSayWhyAndActorsShowTheirState(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Run(60)
		u.Click("hud/switch/unlimited_fire")
		for range 2 {
			u.Click("hud/frost_nova")
			u.Run(10)
		}
		u.dock.Raise(events.Title)
		u.Settle()
		u.Fill("events/search", "cooldown")
		if !u.Sees("event/ability_refused/frost_nova") || u.Sees("event/ability_start/frost_nova") {
			t.Errorf("the search for a cooldown shows %v", slices.Sorted(maps.Keys(u.Marks)))
		}
		at, _ := u.view.Project(u.ed.World().Hero.Position)
		u.ClickAt(at.Add(widget.V(95, -15)), imgui.MouseButtonLeft)
		u.Settle()
		if !u.Sees("live/effect/chill") || !slices.Equal(u.ed.Selection().Path, document.Path{"archetypes", "bat"}) {
			t.Errorf("a click on a bat selected %+v", u.ed.Selection())
		}
		u.shot("actor")
	})
}

func TestPlacingAndMovingATower(t *testing.T) {
	use(t, "towers", nil, func(u *user) {
		u.Click("add/towers")
		u.Write("fourth")
		from := u.Value("towers.fourth.position").Point()
		u.Drag("handle/towers.fourth.position", widget.V(-40, 0), widget.V(-200, 0))
		to := u.Value("towers.fourth.position").Point()
		if report := u.ed.World().Report; to.X > from.X-5 || report == nil || report.Position != to || len(report.Reach) != 1 {
			t.Errorf("it moved from %v to %v, and the world has %+v", from, to, report)
		}
		u.Run(700)
		u.shot("towers")
	})
}

func TestSavingAndOpening(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my swarm")
	use(t, "arena", nil, func(u *user) {
		u.Fill("spawners.main.count", "300")
		u.Click("menu/File", "menu/Open Example", "open/towers", "dialog/accept")
		u.shot("save")
		u.Write(dir)
		if u.ed.Title() != "towers" {
			t.Fatalf("after saving, %s is open; the notice is %q", u.ed.Title(), u.ed.Notice().Text)
		}
		u.Press(imgui.ModCtrl, imgui.KeyO)
		u.Write(dir)
		u.Run(10)
		u.Expect("spawners.main.count", "300")

		broken := filepath.Join(t.TempDir(), "broken")
		u.Must(os.CopyFS(broken, os.DirFS(dir)))
		u.Must(os.WriteFile(filepath.Join(broken, "montages", "light_a.toml"), []byte("\nlenght = 1\n"), 0o644))
		u.Drop([]string{broken})
		u.Settle()
		u.shot("error")
		if !u.Sees("dialog/error") || !strings.Contains(u.ed.Notice().Text, "montages/light_a.toml:2") || u.ed.World().Tick != 10 || u.ed.Dir() != dir {
			t.Errorf("a broken project left %s at tick %d, with the notice %q", u.ed.Dir(), u.ed.World().Tick, u.ed.Notice().Text)
		}
	})
}

func TestClosingAsksAboutUnsavedWork(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Click("preset/10K")
		u.AskToClose()
		u.Click("dialog/cancel")
		if u.window.ShouldClose() {
			t.Fatal("it closed in spite of Cancel")
		}
		u.AskToClose()
		u.Click("dialog/discard")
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
					u.Frames(3)
					if !slices.ContainsFunc(slices.Collect(maps.Keys(u.Marks)), func(mark string) bool { return strings.HasPrefix(mark, table.Key+"."+name+".") }) {
						t.Errorf("the Inspector shows nothing of %s.%s", table.Key, name)
					}
				}
			}
			for _, p := range u.dock.Windows {
				u.dock.Raise(p.Title)
				u.Frames(3)
				if !u.dock.Shown(p.Title) {
					t.Errorf("%s did not come forward", p.Title)
				}
			}
			u.Press(imgui.KeyF1)
			u.shot("shortcuts")
		})
	}
}

func TestSavingFromInsideAFieldSavesWhatWasTyped(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Must(u.ed.SaveAs(filepath.Join(t.TempDir(), "project")))
		u.Click("behaviors.swarm.approach.stand_off")
		u.Press(imgui.ModCtrl, imgui.KeyA)
		imgui.CurrentIO().AddInputCharactersUTF8("5")
		u.Frames(2)
		u.Press(imgui.ModCtrl, imgui.KeyS)
		u.Settle()
		if u.ed.Dirty() || u.ed.Saved().Value("behaviors", "swarm", "approach", "stand_off").Number != 5 {
			t.Errorf("it is %v, and the notice is %q", u.Value("behaviors.swarm.approach.stand_off"), u.ed.Notice().Text)
		}
	})
}

func TestAnAngleTurnsAsFastFromZeroAsFromAnyOther(t *testing.T) {
	use(t, "arena", append([]string{"level.pieces.a={}", "level.pieces.b={yaw=90}"}, fewBats...), func(u *user) {
		turn := func(key string) float64 {
			before := u.Value(key).Number
			u.show(document.ParsePath(key))
			u.Frames(30) // so that the press is no double click
			u.Drag(key, widget.V(20, 0), widget.V(100, 0))
			return u.Value(key).Number - before
		}
		if a, b := turn("level.pieces.a.yaw"), turn("level.pieces.b.yaw"); a < 30 || a != b {
			t.Errorf("they turned by %v and %v", a, b)
		}
	})
}
