package document

import (
	"fmt"
	"slices"
	"testing"

	"swarmlab/projects/schema"
)

func TestBadAssignmentsNameTheCause(t *testing.T) {
	arena := must(t)(LoadExample("arena"))
	for assignment, want := range map[string]string{
		"nav.enabled":                         "is not KEY=VALUE",
		"=1":                                  "a key is needed",
		"setings.seed=1":                      `did you mean "settings"?`,
		"settings.max_agent=1":                `did you mean "max_agents"?`,
		"settings.max_agents=4000001":         "from 1 to 4000000",
		"settings.seed=nan":                   "not nan",
		"settings.seed=1\ntick_rate=30":       "must be a whole number",
		"montages=1":                          "needs the name of one montage",
		"montages.light_d.rate=1":             `there is no montage "light_d"`,
		"montages.light_a={}":                 "is a whole file",
		"hero.speed.x=1":                      "has no parts",
		"abilities.strike.actions.5.radius=1": "has 1 items",
		`spawners." ".count=1`:                "a name cannot be empty",
		"takes.combo.input.1.tick=2":          "ticks must not go back",
	} {
		_, err := arena.Assign(assignment)
		wantError(t, err, want)
	}
}

func TestAssign(t *testing.T) {
	d := must(t)(must(t)(LoadExample("arena")).Assign(
		"spawners.west.count=100", "Spawners.Main.Count = 7", `spawners."a=b".shape=Ring`, "archetypes.bat.color=#FF0000",
		"abilities.strike.actions[1].effects[0].effect=slash", "spawners.north.waypoints.0=[1, 2, 3]", "nav.walkable_layers.1=deck"))
	if got := d.Value("spawners").Keys; !slices.Equal(got, []string{"a=b", "main", "north", "west"}) {
		t.Errorf("the spawners are %q", got)
	}
	for key, want := range map[string]string{
		"spawners.main.count": "7", `spawners."a=b".shape`: `"ring"`, "archetypes.bat.color": `"#ff0000"`,
		"abilities.strike.actions.1.effects.0.effect": `"slash"`, "spawners.north.waypoints": "[[1, 2, 3]]",
		"nav.walkable_layers": `["ground", "deck"]`,
	} {
		wantValue(t, d, key, want)
	}
}

func TestAppendKeepsATakeInOrder(t *testing.T) {
	arena := must(t)(LoadExample("arena"))
	input := Path{"takes", "combo", "input"}
	d := must(t)(arena.Append(input, schema.Table().With("tick", schema.Number(200))))
	wantValue(t, d, "takes.combo.input.6.tick", "200")
	_, err := d.SwapWithNext(input, 0)
	wantError(t, err, "ticks must not go back")
}

func TestEditingDefaultSettingsAddsAFile(t *testing.T) {
	d := must(t)(project(t, nil).Assign("settings.seed=9"))
	wantValue(t, d, "all_settings.default.seed", "9")
	wantValue(t, d, "manager.settings", `"default"`)
	wantValue(t, project(t, nil), "settings.seed", "1")
}

func TestSetRepairsAWrongValueButNeverWritesIntoOne(t *testing.T) {
	if err := problemsOf(must(t)(project(t, texts{scene: "nav.cell_size = 'big'"}).Assign("nav.cell_size=0.3"))); err != nil {
		t.Error(err)
	}
	for _, text := range []string{"spawners = 'abc'", "spawners = 3", "spawners = [1]", "[[spawners]]"} {
		_, err := project(t, texts{scene: text}).Assign("spawners.a.count=5")
		wantError(t, err, "must be a table")
	}
}

func TestEveryDefinitionCanBeRenamedOrRemoved(t *testing.T) {
	arena := must(t)(LoadExample("arena"))
	for _, table := range Tables {
		for _, name := range arena.Names(table) {
			entry := Path{table.Key, name}
			moved := Path{table.Key, "new name"}
			renamed := must(t)(arena.Rename(entry, moved.Last()))
			if err := problemsOf(renamed); err != nil || len(renamed.Users(moved)) != len(arena.Users(entry)) {
				t.Errorf("renaming %s left the users %v: %v", entry, renamed.Users(moved), err)
			}
			if !must(t)(renamed.Rename(moved, name)).SameText(arena) {
				t.Errorf("renaming %s there and back changed the text", entry)
			}
			if table == Scenes {
				continue
			}
			if err := problemsOf(must(t)(arena.Remove(entry))); err != nil {
				t.Errorf("removing %s: %v", entry, err)
			}
		}
	}
}

func TestEveryAttributeCanBeRenamedOrRemoved(t *testing.T) {
	arena := must(t)(LoadExample("arena"))
	for _, set := range arena.Names(Attributes) {
		for _, name := range arena.Value("attributes", set).Keys {
			entry := Path{"attributes", set, name}
			if err := problemsOf(must(t)(arena.Rename(entry, "renamed"))); err != nil {
				t.Errorf("renaming %s: %v", entry, err)
			}
			if err := problemsOf(must(t)(arena.Remove(entry))); err != nil {
				t.Errorf("removing %s: %v", entry, err)
			}
		}
	}
}

func TestReferencesToAnAttributeFollowItsOwnSet(t *testing.T) {
	d := project(t, texts{
		"attributes/a.toml": "health.max = 'cap'\ncap.base = 1\nmana.base = 1",
		"attributes/b.toml": "health.max = 'cap'\ncap.base = 2",
		"archetypes/a.toml": "Attributes = 'a'\noverrides = { cap = 5, mana = 6 }",
		"archetypes/b.toml": "attributes = ['b']\noverrides.cap = 5",
		"effects/e.toml":    "damage = { ATTRIBUTE = 'mana' }",
	})
	if got := fmt.Sprint(d.Users(ParsePath("attributes.a.cap"))); got != "[archetypes.a.overrides.cap attributes.a.health.max]" {
		t.Errorf("the users are %s", got)
	}
	d = must(t)(must(t)(d.Rename(ParsePath("attributes.a.cap"), "limit")).Rename(ParsePath("attributes.a.mana"), "fuel"))
	for key, want := range map[string]string{
		"attributes.a.health.max": `"limit"`, "attributes.b.health.max": `"cap"`,
		"archetypes.a.overrides": "{ fuel = 6, limit = 5 }", "archetypes.b.overrides": "{ cap = 5 }",
		"effects.e.damage": `{ from = "source", attribute = "fuel", times = 1 }`,
	} {
		wantValue(t, d, key, want)
	}
	d = must(t)(d.Remove(Path{"attributes", "a"}))
	wantValue(t, d, "archetypes.a.attributes", "[]")
	wantValue(t, d, "archetypes.a.overrides", "{}")
}

func TestDefinitionsKeepTheirIndexes(t *testing.T) {
	d := must(t)(LoadExample("arena"))
	before, _ := d.Compile()
	d = must(t)(d.Rename(Path{"Abilities", "strike"}, "a_first"))
	d = must(t)(d.Rename(ParsePath("scenes.arena.spawners.main"), "zone"))
	d = must(t)(d.Remove(Path{"abilities", "aura"}))
	d = must(t)(d.Duplicate(Path{"abilities", "bite"}, "a_copy"))
	after, problems := d.Compile()
	if after == nil {
		t.Fatal(problems)
	}
	if after.Abilities.Named("a_first").Index != before.Abilities.Named("strike").Index ||
		after.Abilities.Named("bite").Index != before.Abilities.Named("bite").Index ||
		after.Spawners.Named("zone").Index != before.Spawners.Named("main").Index {
		t.Error("an index changed")
	}
	if copied := after.Abilities.Named("a_copy").Index; int(copied) <= len(before.Abilities.Sorted) {
		t.Errorf("a new ability reuses the index %d", copied)
	}
}

func TestEntryEditsThatAreRefused(t *testing.T) {
	d := must(t)(LoadExample("arena"))
	strike := Path{"abilities", "strike"}
	failure := func(_ *Document, err error) error { return err }
	for want, err := range map[string]error{
		`"AURA" is taken`:     failure(d.Rename(strike, "AURA")),
		`"Strike" is taken`:   failure(d.Duplicate(strike, "Strike")),
		"cannot be empty":     failure(d.Rename(strike, " ")),
		"at most 80 bytes":    failure(d.Rename(strike, fmt.Sprintf("%081d", 0))),
		"UTF-8":               failure(d.Rename(strike, "\xff")),
		"has no name":         failure(d.Rename(strike.Child("actions", "0"), "x")),
		"is already there":    failure(d.Add(strike.Child("actions", "0"), schema.Table())),
		"needs the name":      failure(d.Add(nil, schema.Table())),
		"is not a list":       failure(d.Append(Path{"spawners"}, schema.Table())),
		"has no items 0 and":  failure(d.SwapWithNext(strike.Child("actions"), 0)),
		"is not a definition": failure(d.Remove(Path{"nav", "enabled"})),
		"the open scene":      failure(d.Remove(Path{"scenes", "arena"})),
	} {
		wantError(t, err, want)
	}
}

func FuzzAssignKeepsFilesSound(f *testing.F) {
	for _, seed := range []string{"spawners.w.count=5", `hero.overrides."a.b"=1`, "abilities.strike.actions[1]={ radius = [1, 2] }", "nav={}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, assignment string) {
		if d, err := project(t, texts{"abilities/strike.toml": "[[actions]]"}).Assign(assignment); err == nil && len(d.fileProblems()) > 0 {
			t.Error(d.fileProblems())
		}
	})
}

func TestAnItemOfTheDefaultSettingsCanBeRemoved(t *testing.T) {
	d, err := LoadWith("arena", "", []string{"manager.settings=''"})
	if err == nil {
		d, err = d.Remove(ParsePath("settings.obstacle_layers.0"))
	}
	if err != nil {
		t.Fatal(err)
	}
	if layers := d.Value("settings", "obstacle_layers"); len(layers.Items) > 0 {
		t.Errorf("the layers are %v", layers)
	}
}
