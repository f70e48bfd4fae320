//go:build cgo

package panels

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/encounter"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// skirmish is the duel's hero with two timed waves, and a third that a trigger starts once the first is cleared.
var skirmish = []string{
	"spawners={ring={mode='waves', shape='ring', around_hero=true, size=[16, 0, 16]}}",
	"waves.first={mix=[{archetype='grunt'}], spawners=['ring'], count=3, rate=0.5, start=2}",
	"waves.stream={mix=[{archetype='archer'}], spawners=['ring'], count=0, rate=0.2, start=10, end=16}",
	"waves.last={mix=[{archetype='grunt'}], spawners=['ring'], count=1, triggered=true, start=1}",
	"triggers.clear={when='wave_cleared', wave='first', actions=[{wave='last'}]}",
	"triggers.bell={time=20, actions=[{do='stop_wave', wave='stream'}]}",
}

const slayHero = "actions=[{do='apply', effects=[{effect='wound', amount=9999}]}]"

// useSkirmish opens the Encounter workspace.
func useSkirmish(t *testing.T, forecast bool, more []string, script func(u *user)) {
	t.Helper()
	use(t, "duel", slices.Concat(skirmish, more), func(u *user) {
		u.Click("workspace/encounter")
		if !forecast {
			u.Click("encounter/forecast")
		}
		u.Settle()
		script(u)
	})
}

// seconds returns the offset of some seconds on the Encounter Timeline.
func (u *user) seconds(n float32) imgui.Vec2 {
	second := u.Marks["encounter/second"]
	return widget.V(n*(second.Max.X-second.Min.X), 0)
}

// atSecond returns a time on the row of a widget.
func (u *user) atSecond(n float32, row string) imgui.Vec2 {
	y := u.At(row).Y
	return widget.V(u.Marks["encounter/second"].Min.X, y).Add(u.seconds(n))
}

func (u *user) expectAtSecond(what string, x float32, want float64) {
	u.T.Helper()
	if got := float64((x - u.Marks["encounter/second"].Min.X) / u.seconds(1).X); math.Abs(got-want) > 0.1 {
		u.T.Errorf("%s is at %.2f s, want %.2f s", what, got, want)
	}
}

// expectText checks the text in the name of a widget, which follows a prefix.
func (u *user) expectText(prefix, want string) {
	u.T.Helper()
	u.Settle()
	got := "nothing"
	for mark := range u.Marks {
		if text, found := strings.CutPrefix(mark, prefix); found {
			got = text
		}
	}
	if !strings.Contains(got, want) {
		u.T.Errorf("%s says %q, want %q", prefix, got, want)
	}
}

func TestEachDragOnTheEncounterTimelineIsOneUndoStep(t *testing.T) {
	useSkirmish(t, false, nil, func(u *user) {
		u.expectSeen("encounter/link/clear/last", "encounter/link/bell/stream")
		drag := func(name string, seconds float32) {
			u.Drag("encounter/"+name, u.seconds(seconds/2), u.seconds(seconds))
		}
		drag("waves.first", 3.04)
		u.expectAtSecond("the wave that follows", u.Marks["encounter/waves.last"].Min.X, 10)
		u.expectOneStep("waves.first.start", "5", "waves.first.rate", "0.5")
		drag("waves.first.end", 1)
		u.expectOneStep("waves.first.start", "2", "waves.first.rate", "0.4")
		drag("waves.first.end", -5)
		u.expectOneStep("waves.first.rate", "0")
		drag("waves.first.start", 2)
		u.expectOneStep("waves.first.start", "4", "waves.first.rate", "1")
		drag("waves.stream", -2)
		u.expectOneStep("waves.stream.start", "8", "waves.stream.end", "14")
		drag("waves.stream", -13)
		u.expectOneStep("waves.stream.start", "0", "waves.stream.end", "6")
		drag("waves.stream.end", 2)
		u.expectOneStep("waves.stream.end", "18", "waves.stream.rate", "0.2")
		drag("waves.stream.start", 9)
		u.expectOneStep("waves.stream.start", "15.9", "waves.stream.end", "16")
		drag("waves.last", 2)
		u.expectOneStep("waves.last.start", "3")
		drag("triggers.bell", 3)
		u.expectOneStep("triggers.bell.time", "23")
		drag("triggers.clear", 2)
		u.expectOneStep("triggers.clear.delay", "2")

		u.Holding(imgui.ModCtrl, func() { drag("triggers.bell", 1.25) })
		if got := u.Value("triggers.bell.time").Number; math.Abs(got-21.25) > 0.04 {
			t.Errorf("without snapping it went to %v s", got)
		}
		u.expectOneStep()

		u.Grab("encounter/waves.first", u.seconds(3))
		u.Press(imgui.KeyEscape)
		u.Button(imgui.MouseButtonLeft, false)
		u.Expect("waves.first.start", "2")
	})
}

func TestBoxedWavesAndTriggersMoveCopyAndGoTogether(t *testing.T) {
	useSkirmish(t, false, nil, func(u *user) {
		box := func() {
			u.pull(u.atSecond(8.5, "encounter/waves.last"), u.atSecond(0.5, "encounter/triggers.clear"))
			u.expectChosen("clear first last")
		}
		box()
		u.Holding(imgui.ModShift, func() { u.Click("encounter/waves.stream") })
		u.Drag("encounter/waves.first", u.seconds(2))
		u.expectOneStep("waves.first.start", "4", "waves.stream.start", "12", "triggers.clear.delay", "0", "waves.last.start", "1")
		u.Press(imgui.KeyRightArrow)
		if u.Value("waves.first.start").Number <= 2 {
			t.Error("the arrow did not nudge it")
		}
		u.expectOneStep()

		box()
		u.Press(imgui.ModCtrl, imgui.KeyD)
		u.expectOneStep("triggers.clear_2.wave", `"first_2"`, "triggers.clear_2.actions.0.wave", `"last_2"`)
		box()
		u.Press(imgui.KeyDelete)
		if waves := u.Value("waves").Keys; len(waves) != 1 {
			t.Errorf("the waves are %v", waves)
		}
		u.expectOneStep()

		before := u.seconds(1).X
		u.Point(u.At("encounter/ruler"))
		imgui.CurrentIO().AddMouseWheelEvent(0, 2)
		u.Frames(2)
		zoomed := u.Marks["encounter/second"].Min.X
		u.Button(imgui.MouseButtonMiddle, true)
		u.Point(imgui.MousePos().Add(widget.V(40, 0)))
		u.Button(imgui.MouseButtonMiddle, false)
		if panned := u.Marks["encounter/second"].Min.X - zoomed; u.seconds(1).X < 1.5*before || math.Abs(float64(panned-40)) > 1 {
			t.Errorf("a second went from %v to %v pixels, and moved by %v", before, u.seconds(1).X, panned)
		}
		u.Click("encounter/fit")
		if u.seconds(1).X != before {
			t.Error("Fit did not go back")
		}
	})
}

func TestTheEncounterTimelinesMenuAddsCopiesRenamesAndDeletes(t *testing.T) {
	useSkirmish(t, false, nil, func(u *user) {
		u.MenuAt(u.atSecond(24, "encounter/waves.first"), "Add A Wave Here")
		u.Write("extra")
		u.expectOneStep("waves.extra.start", "24", "waves.extra.spawners", `["ring"]`)
		u.MenuAt(u.atSecond(24, "encounter/waves.first"), "Add A Trigger Here")
		u.Write("alarm")
		u.expectOneStep("triggers.alarm.time", "24", "triggers.alarm.actions.0.wave", `"alarm"`, "waves.alarm.triggered", "true")
		u.MenuAt(u.At("encounter/waves.stream"), "Add A Trigger For When It Is Cleared")
		u.Write("next")
		u.expectOneStep("triggers.next.when", `"wave_cleared"`, "triggers.next.wave", `"stream"`)
		u.MenuAt(u.At("encounter/waves.stream"), "Duplicate")
		u.expectOneStep("waves.stream_2.end", "16")
		u.MenuAt(u.At("encounter/waves.first"), "Rename")
		u.Write("100% ##a")
		u.expectOneStep("triggers.clear.wave", `"100% ##a"`)
		u.MenuAt(u.At("encounter/waves.first"), "Delete")
		u.expectSeen("delete/dependents")
		u.Click("dialog/accept")
		if triggers := u.Value("triggers").Keys; len(triggers) != 1 {
			t.Errorf("the triggers are %v", triggers)
		}
		u.expectOneStep()
	})
}

func TestTheForecastIsRenewedAfterADrag(t *testing.T) {
	useSkirmish(t, true, nil, func(u *user) {
		u.expectSeen("encounter/verdict/won", "encounter/plot/Agents/forecast", "encounter/plot/Health/forecast")
		if cleared := u.At("encounter/triggers.clear").X; cleared < u.atSecond(6.5, "encounter/ruler").X {
			t.Error("the trigger is at its plan, though the last grunt takes time to die")
		}
		u.Grab("encounter/waves.stream", u.seconds(2))
		u.expectSeen("encounter/plot/Agents/stale")
		u.Button(imgui.MouseButtonLeft, false)
		u.Settle()
		u.expectSeen("encounter/plot/Agents/forecast")

		// With nobody at the controls, the forecast is the run of a hero who is left alone.
		u.Pick("encounter/bot", "")
		u.Settle()
		u.expectSeen("encounter/verdict/lost")
		end := u.Marks["encounter/plot/Health/forecast"].Max.X
		for i := 0; i < 30 && u.ed.World().Encounter.Outcome == view.OutcomeNone; i++ {
			u.Run(600)
		}
		u.expectAtSecond("the end of the forecast", end, u.ed.World().Encounter.Clock)
	})
}

func TestAForecastCanBeCancelled(t *testing.T) {
	endless := []string{"encounter.lives=0", "waves.first.start=80000"}
	use(t, "duel", slices.Concat(skirmish, endless), func(u *user) {
		u.Click("workspace/encounter", "encounter/cancel")
		u.Settle()
		u.Click("encounter/renew")
		u.expectSeen("encounter/cancel")
		u.Click("workspace/combat")
		if label, _ := u.ed.Work(); label != "" {
			t.Errorf("%s goes on behind another tab", label)
		}
	})
}

func TestPlayFromHereIsHeldByHistoryAndTakes(t *testing.T) {
	useSkirmish(t, false, nil, func(u *user) {
		u.Run(30)
		u.Click("encounter/waves.stream", "encounter/play")
		u.Press(imgui.KeyEscape)
		u.Run(120)
		world := u.ed.World()
		tick, clock := world.Tick, world.Encounter.Clock
		if math.Abs(clock-10-float64(tick)/60) > 0.01 || len(u.EventsOf(sim.Wave, "stream")) == 0 {
			t.Fatalf("at tick %d the encounter is %+v", tick, world.Encounter)
		}
		u.expectAtSecond("the playhead", u.At("encounter/playhead").X, clock)
		u.expectAtSecond("the run's start", u.Marks["encounter/plot/Agents/live"].Min.X, 10)

		u.ClickAt(u.atSecond(11, "encounter/ruler"), imgui.MouseButtonLeft)
		u.Settle()
		if world = u.ed.World(); !world.InPast || math.Abs(world.Encounter.Clock-11) > 0.1 {
			t.Errorf("a click at 11 s went to %v s", world.Encounter.Clock)
		}
		u.expectAtSecond("the run's end", u.Marks["encounter/plot/Agents/live"].Max.X, clock)

		u.Press(imgui.KeyEnd)
		u.Settle()
		u.ed.StopRecording(func(string) {})
		u.Settle()
		u.Expect("takes.take_1.input.0.skip_to", `"stream"`)
	})
}

func TestTheHUDShowsTheWaveTheLivesAndTheOutcome(t *testing.T) {
	deaths := []string{"encounter.lives=2", "hero.restart_delay=1", "hero.passives=[]", "triggers.doom={time=3, repeats=true, " + slayHero + "}"}
	use(t, "duel", slices.Concat(skirmish, deaths), func(u *user) {
		u.expectText("hud/progress/", "0:00 Wave 1 of 3 is on its way  ·  Lives 2 of 2")
		u.Run(190)
		u.expectText("hud/progress/", "0:03 Wave 1 of 3: first  ·  3 left  ·  Lives 1 of 2")
		if !u.Sees("hud/banner") || u.Sees("hud/again") {
			t.Error("a hero with a life left has the wrong banner")
		}
		u.Run(300)
		u.expectSeen("hud/outcome/lost")
		u.expectText("hud/progress/", "0:06")
		u.dock.Raise(encounter.Title)
		u.Settle()
		u.expectAtSecond("the playhead", u.At("encounter/playhead").X, 490.0/60)
		u.Click("hud/again")
		u.Settle()
		if world := u.ed.World(); world.Encounter.Outcome != view.OutcomeNone || u.ed.Transport().Paused {
			t.Errorf("after Start Again it is %+v", world.Encounter)
		}
	})
	use(t, "duel", nil, func(u *user) { u.expectText("hud/progress/", "nothing") })
}

func TestANewWaveWorksAtOnce(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=0"}, func(u *user) {
		u.oneStep(func() {
			u.Click("outliner/add", "menu/Wave")
			u.Write("bats")
		})
		u.Run(60)
		if agents := u.ed.World().Census.Agents; agents == 0 || len(u.ed.Problems()) > 0 {
			t.Errorf("%d agents came, with the problems %v", agents, u.ed.Problems())
		}
		u.expectSeen("encounter/waves.bats")
		u.Click("entry/encounter")
		u.expectSeen("encounter.lives")
		u.find("add a trigger")
		u.Write("more")
		if problems := u.ed.Problems(); len(problems) > 0 || !u.ed.Rules().Waves.Named("more").Plan.Happens() {
			t.Errorf("a new trigger has the problems %v", problems)
		}
	})
}

func TestANewWaveComesFromWhereTheFirstDoes(t *testing.T) {
	use(t, "siege", nil, func(u *user) {
		u.Click("outliner/add", "menu/Wave")
		u.Write("more")
		u.Expect("waves.more.spawners", `["west"]`)
	})
}

func TestTheInspectorSaysWhyATriggerHasNotFired(t *testing.T) {
	more := []string{
		"hero.position=[0, 0, 0]", "manager.hold_agents=true", "waves.first.max_alive=1",
		"triggers.gate={when='volume', center=[10, 0, 0], delay=2}", "triggers.late={after='gate', time=5}",
		"triggers.hurt={when='health_below'}", "triggers.crowd={when='alive', compare='at_least', count=9}",
	}
	useSkirmish(t, false, more, func(u *user) {
		says := func(entry, want string) {
			t.Helper()
			u.ed.Select(document.ParsePath(entry))
			u.expectText("live/status/", want)
		}
		says("waves.first", "It starts at 2 s, in 2 s.")
		u.Run(180)
		says("waves.first", "Max Alive of 1")
		says("triggers.bell", "It fires at 20 s, in 17 s.")
		says("triggers.hurt", "100% now")
		says("triggers.crowd", "There are 1 now.")
		says("triggers.late", "not watched until gate has fired")
		says("waves.last", "waits for the trigger clear")
		u.Click("live/cause")
		u.expectText("live/status/", "wave first to be cleared, which has 3 left")
		says("triggers.gate", "7.0 m from it")

		u.Click("tool/top")
		u.view.Camera.Focus, u.view.Camera.Distance = geom.Vec3{}, 40
		u.ed.Select(nil)
		u.Settle()
		u.oneStep(func() { u.pull(u.At("handle/triggers.gate.center"), u.screen(1, 0, 0)) })
		u.Run(30)
		says("triggers.gate", "acts after its delay, in 1.5 s")
		u.Run(120)
		says("triggers.gate", "It fired at 5 s.")
		says("triggers.late", "It fires at 10 s")

		u.ed.Select(document.Path{"spawners", "ring"})
		u.Settle()
		u.pull(u.At("handle/spawners.ring.size"), u.screen(6, 0, 0))
		if size := u.Value("spawners.ring.size").Point(); geom.Abs(size.X-12) > 0.5 || size.Z != size.X {
			t.Errorf("the ring's size is %v", size)
		}
		u.Press(imgui.ModCtrl, imgui.KeyA)
		if u.ed.IsSelected(document.Path{"triggers", "bell"}) || !u.ed.IsSelected(document.Path{"triggers", "gate"}) {
			t.Errorf("Select All took %v", u.ed.Selected())
		}
	})
}

func TestTheEncounterWorkspaceGivesItsRoomBack(t *testing.T) {
	use(t, "duel", skirmish, func(u *user) {
		u.resize(1280, 720)
		u.dock.Reset()
		u.Settle()
		before := u.view.Area.Max.Y
		u.Click("workspace/encounter", "encounter/forecast")
		u.Settle()
		tall := u.view.Area.Max.Y
		u.Click("workspace/combat")
		u.Settle()
		if after := u.view.Area.Max.Y; tall >= before || after != before {
			t.Errorf("the viewport ended at %v, %v and then %v", before, tall, after)
		}
	})
}

func TestRandomUseOfAnEncounterCanBeUndone(t *testing.T) {
	for seed := range uint64(2) {
		useSkirmish(t, seed == 0, nil, func(u *user) {
			random := rand.New(rand.NewPCG(seed, 2))
			for range 120 {
				u.dock.Raise(encounter.Title)
				u.act(random, "encounter/", "waves.", "triggers.", "inspector/", "live/", "option/", "dialog/")
			}
			if u.undoAll(); u.ed.Dirty() {
				t.Errorf("with seed %d, something is left after undoing everything", seed)
			}
			u.ed.CancelWork()
		})
	}
}
