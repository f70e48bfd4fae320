package rules_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/examples"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
)

// pointers has a definition for each kind of pointer between them that the examples lack.
var pointers = []struct{ entry, value string }{
	{"cues.spark", `{}`},
	{"archetypes.imp", `{}`},
	{"effects.numb", `{ lasts = "timed", duration = 2, grants = ["State.Numb"] }`},
	{"effects.cleanse", `{ removes = ["State"], applies = ["numb"], cue = "spark" }`},
	{"effects.fuse", `{ lasts = "timed", duration = 1, on_expiry = ["cleanse"], period = 1, modifiers = [{ attribute = "speed", amount = 1 }] }`},
	{"abilities.stance", `{ tags = ["Stance"], holds = ["fuse"], requires = ["Nothing.Grants.This"] }`},
	{"abilities.break", `{ cancels = ["Stance"], actions = [{ first_hit_effects = [{ effect = "numb" }] }] }`},
	{"abilities.call", `{ actions = [{ summon = "imp" }] }`},
}

// numbersIn lists the key paths of the numbers in each file that is not a take.
func numbersIn(doc *document.Document) (byFile [][]document.Path) {
	for _, table := range document.Tables {
		for _, name := range doc.Names(table) {
			var paths []document.Path
			root := document.Path{table.Key, name}
			table.Schema.Walk(doc.Value(root...), nil, func(field *schema.Field, keys []string, v schema.Value) {
				if field.IsNumeric() {
					paths = append(paths, document.NumbersIn(root.Child(keys...), field, v)...)
				}
			})
			if len(paths) > 0 && table != document.Takes {
				byFile = append(byFile, paths)
			}
		}
	}
	return byFile
}

func TestRetuneEqualsCompile(t *testing.T) {
	for _, example := range examples.Names() {
		doc, _ := document.LoadExample(example)
		for _, p := range pointers {
			var err error
			if doc, err = doc.Add(document.ParsePath(p.entry), schema.ParseValue(p.value)); err != nil {
				t.Fatal(err)
			}
		}
		set, problems := doc.Compile()
		if set == nil {
			t.Fatal(problems)
		}
		random := rand.New(rand.NewPCG(1, 2))
		for _, paths := range slices.Repeat(numbersIn(doc), 2) {
			path := paths[random.IntN(len(paths))]
			old := doc.Value(path...).Number
			next, err := doc.Set(path, schema.Number([]float64{0, old + 1, old * 2}[random.IntN(3)]))
			if err != nil {
				continue
			}
			got, gotProblems := next.Recompile(doc, set, document.Clips{})
			want, wantProblems := next.Compile()
			if !reflect.DeepEqual(gotProblems, wantProblems) {
				t.Fatalf("%s, after an edit of %s, has the problems\n%v\nand not\n%v", example, path, gotProblems, wantProblems)
			}
			if !reflect.DeepEqual(rules.Comparable(got), rules.Comparable(want)) {
				t.Fatalf("%s has other rules after an edit of %s", example, path)
			}
			if got != nil {
				doc, set = next, got
			}
		}
	}
}

func TestRetuneNoticesNumbersThatReachOtherDefinitions(t *testing.T) {
	arena, _ := document.LoadExample("arena")
	set, _ := arena.Compile()
	for _, setting := range []string{"abilities.strike.actions.0.launch=3", "montages.light_a.notifies.hit_start.time=9", "montages.light_a.length=0.05"} {
		doc, err := arena.Assign(setting)
		if err != nil {
			t.Fatal(err)
		}
		got, gotProblems := doc.Recompile(arena, set, document.Clips{})
		want, wantProblems := doc.Compile()
		if !reflect.DeepEqual(gotProblems, wantProblems) || !reflect.DeepEqual(rules.Comparable(got), rules.Comparable(want)) {
			t.Errorf("%s gives other rules, or the problems %v", setting, gotProblems)
		}
	}
}

func TestRetuneSharesWhatDoesNotLeadToTheEdit(t *testing.T) {
	arena, _ := document.LoadExample("arena")
	was, _ := arena.Compile()
	doc, _ := arena.Assign("effects.burn.duration=4")
	set, _ := doc.Recompile(arena, was, document.Clips{})
	if set.Abilities.Named("bite") != was.Abilities.Named("bite") || set.Scene != was.Scene {
		t.Error("the bite or the scene was compiled again")
	}
	if burn := set.Abilities.Named("flamethrower").Actions[0].Effects[1].Effect; burn != set.Effects.Named("burn") || burn.Duration.Levels[0] != 4 {
		t.Error("the flamethrower has the old burn")
	}
}
