//go:build cgo

package panels

import (
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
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
