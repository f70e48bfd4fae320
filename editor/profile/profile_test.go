package profile

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"encoding/json"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"swarmlab/projects"
	"swarmlab/sim"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// capture times some steps of a small arena, with one system made slower by a delay.
func capture(t *testing.T, clock *Clock, slow int, delay time.Duration) []Step {
	project, err := projects.Open("arena", projects.Options{Set: []string{"spawners.main.count=50"}})
	must(t, err)
	w, err := project.NewWorld(t.Context(), sim.Options{AfterSystem: func(system int) {
		if system == slow {
			time.Sleep(delay)
		}
		clock.AfterSystem(system)
	}})
	must(t, err)
	defer w.Close()
	steps := make([]Step, 9)
	for i := range steps {
		steps[i] = *clock.Step(w)
	}
	return steps
}

func TestADelayShowsInItsOwnRowAndTheRowsAddUp(t *testing.T) {
	const delay = 5 * time.Millisecond
	for slow, system := range sim.Systems() {
		steps := capture(t, new(Clock), slow, delay)
		summary := Summarise(steps)
		for i, row := range summary.Systems {
			if (row.Median >= delay) != (i == slow) {
				t.Errorf("with %v added to %s, the median of %s is %v", delay, system.Name, row.Name, row.Median)
			}
		}
		for _, step := range steps {
			var sum time.Duration
			for _, spent := range step.Systems {
				sum += spent
			}
			if sum != step.Total || system.Abilities && step.Abilities() < delay || !system.Abilities && step.Total-step.Abilities() < delay {
				t.Fatalf("with %s slow, the rows add up to %v: %+v", system.Name, sum, step)
			}
		}
	}
}

func TestACoarseClockTimesOnlyTheWhole(t *testing.T) {
	summary := Summarise(capture(t, &Clock{Coarse: true}, 3, time.Millisecond))
	if summary.Whole.Median < time.Millisecond || len(summary.Systems) != 0 || summary.Agents != 50 {
		t.Errorf("%+v", summary)
	}
}

func TestSpread(t *testing.T) {
	var times []time.Duration
	for n := range time.Duration(200) {
		times = append(times, 2*(200-n))
	}
	if got, want := SpreadOf(times), (Spread{Mean: 201, Median: 200, P95: 380, P99: 396, Max: 400}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := SpreadOf(nil); got != (Spread{}) {
		t.Errorf("of nothing: %+v", got)
	}
}

func TestExports(t *testing.T) {
	steps := capture(t, new(Clock), -1, 0)
	var text bytes.Buffer
	must(t, WriteTrace(&text, steps))
	var trace struct {
		Events []traceEvent `json:"traceEvents"`
	}
	must(t, json.Unmarshal(text.Bytes(), &trace))
	if len(trace.Events) != len(steps)*(1+len(systems)) {
		t.Fatalf("%d events", len(trace.Events))
	}
	for events := range slices.Chunk(trace.Events, 1+len(systems)) {
		step, last := events[0], events[len(systems)]
		if events[1].Start != step.Start || math.Abs(last.Start+last.Duration-step.Start-step.Duration) > 1e-6 {
			t.Errorf("the systems do not fill their step: %+v", events)
		}
	}

	text.Reset()
	must(t, WriteCSV(&text, steps))
	rows, err := csv.NewReader(&text).ReadAll()
	must(t, err)
	if len(rows) != 10 || rows[0][4] != "neighbour_grid_ms" || rows[9][0] != "8" || rows[9][2] != Cell(steps[8].Total) {
		t.Errorf("%v", rows)
	}

	must(t, WriteCPUProfile(t.Context(), &text, 50*time.Millisecond, func(float32) {}))
	zipped, err := gzip.NewReader(&text)
	must(t, err)
	if data, err := io.ReadAll(zipped); err != nil || !bytes.Contains(data, []byte("nanoseconds")) {
		t.Errorf("the CPU profile is %q, %v", data, err)
	}
}

func TestSystemsAreSummedFromTheStepsThatTimedThem(t *testing.T) {
	timed := Step{Total: time.Second, Agents: 10, Detailed: true}
	timed.Systems[0] = time.Second
	s := Summarise([]Step{{Total: 3 * time.Second, Agents: 10}, timed})
	if s.Whole.Mean != 2*time.Second || len(s.Systems) == 0 || s.Systems[0].Mean != time.Second {
		t.Errorf("got %+v", s)
	}
}
