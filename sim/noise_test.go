package sim_test

import (
	"math"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

const bell = "emitters.bell={position=[0,0,0]}"

func TestNoiseReachesGuardsWithinItsRadius(t *testing.T) {
	l := stage(t, noHero, bell, guardAt("near", 24, 0, 0), guardAt("far", -26, 0, 0), batAt("deaf", 0, 20))
	equal(t, "reached", l.Emit("bell", nil), 1)
	equal(t, "count shown", l.frame().Emitters[0].Reached, 1)
	l.wait(420)
	l.expect("near", "searching")
	l.expectNear("near", xz(0, 0), 1)
	l.expect("far", "unaware")

	elsewhere := xz(-40, 0)
	equal(t, "reached from a given place", l.Emit("bell", &elsewhere), 1)
	equal(t, "spot", l.mind("far").Spot, elsewhere)
}

func TestHearersStayWithoutSearching(t *testing.T) {
	l := stage(t, noHero, noSearch, bell, guardAt("g", 20, 0, 0))
	l.Emit("bell", nil)
	l.wait(200)
	l.expect("g", "lost")
	l.expectNear("g", xz(20, 0), 4)
}

func TestWeakNoiseIsForgottenSooner(t *testing.T) {
	l := stage(t, noHero, bell, "emitters.bell.strength=0.25", guardAt("g", 20, 0, 0))
	l.Emit("bell", nil)
	about(t, "awareness", l.agent("g").Awareness, 0.25)
	l.until(118)
	l.expect("g", "searching")
	l.until(122)
	l.expect("g", "unaware")
}

func TestWallsAndNoise(t *testing.T) {
	scene := []string{
		noHero, bell, guardAt("open", 0, -6, 0), guardAt("round", 0, 6, 0), wallAt("screen", 0, 3, 12, 1),
		guardAt("long_way", -12, 0, 0), wallAt("long", -9, 0, 1, 40), guardAt("sealed", 14, 0, 0), wallAt("divide", 11, 0, 1, 62),
	}
	for mode, want := range map[string][4]float32{"none": {1, 1, 1, 1}, def.Blocked: {1, 0, 0, 0}, def.AroundCorners: {0.78, 0.42, 0, 0}} {
		l := stage(t, append(scene, floor, "emitters.bell.wall_occlusion="+mode)...)
		l.Emit("bell", nil)
		for i, name := range []string{"open", "round", "long_way", "sealed"} {
			between(t, mode+": awareness of "+name, l.agent(name).Awareness, want[i]*0.85, want[i]*1.05)
		}
		equal(t, mode+": reached with no bake", stage(t, append(scene, "emitters.bell.wall_occlusion="+mode)...).Emit("bell", nil), 4)
	}
}

func TestWhomANoiseTellsOf(t *testing.T) {
	for emitter, want := range map[string]struct {
		state string
		spot  geom.Vec3
	}{
		"position=[1,0,0]":                 {"searching", xz(1, 0)},
		"position=[1,0,0], attach_to='a'":  {"searching a", xz(11, 0)},
		"attract_to='hero'":                {"searching hero", xz(0, 0)},
		"attach_to='a', attract_to='hero'": {"searching hero", xz(10, 0)},
	} {
		l := stage(t, blind, heroAt(0, 20), targetAt("a", 10, 0), guardAt("g", 0, -5, 0), "emitters.bell={"+emitter+"}")
		l.step(def.Input{Emit: "bell"})
		l.expect("g", want.state)
		equal(t, emitter, l.mind("g").Spot, want.spot)
	}
}

func TestBusyGuardLooksIntoADecoyAfterForgetting(t *testing.T) {
	l := stage(t, heroAt(0, 10), guardAt("g", 0, 0, 0), bell, "emitters.bell.position=[-10,0,0]")
	l.until(40)
	l.Emit("bell", nil)
	l.step()
	l.expect("g", "chasing hero")
	l.set(heroAt(0, 100))
	l.wait(470)
	l.expectNear("g", xz(0, 10), 1)
	l.wait(300)
	l.expect("g", "searching")
	l.expectNear("g", xz(-10, 0), 1)
}

func TestTriggers(t *testing.T) {
	for emitter, want := range map[string][]int{
		"trigger='manual'":    nil,
		"trigger='on_enable'": {0, 210},
		"trigger='repeating'": {0, 180, 360},
		"trigger='repeating', repeat_every=0.1, min_interval=3": {0, 180, 360},
	} {
		l := stage(t, "emitters.bell={"+emitter+"}")
		l.until(200)
		l.set("emitters.bell.enabled=false")
		l.until(210)
		l.set("emitters.bell.enabled=true")
		l.until(400)
		same(t, emitter, l.ticks(sim.Noise, "bell"), want...)
	}
}

func TestRefusedNoiseChangesNothing(t *testing.T) {
	l := stage(t, noHero, bell, "emitters.off={enabled=false}", guardAt("g", 20, 0, 0))
	l.Emit("bell", nil)
	l.until(13)
	l.step(def.Input{Emit: "bell"})
	hash, nowhere := l.Hash(), xz(float32(math.NaN()), 0)
	for _, name := range []string{"bell", "off", "unknown"} {
		equal(t, name, l.Emit(name, nil), 0)
	}
	equal(t, "hash", l.Hash(), hash)
	l.step()
	hash = l.Hash()
	equal(t, "reached from no place", l.Emit("bell", &nowhere)+l.decoy(nowhere, 50)+l.decoy(xz(0, 0), nowhere.X), 0)
	equal(t, "hash after that", l.Hash(), hash)
	equal(t, "reached after the interval", l.Emit("bell", nil), 1)
	l.step()
	same(t, "noises", l.ticks(sim.Noise, "bell"), 0, 15)
}

func TestAbilitiesAndNotifiesMakeNoise(t *testing.T) {
	for ability, want := range map[string]struct {
		state string
		spot  geom.Vec3
	}{
		"actions=[{noise=12}]":               {"searching hero", xz(0, 0)},
		"actions=[{noise=12, shape='self'}]": {"searching hero", xz(0, 0)},
		"actions=[{noise=12, origin='aim'}]": {"searching", xz(5, 5)},
		"actions=[{noise=9}]":                {"unaware", xz(0, 0)},
		"montages=['cast']":                  {"searching hero", xz(0, 0)},
	} {
		l := stage(t, blind, guardAt("g", 10, 0, 0), "abilities.spare.ends=event", "abilities.spare."+ability, "montages.cast.notifies.step={time=0.1, noise=12}")
		l.step(aim(xz(5, 5)), tap("spare"))
		l.wait(10)
		l.expect("g", want.state)
		equal(t, ability, l.mind("g").Spot, want.spot)
	}
}

func TestWindowMakesNoiseOnOpening(t *testing.T) {
	l := stage(t, blind, guardAt("g", 10, 0, 0),
		"abilities.spare.ends=event", "abilities.spare.montages=['cast']", "montages.cast.windows.step={start=0.1, end=0.2, noise=50}")
	l.step(tap("spare"))
	l.wait(20)
	l.expect("g", "searching hero")
	same(t, "noises", l.events(sim.Noise, "step"), sim.Event{Tick: 6, Kind: sim.Noise, Name: "step", Count: 1})
}
