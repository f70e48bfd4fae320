package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
)

// polar returns the point at a distance and a yaw from the origin.
func polar(distance, yaw float32) geom.Vec3 { return geom.Heading(yaw).Scale(distance).At(0) }

// targets is a yard with a tough bat on each point.
func targets(t *testing.T, points ...geom.Vec3) *lab {
	t.Helper()
	return yard(t, nil, append(batsAt(points...), tough)...)
}

// every returns count ticks, a stride apart, each rounded up.
func every(first int, stride float64, count int) []int {
	ticks := make([]int, count)
	for i := range ticks {
		ticks[i] = first + int(stride*float64(i)+0.999)
	}
	return ticks
}

func TestArenaActorsAndKeys(t *testing.T) {
	l := arena(t)
	equal(t, "bats", l.Population(), 2000)
	between(t, "bats a square metre", density(l.agents(), 5, 20), 0.9, 1.1)
	same(t, "health, mana and a bat's health", []float32{l.value("health"), l.value("mana"), l.agents()[0].Health}, 400, 100, 60)
	var bar []string
	for _, ability := range compile(t, l.doc).Bound {
		bar = append(bar, fmt.Sprint(ability.Name, ability.Def.Keys))
	}
	same(t, "keys", bar, "strike[mouse_left]", "firestorm[1 q]", "frost_nova[2 e]", "flamethrower[3 r]", "overcharge[4 f]",
		"cataclysm[5 space]", "barrage[6]", "chain_lightning[7]", "gravity_well[8]", "dismiss[x]")
}

func TestShowcaseUsesEveryAbility(t *testing.T) {
	l := arena(t, count(300))
	l.play("showcase", 900)
	for _, ability := range compile(t, l.doc).Bound {
		between(t, ability.Name, len(l.ticks(sim.AbilityStart, ability.Name)), 1, 3)
	}
	equal(t, "population", l.Population(), 300)
}

func TestStrikeWaves(t *testing.T) {
	for _, passives := range []string{"hero.passives=[]", peace} {
		l := targets(t, polar(13.9, 59), polar(13.9, 61), polar(14.1, 0), polar(15.4, -74), polar(15.4, 76), polar(15.6, 0), polar(16.9, 180), polar(17.1, 0))
		l.set(passives, "abilities.strike.actions.0.knockback=0")
		l.play("combo", 240)
		same(t, "wounds", l.wounds(), 102, 80, 80, 80, 50, 50, 50, 0)
	}
	l := targets(t, xz(0, 5), xz(0, 10))
	l.set("hero.overrides.mana=0")
	l.step(tap("strike"))
	l.until(100)
	same(t, "wounds of bats thrown along with the wave", l.wounds(), 22, 22)
	about(t, "thrown to", l.agents()[0].Position.Z, 7)
	equal(t, "mana from the first hit", l.value("mana"), 8)
}

func TestFirestorm(t *testing.T) {
	at := xz(0, 20)
	l := targets(t, xz(3.1, 20), xz(3.3, 20))
	l.step(aim(at), tap("firestorm"))
	meteors := l.frame().Effects
	equal(t, "meteors", len(meteors), 7)
	equal(t, "the first", meteors[0].At, at)
	for _, meteor := range meteors[1:] {
		between(t, "scatter", distance(meteor.At, at), 0.01, 8)
	}

	l = targets(t, xz(3.1, 20), xz(3.3, 20))
	l.set("abilities.firestorm.actions.0.count=1")
	l.step(aim(at), tap("firestorm"))
	l.until(50)
	same(t, "landing", l.ticks(sim.Hits, "firestorm"), 27)
	same(t, "wounds", l.wounds(), 30, 0)
	same(t, "tags", l.agents()[0].Tags, "State.Burning")
	l.until(300)
	same(t, "wounds after the burn", l.wounds(), 30+6*4, 0)
	about(t, "thrown to", l.agents()[0].Position.X, 5.1)
}

func TestFrostNova(t *testing.T) {
	l := targets(t, xz(9.9, 0), xz(10.1, 0))
	speed := l.agents()[0].Speed
	l.set(peace)
	l.step(tap("frost_nova"), tap("frost_nova"))
	about(t, "speed after two", l.agents()[0].Speed, speed*0.35)
	same(t, "tags out of reach", l.agents()[1].Tags)
	for _, c := range []struct {
		tick int
		tags string
	}{{90, "State.Chilled State.Stunned"}, {91, "State.Chilled"}, {180, "State.Chilled"}, {181, ""}} {
		l.until(c.tick)
		equal(t, fmt.Sprint("tags before tick ", c.tick), strings.Join(l.agents()[0].Tags, " "), c.tags)
	}
	equal(t, "speed afterwards", l.agents()[0].Speed, speed)
}

func TestFlamethrower(t *testing.T) {
	l := targets(t, polar(8.9, 24), polar(8.9, 26), polar(9.1, 0), polar(5, 180))
	l.step(press("flamethrower"))
	l.at(36, aim(xz(0, -1)))
	l.at(70, release("flamethrower"))
	same(t, "pulses", l.ticks(sim.Hits, "flamethrower"), every(0, 9, 8)...)
	same(t, "wounds", l.wounds(), 4*8+2*3, 0, 0, 4*8+3)
	same(t, "montage", l.reasons(sim.MontageEnd, "channel"), "70 interrupted")
}

func TestAuraAndOvercharge(t *testing.T) {
	l := targets(t, xz(3.9, 0), xz(4.1, 0), xz(6.3, 0), xz(6.5, 0))
	l.set("hero.passives=['aura']")
	l.until(59)
	same(t, "wounds", l.wounds(), 12, 0, 0, 0)
	l.step(tap("overcharge"))
	l.until(301)
	same(t, "wounds after 4 s overcharged, and one pulse more", l.wounds(), 12+96+6, 96, 96, 0)
}

func TestCataclysm(t *testing.T) {
	l := targets(t, xz(31.9, 0), xz(32.1, 0))
	l.step(tap("cataclysm"))
	same(t, "wounds", l.wounds(), 90, 0)
	between(t, "thrown to", l.agents()[0].Position.X, 32.2, 38)
}

func TestBarrage(t *testing.T) {
	l := targets(t, xz(0, 4), xz(0, 5))
	l.set("abilities.barrage.actions.0.radius=2000")
	l.step(tap("barrage"))
	equal(t, "first ring", l.frame().Census.Projectiles, 32)
	l.until(12)
	same(t, "wounds", l.wounds(), 12, 12)
	same(t, "tags", l.agents()[1].Tags, "State.Burning")
	about(t, "turn of the second ring", l.frame().Effects[32].Direction.Yaw(), 4)
	l.until(200)
	equal(t, "all rings", l.frame().Census.Projectiles, 25*32)
	same(t, "end", l.ticks(sim.AbilityEnd, "barrage"), 180)

	l = targets(t)
	l.step(tap("barrage"))
	l.at(10, tap("dismiss"))
	l.until(60)
	equal(t, "in flight after a cancel", l.frame().Census.Projectiles, 64)
}

func TestChainLightning(t *testing.T) {
	for want, points := range map[string][]geom.Vec3{
		"[30 0 30 0]": {xz(17.9, 0), xz(19.8, 0), xz(17.9, 8.9), xz(17.9, 18)},
		"[0]":         {xz(18.1, 0)},
	} {
		l := targets(t, points...)
		l.step(tap("chain_lightning"))
		equal(t, "wounds", fmt.Sprint(l.wounds()), want)
	}
	l := yard(t, nil, count(500))
	l.step(tap("chain_lightning"))
	struck := slices.DeleteFunc(l.agents(), func(a sim.Agent) bool { return a.Health != 30 || !slices.Contains(a.Tags, "State.Stunned") })
	equal(t, "victims", len(struck), 48)
}

func TestGravityWell(t *testing.T) {
	l := targets(t, xz(13.9, 30), xz(14.1, 30))
	l.step(aim(xz(0, 30)), tap("gravity_well"))
	l.at(150, aim(xz(-5, 30)))
	l.until(300)
	same(t, "pulses", l.ticks(sim.Hits, "gravity_well"), every(0, 30, 8)...)
	same(t, "wounds", l.wounds(), 48, 0)
	about(t, "pulled to", l.agents()[0].Position.X, -5)

	l = targets(t, xz(0, 20))
	l.step(tap("gravity_well"))
	l.at(10, tap("dismiss"))
	l.until(100)
	same(t, "wounds after a cancel", l.wounds(), 6)
	between(t, "pulled to", l.agents()[0].Position.Z, 18, 19.5)
}

func TestBitesRegenerationAndUnlimitedFire(t *testing.T) {
	l := targets(t, xz(3.09, 0), xz(3.11, 0))
	l.set("archetypes.bat.abilities=['bite']")
	l.at(60, tap("frost_nova"))
	l.until(151)
	same(t, "bites, held back by the stun", l.ticks(sim.Hits, "bite"), 0, 150)
	same(t, "health and mana", []float32{l.value("health"), l.value("mana")}, 396, 75)

	l.set(peace)
	l.until(400)
	l.step(tap("cataclysm"), tap("cataclysm"))
	equal(t, "free casts", len(l.ticks(sim.AbilityStart, "cataclysm")), 2)
	same(t, "held full", []float32{l.value("health"), l.value("mana")}, 400, 100)
	same(t, "bites", l.ticks(sim.Hits, "bite"), 0, 150)

	l.set("hero.passives=['regeneration']", "archetypes.bat.abilities=[]")
	l.until(l.Tick() + 16)
	same(t, "regenerated", []float32{l.value("health"), l.value("mana")}, 397.5, 77)
}

func TestHeldKeysKeepCasting(t *testing.T) {
	for ability, repeats := range map[string]bool{"firestorm": true, "frost_nova": true, "overcharge": true, "cataclysm": true, "barrage": false} {
		l := yard(t, nil, peace)
		l.step(press(ability))
		l.until(100)
		equal(t, ability+" repeats", len(l.ticks(sim.AbilityStart, ability)) > 2, repeats)
	}
}
