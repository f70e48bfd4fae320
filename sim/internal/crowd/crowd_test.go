package crowd_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func TestCrowdSettlesWithoutCrushing(t *testing.T) {
	type setup struct {
		agents, rate int
		lod          bool
	}
	setups := []setup{{2000, 60, true}, {2000, 60, false}, {2000, 30, true}, {2000, 30, false}, {20_000, 30, true}}
	if os.Getenv("SWARMLAB_LONG") != "" {
		setups = append(setups, setup{200_000, 60, true}, setup{200_000, 60, false})
	}
	for _, s := range setups {
		t.Run(fmt.Sprint(s), func(t *testing.T) {
			l := simtest.Arena(t, simtest.NoDamage, simtest.Count(max(simtest.Scaled(s.agents), 600)), fmt.Sprint("settings.tick_rate=", s.rate), fmt.Sprint("settings.lod.enabled=", s.lod))
			l.Until(10 * s.rate)
			agents := l.AgentsByID()
			t.Logf("%.2f agents a square metre within 5 m, and %.2f within 10 m", simtest.Density(agents, 2.7, 5), simtest.Density(agents, 2.7, 10))
			simtest.Between(t, "density within 5 m", simtest.Density(agents, 2.7, 5), 1, 3)
			simtest.Between(t, "density within 10 m", simtest.Density(agents, 2.7, 10), 1, 3)
			nearest, biters := float32(100), map[int]bool{}
			for _, agent := range agents {
				nearest = min(nearest, agent.Position.Len())
				if agent.Position.Len() <= 3.1 {
					biters[int(agent.Position.Flat().Yaw()+180)/45] = true
				}
			}
			simtest.Between(t, "nearest bat", nearest, 2.45, 2.8)
			simtest.Equal(t, "eighths of the circle with a bat in biting range", len(biters), 8)
		})
	}
}

func TestSettledCrowdIsStill(t *testing.T) {
	for _, rate := range []int{30, 60} {
		l := simtest.Arena(t, simtest.NoDamage, simtest.Count(200), fmt.Sprint("settings.tick_rate=", rate))
		l.Until(15 * rate)
		before := l.AgentsByID()
		for range rate {
			l.StepLogged()
			for i, agent := range l.AgentsByID() {
				if moved := agent.Position.Sub(before[i].Position).Len(); moved > 0.005 || geom.Abs(agent.Yaw-before[i].Yaw) > 0.5 {
					t.Fatalf("at %d Hz, %v became %v", rate, before[i], agent)
				}
			}
		}
	}
}

func TestCrowdFromOneSideSurroundsTheHero(t *testing.T) {
	l := simtest.Arena(t, simtest.NoDamage, simtest.Count(400), "spawners.main.center=[30,0,0]")
	l.Until(25 * 60)
	behind := 0
	for agent := range l.Agents() {
		if agent.Position.X < -1 {
			behind++
		}
	}
	simtest.Between(t, "bats on the far side", behind, 60, 220)
}

func TestAgentsOnOnePointPart(t *testing.T) {
	for _, n := range []int{2, 300} {
		for _, center := range []string{"[0,0,0]", "[20,0,0]"} {
			l := simtest.Arena(t, simtest.NoDamage, simtest.Count(n), "spawners.main.size=[0,0,0]", "spawners.main.keep_clear=0", "spawners.main.center="+center)
			l.Until(900)
			agents, closest := l.AgentsByID(), float32(100)
			for i, a := range agents {
				for _, b := range agents[:i] {
					closest = min(closest, a.Position.Sub(b.Position).Len())
				}
			}
			simtest.Between(t, fmt.Sprint("closest pair of ", n, " from ", center), closest, 0.35, 6)
		}
	}
}

func TestBodyBlockingKeepsAgentsOffARunningHero(t *testing.T) {
	l := simtest.Arena(t, simtest.NoDamage, simtest.Count(500))
	l.StepAt(200, simtest.Move(1, 0))
	for range 120 {
		l.StepLogged()
		hero := l.HeroReport().Position
		for agent := range l.Agents() {
			if distance := agent.Position.Sub(hero).Len(); distance < 0.849 {
				t.Fatalf("tick %d: a bat is %v m from the hero", l.Tick(), distance)
			}
		}
	}
}

func TestEveryTierMovesEveryTick(t *testing.T) {
	l := simtest.Arena(t, append(simtest.BatsAt(simtest.XZ(30, 0), simtest.XZ(0, 60), simtest.XZ(-200, 0)), simtest.NoDamage, simtest.Count(0))...)
	l.Until(30)
	simtest.Equal(t, "tiers", l.Frame().Census.ByTier, [view.Tiers]int{1, 1, 1})
	for range 16 {
		before := l.AgentsByID()
		l.StepLogged()
		for i, agent := range l.AgentsByID() {
			simtest.Between(t, "speed", (before[i].Position.Len()-agent.Position.Len())*60, 3.3, 4.6)
		}
	}
}

// survival returns the tick in which a hero without Unlimited Fire first dies.
func survival(l *simtest.Lab, limit int, act func()) int {
	for l.Tick() < limit && len(l.Logged(sim.Deaths, "hero")) == 0 {
		for range 30 {
			act()
		}
	}
	return append(l.Ticks(sim.Deaths, "hero"), limit)[0]
}

func TestArenaIsAFightThatCanBeLost(t *testing.T) {
	const mortal = "hero.passives=['aura','regeneration']"
	idle := simtest.Arena(t, mortal, simtest.Count(1000))
	first := idle.Hero()
	died := survival(idle, 3600, func() { idle.StepLogged() })
	simtest.Between(t, "tick of an idle hero's death", died, 300, 2400)
	idle.StepAt(died+179, simtest.Tap("strike"))
	simtest.Same(t, "refusals", idle.Reasons(sim.AbilityRefused, "strike"), fmt.Sprint(died+179, " the owner is dead"))
	idle.StepLogged()
	if idle.Hero() == first || idle.Value("health") != 400 {
		t.Errorf("after 3 s the hero is %+v", idle.HeroReport())
	}

	fighter := simtest.Arena(t, mortal, simtest.Count(1000))
	fighter.StepLogged(simtest.Press("strike"), simtest.Press("frost_nova"))
	simtest.Equal(t, "ticks that a fighting hero lasts", survival(fighter, 2*died, func() { fighter.StepLogged() }), 2*died)
}

func TestTowersExample(t *testing.T) {
	l := simtest.Start(t, simtest.Load(t, "towers", nil), nil, sim.Options{})
	pastTheTowers := map[string]map[sim.ID]bool{"walker": {}, "shielded_walker": {}}
	for l.Tick() < 120*60 {
		l.Until(l.Tick() + 30)
		for agent := range l.Agents() {
			if agent.Position.X > 20 {
				pastTheTowers[agent.Archetype][agent.ID] = true
			}
		}
	}
	survival := func(archetype string) float64 {
		through := len(pastTheTowers[archetype])
		return float64(through) / float64(through+len(l.Ticks(sim.Deaths, archetype)))
	}
	simtest.Between(t, "share of plain walkers that get through", survival("walker"), 0, 0.3)
	simtest.Between(t, "share of shielded walkers that get through", survival("shielded_walker"), max(0.1, 2*survival("walker")), 0.9)

	deaths := slices.Concat(l.Ticks(sim.Deaths, "walker"), l.Ticks(sim.Deaths, "shielded_walker"))
	shots := []string{"arrow", "lance", "seeker"}
	for i, shot := range shots {
		others := slices.Concat(l.Ticks(sim.Hits, shots[(i+1)%3]), l.Ticks(sim.Hits, shots[(i+2)%3]))
		kills := slices.DeleteFunc(l.Ticks(sim.Hits, shot), func(tick int) bool { return !slices.Contains(deaths, tick) || slices.Contains(others, tick) })
		simtest.Between(t, "kills by "+shot, len(kills), 10, 300)
	}
}
