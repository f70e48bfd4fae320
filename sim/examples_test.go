package sim_test

import (
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/view"
)

func TestStealthTake(t *testing.T) {
	l := baked(t, load(t, "stealth", nil), sim.Options{})
	allUnaware := func(when string) {
		t.Helper()
		equal(t, "unaware guards "+when, l.frame().Census.ByState[view.Unaware], 13)
	}
	nearest := float32(100)
	for l.Tick() < 260 {
		l.play("sneak", l.Tick()+1)
		nearest = min(nearest, l.agent("sentry").Position.Sub(l.hero().Position).Len())
		allUnaware("while sneaking")
	}
	between(t, "metres behind the sentry", nearest, 1, 4)

	l.play("sneak", 320)
	l.expect("watchman", "chasing hero")

	l.play("sneak", 460)
	l.expect("watchman", "searching hero")
	lastSeen := l.mind("watchman").Spot

	l.play("sneak", 700)
	l.expect("watchman", "searching hero")
	l.expectNear("watchman", lastSeen, 1)
	between(t, "metres from there to the hero", l.hero().Position.Sub(lastSeen).Len(), 8, 20)
	l.play("sneak", 980)
	allUnaware("after the search")

	post := l.agent("hall_door").Position
	l.play("sneak", 1020)
	l.expect("hall_door", "searching")
	l.play("sneak", 1150)
	between(t, "metres drawn from the door", l.agent("hall_door").Position.Sub(post).Len(), 3, 10)
	between(t, "the hero's x, inside the hall", l.hero().Position.X, 0, 10.5)
	equal(t, "chasing", l.frame().Census.ByState[view.Chasing], 0)
	equal(t, "damage taken", l.Totals().DamageTaken, 0)
	between(t, "guards that hear the bell", l.Emit("bell", nil), 8, 13)
}

func TestStealthStartIsSafe(t *testing.T) {
	l := baked(t, load(t, "stealth", nil), sim.Options{})
	for l.Tick() < 3600 {
		l.wait(20)
		equal(t, "unaware guards", l.frame().Census.ByState[view.Unaware], 13)
	}
}

func TestEscortTake(t *testing.T) {
	l := baked(t, load(t, "escort", nil), sim.Options{})
	sets := map[string]bool{}
	for l.Tick() < 900 {
		l.play("convoy", l.Tick()+30)
		l.checkFooting()
		sets[l.activeTargets()] = true
	}
	between(t, "active sets", len(sets), 2, 8)
	equal(t, "targets", len(l.frame().Targets), 6)
	between(t, "kills", l.Totals().Kills, 40, 1000)
	between(t, "damage taken", l.Totals().DamageTaken, 1, 1500)
}
