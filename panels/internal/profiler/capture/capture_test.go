package capture

import (
	"slices"
	"testing"
	"time"

	"swarmlab/editor/profile"
)

func TestAZoomedOutBarKeepsItsWorstStep(t *testing.T) {
	steps := make([]profile.Step, 10)
	for i, total := range []time.Duration{1, 1, 1, 9, 1, 1, 2, 1, 1, 7} {
		steps[i] = profile.Step{Tick: i + 2, Total: total}
	}
	if got := WorstOf(steps, 4); !slices.Equal(got, []int{0, 3, 9}) {
		t.Errorf("got %v", got)
	}
}

func TestAFrozenWindowHoldsItsStepsUntilTheRunIsRewound(t *testing.T) {
	steps := make([]profile.Step, 1000)
	for i := range steps {
		steps[i].Tick = i
	}
	var w Window
	expectTicks := func(recorded, first, last int) {
		t.Helper()
		w.FollowIfRewound(steps[:recorded])
		if got := w.Steps(steps[:recorded]); got[0].Tick != first || got[len(got)-1].Tick != last {
			t.Errorf("it shows ticks %d to %d, want %d to %d", got[0].Tick, got[len(got)-1].Tick, first, last)
		}
	}
	expectTicks(500, 200, 499)
	w.Freeze(steps[:500])
	expectTicks(1000, 200, 499)
	w.Pan(steps, 1e6)
	expectTicks(1000, 0, 299)
	expectTicks(400, 100, 399)
}

func TestASmallChangeFromTheBaselineIsNoise(t *testing.T) {
	const us = time.Microsecond
	row := profile.Row{Name: "Steering"}
	row.Median = 1000 * us
	table := Table{Baseline: &profile.Summary{Systems: []profile.Row{row}}}
	for median, want := range map[time.Duration]Trend{1001 * us: Same, 1040 * us: Same, 1100 * us: Slower, 900 * us: Faster} {
		row.Median = median
		if got, text := table.Change(&row); got != want {
			t.Errorf("%v is the trend %d (%s), want %d", median, got, text, want)
		}
	}
}
