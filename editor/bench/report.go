package bench

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"swarmlab/editor/profile"
)

// Times sums up some times, in milliseconds.
type Times struct {
	Mean   float64 `json:"mean"`
	Median float64 `json:"median"`
	P95    float64 `json:"p95"`
	Max    float64 `json:"max"`
}

func timesOf(s profile.Spread) Times {
	ms := profile.Milliseconds
	return Times{ms(s.Mean), ms(s.Median), ms(s.P95), ms(s.Max)}
}

// Result is one scenario at one population.
type Result struct {
	Agents        int                `json:"agents"` // asked for
	Scenario      string             `json:"scenario"`
	Alive         int                `json:"alive"` // the mean
	Step          Times              `json:"step_ms"`
	PerAgent      float64            `json:"ns_per_agent"`
	Abilities     float64            `json:"ability_ms"` // the mean
	Systems       map[string]float64 `json:"system_ms"`  // the means
	AllocsPerStep float64            `json:"allocs_per_step"`
	Hits          int                `json:"hits"`
	Kills         int                `json:"kills"`
	Burning       int                `json:"burning"` // at the end
	FPS           float64            `json:"fps,omitempty"`
	Frame         *Times             `json:"frame_ms,omitempty"` // a step, and packing and drawing it

	steps  []profile.Step
	frames []time.Duration
}

func newResult(agents int, scenario string, steps []profile.Step, frames []time.Duration, allocations uint64) *Result {
	summary := profile.Summarise(steps)
	count := float64(len(steps))
	r := &Result{
		Agents: agents, Scenario: scenario, Alive: summary.Agents, Step: timesOf(summary.Whole.Spread), PerAgent: summary.Whole.PerAgent,
		Systems: map[string]float64{}, AllocsPerStep: float64(allocations) / count, steps: steps, frames: frames,
	}
	for i := range steps {
		r.Abilities += profile.Milliseconds(steps[i].Abilities()) / count
	}
	for _, system := range summary.Systems {
		r.Systems[system.Name] = profile.Milliseconds(system.Mean)
	}
	if len(frames) > 0 {
		frame := timesOf(profile.SpreadOf(slices.Clone(frames)))
		r.Frame = &frame
		r.FPS = 1000 / frame.Mean
	}
	return r
}

// Report is a whole benchmark.
type Report struct {
	Project  string          `json:"project"`
	Version  string          `json:"version"`
	Hardware profile.Machine `json:"hardware"`
	Workers  int             `json:"workers"`
	Kernels  string          `json:"kernels"`
	WarmUp   int             `json:"warmup"`
	Ticks    int             `json:"ticks"`
	Display  *Display        `json:"display,omitempty"`
	Results  []*Result       `json:"results"`
}

// String returns the table.
func (r *Report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %d steps a row, after a warm-up of %d\n%s, %s; workers: %d; kernels: %s\n",
		r.Project, r.Ticks, r.WarmUp, r.Hardware.CPU, r.Hardware.OS, r.Workers, r.Kernels)
	header := "agents\tscenario\tstep ms\tmedian\tp95\tns/agent\tabilities ms\tallocs/step\t"
	if d := r.Display; d != nil {
		fmt.Fprintf(&text, "%s, OpenGL %s; %dx%d at %s quality\n\n", d.Renderer, d.OpenGL, d.Width, d.Height, d.Quality)
		header += "frame ms\tp95\tFPS\t"
	} else {
		text.WriteString("Simulation only: nothing was drawn.\n\n")
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, header)
	for _, row := range r.Results {
		fmt.Fprintf(table, "%d\t%s\t%.3f\t%.3f\t%.3f\t%.1f\t%.3f\t%.2f\t",
			row.Agents, row.Scenario, row.Step.Mean, row.Step.Median, row.Step.P95, row.PerAgent, row.Abilities, row.AllocsPerStep)
		if row.Frame != nil {
			fmt.Fprintf(table, "%.2f\t%.2f\t%.1f\t", row.Frame.Mean, row.Frame.P95, row.FPS)
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush() // a strings.Builder cannot fail
	return text.String()
}

// WriteCSV writes every sample.
func (r *Report) WriteCSV(w io.Writer) error {
	rows := [][]string{append([]string{"agents", "scenario"}, profile.Header()...)}
	frameColumn := slices.Index(rows[0], "expiry_ms") // columns that are added later go after it, so that it keeps its place
	if r.Display != nil {
		rows[0] = slices.Insert(rows[0], frameColumn, "frame_ms")
	}
	for _, result := range r.Results {
		for i := range result.steps {
			row := append([]string{strconv.Itoa(result.Agents), result.Scenario}, result.steps[i].Cells()...)
			if r.Display != nil {
				row = slices.Insert(row, frameColumn, profile.Cell(result.frames[i]))
			}
			rows = append(rows, row)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
