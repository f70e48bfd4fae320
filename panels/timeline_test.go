//go:build cgo

package panels

import (
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/uitest"
	"swarmlab/panels/widget"
	"swarmlab/sim"
)

const hitStart, comboStart, comboEnd = uitest.HitStart, uitest.ComboStart, uitest.ComboEnd

func TestDraggingHitStartMovesTheHitAndOneUndoMovesItBack(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		before := u.Replay()
		if before.Swings[0].Launch != 45 || len(before.Swings) != 3 {
			t.Fatalf("the take combo played %+v", before.Swings)
		}
		u.Drag(hitStart, u.FramesWide(2), u.FramesWide(9), u.FramesWide(6))
		u.Expect("montages.light_a.notifies.hit_start.time", "0.35")
		if !u.Sees("timeline/stale") {
			t.Error("the old results are not marked as old")
		}
		if after := u.Replay(); u.Sees("timeline/stale") || after.Swings[0].Launch != 51 || after.Hits[0].Tick < before.Hits[0].Tick+5 {
			t.Errorf("6 frames later, it launched at %d and first hit at %d; before, at 45 and %d", after.Swings[0].Launch, after.Hits[0].Tick, before.Hits[0].Tick)
		}
		u.shot("timeline")

		u.Press(imgui.ModCtrl, imgui.KeyZ)
		if undone := u.Replay(); !slices.Equal(undone.Hits, before.Hits) || u.ed.Dirty() {
			t.Errorf("after one undo the hits are %v, want %v, and dirty is %v", undone.Hits, before.Hits, u.ed.Dirty())
		}
	})
}

func TestReplayPlaysThePlayersOwnComboAgain(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Run(100)
		u.Click("mode/play")
		u.Run(0)
		u.Point(u.At("viewport").Add(widget.V(120, 0)))
		u.Button(imgui.MouseButtonLeft, true)
		u.Run(60)
		u.Button(imgui.MouseButtonLeft, false)
		u.Run(150)
		played := slices.Clone(u.ed.World().Trace.Hits)
		start := u.ed.World().Trace.Swings[0].Start
		if len(u.ed.World().Trace.Swings) != 3 || start < 100 {
			t.Fatalf("holding the button played %+v", u.ed.World().Trace.Swings)
		}
		if again := u.Replay(); !slices.Equal(again.Hits, played) {
			t.Errorf("the replay hit %v, and the player %v", again.Hits, played)
		}
		u.Drag(comboStart, u.FramesWide(2), u.FramesWide(5))
		if later := u.Replay(); later.Swings[0].Start != start || later.Swings[1].Start != start+29 {
			t.Errorf("with the window 5 frames later the swings are %+v", later.Swings)
		}
	})
}

func TestTimelineGestures(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Drag(hitStart, u.FramesWide(5), u.FramesWide(0))
		if u.ed.UndoLabel() != "" || u.ed.Dirty() {
			t.Errorf("a drag that ended where it began left the step %q", u.ed.UndoLabel())
		}
		u.Grab(hitStart, u.FramesWide(2), u.FramesWide(5))
		u.Press(imgui.KeyEscape)
		u.Point(widget.V(900, 800))
		u.Button(imgui.MouseButtonLeft, false)
		u.Expect("montages.light_a.notifies.hit_start.time", "0.25")

		u.Click("timeline/auto")
		u.Drag("timeline/windows.combo", u.FramesWide(-4), u.FramesWide(-12))
		u.Expect("montages.light_a.windows.combo.start", "0.2")
		u.Expect("montages.light_a.windows.combo.end", "0.5")
		if !u.Sees("timeline/warning") || !u.ed.World().Replaying {
			t.Errorf("a window before the hit warns: %v; the drag replays: %v", u.Sees("timeline/warning"), u.ed.World().Replaying)
		}
		u.Fill("timeline/exact/end", "0.625")
		u.Expect("montages.light_a.windows.combo.end", "0.625")

		u.ClickAt(u.At("timeline/row/notifies"), imgui.MouseButtonRight)
		u.Click("menu/Add Notify")
		u.Write("whoosh")
		u.Replay()
		if u.Value("montages.light_a.notifies.whoosh.time").Number == 0 || len(u.EventsOf(sim.MontageStart, "light_a")) == 0 {
			t.Error("the new notify is not where it was asked for")
		}
	})
}

func TestResumingInsideAComboKeepsItsResults(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=500"}, func(u *user) {
		whole := u.Replay()
		for _, tick := range []int{159, 122, 80, 20} {
			u.replay.Seek(tick)
			u.Settle()
			u.Click("history/resume")
			u.Run(200)
			if now := u.ed.World().Trace; !slices.Equal(now.Swings, whole.Swings) || !slices.Equal(now.Presses, whole.Presses) || !slices.Equal(now.Hits, whole.Hits) {
				t.Errorf("resumed at %d, the swings are %+v, want %+v", tick, now.Swings, whole.Swings)
			}
		}
	})
}
