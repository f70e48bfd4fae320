package editor

import (
	"context"
	"slices"
	"testing"
	"time"
)

func TestInLockstepTheWorldRunsOnlyInSettle(t *testing.T) {
	e := openArena(t)
	e.Lockstep(3, func(string) bool { return true })
	e.SetPaused(false)
	time.Sleep(50 * time.Millisecond) // three ticks of the clock
	e.Poll()
	if tick := e.World().Tick; tick != 0 {
		t.Errorf("the clock took the world to tick %d", tick)
	}
	e.Settle()
	e.Advance(2)
	e.Poll()
	if tick := e.World().Tick; tick != 5 {
		t.Errorf("a Settle and two steps led to tick %d", tick)
	}
	e.RunUntil(7)
	e.Settle()
	e.Settle()
	if tick := e.World().Tick; tick != 7 {
		t.Errorf("running until tick 7 led to tick %d", tick)
	}
}

func TestInLockstepJobsRunInOrderInSettle(t *testing.T) {
	e := openArena(t)
	e.Lockstep(1, func(label string) bool { return label != "unwanted" })
	var ran []string
	start := func(name string) (cancel func()) {
		cancel, _ = e.BackgroundShown(name, func(context.Context, func(float32)) func() {
			ran = append(ran, name)
			return nil
		})
		return cancel
	}
	start("first")
	start("unwanted")
	start("cancelled")()
	start("last")
	e.Poll()
	if len(ran) > 0 {
		t.Errorf("%v ran before Settle", ran)
	}
	e.Settle()
	if !slices.Equal(ran, []string{"first", "last"}) {
		t.Errorf("%v ran", ran)
	}
}
