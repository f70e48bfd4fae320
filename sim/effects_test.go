package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim"
)

// withEffects is a yard in which an ability of the same name applies each effect to the hero.
func withEffects(t *testing.T, effects files, settings ...string) *lab {
	t.Helper()
	extra := files{}
	for name, text := range effects {
		extra["effects/"+name], extra["abilities/"+name] = text, selfCast(name)
	}
	return yard(t, extra, settings...)
}

// watchEffect applies the effect test in some ticks, and returns when it dealt damage and when it ended.
func watchEffect(l *lab, ticks int, applied ...int) (damaged []int, ended int) {
	for tick := range ticks {
		taken, active := l.Totals().DamageTaken, len(l.hero().Effects) > 0
		if slices.Contains(applied, tick) {
			l.step(tap("test"))
		} else {
			l.step()
		}
		if l.Totals().DamageTaken > taken {
			damaged = append(damaged, tick)
		}
		if active && len(l.hero().Effects) == 0 {
			ended = tick
		}
	}
	return damaged, ended
}

func TestReapplyingKeepsOrResetsThePeriod(t *testing.T) {
	for setting, want := range map[string][]int{
		"reset_period=false":     {60, 120, 180, 240, 300},
		"reset_period=true":      {195, 255, 315},
		"tick_on_apply=true":     {0, 60, 120, 180, 240, 300},
		"stacking='independent'": {60, 105, 120, 150, 165, 180, 195, 210, 225, 255, 270, 315},
	} {
		l := withEffects(t, files{"test": "lasts='timed'\nduration=3\nperiod=1\ndamage=1\n" + setting})
		damaged, ended := watchEffect(l, 400, 0, 45, 90, 135)
		same(t, setting, damaged, want...)
		equal(t, "end", ended, 315)
	}
}

func TestPeriodicTicksDoNotDependOnTheTickRate(t *testing.T) {
	for _, rate := range []int{10, 30, 60, 144} {
		l := withEffects(t, files{"test": "lasts='timed'\nduration=3\nperiod=0.1\ndamage=1"}, fmt.Sprint("settings.tick_rate=", rate))
		damaged, _ := watchEffect(l, 4*rate, 0)
		equal(t, fmt.Sprint("ticks at ", rate), len(damaged), 30)
	}
}

func TestStacksStopAtTheLimitAndLeaveTheBase(t *testing.T) {
	l := withEffects(t, files{"test": "lasts='timed'\nduration=5\nstack_limit=3\nmodifiers=[{attribute='aura_radius', amount=0.1}]"})
	for second := range 10 {
		l.at(second*60, tap("test"))
	}
	l.until(14 * 60)
	equal(t, "stacks", l.hero().Effects[0].Stacks, 3)
	about(t, "value", l.value("aura_radius"), 4.3)
	l.step()
	equal(t, "value at 14 s", l.value("aura_radius"), 4)
}

func TestDurationIsRefreshedOnlyIfAsked(t *testing.T) {
	_, ended := watchEffect(withEffects(t, files{"test": "lasts='timed'\nduration=1\nrefresh_duration=false"}), 200, 0, 30)
	equal(t, "end", ended, 60)
}

func TestEffectLongerThanTheTimerWheel(t *testing.T) {
	_, ended := watchEffect(withEffects(t, files{"test": "lasts='timed'\nduration=40"}), 2500, 0)
	equal(t, "end", ended, 2400)
}

func TestIndependentCopiesAreBounded(t *testing.T) {
	l := withEffects(t, files{"test": "lasts='infinite'\nstacking='independent'"})
	for range 100 {
		l.step(tap("test"))
	}
	equal(t, "copies", len(l.hero().Effects), 64)
}

func TestModifiersCombine(t *testing.T) {
	modifier := func(op, amount string) string {
		return "lasts='infinite'\nstack_limit=2\nmodifiers=[{attribute='aura_radius', op='" + op + "', amount=" + amount + "}]"
	}
	l := withEffects(t, files{
		"double": modifier("multiply", "2"), "more": modifier("add", "1"),
		"seven": modifier("override", "7"), "copy": modifier("override", "{from='source', attribute='max_mana', times=0.5}"),
	})
	var values []float32
	for _, effect := range []string{"double", "more", "double", "seven", "copy", "seven"} {
		l.step(tap(effect))
		values = append(values, l.value("aura_radius"))
	}
	same(t, "values", values, 8, 10, 20, 7, 50, 7)
}

func TestTagsAreCountedAndHierarchical(t *testing.T) {
	l := withEffects(t, files{
		"short":  "lasts='timed'\nduration=1\ngrants=['State.Burning']",
		"long":   "lasts='timed'\nduration=9\ngrants=['State.Burning']",
		"needs":  "requires=['State']\ndamage=1",
		"unless": "blocked_by=['State']\ndamage=10",
		"douse":  "removes=['State']",
	})
	l.step(tap("needs"), tap("unless"))
	equal(t, "health without the tag", l.value("health"), 390)
	l.step(tap("short"), tap("long"), tap("needs"), tap("unless"))
	equal(t, "health with it", l.value("health"), 389)
	equal(t, "count", l.hero().Tags[0].Count, 2)
	l.until(90)
	equal(t, "tags after one source has ended", l.tags(l.Hero()), "State.Burning")
	l.step(tap("douse"))
	equal(t, "tags after removal", l.tags(l.Hero()), "")
}

func TestFollowUps(t *testing.T) {
	l := withEffects(t, files{"test": "lasts='timed'\nduration=1\napplies=['cut']\non_expiry=['cut']", "cut": "damage=1"})
	damaged, _ := watchEffect(l, 90, 0)
	same(t, "damage", damaged, 0, 60)
}

func TestResistancesThenShieldsThenHealth(t *testing.T) {
	l := withEffects(t, files{"cut": "damage=40", "scorch": "damage=40\ndamage_type='Damage.Fire'"},
		"attributes.hero.shield={base=30, absorbs=['Damage.Physical']}", "attributes.hero.armour={base=0.5, resists=['Damage']}")
	var left []float32
	for _, blow := range []string{"scorch", "cut", "cut"} {
		l.step(tap(blow))
		left = append(left, l.value("shield"), l.value("health"))
	}
	same(t, "shield and health", left, 30, 380, 10, 380, 0, 370)
}

func TestHeldEffectEndsWithItsOwnCast(t *testing.T) {
	l := yard(t, files{
		"effects/guard":   "lasts='infinite'\ngrants=['Guard']",
		"abilities/one":   "ends='release'\nholds=['guard']",
		"abilities/other": "ends='release'\nholds=['guard']",
	})
	l.step(press("one"), press("other"))
	l.step(release("other"))
	equal(t, "tags while one cast is left", l.tags(l.Hero()), "Guard")
	l.step(release("one"))
	equal(t, "tags", l.tags(l.Hero()), "")
}

func TestActorKeptAliveByAnOverrideDiesWithoutIt(t *testing.T) {
	l := yard(t, files{"effects/doom": "damage=999", "abilities/doom": selfCast("doom")}, peace)
	l.at(1, tap("doom"))
	l.until(5)
	l.set("hero.passives=[]")
	l.step()
	same(t, "deaths", l.ticks(sim.Deaths, "hero"), 5)
}

func TestRefusalsGiveTheirReason(t *testing.T) {
	l := yard(t, files{"abilities/test": "requires=['State.Overcharged']"})
	l.step(tap("test"), tap("cataclysm"), tap("cataclysm"), tap("firestorm"), tap("barrage"), tap("nothing"))
	var reasons []string
	for _, e := range l.log {
		if e.Kind == sim.AbilityRefused {
			reasons = append(reasons, e.Reason)
		}
	}
	equal(t, "reasons", strings.Join(reasons, "; "),
		"requires State.Overcharged; on cooldown for 12.00 s more; costs 40 mana, and the owner has 20; there is no such ability")
}
