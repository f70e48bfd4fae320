//go:build cgo

package panels

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// onTrack returns the place of a tick on the history bar.
func (u *user) onTrack(tick int) imgui.Vec2 {
	middle := u.at("history/track")
	area := u.marks["history/track"]
	span := u.ed.World().History
	inset := widget.Size(4, 0)
	return widget.V(track{imgui.Rect{Min: area.Min.Add(inset), Max: area.Max.Sub(inset)}, span.First, span.Present}.x(tick), middle.Y)
}

func (u *user) scrubTo(ticks ...int) {
	from := u.onTrack(u.ed.World().Tick)
	var offsets []imgui.Vec2
	for _, tick := range ticks {
		offsets = append(offsets, u.onTrack(tick).Sub(from))
	}
	u.dragAt(from, offsets...)
}

// swing clicks in the viewport in Play mode, and plays some ticks.
func (u *user) swing(ticks int) {
	u.point(u.viewport.area.Min.Add(u.viewport.size().Mul(0.4)))
	u.button(imgui.MouseButtonLeft, true)
	u.run(2)
	u.button(imgui.MouseButtonLeft, false)
	u.run(ticks - 2)
}

func TestARecordedComboShowsByHowMuchAPressNowMisses(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.run(50)
		earlier := u.ed.World().Totals.Hits
		u.click("transport/record")
		u.run(0) // recording has set the world running
		u.swing(32)
		u.swing(32)
		u.shot("recording")
		u.swing(100)
		hits := u.ed.World().Totals.Hits - earlier
		u.press(imgui.KeyEscape)
		u.scrubTo(10) // looking back loses nothing
		u.press(imgui.KeyF9)
		u.settle()
		u.press(imgui.KeyEnd)
		u.settle()
		c := u.ed.Comparison()
		if c == nil || c.Take != "take_1" || c.From != 50 || c.Before.Taken != 3 || c.Before.Missed != 0 || c.Before.Hits != hits || u.sees("comparison/missed") {
			t.Fatalf("after %q the comparison is %+v", u.ed.Notice().Text, c)
		}

		if world := u.ed.World(); len(world.History.Edits) > 0 || world.Trace.Edited {
			t.Error("keeping the take has edited the world")
		}

		// The second press came 32 frames into the swing. The window, which ended at 42, now ends at 29, so 28 is its last.
		u.drag(comboEnd, u.framesWide(-6), u.framesWide(-13))
		if len(c.After.Misses) != 1 || missReason(c.After.Misses[0]) != "4 frames too late for the window combo" || !u.sees("comparison/missed") ||
			c.After.Taken != 2 || c.After.Hits >= c.Before.Hits || c.After.ComboSeconds >= c.Before.ComboSeconds {
			t.Errorf("before %+v, after %+v with %+v", c.Before.Score, c.After.Score, c.After.Misses)
		}
		u.click("comparison/watch")
		u.run(0)
		u.run(c.After.Misses[0].Tick + 24 - u.ed.World().Tick)
		u.shot("comparison")
		if ghost := u.ed.Ghost(); ghost == nil || len(ghost.Waves) == 0 || len(u.eventsOf(sim.AbilityRefused, "strike")) != 1 {
			t.Errorf("the ghost is %+v", ghost)
		}
		u.must(u.rename([]string{"takes", "take_1"}, "mine"))
		u.settle()
		if u.ed.Comparison() != c || c.Take != "mine" || c.Before.Missed != 0 {
			t.Errorf("after a rename, the comparison is of %q", c.Take)
		}
		u.click("comparison/rebase")
		if c.Before != c.After || u.ed.Ghost() != nil {
			t.Error("the result did not become the new Before")
		}
		u.click("comparison/close")
		if u.ed.Comparison() != nil {
			t.Error("it is still comparing")
		}
	})
}

func TestScrubbingBackAndForthGivesTheSameState(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=500"}, func(u *user) {
		u.ed.Send(def.Input{Press: "strike"})
		u.run(100)
		early := u.hash()
		agent, _ := u.viewport.project(u.ed.World().Actors[100].Position.Add(geom.Vec3{Y: 1}))
		u.clickAt(agent, imgui.MouseButtonLeft)
		u.settle()
		seen := fmt.Sprint(u.ed.World().Report.Position)
		u.run(60)
		u.click("preset/2K")
		u.run(140)
		present := u.hash()

		u.scrubTo(250, 20, 100)
		u.shot("past")
		if world := u.ed.World(); u.hash() != early || !world.InPast || world.Census.Agents > 500 || fmt.Sprint(world.Report.Position) != seen {
			t.Errorf("back: %s, with %+v; want %s", u.hash(), world.Report, early)
		}
		u.expect("spawners.main.count", "2000")
		u.press(imgui.KeyComma)
		u.settle()
		u.click("transport/step")
		u.settle()
		if u.hash() != early {
			t.Errorf("a tick back and one forward: %s, want %s", u.hash(), early)
		}
		u.scrubTo(200, 300)
		if u.hash() != present || u.ed.World().InPast {
			t.Errorf("forward: %s, want %s", u.hash(), present)
		}

		u.raise(eventsTitle)
		u.fill("events/search", "light_b")
		u.click("event/montage_start/light_b")
		u.settle()
		if starts := u.eventsOf(sim.MontageStart, "light_b"); u.ed.World().Tick != starts[len(starts)-1].Tick+1 || u.ed.World().Playing[0].Montage != "light_b" {
			t.Errorf("a click on an event went to tick %d of %v", u.ed.World().Tick, starts)
		}
		u.raise(profilerTitle)
		u.click("profiler/tick/160") // in which 1,500 agents arrive
		u.settle()
		if u.ed.World().Tick < 158 || u.ed.World().Tick > 164 {
			t.Errorf("a click on a spike went to tick %d", u.ed.World().Tick)
		}

		u.scrubTo(100)
		u.click("history/resume")
		u.run(1)
		if world := u.ed.World(); world.InPast || world.History.Present != world.Tick || world.Census.Agents < 1500 || len(world.History.Edits) != 1 || world.History.Edits[0] != 100 {
			t.Errorf("after resuming, %d agents at tick %d of %+v", world.Census.Agents, world.Tick, world.History)
		}
	})
}

func TestAStretchOfHistoryIsComparedAndKept(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=500"}, func(u *user) {
		u.ed.Send(def.Input{Press: "strike"})
		u.run(240)
		u.holding(imgui.ModShift, func() { u.dragAt(u.onTrack(60), u.onTrack(200).Sub(u.onTrack(60))) })
		u.fill("behaviors.swarm.approach.stand_off", "9")
		c := u.ed.Comparison()
		if c == nil || c.From != 60 || c.To != 200 || c.After.Hits == c.Before.Hits || u.ed.World().Tick != 240 {
			t.Fatalf("the comparison is %+v", c)
		}
		u.click("comparison/keep")
		u.settle()
		if u.ed.Comparison() != c || c.Take != "take_1" || c.After.Hits == c.Before.Hits {
			t.Error("keeping the stretch has lost its Before")
		}
		u.expect("takes.take_1.start", "60")
		u.expect("takes.take_1.ticks", "200")
		u.expect("takes.take_1.input.0.press", `"strike"`)

		u.click("preset/2K")
		u.ed.Play("take_1")
		u.run(90)
		if u.ed.World().Census.Agents > 500 || !u.sees("status/borrowed") {
			t.Errorf("the take plays with %d agents", u.ed.World().Census.Agents)
		}
		u.click("preset/2K")
		u.run(2)
		if u.ed.World().Census.Agents < 1900 || u.sees("status/borrowed") {
			t.Errorf("the preset gives %d agents", u.ed.World().Census.Agents)
		}
	})
}

func TestAClickOnASweepsPointAppliesIt(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=300"}, func(u *user) {
		u.show([]string{"takes", "combo"})
		u.settle()
		u.at("takes.combo.input.0.decoy_radius")
		u.click("comparison/sweep", "sweep/key")
		u.write("rate light_a")
		u.fill("sweep/Step", "0")
		if !u.sees("sweep/refused") {
			t.Error("a step of zero is not refused")
		}
		u.fill("sweep/Step", "0.25")
		u.click("sweep/run")
		u.settle()
		if result := u.ed.Swept(); result == nil || len(result.Rows) != 15 || result.Curves[0].Low == result.Curves[0].High {
			t.Fatalf("after %q the sweep is %+v", u.ed.Notice().Text, result)
		}
		u.click("sweep/point/Kills/0.75")
		u.settle()
		u.shot("sweep")
		u.expect("montages.light_a.rate", "0.75")
	})
}

func TestLeavingDuringARecordingAsksWhetherToKeepIt(t *testing.T) {
	use(t, "ruins", nil, func(u *user) {
		first := u.ed.Document().Scene()
		other := slices.DeleteFunc(u.ed.Document().Names(document.Scenes), func(name string) bool { return name == first })[0]
		u.click("transport/record")
		u.run(20)
		u.AskToClose()
		u.click("dialog/cancel")
		if !u.ed.Recording() || u.window.ShouldClose() {
			t.Fatal("Cancel did not go back to the recording")
		}
		u.pick("outliner/scene", other)
		u.click("dialog/accept")
		u.settle()
		u.expect("takes.take_1.scene", fmt.Sprintf("%q", first))
		if u.ed.Document().Scene() != other {
			t.Errorf("%s is open", u.ed.Document().Scene())
		}

		u.click("transport/record")
		u.run(20)
		u.open("towers")
		u.click("dialog/discard", "dialog/discard") // the recording, and then the unsaved take
		u.settle()
		if u.ed.Title() != "towers" || u.ed.Recording() {
			t.Errorf("%s is open", u.ed.Title())
		}
	})
}

func TestANewTakeIsScrolledToInAssets(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=100"}, func(u *user) {
		u.press(imgui.KeyF9)
		u.run(20)
		u.press(imgui.KeyF9)
		u.settle()
		panel := imgui.InternalFindWindowByName(assetsTitle)
		row := u.marks["entry/takes.take_1"]
		if row.Min.Y < panel.Pos().Y || row.Max.Y > panel.Pos().Y+panel.Size().Y {
			t.Errorf("the take is at %v, and the panel at %v", row, panel.Pos())
		}
	})
}

func TestThePanelsFollowTheTickThatIsShown(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=300"}, func(u *user) {
		u.ed.Send(def.Input{Press: "frost_nova"})
		u.ed.Send(def.Input{Release: "frost_nova"})
		u.run(30)
		u.ed.Send(def.Input{Press: "strike"})
		u.run(150)
		u.ed.Send(def.Input{Release: "strike"})
		u.run(200)

		u.raise(eventsTitle)
		u.settle()
		if u.sees("event/ability_start/frost_nova") {
			t.Fatal("the first event is in view already")
		}
		u.scrubTo(1)
		if !u.sees("event/ability_start/frost_nova") {
			t.Error("Events has not gone back with the world")
		}

		swings := len(u.ed.World().Trace.Swings)
		u.raise(profilerTitle)
		u.click("profiler/freeze")
		u.scrubTo(360)
		u.ed.RunUntil(361) // Resume Here, for one tick
		for u.settle(); u.ed.World().Tick != 361; {
			u.settle()
		}
		u.settle()
		if u.profiler.frozen != nil {
			t.Error("the Profiler is still frozen on steps that are forgotten")
		}
		if now := len(u.ed.World().Trace.Swings); now != swings || now == 0 {
			t.Errorf("resuming after the combo has turned its %d swings into %d", swings, now)
		}
	})
}

func TestTheHintGivesWayToBeforeAndAfter(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=100"}, func(u *user) {
		u.click("menu/Help", "menu/The Three Main Jobs")
		u.at("hint/close")
		u.ed.CompareTake("combo")
		u.settle()
		if u.sees("hint/close") || !u.sees("comparison/close") {
			t.Error("the hint covers the comparison")
		}
	})
}

func TestThePastIsDrawnWithTheLevelAndModelsThatItHad(t *testing.T) {
	use(t, "stealth", nil, func(u *user) {
		u.run(30)
		kind := u.ed.Rules().Kinds.Named("sentry").Index
		drawn := func() string {
			return fmt.Sprintf("%d meshes, %p", len(u.viewport.scene.Level.Meshes), u.viewport.scene.Models[kind])
		}
		before := drawn()
		u.must(u.ed.Set(document.ParsePath("level.pieces.door.enabled"), schema.Bool(false)))
		u.must(u.ed.Set(document.ParsePath("archetypes.sentry.model"), schema.Text("bat")))
		u.settle()
		u.run(30)
		after := drawn()
		runtime.GC()
		for _, step := range []struct {
			tick int
			want string
		}{{20, before}, {45, after}, {5, before}, {60, after}} {
			u.seek(step.tick)
			u.settle()
			if drawn() != step.want || before == after {
				t.Errorf("tick %d has %s, want %s", step.tick, drawn(), step.want)
			}
		}
	})
}
