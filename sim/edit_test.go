package sim_test

import (
	"slices"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/internal/simtest"
)

func TestEditReachesLivingAgents(t *testing.T) {
	l := simtest.ToughBats(t, simtest.XZ(5, 0), simtest.XZ(50, 0))
	share := l.AgentsByID()[0].Speed - 3.5
	l.StepLogged(simtest.Tap("cataclysm"))
	l.Set("movements.flutter.speed=[10,20]", "attributes.bat.max_health.base=20000")
	agents := l.AgentsByID()
	simtest.About(t, "speed", agents[0].Speed, 10+10*share)
	simtest.Same(t, "health of the wounded and the whole", []float32{agents[0].Health, agents[1].Health}, simtest.ToughHealth-90, 20000)
	l.StepLogged()
	simtest.Same(t, "edit event", l.Ticks(sim.Edit, "definitions"), 1)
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
		l := simtest.WithEffects(t, simtest.Files{"test": "lasts='timed'\nduration=3\nperiod=1\ndamage=1"})
		l.StepLogged(simtest.Tap("test"))
		l.Until(90)
		l.Set("effects.test." + edit)
		damaged, ended := simtest.WatchEffect(l, 120) // in ticks since the edit
		simtest.Same(t, edit, damaged, want.damaged...)
		simtest.Equal(t, edit+": end", ended, want.ended)
	}
}

func TestEditingAnActiveModifier(t *testing.T) {
	l := simtest.WithEffects(t, simtest.Files{"test": "lasts='infinite'\nstack_limit=3\nmodifiers=[{attribute='aura_radius'}]"})
	l.StepLogged(simtest.Tap("test"), simtest.Tap("test"), simtest.Tap("test"))
	var values []float32
	for _, edit := range []string{"modifiers.0.amount=2", "stack_limit=1", "modifiers.0.amount={from='source', attribute='max_mana'}", "lasts=instant"} {
		l.Set("effects.test." + edit)
		values = append(values, l.Value("aura_radius"))
	}
	simtest.Same(t, "values", values, 10, 6, 104, 4)
}

func TestEditingAnActiveCast(t *testing.T) {
	l := simtest.ToughBats(t, simtest.XZ(0, 5))
	l.StepLogged(simtest.Press("flamethrower"))
	l.Set("abilities.flamethrower.actions.0.effects.0.amount=100")
	l.Until(10)
	simtest.Same(t, "wounds", l.HealthLost(), 108)
	l.Set("abilities.flamethrower.actions.0.shape=line")
	l.StepLogged()
	simtest.Same(t, "end", l.Reasons(sim.AbilityEnd, "flamethrower"), "10 cancelled")
}

func TestEditingAPlayingMontage(t *testing.T) {
	for _, c := range []struct {
		editAt int
		time   string
		fires  int
	}{{10, "0.05", 10}, {10, "0.5", 30}, {20, "0.5", 15}} {
		l := simtest.QuietArena(t, nil)
		l.StepLogged(simtest.Tap("strike"))
		l.Until(c.editAt)
		l.Set("montages.light_a.notifies.hit_start.time=" + c.time)
		l.Until(60)
		simtest.Same(t, "firings", l.Ticks(sim.Notify, "hit_start"), c.fires)
	}
}

func TestWaveKeepsItsShapeAndTakesNewDamage(t *testing.T) {
	l := simtest.ToughBats(t, simtest.XZ(0, 13))
	l.StepLogged(simtest.Tap("strike"))
	l.Until(20)
	l.Set("abilities.strike.actions.0.radius=1", "abilities.strike.actions.0.effects.0.amount=7")
	l.Until(60)
	simtest.Same(t, "wounds", l.HealthLost(), 7)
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
		l := simtest.ToughBats(t, simtest.XZ(0, 9))
		l.StepLogged(simtest.Tap("strike"), simtest.Tap("frost_nova"))
		l.Until(18)
		l.Remove(entry)
		l.Until(40)
		census := l.Frame().Census
		simtest.Equal(t, entry+": tags", l.Tags(l.Hero()), want.heroTags)
		simtest.Same(t, entry+": bats, and those chilled", []int{census.Agents, census.Chilled}, want.bats, want.chill)
	}
}

func TestUndoingADeletionSpawnsAgain(t *testing.T) {
	l := simtest.ToughBats(t, simtest.XZ(0, 9))
	before := l.Doc
	l.Remove("spawners.at0")
	l.ApplyEdit(before, nil)
	l.StepLogged()
	simtest.Equal(t, "population", l.Population(), 1)
}

func TestRenamingWhatIsInUseChangesNothing(t *testing.T) {
	plain, renamed := simtest.Arena(t, simtest.Count(300)), simtest.Arena(t, simtest.Count(300))
	for _, l := range []*simtest.Lab{plain, renamed} {
		l.StepLogged(simtest.Press("strike"), simtest.Tap("barrage"), simtest.Tap("frost_nova"))
		l.Until(20)
	}
	for _, entry := range []string{"abilities.strike", "abilities.barrage", "effects.chill", "montages.light_a", "archetypes.bat", "attributes.bat"} {
		renamed.ApplyEdit(renamed.Doc.Rename(document.ParsePath(entry), entry[len(entry)-3:]))
	}
	plain.Until(200)
	renamed.Until(200)
	simtest.Equal(t, "totals", renamed.Totals(), plain.Totals())
}

func TestFewerAgentsRemovesTheFarthest(t *testing.T) {
	for _, edit := range []string{simtest.Count(100), "settings.max_agents=100"} {
		l := simtest.QuietArena(t, nil, simtest.Count(1000))
		l.StepLogged(simtest.Tap("frost_nova"))
		l.Set(edit)
		l.Until(200)
		simtest.Equal(t, edit, len(l.AgentsByID()), 100)
		simtest.Equal(t, "any far off", slices.ContainsFunc(l.AgentsByID(), func(a sim.Agent) bool { return a.Position.Len() > 7 }), false)
	}
}

func TestEditingAttributeSetsKeepsChangedValues(t *testing.T) {
	l := simtest.QuietArena(t, nil)
	l.StepLogged(simtest.Tap("cataclysm"))
	l.Set("attributes.hero.armour={base=5, absorbs=['Damage']}")
	simtest.Same(t, "mana and armour", []float32{l.Value("mana"), l.Value("armour")}, 40, 5)
	l.Remove("attributes.hero.armour")
	simtest.Equal(t, "mana", l.Value("mana"), 40)
}

func TestSwappingTheMapRegroundsEveryone(t *testing.T) {
	l := simtest.TwoRooms(t, sim.Options{}, simtest.Count(200), "nav.enabled=false")
	l.Until(200) // straight through the wall
	l.Set("nav.enabled=true")
	for range 30 {
		l.CheckFooting()
		l.StepLogged()
	}
	simtest.Same(t, "edit event", l.Ticks(sim.Edit, "map"), 200)
}
