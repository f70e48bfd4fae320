package profile

import (
	"math"
	"slices"
	"time"
)

// Spread sums up a list of times. Percentiles are by nearest rank, so each is one of the times.
type Spread struct{ Mean, Median, P95, P99, Max time.Duration }

// SpreadOf sorts times, and sums them up.
func SpreadOf(times []time.Duration) Spread {
	if len(times) == 0 {
		return Spread{}
	}
	slices.Sort(times)
	var sum time.Duration
	for _, t := range times {
		sum += t
	}
	rank := func(share float64) time.Duration { return times[int(math.Ceil(share*float64(len(times))))-1] }
	return Spread{sum / time.Duration(len(times)), rank(0.5), rank(0.95), rank(0.99), rank(1)}
}

// Row is the cost of one system, or of the whole step.
type Row struct {
	Name string
	Spread
	PerAgent float64 // the mean in nanoseconds, over the mean population; 0 with no agents
}

// Summary is the cost of some steps.
type Summary struct {
	Steps   int
	Agents  int // the mean
	Whole   Row
	Systems []Row  // in the order of sim.Systems; empty unless every step is Detailed
	Parts   []Part // of the systems, largest first; empty unless some steps were split
}

// Summarise sums up some steps. If the last was timed in detail, it has the systems of all that were.
func Summarise(steps []Step) Summary {
	s := Summary{Steps: len(steps), Agents: meanAgents(steps)}
	times := make([]time.Duration, len(steps))
	row := func(name string, steps []Step, of func(*Step) time.Duration) Row {
		for i := range steps {
			times[i] = of(&steps[i])
		}
		r := Row{Name: name, Spread: SpreadOf(times[:len(steps)])}
		if agents := meanAgents(steps); agents > 0 {
			r.PerAgent = float64(r.Mean) / float64(agents)
		}
		return r
	}
	s.Whole = row("Whole step", steps, func(step *Step) time.Duration { return step.Total })
	if len(steps) == 0 || !steps[len(steps)-1].Detailed {
		return s
	}
	if coarse := func(step Step) bool { return !step.Detailed }; slices.ContainsFunc(steps, coarse) {
		steps = slices.DeleteFunc(slices.Clone(steps), coarse)
	}
	for i, system := range systems {
		s.Systems = append(s.Systems, row(system.Name, steps, func(step *Step) time.Duration { return step.Systems[i] }))
	}
	s.Parts = sumParts(steps)
	return s
}

// Milliseconds converts a time.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func meanAgents(steps []Step) (sum int) {
	for i := range steps {
		sum += steps[i].Agents
	}
	return sum / max(len(steps), 1)
}
