package sim_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"swarmlab/sim"
)

// peerCost returns DetourCrowd's nanoseconds an agent, or 0 if SWARMLAB_PEER does not name the script that runs it.
func peerCost(b *testing.B) float64 {
	script := os.Getenv("SWARMLAB_PEER")
	if script == "" {
		return 0
	}
	output, err := exec.CommandContext(b.Context(), script, "crowd", "10000").Output()
	must(b, err)
	var result struct {
		Agents float64 `json:"agents"`
		StepMS float64 `json:"step_ms"`
	}
	must(b, json.Unmarshal(output, &result))
	return result.StepMS * 1e6 / result.Agents
}

// BenchmarkArenaStep gives the whole step's cost beside DetourCrowd's, which runs on one thread.
func BenchmarkArenaStep(b *testing.B) {
	for _, c := range []struct {
		agents, workers, from int
		lod                   bool
	}{
		{10_000, 2, 120, false}, {10_000, 2, 3600, false}, {100_000, 2, 120, false}, {1_000_000, 1, 120, false},
		{1_000_000, 2, 120, false}, {1_000_000, 2, 3600, false}, {1_000_000, 2, 120, true}, {1_000_000, 2, 3600, true},
	} {
		b.Run(fmt.Sprintf("agents=%d,lod=%v,workers=%d,from=%d", c.agents, c.lod, c.workers, c.from), func(b *testing.B) {
			l := start(b, load(b, "arena", nil, count(c.agents), fmt.Sprint("settings.lod.enabled=", c.lod)), nil, sim.Options{Workers: c.workers})
			for l.Tick() < c.from {
				l.Step()
			}
			peer := peerCost(b)
			b.ReportAllocs()
			for b.Loop() {
				l.Step()
			}
			cost := float64(b.Elapsed()) / float64(b.N*c.agents)
			b.ReportMetric(cost, "ns/agent")
			if peer = (peer + peerCost(b)) / 2; peer > 0 {
				b.ReportMetric(peer, "ns/agent-DetourCrowd")
				b.ReportMetric(peer/cost, "×cheaper")
			}
		})
	}
}

// runtimeClock adds up the time in the ability runtime's systems.
type runtimeClock struct {
	systems []sim.System
	last    time.Time
	total   time.Duration
}

func timedArena(b *testing.B, actors int, settings ...string) (*lab, *runtimeClock) {
	clock := &runtimeClock{systems: sim.Systems()}
	doc := load(b, "arena", nil, append(settings, count(actors), peace, "archetypes.bat.behavior=''")...)
	l := start(b, doc, nil, sim.Options{Workers: 1, AfterSystem: func(system int) {
		now := time.Now()
		if clock.systems[system].Abilities {
			clock.total += now.Sub(clock.last)
		}
		clock.last = now
	}})
	for l.Population() < actors || l.Tick() < 2 {
		l.Step()
	}
	clock.total = 0
	b.ReportAllocs()
	return l, clock
}

// BenchmarkIdleRuntime times the runtime alone, and within whole steps. There it
// does the same work, but a large crowd's movement has emptied the caches for it.
func BenchmarkIdleRuntime(b *testing.B) {
	for _, actors := range []int{10_000, 1_000_000} {
		b.Run(fmt.Sprint(actors), func(b *testing.B) {
			l, clock := timedArena(b, actors)
			const steps = 32
			for range steps {
				l.Step()
			}
			for b.Loop() {
				l.StepRuntime()
			}
			b.ReportMetric(float64(clock.total)/steps, "ns/op-within-a-step")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*actors), "ns/agent")
		})
	}
}

// BenchmarkInstantEffect counts all of the runtime: finding the victims, applying the effect and landing its damage.
func BenchmarkInstantEffect(b *testing.B) {
	const actors = 100_000
	for name, effect := range map[string]string{"damage": "damage=1", "modifier": "modifiers=[{attribute='health', amount=-1}]"} {
		b.Run(name, func(b *testing.B) {
			l, clock := timedArena(b, actors, "attributes.bat.max_health.base=1e7", "effects.shock.damage=0", "effects.shock."+effect,
				"abilities.cataclysm.actions=[{radius=2000, effects=[{effect='shock'}]}]")
			for l.Tick() < 34 { // past a sort of the rows
				l.Step(tap("cataclysm"))
			}
			clock.total = 0
			hits := l.Totals().Hits
			for b.Loop() {
				l.Step(tap("cataclysm"))
			}
			equal(b, "hits", l.Totals().Hits-hits, b.N*actors)
			b.ReportMetric(float64(clock.total)/float64(b.N*actors), "ns/agent")
		})
	}
}
