package sim_test

import (
	"fmt"
	"testing"
	"time"

	"swarmlab/sim"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

// BenchmarkNoProfile times the systems that agents with no profile and one target should not pay for.
func BenchmarkNoProfile(b *testing.B) {
	const agents = 100_000
	systems, last := sim.Systems(), time.Now()
	spent := make([]time.Duration, len(systems))
	l := simtest.Start(b, simtest.Load(b, "arena", nil, simtest.Count(agents)), nil, sim.Options{Workers: 1, AfterSystem: func(system int) {
		now := time.Now()
		spent[system], last = spent[system]+now.Sub(last), now
	}})
	l.Until(10)
	clear(spent)
	for b.Loop() {
		l.Step()
	}
	for i, system := range systems {
		if system.Name == "Perception" || system.Name == "Retargeting" {
			b.ReportMetric(float64(spent[i])/float64(b.N*agents), system.Name+"-ns/agent")
		}
	}
}

// BenchmarkSight steps a crowd with a profile and one without in turn, on a level of walls 20 m apart.
func BenchmarkSight(b *testing.B) {
	const agents = 100_000
	scene := fmt.Sprintf(`nav={enabled=true, cell_size=1}
spawners.main={archetype='bat', count=%d, shape='box', size=[320,0,320]}
level.pieces.floor={position=[0,-0.5,0], size=[330,0.5,330]}
level.pieces.walls={shape='group'}`, agents)
	for i := range 256 {
		length := float32(1 + (i+i/16)%2*7)
		scene += fmt.Sprintf("\nlevel.pieces.w%d={parent='walls', layer='wall', position=[%d,0,%d], size=[%v,3,%v]}", i, i%16*20-150, i/16*20-150, length, 9-length)
	}
	level := simtest.Files{"scenes/arena": scene}
	const farSight = "perceptions.guard.sight={range=500, field_of_view=360}"
	for _, c := range []struct {
		name     string
		settings []string
	}{
		{"unaware", nil},
		{"chasing", []string{farSight, "level.pieces.walls.position=[0,-2.2,0]"}}, // they see over the walls
		// Every agent is in range, and most are behind a wall.
		{"far_sight", []string{farSight}},
		// A noise keeps them all after the hero: by sight, by following or by searching.
		{"hunting", []string{farSight, "emitters.horn={attach_to='hero', radius=500, trigger='repeating'}"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			plain := simtest.StartBaked(b, simtest.Load(b, "arena", level, c.settings...), sim.Options{Workers: 1})
			l := simtest.Start(b, simtest.Load(b, "arena", level, append(c.settings, "archetypes.bat.perception=guard")...), plain.Surface, sim.Options{Workers: 1})
			plain.Until(40)
			l.Until(40)
			var with, without time.Duration
			for b.Loop() {
				began := time.Now()
				plain.Step()
				between := time.Now()
				l.Step()
				with, without = with+time.Since(between), without+between.Sub(began)
			}
			b.ReportMetric(float64(with)/float64(b.N*agents), "ns/agent")
			b.ReportMetric(float64(with)/float64(without), "×no-profile")
			b.ReportMetric(float64(l.Frame().Census.ByState[view.Chasing]), "chasing")
			b.ReportMetric(float64(l.Frame().Census.ByState[view.Following]), "following")
		})
	}
}
