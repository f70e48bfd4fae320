//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
)

const hitStart, comboStart, comboEnd = "timeline/notifies.hit_start.time", "timeline/windows.combo.start", "timeline/windows.combo.end"

// framesWide returns how far a number of frames is on light_a's timeline, whose combo window is 18 wide.
func (u *user) framesWide(frames float32) imgui.Vec2 {
	perSecond := (u.at(comboEnd).X - u.at(comboStart).X) / float32(u.value("montages.light_a.windows.combo.end").Number-u.value("montages.light_a.windows.combo.start").Number)
	return widget.V(perSecond*frames/60, 0)
}

// replay presses Replay and plays it to its end.
func (u *user) replay() live.Trace {
	u.ed.ClearEvents()
	u.click("timeline/replay")
	for u.run(1); u.ed.World().Replaying; {
		u.run(30)
	}
	trace := u.ed.World().Trace
	return live.Trace{Swings: slices.Clone(trace.Swings), Presses: slices.Clone(trace.Presses), Hits: slices.Clone(trace.Hits)}
}

func TestDraggingHitStartMovesTheHitAndOneUndoMovesItBack(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		before := u.replay()
		if before.Swings[0].Launch != 45 || len(before.Swings) != 3 {
			t.Fatalf("the take combo played %+v", before.Swings)
		}
		u.drag(hitStart, u.framesWide(2), u.framesWide(9), u.framesWide(6))
		u.expect("montages.light_a.notifies.hit_start.time", "0.35")
		if !u.sees("timeline/stale") {
			t.Error("the old results are not marked as old")
		}
		if after := u.replay(); u.sees("timeline/stale") || after.Swings[0].Launch != 51 || after.Hits[0].Tick < before.Hits[0].Tick+5 {
			t.Errorf("6 frames later, it launched at %d and first hit at %d; before, at 45 and %d", after.Swings[0].Launch, after.Hits[0].Tick, before.Hits[0].Tick)
		}
		u.shot("timeline")

		u.press(imgui.ModCtrl, imgui.KeyZ)
		if undone := u.replay(); !slices.Equal(undone.Hits, before.Hits) || u.ed.Dirty() {
			t.Errorf("after one undo the hits are %v, want %v, and dirty is %v", undone.Hits, before.Hits, u.ed.Dirty())
		}
	})
}

func TestDraggingComboEndEarlierMissesAPress(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.drag(comboEnd, u.framesWide(-6), u.framesWide(-13))
		u.expect("montages.light_a.windows.combo.end", "0.4833")
		trace := u.replay()
		if press := trace.Presses[1]; press.Outcome != live.Missed || !u.sees("timeline/missed") {
			t.Errorf("the second press was %+v", press)
		}
		u.shot("missed")
	})
}

func TestReplayPlaysThePlayersOwnComboAgain(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.run(100)
		u.click("mode/play")
		u.run(0)
		u.point(u.at("viewport").Add(widget.V(120, 0)))
		u.button(imgui.MouseButtonLeft, true)
		u.run(60)
		u.button(imgui.MouseButtonLeft, false)
		u.run(150)
		played := slices.Clone(u.ed.World().Trace.Hits)
		start := u.ed.World().Trace.Swings[0].Start
		if len(u.ed.World().Trace.Swings) != 3 || start < 100 {
			t.Fatalf("holding the button played %+v", u.ed.World().Trace.Swings)
		}
		if again := u.replay(); !slices.Equal(again.Hits, played) {
			t.Errorf("the replay hit %v, and the player %v", again.Hits, played)
		}
		u.drag(comboStart, u.framesWide(2), u.framesWide(5))
		if later := u.replay(); later.Swings[0].Start != start || later.Swings[1].Start != start+29 {
			t.Errorf("with the window 5 frames later the swings are %+v", later.Swings)
		}
	})
}

func TestTimelineGestures(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.drag(hitStart, u.framesWide(5), u.framesWide(0))
		if u.ed.UndoLabel() != "" || u.ed.Dirty() {
			t.Errorf("a drag that ended where it began left the step %q", u.ed.UndoLabel())
		}
		u.grab(hitStart, u.framesWide(2), u.framesWide(5))
		u.press(imgui.KeyEscape)
		u.point(widget.V(900, 800))
		u.button(imgui.MouseButtonLeft, false)
		u.expect("montages.light_a.notifies.hit_start.time", "0.25")

		u.click("timeline/auto")
		u.drag("timeline/windows.combo", u.framesWide(-4), u.framesWide(-12))
		u.expect("montages.light_a.windows.combo.start", "0.2")
		u.expect("montages.light_a.windows.combo.end", "0.5")
		if !u.sees("timeline/warning") || !u.ed.World().Replaying {
			t.Errorf("a window before the hit warns: %v; the drag replays: %v", u.sees("timeline/warning"), u.ed.World().Replaying)
		}
		u.fill("timeline/exact/end", "0.625")
		u.expect("montages.light_a.windows.combo.end", "0.625")

		u.clickAt(u.at("timeline/row/notifies"), imgui.MouseButtonRight)
		u.click("menu/Add Notify")
		u.write("whoosh")
		u.replay()
		if u.value("montages.light_a.notifies.whoosh.time").Number == 0 || len(u.eventsOf(sim.MontageStart, "light_a")) == 0 {
			t.Error("the new notify is not where it was asked for")
		}
	})
}

func TestResumingInsideAComboKeepsItsResults(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=500"}, func(u *user) {
		whole := u.replay()
		for _, tick := range []int{159, 122, 80, 20} {
			u.seek(tick)
			u.settle()
			u.click("history/resume")
			u.run(200)
			if now := u.ed.World().Trace; !slices.Equal(now.Swings, whole.Swings) || !slices.Equal(now.Presses, whole.Presses) || !slices.Equal(now.Hits, whole.Hits) {
				t.Errorf("resumed at %d, the swings are %+v, want %+v", tick, now.Swings, whole.Swings)
			}
		}
	})
}

func TestABranchOfTheComboHasItsOwnLaneAndResults(t *testing.T) {
	branch := []string{
		"spawners.main.count=500", "montages.smash.length=0.6", "montages.smash.notifies.hit_start.time=0.2",
		"abilities.heavy.montages=['smash']", "abilities.heavy.ends='event'", "abilities.heavy.actions=[{when='event', event='hit_start', shape='circle', radius=20}]",
		"abilities.strike.chains=[{window='combo'}, {window='combo', ability='heavy'}]",
		"takes.combo.input=[{tick=30, press='strike', release='strike'}, {tick=60, press='heavy', release='heavy'}]",
	}
	use(t, "arena", nil, func(u *user) {
		u.must(u.ed.Add(document.Path{"montages", "smash"}, schema.Table()))
		u.must(u.ed.Add(document.Path{"abilities", "heavy"}, schema.Table()))
		u.must(u.ed.Do("Branch", func(d *document.Document) (*document.Document, error) { return d.Assign(branch...) }))
		u.click("timeline/combo")
		swings := u.replay().Swings
		u.shot("branch")
		if len(swings) != 2 || swings[1].Montage != "smash" || swings[1].Hits == 0 || swings[0].Hits == 0 {
			t.Fatalf("the swings are %+v", swings)
		}
		for _, mark := range []string{"swing/smash", "timeline/press/light_a/2", fmt.Sprint("timeline/hits/smash/", swings[1].Hits)} {
			if !u.sees(mark) {
				t.Errorf("there is no %s", mark)
			}
		}
	})
}

func TestEachRoundOfAHeldComboCanBeSeen(t *testing.T) {
	use(t, "arena", []string{"takes.combo.input=[{tick=30, press='strike'}, {tick=200, release='strike'}]"}, func(u *user) {
		u.click("timeline/combo")
		swings := u.replay().Swings
		u.shot("rounds")
		for _, i := range []int{2, 5, 2} {
			if mark := fmt.Sprint("timeline/hits/light_c/", swings[i].Hits); !u.sees(mark) || swings[2].Hits == swings[5].Hits {
				t.Errorf("there is no %s, of %+v", mark, swings)
			}
			u.click("timeline/round")
		}
	})
}
