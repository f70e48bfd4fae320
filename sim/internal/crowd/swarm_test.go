package crowd_test

import (
	"fmt"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func TestSettingsAreSwappedLive(t *testing.T) {
	l := simtest.Start(t, simtest.Load(t, "arena", simtest.Files{"settings/small": "max_agents=10"}, simtest.NoDamage, simtest.Count(50)), nil, sim.Options{})
	l.Set("manager.settings=small")
	l.StepLogged()
	simtest.Equal(t, "population", l.Population(), 10)
}

func TestSpawningPastCapacityOrOntoNoFloor(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, "settings.max_agents=20", simtest.Count(50), simtest.BatAt("adrift", 200, 0))
	l.Until(10)
	simtest.Equal(t, "population", l.Population(), 20)
	simtest.Contains(t, "warnings", l.Warnings(), "20")
	l.Set("settings.max_agents=100")
	l.StepLogged()
	simtest.Equal(t, "population with room", l.Population(), 50)
	simtest.Same(t, "spawners with no floor", l.Frame().Census.NoFloor, "adrift")
}

func TestIdleAgentsSleepUntilWoken(t *testing.T) {
	for name, wake := range map[string]func(*simtest.Lab){
		"sight":  func(l *simtest.Lab) { l.Set(simtest.HeroAt(0, 15)) },
		"noise":  func(l *simtest.Lab) { l.Decoy(simtest.XZ(0, 3), 4) },
		"damage": func(l *simtest.Lab) { l.StepLogged(simtest.Tap("spare")) },
		"alert": func(l *simtest.Lab) {
			l.Set(simtest.GuardAt("caller", 0, -9, 180), simtest.HeroAt(0, -24))
			l.Wait(31)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := simtest.GuardArena(t, simtest.QuickDormancy, simtest.Tough, simtest.HeroAt(0, -100), simtest.GuardAt("g", 0, 0, 0), "abilities.spare.actions=[{radius=200, effects=[{effect='slash', amount=1}]}]")
			l.Until(29)
			simtest.Equal(t, "dormant before the delay", l.Mind("g").Dormant, false)
			l.Until(31)
			simtest.Equal(t, "dormant after it", l.Frame().Census.Dormant, 1)
			wake(l)
			l.StepLogged()
			simtest.Equal(t, "dormant once woken", l.Mind("g").Dormant, false)
		})
	}
}

func TestOnlyAgentsWithNothingToDoSleep(t *testing.T) {
	l := simtest.GuardArena(t, simtest.QuickDormancy, simtest.HeroAt(0, -100), simtest.BatAt("chaser", 0, 0), "behaviors.swarm.idle={enabled=true, interval=0.1}", simtest.GuardAt("idler", 20, 0, 0),
		"behaviors.spare.follow_path.enabled=true", "archetypes.spare.behavior=spare", "archetypes.spare.perception=guard", simtest.OneAgent("spare", "p", 40, 0, 0))
	l.Until(40)
	asleepAt := l.Agent("idler").Position
	l.Until(200)
	l.ExpectNear("idler", asleepAt, 0)
	simtest.Equal(t, "dormant", l.Frame().Census.Dormant, 1)
	l.Set("settings.dormancy.enabled=false")
	l.Wait(60)
	simtest.Between(t, "metres strolled once awake", l.Agent("idler").Position.Sub(asleepAt).Len(), 0.01, 2)
}

func TestGrounding(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, "level.pieces.ramp={shape='ramp', size=[8,3,16]}", "hero.position=[0,3,7.5]", "settings.grounding=false", simtest.BatAt("x", 0, -12))
	l.Until(300)
	simtest.Between(t, "distance up the ramp", l.Agent("x").Position.Z, 3, 6)
	simtest.About(t, "height without grounding", l.Agent("x").Position.Y, 0)
	l.Set("settings.grounding=true")
	simtest.Between(t, "height with it", l.Agent("x").Position.Y, 2, 2.7)
}

func TestBodyBlockingHoldsForEveryTarget(t *testing.T) {
	for blocking, want := range map[bool]float32{true: 2.35, false: 1} {
		l := simtest.GuardArena(t, simtest.Held, "manager.max_active_targets=1", fmt.Sprint("settings.body_blocking=", blocking), simtest.BatAt("x", 41, 0), simtest.BatAt("y", -41, 0), simtest.BatAt("z", -41, 9),
			"targets.a={position=[40,0,0], radius=2}", "targets.b={position=[-40,0,0], radius=2}")
		l.StepLogged()
		simtest.About(t, "distance from the far target", l.Agent("x").Position.X-40, want)
		simtest.About(t, "distance from the near one", -40-l.Agent("y").Position.X, want)
	}
}

func TestTierFollowsTheAgentsOwnTarget(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Held, simtest.HeroAt(0, 0), simtest.TargetAt("a", 500, 0), simtest.BatAt("full", 461, 0), simtest.BatAt("reduced", 455, 0), simtest.BatAt("cheap", 400, 0))
	// The hero comes within the full distance of one, which stays loyal.
	l.Set("manager.target_switch_distance_factor=0", simtest.HeroAt(395, 0))
	l.StepLogged()
	for name, tier := range map[string]int{"full": view.TierFull, "reduced": view.TierReduced, "cheap": view.TierCheap} {
		simtest.Equal(t, name, l.Mind(name).Tier, tier)
	}
	l.Set("settings.lod.enabled=false")
	l.StepLogged()
	simtest.Equal(t, "without LOD", l.Mind("cheap").Tier, view.TierFull)
}

func TestCheapAgentsSteerInTurns(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Count(800), simtest.HeroAt(500, 0), "behaviors.swarm.personal_space.enabled=false")
	for tick := 1; tick <= 8; tick++ {
		l.StepLogged()
		steered := 0
		for _, g := range l.Glimpse(nil, geom.Vec3{}, 100, 800, 0) {
			if g.Desired != (geom.Vec2{}) {
				steered++
			}
		}
		simtest.Equal(t, "agents that have steered", steered, 100*tick)
	}
}

func TestIdleMotionStrollsAndPausesNearHome(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoHero, simtest.BatAt("x", 10, 0), "spawners.x.shape=box", "spawners.x.size=[4,0,4]", "behaviors.swarm.idle={enabled=true, weight=0.25, interval=1}")
	pauses, fastest := 0, float32(0)
	for range 120 {
		l.Wait(30)
		speed := l.Mind("x").Velocity.Len()
		fastest = max(fastest, speed)
		if speed == 0 {
			pauses++
		}
		l.ExpectNear("x", simtest.XZ(10, 0), 4.5)
	}
	simtest.About(t, "top pace", fastest, 1)
	simtest.Between(t, "pauses", pauses, 20, 80)
}

func TestPassesAreWeightedAndClamped(t *testing.T) {
	for setting, want := range map[string]float32{"weight=0.5": 2, "weight=4": 4, "enabled=false": 0} {
		l := simtest.GuardArena(t, simtest.BatAt("x", 30, 0), "behaviors.swarm.approach."+setting)
		l.Until(60)
		simtest.About(t, "speed with "+setting, l.Mind("x").Velocity.Len(), want)
	}
}

func TestMovementLimits(t *testing.T) {
	after := func(ticks int, setting string) *view.Mind {
		l := simtest.GuardArena(t, simtest.BatAt("x", -30, 0), "movements.flutter."+setting)
		l.Until(ticks)
		return l.Mind("x")
	}
	simtest.About(t, "speed after accelerating for a second", after(60, "acceleration=1").Velocity.Len(), 1)
	simtest.Between(t, "speed after responding for a second", after(60, "steering_response=1").Velocity.Len(), 2.4, 2.7)
	simtest.Between(t, "yaw after turning for a second", after(60, "turn_rate=30").Facing.Yaw(), 29, 31)

	l := simtest.GuardArena(t, simtest.BatAt("x", -30, 0), "movements.flutter.braking=1")
	l.Until(60)
	l.Set(simtest.Held)
	l.Wait(60)
	simtest.About(t, "speed after braking for a second", l.Mind("x").Velocity.Len(), 3)

	// Inside the stand-off a bat backs away from where it is headed.
	for blend, want := range map[int]float32{0: -1, 1: 1} {
		l = simtest.GuardArena(t, simtest.BatAt("x", -2, 0), "behaviors.swarm.approach.stand_off=20", fmt.Sprint("movements.flutter.facing_blend=", blend))
		l.Until(90)
		simtest.About(t, "facing toward the hero", l.Mind("x").Facing.X, want)
	}
}

func TestOnlyTheNearestFewAttackEachTarget(t *testing.T) {
	l := simtest.GuardArena(t, simtest.HeroAt(-20, 0), "archetypes.spare.attributes=['hero']", "targets.a={position=[20,0,0], archetype='spare'}", simtest.Count(40),
		"behaviors.swarm.approach={stand_off=2, max_attackers=3, wait_distance=3}")
	l.Until(600)
	for _, center := range []geom.Vec3{simtest.XZ(-20, 0), simtest.XZ(20, 0)} {
		simtest.Equal(t, "bats at the stand-off", len(l.Glimpse(nil, center, 2.5, 100, 0)), 3)
		simtest.Equal(t, "bats inside the waiting ring", len(l.Glimpse(nil, center, 4.3, 100, 0)), 3)
	}
	l.Set("archetypes.bat.abilities=['bite']", "abilities.bite.range=12", "abilities.bite.actions.0.radius=12")
	l.Wait(30)
	simtest.Equal(t, "damage from one bite each, with all in range", l.Totals().DamageTaken, 2*3*2)
}

func TestVisualsChangeOnlyTheFrame(t *testing.T) {
	plain := simtest.GuardArena(t, simtest.GuardAt("g", 5, 5, 0))
	l := simtest.GuardArena(t, simtest.GuardAt("g", 5, 5, 0), "visuals={model='walker', reserve=5000, interpolation='"+def.Extrapolate+"'}")
	frame := l.Frame()
	simtest.Equal(t, "hash", l.Hash(), plain.Hash())
	simtest.Equal(t, "fallback model", frame.Kinds[frame.Actors[0].Kind].Model, "walker")
	simtest.Between(t, "room for actors", cap(frame.Actors), 5000, 7000)
	l.Set("settings.max_agents=100")
	simtest.Between(t, "room under a lower capacity", cap(l.Frame().Actors), 100, 140)
}
