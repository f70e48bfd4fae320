package sim_test

import (
	"slices"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/sim"
)

func TestEditReachesLivingAgents(t *testing.T) {
	l := targets(t, xz(5, 0), xz(50, 0))
	share := l.agents()[0].Speed - 3.5
	l.step(tap("cataclysm"))
	l.set("movements.flutter.speed=[10,20]", "attributes.bat.max_health.base=20000")
	agents := l.agents()
	about(t, "speed", agents[0].Speed, 10+10*share)
	same(t, "health of the wounded and the whole", []float32{agents[0].Health, agents[1].Health}, toughHealth-90, 20000)
	l.step()
	same(t, "edit event", l.ticks(sim.Edit, "definitions"), 1)
}

func TestEditingAnActiveEffect(t *testing.T) {
	for edit, want := range map[string]struct {
		damaged []int
		ended   int
	}{
		"duration=2":       {[]int{30}, 30},
		"duration=0.1":     {nil, 0},
		"period=0.75":      {[]int{15, 60}, 90},
		"period=2":         {[]int{90}, 90},
		"lasts='infinite'": {[]int{30, 90}, 0},
	} {
		l := withEffects(t, files{"test": "lasts='timed'\nduration=3\nperiod=1\ndamage=1"})
		l.step(tap("test"))
		l.until(90)
		l.set("effects.test." + edit)
		damaged, ended := watchEffect(l, 120) // in ticks since the edit
		same(t, edit, damaged, want.damaged...)
		equal(t, edit+": end", ended, want.ended)
	}
}

func TestEditingAnActiveModifier(t *testing.T) {
	l := withEffects(t, files{"test": "lasts='infinite'\nstack_limit=3\nmodifiers=[{attribute='aura_radius'}]"})
	l.step(tap("test"), tap("test"), tap("test"))
	var values []float32
	for _, edit := range []string{"modifiers.0.amount=2", "stack_limit=1", "modifiers.0.amount={from='source', attribute='max_mana'}", "lasts=instant"} {
		l.set("effects.test." + edit)
		values = append(values, l.value("aura_radius"))
	}
	same(t, "values", values, 10, 6, 104, 4)
}

func TestEditingAnActiveCast(t *testing.T) {
	l := targets(t, xz(0, 5))
	l.step(press("flamethrower"))
	l.set("abilities.flamethrower.actions.0.effects.0.amount=100")
	l.until(10)
	same(t, "wounds", l.wounds(), 108)
	l.set("abilities.flamethrower.actions.0.shape=line")
	l.step()
	same(t, "end", l.reasons(sim.AbilityEnd, "flamethrower"), "10 cancelled")
}

func TestEditingAPlayingMontage(t *testing.T) {
	for _, c := range []struct {
		editAt int
		time   string
		fires  int
	}{{10, "0.05", 10}, {10, "0.5", 30}, {20, "0.5", 15}} {
		l := yard(t, nil)
		l.step(tap("strike"))
		l.until(c.editAt)
		l.set("montages.light_a.notifies.hit_start.time=" + c.time)
		l.until(60)
		same(t, "firings", l.ticks(sim.Notify, "hit_start"), c.fires)
	}
}

func TestWaveKeepsItsShapeAndTakesNewDamage(t *testing.T) {
	l := targets(t, xz(0, 13))
	l.step(tap("strike"))
	l.until(20)
	l.set("abilities.strike.actions.0.radius=1", "abilities.strike.actions.0.effects.0.amount=7")
	l.until(60)
	same(t, "wounds", l.wounds(), 7)
}

func TestDeletingWhatIsInUse(t *testing.T) {
	for entry, want := range map[string]struct {
		heroTags    string
		bats, chill int
	}{
		"effects.chill":    {"State.Swinging", 1, 0},
		"abilities.strike": {"", 1, 1},
		"montages.light_a": {"", 1, 1},
		"spawners.at0":     {"State.Swinging", 0, 0},
		"archetypes.bat":   {"State.Swinging", 0, 0},
		"attributes.bat":   {"State.Swinging", 1, 1},
	} {
		l := targets(t, xz(0, 9))
		l.step(tap("strike"), tap("frost_nova"))
		l.until(18)
		l.remove(entry)
		l.until(40)
		census := l.frame().Census
		equal(t, entry+": tags", l.tags(l.Hero()), want.heroTags)
		same(t, entry+": bats, and those chilled", []int{census.Agents, census.Chilled}, want.bats, want.chill)
	}
}

func TestUndoingADeletionSpawnsAgain(t *testing.T) {
	l := targets(t, xz(0, 9))
	before := l.doc
	l.remove("spawners.at0")
	l.apply(before, nil)
	l.step()
	equal(t, "population", l.Population(), 1)
}

func TestRenamingWhatIsInUseChangesNothing(t *testing.T) {
	plain, renamed := arena(t, count(300)), arena(t, count(300))
	for _, l := range []*lab{plain, renamed} {
		l.step(press("strike"), tap("barrage"), tap("frost_nova"))
		l.until(20)
	}
	for _, entry := range []string{"abilities.strike", "abilities.barrage", "effects.chill", "montages.light_a", "archetypes.bat", "attributes.bat"} {
		renamed.apply(renamed.doc.Rename(document.ParsePath(entry), entry[len(entry)-3:]))
	}
	plain.until(200)
	renamed.until(200)
	equal(t, "totals", renamed.Totals(), plain.Totals())
}

func TestFewerAgentsRemovesTheFarthest(t *testing.T) {
	for _, edit := range []string{count(100), "settings.max_agents=100"} {
		l := yard(t, nil, count(1000))
		l.step(tap("frost_nova"))
		l.set(edit)
		l.until(200)
		equal(t, edit, len(l.agents()), 100)
		equal(t, "any far off", slices.ContainsFunc(l.agents(), func(a sim.Agent) bool { return a.Position.Len() > 7 }), false)
	}
}

func TestEditingAttributeSetsKeepsChangedValues(t *testing.T) {
	l := yard(t, nil)
	l.step(tap("cataclysm"))
	l.set("attributes.hero.armour={base=5, absorbs=['Damage']}")
	same(t, "mana and armour", []float32{l.value("mana"), l.value("armour")}, 40, 5)
	l.remove("attributes.hero.armour")
	equal(t, "mana", l.value("mana"), 40)
}

func TestSwappingTheMapRegroundsEveryone(t *testing.T) {
	l := keep(t, sim.Options{}, count(200), "nav.enabled=false")
	l.until(200) // straight through the wall
	l.set("nav.enabled=true")
	for range 30 {
		l.checkFooting()
		l.step()
	}
	same(t, "edit event", l.ticks(sim.Edit, "map"), 200)
}
