package sim_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// peace keeps the hero and the bats from hurting each other.
const peace = "hero.passives=['unlimited_fire']"

func count(n int) string { return fmt.Sprint("spawners.main.count=", n) }

// density returns the agents a square metre between two distances from the origin.
func density(agents []sim.Agent, inner, outer float32) float32 {
	inside := 0
	for _, agent := range agents {
		if distance := agent.Position.Len(); distance < outer {
			inside++
		}
	}
	return float32(inside) / (math.Pi * (outer*outer - inner*inner))
}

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
			l := arena(t, peace, count(max(scaled(s.agents), 600)), fmt.Sprint("settings.tick_rate=", s.rate), fmt.Sprint("settings.lod.enabled=", s.lod))
			l.until(10 * s.rate)
			agents := l.agents()
			t.Logf("%.2f agents a square metre within 5 m, and %.2f within 10 m", density(agents, 2.7, 5), density(agents, 2.7, 10))
			between(t, "density within 5 m", density(agents, 2.7, 5), 1, 3)
			between(t, "density within 10 m", density(agents, 2.7, 10), 1, 3)
			nearest, biters := float32(100), map[int]bool{}
			for _, agent := range agents {
				nearest = min(nearest, agent.Position.Len())
				if agent.Position.Len() <= 3.1 {
					biters[int(agent.Position.Flat().Yaw()+180)/45] = true
				}
			}
			between(t, "nearest bat", nearest, 2.45, 2.8)
			equal(t, "eighths of the circle with a bat in biting range", len(biters), 8)
		})
	}
}

func TestSettledCrowdIsStill(t *testing.T) {
	for _, rate := range []int{30, 60} {
		l := arena(t, peace, count(200), fmt.Sprint("settings.tick_rate=", rate))
		l.until(15 * rate)
		before := l.agents()
		for range rate {
			l.step()
			for i, agent := range l.agents() {
				if moved := agent.Position.Sub(before[i].Position).Len(); moved > 0.005 || geom.Abs(agent.Yaw-before[i].Yaw) > 0.5 {
					t.Fatalf("at %d Hz, %v became %v", rate, before[i], agent)
				}
			}
		}
	}
}

func TestCrowdFromOneSideSurroundsTheHero(t *testing.T) {
	l := arena(t, peace, count(400), "spawners.main.center=[30,0,0]")
	l.until(25 * 60)
	behind := 0
	for agent := range l.Agents() {
		if agent.Position.X < -1 {
			behind++
		}
	}
	between(t, "bats on the far side", behind, 60, 220)
}

func TestAgentsOnOnePointPart(t *testing.T) {
	for _, n := range []int{2, 300} {
		for _, center := range []string{"[0,0,0]", "[20,0,0]"} {
			l := arena(t, peace, count(n), "spawners.main.size=[0,0,0]", "spawners.main.keep_clear=0", "spawners.main.center="+center)
			l.until(900)
			agents, closest := l.agents(), float32(100)
			for i, a := range agents {
				for _, b := range agents[:i] {
					closest = min(closest, a.Position.Sub(b.Position).Len())
				}
			}
			between(t, fmt.Sprint("closest pair of ", n, " from ", center), closest, 0.35, 6)
		}
	}
}

func TestBodyBlockingKeepsAgentsOffARunningHero(t *testing.T) {
	l := arena(t, peace, count(500))
	l.at(200, run(1, 0))
	for range 120 {
		l.step()
		hero := l.hero().Position
		for agent := range l.Agents() {
			if distance := agent.Position.Sub(hero).Len(); distance < 0.849 {
				t.Fatalf("tick %d: a bat is %v m from the hero", l.Tick(), distance)
			}
		}
	}
}

func TestEveryTierMovesEveryTick(t *testing.T) {
	l := arena(t, append(batsAt(xz(30, 0), xz(0, 60), xz(-200, 0)), peace, count(0))...)
	l.until(30)
	equal(t, "tiers", l.frame().Census.ByTier, [view.Tiers]int{1, 1, 1})
	for range 16 {
		before := l.agents()
		l.step()
		for i, agent := range l.agents() {
			between(t, "speed", (before[i].Position.Len()-agent.Position.Len())*60, 3.3, 4.6)
		}
	}
}

// survival returns the tick in which a hero without Unlimited Fire first dies.
func survival(l *lab, limit int, act func()) int {
	for l.Tick() < limit && len(l.events(sim.Deaths, "hero")) == 0 {
		for range 30 {
			act()
		}
	}
	return append(l.ticks(sim.Deaths, "hero"), limit)[0]
}

func TestArenaIsAFightThatCanBeLost(t *testing.T) {
	const mortal = "hero.passives=['aura','regeneration']"
	idle := arena(t, mortal, count(1000))
	first := idle.Hero()
	died := survival(idle, 3600, func() { idle.step() })
	between(t, "tick of an idle hero's death", died, 300, 2400)
	idle.at(died+179, tap("strike"))
	same(t, "refusals", idle.reasons(sim.AbilityRefused, "strike"), fmt.Sprint(died+179, " the owner is dead"))
	idle.step()
	if idle.Hero() == first || idle.value("health") != 400 {
		t.Errorf("after 3 s the hero is %+v", idle.hero())
	}

	fighter := arena(t, mortal, count(1000))
	fighter.step(press("strike"), press("frost_nova"))
	equal(t, "ticks that a fighting hero lasts", survival(fighter, 2*died, func() { fighter.step() }), 2*died)
}

func TestTowersExample(t *testing.T) {
	l := start(t, load(t, "towers", nil), nil, sim.Options{})
	pastTheTowers := map[string]map[sim.ID]bool{"walker": {}, "shielded_walker": {}}
	for l.Tick() < 120*60 {
		l.until(l.Tick() + 30)
		for agent := range l.Agents() {
			if agent.Position.X > 20 {
				pastTheTowers[agent.Archetype][agent.ID] = true
			}
		}
	}
	survival := func(archetype string) float64 {
		through := len(pastTheTowers[archetype])
		return float64(through) / float64(through+len(l.ticks(sim.Deaths, archetype)))
	}
	between(t, "share of plain walkers that get through", survival("walker"), 0, 0.3)
	between(t, "share of shielded walkers that get through", survival("shielded_walker"), max(0.1, 2*survival("walker")), 0.9)

	deaths := slices.Concat(l.ticks(sim.Deaths, "walker"), l.ticks(sim.Deaths, "shielded_walker"))
	shots := []string{"arrow", "lance", "seeker"}
	for i, shot := range shots {
		others := slices.Concat(l.ticks(sim.Hits, shots[(i+1)%3]), l.ticks(sim.Hits, shots[(i+2)%3]))
		kills := slices.DeleteFunc(l.ticks(sim.Hits, shot), func(tick int) bool { return !slices.Contains(deaths, tick) || slices.Contains(others, tick) })
		between(t, "kills by "+shot, len(kills), 10, 300)
	}
}
