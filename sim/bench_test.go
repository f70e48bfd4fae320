package sim_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"swarmlab/sim"
	"swarmlab/sim/internal/simtest"
)

// peerCost returns DetourCrowd's nanoseconds an agent, or 0 if SWARMLAB_PEER does not name the script that runs it.
func peerCost(b *testing.B) float64 {
	script := os.Getenv("SWARMLAB_PEER")
	if script == "" {
		return 0
	}
	output, err := exec.CommandContext(b.Context(), script, "crowd", "10000").Output()
	simtest.Must(b, err)
	var result struct {
		Agents float64 `json:"agents"`
		StepMS float64 `json:"step_ms"`
	}
	simtest.Must(b, json.Unmarshal(output, &result))
	return result.StepMS * 1e6 / result.Agents
}

// runtimeClock adds up the time in the ability runtime's systems.
type runtimeClock struct {
	systems []sim.System
	last    time.Time
	total   time.Duration
}

func timedArena(b *testing.B, actors int, settings ...string) (*simtest.Lab, *runtimeClock) {
	clock := &runtimeClock{systems: sim.Systems()}
	doc := simtest.Load(b, "arena", nil, append(settings, simtest.Count(actors), simtest.NoDamage, "archetypes.bat.behavior=''")...)
	l := simtest.Start(b, doc, nil, sim.Options{Workers: 1, AfterSystem: func(system int) {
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
				l.Step(simtest.Tap("cataclysm"))
			}
			clock.total = 0
			hits := l.Totals().Hits
			for b.Loop() {
				l.Step(simtest.Tap("cataclysm"))
			}
			simtest.Equal(b, "hits", l.Totals().Hits-hits, b.N*actors)
			b.ReportMetric(float64(clock.total)/float64(b.N*actors), "ns/agent")
		})
	}
}
