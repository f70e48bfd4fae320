package targeting_test

import (
	"fmt"
	"slices"
	"testing"

	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/nav"
	"swarmlab/sim/view"
)

func TestTargetsNearestTheSwarmAreActiveAndHaveFields(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, simtest.Held, "manager.max_active_targets=2", simtest.HeroAt(-25, 0), simtest.TargetAt("a", 0, 0), simtest.TargetAt("b", 10, 0), simtest.TargetAt("c", 25, 0),
		simtest.BatAt("x", 12, 5), simtest.BatAt("y", 26, 5))
	l.Wait(4)
	simtest.Equal(t, "active", l.ActiveTargets(), "b c")
	for name, active := range map[string]bool{"hero": false, "a": false, "b": true, "c": true} {
		surface, field := l.Navigation(name)
		simtest.Equal(t, name+" has a field", field != nil, active)
		if field != nil {
			simtest.Equal(t, "goal of "+name, field.Goal(), surface.Locate(l.Inspect(l.Placed("targets", name)).Position))
		}
	}
	l.Expect("x", "chasing b")
	l.Expect("y", "chasing c")
	l.Set("manager.max_active_targets=1")
	l.StepLogged()
	l.Expect("x", "chasing c")
}

func TestActiveTargetIsSticky(t *testing.T) {
	for _, c := range []struct {
		factor, rival float32
		want          string
	}{{0.8, 8.1, "a"}, {0.8, 7.9, "b"}, {1, 9.9, "b"}} {
		l := simtest.GuardArena(t, simtest.NoHero, simtest.Held, "manager.max_active_targets=1", fmt.Sprint("manager.active_swap_distance_factor=", c.factor),
			simtest.BatAt("x", 0, 0), simtest.TargetAt("a", 10, 0), simtest.TargetAt("b", -20, 0))
		l.Set(simtest.TargetAt("b", -c.rival, 0))
		l.StepLogged()
		simtest.Equal(t, fmt.Sprint(c), l.ActiveTargets(), c.want)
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
			l := simtest.GuardArena(t, simtest.NoHero, simtest.Held, "manager.retarget_interval=2", simtest.BatAt("x", 0, 0), simtest.TargetAt("a", c.own, 0), simtest.TargetAt("b", -50, 0))
			l.Set(simtest.TargetAt("b", -c.rival, 0))
			l.StepLogged()
			l.Expect("x", "chasing "+c.atOnce)
			l.Wait(140)
			l.Expect("x", "chasing "+c.later)
		})
	}
}

func TestImmediateFactorIsClampedToTheSwitchFactor(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoHero, simtest.Held, "manager.immediate_retarget_distance_factor=1", simtest.BatAt("x", 0, 0), simtest.TargetAt("a", 20, 0), simtest.TargetAt("b", -50, 0))
	simtest.Contains(t, "warnings", l.Warnings(), "clamped to the switch factor")
	for _, c := range []struct {
		rival float32
		want  string
	}{{17, "a"}, {15, "b"}} {
		l.Set(simtest.TargetAt("b", -c.rival, 0))
		l.StepLogged()
		l.Expect("x", "chasing "+c.want)
	}
}

// switchesByTick makes a second target the better one for 1,200 bats, and counts those who turn to it in each tick.
func switchesByTick(t *testing.T, jitter float64) []int {
	l := simtest.GuardArena(t, simtest.NoHero, simtest.Held, simtest.Count(1200), fmt.Sprint("manager.retarget_interval_jitter=", jitter), simtest.TargetAt("a", 1000, 0), simtest.TargetAt("b", -2000, 0))
	l.Set(simtest.TargetAt("b", -600, 0))
	var counts []int
	for done := 0; done < 1200 && len(counts) < 200; {
		l.StepLogged()
		now := l.Frame().Targets[1].Agents
		counts, done = append(counts, now-done), now
	}
	return counts
}

func TestRetargetChecksSpreadEvenly(t *testing.T) {
	plain := switchesByTick(t, 0)
	simtest.Same(t, "switches in each tick", plain, slices.Repeat([]int{40}, 30)...)
	jittered := switchesByTick(t, 0.5)
	simtest.Between(t, "ticks until the last switch, with jitter", len(jittered), 50, 60)
	simtest.Between(t, "most switches in a tick, with jitter", slices.Max(jittered), 20, 45)
}

func TestNearlyEquidistantTargetsCauseNoThrashing(t *testing.T) {
	// Each target in turn is a little nearer to the bats.
	changes := func(settings ...string) (count int) {
		l := simtest.GuardArena(t, append(settings, simtest.NoHero, simtest.Held, simtest.BatAt("x", 0, 0), simtest.BatAt("y", 0, 1),
			"targets.a={position=[10,0,0], waypoints=[[10.4,0,0],[9.6,0,0]]}", "targets.b={position=[-10,0,0], waypoints=[[-9.6,0,0],[-10.4,0,0]]}")...)
		l.StepLogged()
		for range 600 {
			was := l.ActiveTargets() + l.Agent("x").Target
			l.StepLogged()
			if l.ActiveTargets()+l.Agent("x").Target != was {
				count++
			}
		}
		return count
	}
	simtest.Equal(t, "changes of an agent's target", changes(), 0)
	simtest.Equal(t, "changes of the active target", changes("manager.max_active_targets=1"), 0)
	simtest.Between(t, "the first without margins", changes("manager.target_switch_distance_factor=1", "manager.target_switch_min_improvement=0"), 5, 600)
	simtest.Between(t, "the second without stickiness", changes("manager.max_active_targets=1", "manager.active_swap_distance_factor=1"), 5, 600)
}

func TestTargetWalksItsWaypoints(t *testing.T) {
	for loop, want := range map[bool]float32{false: 4, true: 2} {
		l := simtest.GuardArena(t, simtest.NoHero, fmt.Sprintf("targets.a={speed=2, loop=%v, waypoints=[[4,0,0],[4,0,4]]}", loop))
		l.Until(60)
		simtest.About(t, "x after a second", l.Frame().Targets[0].Position.X, 2)
		l.Until(300)
		simtest.Between(t, "z after five", l.Frame().Targets[0].Position.Z, want-0.1, want+0.1)
	}
}

func TestDeadTargetIsLeftAndComesBack(t *testing.T) {
	l := simtest.GuardArena(t, simtest.HeroAt(-30, 0), simtest.Held, simtest.BatAt("x", 3, 0), "archetypes.bat.abilities=['bite']", "emitters.cry={attach_to='a'}",
		"archetypes.spare.attributes=['bat']", "archetypes.spare.overrides={max_health=1}", "targets.a={position=[5,0,0], archetype='spare', restart_delay=1}")
	l.StepLogged()
	simtest.Equal(t, "active in the tick of its death", l.ActiveTargets(), "hero")
	l.StepLogged()
	l.Expect("x", "chasing hero")
	l.Set("archetypes.bat.abilities=[]")
	l.Until(63)
	l.Expect("x", "chasing a")
}

func TestRemovingAChasedTarget(t *testing.T) {
	for name, edit := range map[string]func(*simtest.Lab){
		"deleted": func(l *simtest.Lab) { l.Remove("targets.a") },
		"off":     func(l *simtest.Lab) { l.Set("targets.a.enabled=false") },
	} {
		t.Run(name, func(t *testing.T) {
			l := simtest.GuardArena(t, simtest.Floor, simtest.HeroAt(-25, -25), simtest.TargetAt("a", 0, 12), simtest.BatAt("x", 5, 0), simtest.GuardAt("g", 0, 0, 0))
			l.Until(40)
			l.Expect("g", "chasing a")
			before := l.Doc
			edit(l)
			l.StepLogged()
			l.Expect("x", "chasing hero")
			l.Expect("g", "searching")
			simtest.Same(t, "notes", l.Frame().Notes, view.Note{Target: "a", Message: "a was removed while 2 agents were after it, and they have let it go"})
			l.ApplyEdit(before, nil)
			l.StepLogged()
			l.Expect("x", "chasing a")
			simtest.Same(t, "notes once it is back", l.Frame().Notes)
		})
	}
}

func TestNoTargets(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, simtest.NoHero, simtest.BatAt("x", 5, 0))
	l.Until(30)
	l.Expect("x", "idle")
	l.ExpectNear("x", simtest.XZ(5, 0), 0.01)
	simtest.Contains(t, "warnings", l.Warnings(), "there is no target")
	l.Set(simtest.TargetAt("a", 20, 0))
	l.Wait(300)
	l.ExpectNear("x", simtest.XZ(20, 0), 3)
}

func TestATargetOffTheMapStandsWhereItCanBeReached(t *testing.T) {
	const islet = "level.pieces.islet={position=[0,-0.5,40], size=[4,0.5,4]}"
	l := simtest.GuardArena(t, simtest.Floor, islet, simtest.HeroAt(0, 50), simtest.BatAt("a", 0, 0))
	l.Wait(600)
	simtest.Between(t, "the hero's z", l.HeroReport().Position.Z, 29, 30)
	l.ExpectNear("a", l.HeroReport().Position, 3.5)

	onIt := simtest.GuardArena(t, simtest.Floor, islet, simtest.HeroAt(0, 40), simtest.BatAt("a", 0, 0))
	simtest.Equal(t, "a hero on the islet", onIt.HeroReport().Position.Flat(), simtest.XZ(0, 40).Flat())
	fromIt := simtest.GuardArena(t, simtest.Floor, islet, simtest.HeroAt(0, 50), simtest.BatAt("a", 0, 40))
	simtest.Between(t, "the hero's z, with a swarm on the islet", fromIt.HeroReport().Position.Z, 41, 42)
}

func TestAStandingTargetComesBackWithItsFloor(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, simtest.HeroAt(20, 20), simtest.TargetAt("post", -20, 20))
	whole, _ := l.Navigation("")
	corner := simtest.GuardArena(t, simtest.Floor, "nav.bounds_center=[0,0,-20]", "nav.bounds_size=[10,10,10]")
	small, _ := corner.Navigation("")
	set := simtest.Compile(t, l.Doc)
	for _, surface := range []*nav.Map{small, whole} {
		l.Apply(set, surface)
		l.Wait(5)
		for _, target := range l.Frame().Targets {
			simtest.Equal(t, target.Name+" is at its start", target.Position.Z == 20, surface == whole)
		}
	}
}
