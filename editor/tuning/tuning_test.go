package tuning

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"swarmlab/editor/trial"
	"swarmlab/projects/document"
)

var (
	bite = document.ParsePath("abilities.nip.actions.0.effects.0.amount")
	rats = document.ParsePath("waves.rats.count")
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ambush is a few seconds on open ground, in which a ring of rats closes on a frail hero.
func ambush(t *testing.T) *document.Document {
	t.Helper()
	doc, err := document.LoadWith("siege", "", []string{
		"triggers={}", "waves={}", "level.pieces={}", "nav.enabled=false", "hero.passives=[]", "hero.overrides.max_health=60",
		`spawners={ring={mode="waves", shape="ring", around_hero=true, size=[5,0,5]}}`,
		`waves.rats={mix=[{archetype="rat"}], spawners=["ring"], count=30, rate=15}`,
	})
	must(t, err)
	return doc
}

func quiet(float32) {}

func TestATunedValueHoldsOnFreshSeeds(t *testing.T) {
	doc := ambush(t)
	search := Search{Bot: "novice", Key: bite, From: 0.5, To: 12, Measure: trial.WinRate(), Goal: 60, Seeds: 30}
	var mu sync.Mutex
	var most float32
	result, err := search.Run(t.Context(), doc, 0, func(done float32) {
		mu.Lock()
		defer mu.Unlock()
		most = max(most, done)
	})
	must(t, err)
	const doubt = 25 // points: nearly three standard errors of a search with 30 seeds and a check with 60, together
	if result.Answer == nil || math.Abs(result.Answer.Mean-search.Goal) > doubt || most != 1 {
		t.Fatalf("%q, with the progress at %v", result.Sentences(), most)
	}
	for _, probe := range result.Tried {
		if probe.Summary.Fights == search.Seeds && probe.FirstSeed != result.Tried[0].FirstSeed || result.Answer.FirstSeed < probe.FirstSeed+probe.Summary.Fights {
			t.Errorf("it tried %+v, and checked from the seed %d", probe, result.Answer.FirstSeed)
		}
	}
	doc, err = doc.Assign("settings.seed=5000")
	must(t, err)
	rows, err := search.sweep(result.Answer.Value, result.Answer.Value, 60).Run(t.Context(), doc, 0, quiet)
	must(t, err)
	if got := trial.SummaryOf(rows); math.Abs(got.WinRate.Mean-search.Goal) > doubt {
		t.Errorf("on other seeds again, the hero %s", got)
	}
}

func TestStrongerEnemiesNeverRaiseAWinRateBeyondItsInterval(t *testing.T) {
	doc, err := ambush(t).Assign(bite.String() + "=3")
	must(t, err)
	for _, axis := range []trial.Axis{
		{Key: bite, From: 1, To: 9, Step: 2},
		{Key: rats, From: 10, To: 70, Step: 20},
		{Key: document.ParsePath("archetypes.rat.overrides.max_health"), From: 5, To: 65, Step: 20},
	} {
		sweep := trial.Sweep{Bot: "novice", Seeds: 12}
		sweep.SetFirst(axis)
		rows, err := sweep.Run(t.Context(), doc, 0, quiet)
		must(t, err)
		summaries := trial.Summaries(rows)
		for i, weaker := range summaries {
			for _, stronger := range summaries[i+1:] {
				if stronger.WinRate.Mean > weaker.WinRate.High {
					t.Errorf("%s: at %g the hero %s, but at %g it %s", axis.Key, weaker.Value, weaker, stronger.Value, stronger)
				}
			}
		}
		if first, last := summaries[0], summaries[len(summaries)-1]; last.WinRate.High > first.WinRate.Low || last.Losses[0].KilledBy != "rat" {
			t.Errorf("%s: from a hero that %s to one that %s", axis.Key, first, last)
		}
	}
}

func TestAWholeSettingGetsAWholeAnswerForAnyMeasure(t *testing.T) {
	kills, err := trial.MeasureOf("kills")
	must(t, err)
	search := Search{Bot: "expert", Key: rats, From: 20, To: 1, Measure: kills, Goal: 7, Seeds: 1}
	result, err := search.Run(t.Context(), ambush(t), 0, quiet)
	must(t, err)
	if result.Answer == nil || result.Answer.Value != 7 || !result.Holds {
		t.Errorf("%q", result.Sentences())
	}
	search.Goal = 50
	result, err = search.Run(t.Context(), ambush(t), 0, quiet)
	must(t, err)
	if text := strings.Join(result.Sentences(), " "); result.Answer != nil || !strings.Contains(text, "20 at 20, and 1 at 1") {
		t.Errorf("a goal out of reach gave %q", text)
	}
}

func TestBisectionFindsWhereACurveMeetsTheGoal(t *testing.T) {
	slope := func(x float64) float64 { return min(max(150-20*x, 0), 100) }
	for _, c := range []struct{ from, to, goal, want float64 }{{0, 10, 60, 4.5}, {10, 0, 60, 4.5}, {0, 10, 100, 2.5}, {0, 10, 0, 7.5}, {3, 4, 70, 4}} {
		search := Search{From: c.from, To: c.to, Goal: c.goal}
		_, got, found, err := search.bisect(2, func(x float64) (Probe, error) { return Probe{Value: x, Estimate: trial.Estimate{Mean: slope(x)}}, nil })
		if !found || err != nil || math.Abs(got-c.want) > 0.01 {
			t.Errorf("%+v gave %v, %v, %v", c, got, found, err)
		}
	}
}

func TestAnAnswerThatMissesIsCorrectedAndCheckedOnOtherSeeds(t *testing.T) {
	search := Search{From: 0, To: 10, Measure: trial.WinRate(), Goal: 50, Seeds: 10}
	var skipped []int
	result, err := search.find(2, func(x float64, skip, _ int) (Probe, error) {
		mean := 100 - 10*x
		if skip == 0 {
			mean += 24 // the search's seeds are lucky
		} else {
			skipped = append(skipped, skip)
		}
		return Probe{Value: x, FirstSeed: 1 + skip, Estimate: trial.Estimate{Mean: mean, Low: mean - 10, High: mean + 10}}, nil
	})
	must(t, err)
	missed := result.Tried[len(result.Tried)-1]
	if missed.Value != 7.4 || result.Answer.Value != 5.8 || !result.Holds || !slices.Equal(skipped, []int{10, 30}) {
		t.Errorf("after %+v it answered %+v, having skipped %v seeds", missed, result.Answer, skipped)
	}
	if text := result.Sentences()[1]; !strings.Contains(text, "first found 7.4, but fresh seeds gave 26%") {
		t.Errorf("it explains the correction as %q", text)
	}
}

func TestASearchIsRefusedOrCancelled(t *testing.T) {
	doc := ambush(t)
	good := Search{Bot: "novice", Key: rats, From: 1, To: 5, Measure: trial.WinRate(), Goal: 60, Seeds: 2}
	for want, spoil := range map[string]func(*Search){
		"must differ":     func(s *Search) { s.To = 1 },
		"0 to 100%":       func(s *Search) { s.Goal = 101 },
		"finite":          func(s *Search) { s.Goal = math.NaN() },
		"whole number":    func(s *Search) { s.To = 2.5 },
		"seeds":           func(s *Search) { s.Seeds = 0 },
		"no bot":          func(s *Search) { s.Bot = "nobody" },
		"cannot be tuned": func(s *Search) { s.Key = document.SeedPath },
	} {
		search := good
		spoil(&search)
		if err := search.Check(doc); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := good.Run(ctx, doc, 1, func(float32) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}
