package perception_test

import (
	"math"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
)

const bell = "emitters.bell={position=[0,0,0]}"

func TestNoiseReachesGuardsWithinItsRadius(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoHero, bell, simtest.GuardAt("near", 24, 0, 0), simtest.GuardAt("far", -26, 0, 0), simtest.BatAt("deaf", 0, 20))
	simtest.Equal(t, "reached", l.Emit("bell", nil), 1)
	simtest.Equal(t, "count shown", l.Frame().Emitters[0].Reached, 1)
	l.Wait(420)
	l.Expect("near", "searching")
	l.ExpectNear("near", simtest.XZ(0, 0), 1)
	l.Expect("far", "unaware")

	elsewhere := simtest.XZ(-40, 0)
	simtest.Equal(t, "reached from a given place", l.Emit("bell", &elsewhere), 1)
	simtest.Equal(t, "spot", l.Mind("far").Spot, elsewhere)
}

func TestHearersStayWithoutSearching(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoHero, simtest.NoSearch, bell, simtest.GuardAt("g", 20, 0, 0))
	l.Emit("bell", nil)
	l.Wait(200)
	l.Expect("g", "lost")
	l.ExpectNear("g", simtest.XZ(20, 0), 4)
}

func TestWeakNoiseIsForgottenSooner(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoHero, bell, "emitters.bell.strength=0.25", simtest.GuardAt("g", 20, 0, 0))
	l.Emit("bell", nil)
	simtest.About(t, "awareness", l.Agent("g").Awareness, 0.25)
	l.Until(118)
	l.Expect("g", "searching")
	l.Until(122)
	l.Expect("g", "unaware")
}

func TestWallsAndNoise(t *testing.T) {
	scene := []string{
		simtest.NoHero, bell, simtest.GuardAt("open", 0, -6, 0), simtest.GuardAt("round", 0, 6, 0), simtest.WallAt("screen", 0, 3, 12, 1),
		simtest.GuardAt("long_way", -12, 0, 0), simtest.WallAt("long", -9, 0, 1, 40), simtest.GuardAt("sealed", 14, 0, 0), simtest.WallAt("divide", 11, 0, 1, 62),
	}
	for mode, want := range map[string][4]float32{"none": {1, 1, 1, 1}, def.Blocked: {1, 0, 0, 0}, def.AroundCorners: {0.78, 0.42, 0, 0}} {
		l := simtest.GuardArena(t, append(scene, simtest.Floor, "emitters.bell.wall_occlusion="+mode)...)
		l.Emit("bell", nil)
		for i, name := range []string{"open", "round", "long_way", "sealed"} {
			simtest.Between(t, mode+": awareness of "+name, l.Agent(name).Awareness, want[i]*0.85, want[i]*1.05)
		}
		simtest.Equal(t, mode+": reached with no bake", simtest.GuardArena(t, append(scene, "emitters.bell.wall_occlusion="+mode)...).Emit("bell", nil), 4)
	}
}

func TestWhomANoiseTellsOf(t *testing.T) {
	for emitter, want := range map[string]struct {
		state string
		spot  geom.Vec3
	}{
		"position=[1,0,0]":                 {"searching", simtest.XZ(1, 0)},
		"position=[1,0,0], attach_to='a'":  {"searching a", simtest.XZ(11, 0)},
		"attract_to='hero'":                {"searching hero", simtest.XZ(0, 0)},
		"attach_to='a', attract_to='hero'": {"searching hero", simtest.XZ(10, 0)},
	} {
		l := simtest.GuardArena(t, simtest.Blind, simtest.HeroAt(0, 20), simtest.TargetAt("a", 10, 0), simtest.GuardAt("g", 0, -5, 0), "emitters.bell={"+emitter+"}")
		l.StepLogged(def.Input{Emit: "bell"})
		l.Expect("g", want.state)
		simtest.Equal(t, emitter, l.Mind("g").Spot, want.spot)
	}
}

func TestBusyGuardLooksIntoADecoyAfterForgetting(t *testing.T) {
	l := simtest.GuardArena(t, simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0), bell, "emitters.bell.position=[-10,0,0]")
	l.Until(40)
	l.Emit("bell", nil)
	l.StepLogged()
	l.Expect("g", "chasing hero")
	l.Set(simtest.HeroAt(0, 100))
	l.Wait(470)
	l.ExpectNear("g", simtest.XZ(0, 10), 1)
	l.Wait(300)
	l.Expect("g", "searching")
	l.ExpectNear("g", simtest.XZ(-10, 0), 1)
}

func TestTriggers(t *testing.T) {
	for emitter, want := range map[string][]int{
		"trigger='manual'":    nil,
		"trigger='on_enable'": {0, 210},
		"trigger='repeating'": {0, 180, 360},
		"trigger='repeating', repeat_every=0.1, min_interval=3": {0, 180, 360},
	} {
		l := simtest.GuardArena(t, "emitters.bell={"+emitter+"}")
		l.Until(200)
		l.Set("emitters.bell.enabled=false")
		l.Until(210)
		l.Set("emitters.bell.enabled=true")
		l.Until(400)
		simtest.Same(t, emitter, l.Ticks(sim.Noise, "bell"), want...)
	}
}

func TestRefusedNoiseChangesNothing(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoHero, bell, "emitters.off={enabled=false}", simtest.GuardAt("g", 20, 0, 0))
	l.Emit("bell", nil)
	l.Until(13)
	l.StepLogged(def.Input{Emit: "bell"})
	hash, nowhere := l.Hash(), simtest.XZ(float32(math.NaN()), 0)
	for _, name := range []string{"bell", "off", "unknown"} {
		simtest.Equal(t, name, l.Emit(name, nil), 0)
	}
	simtest.Equal(t, "hash", l.Hash(), hash)
	l.StepLogged()
	hash = l.Hash()
	simtest.Equal(t, "reached from no place", l.Emit("bell", &nowhere)+l.Decoy(nowhere, 50)+l.Decoy(simtest.XZ(0, 0), nowhere.X), 0)
	simtest.Equal(t, "hash after that", l.Hash(), hash)
	simtest.Equal(t, "reached after the interval", l.Emit("bell", nil), 1)
	l.StepLogged()
	simtest.Same(t, "noises", l.Ticks(sim.Noise, "bell"), 0, 15)
}

func TestAbilitiesAndNotifiesMakeNoise(t *testing.T) {
	for ability, want := range map[string]struct {
		state string
		spot  geom.Vec3
	}{
		"actions=[{noise=12}]":               {"searching hero", simtest.XZ(0, 0)},
		"actions=[{noise=12, shape='self'}]": {"searching hero", simtest.XZ(0, 0)},
		"actions=[{noise=12, origin='aim'}]": {"searching", simtest.XZ(5, 5)},
		"actions=[{noise=9}]":                {"unaware", simtest.XZ(0, 0)},
		"montages=['cast']":                  {"searching hero", simtest.XZ(0, 0)},
	} {
		l := simtest.GuardArena(t, simtest.Blind, simtest.GuardAt("g", 10, 0, 0), "abilities.spare.ends=event", "abilities.spare."+ability, "montages.cast.notifies.step={time=0.1, noise=12}")
		l.StepLogged(simtest.Aim(simtest.XZ(5, 5)), simtest.Tap("spare"))
		l.Wait(10)
		l.Expect("g", want.state)
		simtest.Equal(t, ability, l.Mind("g").Spot, want.spot)
	}
}

func TestWindowMakesNoiseOnOpening(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Blind, simtest.GuardAt("g", 10, 0, 0),
		"abilities.spare.ends=event", "abilities.spare.montages=['cast']", "montages.cast.windows.step={start=0.1, end=0.2, noise=50}")
	l.StepLogged(simtest.Tap("spare"))
	l.Wait(20)
	l.Expect("g", "searching hero")
	simtest.Same(t, "noises", l.Logged(sim.Noise, "step"), sim.Event{Tick: 6, Kind: sim.Noise, Name: "step", Count: 1})
}
