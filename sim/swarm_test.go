package sim_test

import (
	"fmt"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

const sleepy = "settings.dormancy={enabled=true, delay=0.5}"

func TestSettingsAreSwappedLive(t *testing.T) {
	l := start(t, load(t, "arena", files{"settings/small": "max_agents=10"}, peace, count(50)), nil, sim.Options{})
	l.set("manager.settings=small")
	l.step()
	equal(t, "population", l.Population(), 10)
}

func TestSpawningPastCapacityOrOntoNoFloor(t *testing.T) {
	l := stage(t, floor, "settings.max_agents=20", count(50), batAt("adrift", 200, 0))
	l.until(10)
	equal(t, "population", l.Population(), 20)
	contains(t, "warnings", l.warnings(), "20")
	l.set("settings.max_agents=100")
	l.step()
	equal(t, "population with room", l.Population(), 50)
	same(t, "spawners with no floor", l.frame().Census.NoFloor, "adrift")
}

func TestIdleAgentsSleepUntilWoken(t *testing.T) {
	for name, wake := range map[string]func(*lab){
		"sight":  func(l *lab) { l.set(heroAt(0, 15)) },
		"noise":  func(l *lab) { l.decoy(xz(0, 3), 4) },
		"damage": func(l *lab) { l.step(tap("spare")) },
		"alert": func(l *lab) {
			l.set(guardAt("caller", 0, -9, 180), heroAt(0, -24))
			l.wait(31)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := stage(t, sleepy, tough, heroAt(0, -100), guardAt("g", 0, 0, 0), "abilities.spare.actions=[{radius=200, effects=[{effect='slash', amount=1}]}]")
			l.until(29)
			equal(t, "dormant before the delay", l.mind("g").Dormant, false)
			l.until(31)
			equal(t, "dormant after it", l.frame().Census.Dormant, 1)
			wake(l)
			l.step()
			equal(t, "dormant once woken", l.mind("g").Dormant, false)
		})
	}
}

func TestOnlyAgentsWithNothingToDoSleep(t *testing.T) {
	l := stage(t, sleepy, heroAt(0, -100), batAt("chaser", 0, 0), "behaviors.swarm.idle={enabled=true, interval=0.1}", guardAt("idler", 20, 0, 0),
		"behaviors.spare.follow_path.enabled=true", "archetypes.spare.behavior=spare", "archetypes.spare.perception=guard", one("spare", "p", 40, 0, 0))
	l.until(40)
	asleepAt := l.agent("idler").Position
	l.until(200)
	l.expectNear("idler", asleepAt, 0)
	equal(t, "dormant", l.frame().Census.Dormant, 1)
	l.set("settings.dormancy.enabled=false")
	l.wait(60)
	between(t, "metres strolled once awake", l.agent("idler").Position.Sub(asleepAt).Len(), 0.01, 2)
}

func TestGrounding(t *testing.T) {
	l := stage(t, floor, "level.pieces.ramp={shape='ramp', size=[8,3,16]}", "hero.position=[0,3,7.5]", "settings.grounding=false", batAt("x", 0, -12))
	l.until(300)
	between(t, "distance up the ramp", l.agent("x").Position.Z, 3, 6)
	about(t, "height without grounding", l.agent("x").Position.Y, 0)
	l.set("settings.grounding=true")
	between(t, "height with it", l.agent("x").Position.Y, 2, 2.7)
}

func TestBodyBlockingHoldsForEveryTarget(t *testing.T) {
	for blocking, want := range map[bool]float32{true: 2.35, false: 1} {
		l := stage(t, held, "manager.max_active_targets=1", fmt.Sprint("settings.body_blocking=", blocking), batAt("x", 41, 0), batAt("y", -41, 0), batAt("z", -41, 9),
			"targets.a={position=[40,0,0], radius=2}", "targets.b={position=[-40,0,0], radius=2}")
		l.step()
		about(t, "distance from the far target", l.agent("x").Position.X-40, want)
		about(t, "distance from the near one", -40-l.agent("y").Position.X, want)
	}
}

func TestTierFollowsTheAgentsOwnTarget(t *testing.T) {
	l := stage(t, held, heroAt(0, 0), targetAt("a", 500, 0), batAt("full", 461, 0), batAt("reduced", 455, 0), batAt("cheap", 400, 0))
	// The hero comes within the full distance of one, which stays loyal.
	l.set("manager.target_switch_distance_factor=0", heroAt(395, 0))
	l.step()
	for name, tier := range map[string]int{"full": view.TierFull, "reduced": view.TierReduced, "cheap": view.TierCheap} {
		equal(t, name, l.mind(name).Tier, tier)
	}
	l.set("settings.lod.enabled=false")
	l.step()
	equal(t, "without LOD", l.mind("cheap").Tier, view.TierFull)
}

func TestCheapAgentsSteerInTurns(t *testing.T) {
	l := stage(t, count(800), heroAt(500, 0), "behaviors.swarm.personal_space.enabled=false")
	for tick := 1; tick <= 8; tick++ {
		l.step()
		steered := 0
		for _, g := range l.Glimpse(nil, geom.Vec3{}, 100, 800, 0) {
			if g.Desired != (geom.Vec2{}) {
				steered++
			}
		}
		equal(t, "agents that have steered", steered, 100*tick)
	}
}

func TestIdleMotionStrollsAndPausesNearHome(t *testing.T) {
	l := stage(t, noHero, batAt("x", 10, 0), "spawners.x.shape=box", "spawners.x.size=[4,0,4]", "behaviors.swarm.idle={enabled=true, weight=0.25, interval=1}")
	pauses, fastest := 0, float32(0)
	for range 120 {
		l.wait(30)
		speed := l.mind("x").Velocity.Len()
		fastest = max(fastest, speed)
		if speed == 0 {
			pauses++
		}
		l.expectNear("x", xz(10, 0), 4.5)
	}
	about(t, "top pace", fastest, 1)
	between(t, "pauses", pauses, 20, 80)
}

func TestPassesAreWeightedAndClamped(t *testing.T) {
	for setting, want := range map[string]float32{"weight=0.5": 2, "weight=4": 4, "enabled=false": 0} {
		l := stage(t, batAt("x", 30, 0), "behaviors.swarm.approach."+setting)
		l.until(60)
		about(t, "speed with "+setting, l.mind("x").Velocity.Len(), want)
	}
}

func TestMovementLimits(t *testing.T) {
	after := func(ticks int, setting string) *view.Mind {
		l := stage(t, batAt("x", -30, 0), "movements.flutter."+setting)
		l.until(ticks)
		return l.mind("x")
	}
	about(t, "speed after accelerating for a second", after(60, "acceleration=1").Velocity.Len(), 1)
	between(t, "speed after responding for a second", after(60, "steering_response=1").Velocity.Len(), 2.4, 2.7)
	between(t, "yaw after turning for a second", after(60, "turn_rate=30").Facing.Yaw(), 29, 31)

	l := stage(t, batAt("x", -30, 0), "movements.flutter.braking=1")
	l.until(60)
	l.set(held)
	l.wait(60)
	about(t, "speed after braking for a second", l.mind("x").Velocity.Len(), 3)

	// Inside the stand-off a bat backs away from where it is headed.
	for blend, want := range map[int]float32{0: -1, 1: 1} {
		l = stage(t, batAt("x", -2, 0), "behaviors.swarm.approach.stand_off=20", fmt.Sprint("movements.flutter.facing_blend=", blend))
		l.until(90)
		about(t, "facing toward the hero", l.mind("x").Facing.X, want)
	}
}

func TestOnlyTheNearestFewAttackEachTarget(t *testing.T) {
	l := stage(t, heroAt(-20, 0), "archetypes.spare.attributes=['hero']", "targets.a={position=[20,0,0], archetype='spare'}", count(40),
		"behaviors.swarm.approach={stand_off=2, max_attackers=3, wait_distance=3}")
	l.until(600)
	for _, center := range []geom.Vec3{xz(-20, 0), xz(20, 0)} {
		equal(t, "bats at the stand-off", len(l.Glimpse(nil, center, 2.5, 100, 0)), 3)
		equal(t, "bats inside the waiting ring", len(l.Glimpse(nil, center, 4.3, 100, 0)), 3)
	}
	l.set("archetypes.bat.abilities=['bite']", "abilities.bite.range=12", "abilities.bite.actions.0.radius=12")
	l.wait(30)
	equal(t, "damage from one bite each, with all in range", l.Totals().DamageTaken, 2*3*2)
}

func TestVisualsChangeOnlyTheFrame(t *testing.T) {
	plain := stage(t, guardAt("g", 5, 5, 0))
	l := stage(t, guardAt("g", 5, 5, 0), "visuals={model='walker', reserve=5000, interpolation='"+def.Extrapolate+"'}")
	frame := l.frame()
	equal(t, "hash", l.Hash(), plain.Hash())
	equal(t, "fallback model", frame.Kinds[frame.Actors[0].Kind].Model, "walker")
	between(t, "room for actors", cap(frame.Actors), 5000, 7000)
	l.set("settings.max_agents=100")
	between(t, "room under a lower capacity", cap(l.frame().Actors), 100, 140)
}
