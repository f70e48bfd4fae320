package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"swarmlab/sim/nav"
	"swarmlab/sim/view"
)

func TestTargetsNearestTheSwarmAreActiveAndHaveFields(t *testing.T) {
	l := stage(t, floor, held, "manager.max_active_targets=2", heroAt(-25, 0), targetAt("a", 0, 0), targetAt("b", 10, 0), targetAt("c", 25, 0),
		batAt("x", 12, 5), batAt("y", 26, 5))
	l.wait(4)
	equal(t, "active", l.activeTargets(), "b c")
	for name, active := range map[string]bool{"hero": false, "a": false, "b": true, "c": true} {
		surface, field := l.Navigation(name)
		equal(t, name+" has a field", field != nil, active)
		if field != nil {
			equal(t, "goal of "+name, field.Goal(), surface.Locate(l.Inspect(l.Placed("targets", name)).Position))
		}
	}
	l.expect("x", "chasing b")
	l.expect("y", "chasing c")
	l.set("manager.max_active_targets=1")
	l.step()
	l.expect("x", "chasing c")
}

func TestActiveTargetIsSticky(t *testing.T) {
	for _, c := range []struct {
		factor, rival float32
		want          string
	}{{0.8, 8.1, "a"}, {0.8, 7.9, "b"}, {1, 9.9, "b"}} {
		l := stage(t, noHero, held, "manager.max_active_targets=1", fmt.Sprint("manager.active_swap_distance_factor=", c.factor),
			batAt("x", 0, 0), targetAt("a", 10, 0), targetAt("b", -20, 0))
		l.set(targetAt("b", -c.rival, 0))
		l.step()
		equal(t, fmt.Sprint(c), l.activeTargets(), c.want)
	}
}

func TestSwitchRules(t *testing.T) {
	for name, c := range map[string]struct {
		own, rival    float32
		atOnce, later string
	}{
		"over the switch factor":     {20, 16.1, "a", "a"},
		"under the switch factor":    {20, 15.9, "a", "b"},
		"too small an improvement":   {4, 3.1, "a", "a"},
		"enough of an improvement":   {4, 2.9, "a", "b"},
		"over the immediate factor":  {20, 8.1, "a", "b"},
		"under the immediate factor": {20, 7.9, "b", "b"},
	} {
		t.Run(name, func(t *testing.T) {
			l := stage(t, noHero, held, "manager.retarget_interval=2", batAt("x", 0, 0), targetAt("a", c.own, 0), targetAt("b", -50, 0))
			l.set(targetAt("b", -c.rival, 0))
			l.step()
			l.expect("x", "chasing "+c.atOnce)
			l.wait(140)
			l.expect("x", "chasing "+c.later)
		})
	}
}

func TestImmediateFactorIsClampedToTheSwitchFactor(t *testing.T) {
	l := stage(t, noHero, held, "manager.immediate_retarget_distance_factor=1", batAt("x", 0, 0), targetAt("a", 20, 0), targetAt("b", -50, 0))
	contains(t, "warnings", l.warnings(), "clamped to the switch factor")
	for _, c := range []struct {
		rival float32
		want  string
	}{{17, "a"}, {15, "b"}} {
		l.set(targetAt("b", -c.rival, 0))
		l.step()
		l.expect("x", "chasing "+c.want)
	}
}

// switchesByTick makes a second target the better one for 1,200 bats, and counts those who turn to it in each tick.
func switchesByTick(t *testing.T, jitter float64) []int {
	l := stage(t, noHero, held, count(1200), fmt.Sprint("manager.retarget_interval_jitter=", jitter), targetAt("a", 1000, 0), targetAt("b", -2000, 0))
	l.set(targetAt("b", -600, 0))
	var counts []int
	for done := 0; done < 1200 && len(counts) < 200; {
		l.step()
		now := l.frame().Targets[1].Agents
		counts, done = append(counts, now-done), now
	}
	return counts
}

func TestRetargetChecksSpreadEvenly(t *testing.T) {
	plain := switchesByTick(t, 0)
	same(t, "switches in each tick", plain, slices.Repeat([]int{40}, 30)...)
	jittered := switchesByTick(t, 0.5)
	between(t, "ticks until the last switch, with jitter", len(jittered), 50, 60)
	between(t, "most switches in a tick, with jitter", slices.Max(jittered), 20, 45)
}

func TestNearlyEquidistantTargetsCauseNoThrashing(t *testing.T) {
	// Each target in turn is a little nearer to the bats.
	changes := func(settings ...string) (count int) {
		l := stage(t, append(settings, noHero, held, batAt("x", 0, 0), batAt("y", 0, 1),
			"targets.a={position=[10,0,0], waypoints=[[10.4,0,0],[9.6,0,0]]}", "targets.b={position=[-10,0,0], waypoints=[[-9.6,0,0],[-10.4,0,0]]}")...)
		l.step()
		for range 600 {
			was := l.activeTargets() + l.agent("x").Target
			l.step()
			if l.activeTargets()+l.agent("x").Target != was {
				count++
			}
		}
		return count
	}
	equal(t, "changes of an agent's target", changes(), 0)
	equal(t, "changes of the active target", changes("manager.max_active_targets=1"), 0)
	between(t, "the first without margins", changes("manager.target_switch_distance_factor=1", "manager.target_switch_min_improvement=0"), 5, 600)
	between(t, "the second without stickiness", changes("manager.max_active_targets=1", "manager.active_swap_distance_factor=1"), 5, 600)
}

func TestTargetWalksItsWaypoints(t *testing.T) {
	for loop, want := range map[bool]float32{false: 4, true: 2} {
		l := stage(t, noHero, fmt.Sprintf("targets.a={speed=2, loop=%v, waypoints=[[4,0,0],[4,0,4]]}", loop))
		l.until(60)
		about(t, "x after a second", l.frame().Targets[0].Position.X, 2)
		l.until(300)
		between(t, "z after five", l.frame().Targets[0].Position.Z, want-0.1, want+0.1)
	}
}

func TestDeadTargetIsLeftAndComesBack(t *testing.T) {
	l := stage(t, heroAt(-30, 0), held, batAt("x", 3, 0), "archetypes.bat.abilities=['bite']", "emitters.cry={attach_to='a'}",
		"archetypes.spare.attributes=['bat']", "archetypes.spare.overrides={max_health=1}", "targets.a={position=[5,0,0], archetype='spare', restart_delay=1}")
	l.step()
	equal(t, "active in the tick of its death", l.activeTargets(), "hero")
	l.step()
	l.expect("x", "chasing hero")
	l.set("archetypes.bat.abilities=[]")
	l.until(63)
	l.expect("x", "chasing a")
}

func TestRemovingAChasedTarget(t *testing.T) {
	for name, edit := range map[string]func(*lab){
		"deleted": func(l *lab) { l.remove("targets.a") },
		"off":     func(l *lab) { l.set("targets.a.enabled=false") },
	} {
		t.Run(name, func(t *testing.T) {
			l := stage(t, floor, heroAt(-25, -25), targetAt("a", 0, 12), batAt("x", 5, 0), guardAt("g", 0, 0, 0))
			l.until(40)
			l.expect("g", "chasing a")
			before := l.doc
			edit(l)
			l.step()
			l.expect("x", "chasing hero")
			l.expect("g", "searching")
			same(t, "notes", l.frame().Notes, view.Note{Target: "a", Message: "a was removed while 2 agents were after it, and they have let it go"})
			l.apply(before, nil)
			l.step()
			l.expect("x", "chasing a")
			same(t, "notes once it is back", l.frame().Notes)
		})
	}
}

func TestNoTargets(t *testing.T) {
	l := stage(t, floor, noHero, batAt("x", 5, 0))
	l.until(30)
	l.expect("x", "idle")
	l.expectNear("x", xz(5, 0), 0.01)
	contains(t, "warnings", l.warnings(), "there is no target")
	l.set(targetAt("a", 20, 0))
	l.wait(300)
	l.expectNear("x", xz(20, 0), 3)
}

func TestATargetOffTheMapStandsWhereItCanBeReached(t *testing.T) {
	const islet = "level.pieces.islet={position=[0,-0.5,40], size=[4,0.5,4]}"
	l := stage(t, floor, islet, heroAt(0, 50), batAt("a", 0, 0))
	l.wait(600)
	between(t, "the hero's z", l.hero().Position.Z, 29, 30)
	l.expectNear("a", l.hero().Position, 3.5)

	onIt := stage(t, floor, islet, heroAt(0, 40), batAt("a", 0, 0))
	equal(t, "a hero on the islet", onIt.hero().Position.Flat(), xz(0, 40).Flat())
	fromIt := stage(t, floor, islet, heroAt(0, 50), batAt("a", 0, 40))
	between(t, "the hero's z, with a swarm on the islet", fromIt.hero().Position.Z, 41, 42)
}

func TestAStandingTargetComesBackWithItsFloor(t *testing.T) {
	l := stage(t, floor, heroAt(20, 20), targetAt("post", -20, 20))
	whole, _ := l.Navigation("")
	corner := stage(t, floor, "nav.bounds_center=[0,0,-20]", "nav.bounds_size=[10,10,10]")
	small, _ := corner.Navigation("")
	set := compile(t, l.doc)
	for _, surface := range []*nav.Map{small, whole} {
		l.Apply(set, surface)
		l.wait(5)
		for _, target := range l.frame().Targets {
			equal(t, target.Name+" is at its start", target.Position.Z == 20, surface == whole)
		}
	}
}
