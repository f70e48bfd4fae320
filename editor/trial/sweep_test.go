package trial

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/sim/view"
)

func quiet(float32) {}

func TestTheShardsOfASweepJoinToItsRows(t *testing.T) {
	doc, _, _ := arena(t)
	doc, err := doc.Assign("takes.combo.ticks=20")
	must(t, err)
	sweep := Sweep{
		Take: "combo", Key: document.PopulationPath, From: 20, To: 10, Step: -10, Seeds: 2,
		Second: Axis{document.ParsePath("hero.position.x"), 0, 2, 1},
	}
	whole, err := sweep.Run(t.Context(), doc, 2, quiet)
	must(t, err)
	if len(whole) != 12 || whole[2].Value != 20 || whole[2].Value2 != 1 || whole[2].Hash == whole[0].Hash || len(Groups(whole)) != 6 {
		t.Fatalf("the rows are %+v", whole)
	}
	for _, count := range []int{1, 5, 13} {
		var joined []Row
		for index := range count {
			sweep.Shard = Shard{index + 1, count}
			rows, err := sweep.Run(t.Context(), doc, 1, quiet)
			must(t, err)
			joined = append(joined, rows...)
		}
		if !slices.Equal(joined, whole) {
			t.Errorf("%d shards gave %+v, want %+v", count, joined, whole)
		}
	}
}

func TestFightsShareABakeUnlessTheLevelVaries(t *testing.T) {
	doc, err := document.LoadWith("siege", "", []string{"takes.expert.ticks=2"})
	must(t, err)
	runner := Runner{Workers: 2}
	for _, c := range []struct {
		key   string
		bakes int
	}{{"hero.speed", 1}, {"waves.scouts.count", 1}, {"level.pieces.well.position.x", 3}} {
		_, err := runner.Run(t.Context(), &Sweep{Take: "expert", Key: document.ParsePath(c.key), From: 4, To: 5, Step: 1, Seeds: 2}, doc, quiet)
		if err != nil || runner.Bakes() != c.bakes {
			t.Errorf("after %s there are %d bakes and %v, want %d", c.key, runner.Bakes(), err, c.bakes)
		}
	}
}

func TestAFightThatCannotBePlayedFailsItsSweep(t *testing.T) {
	doc, _, _ := arena(t)
	doc, err := doc.Assign("hero.enabled=false")
	must(t, err)
	if rows, err := (&Sweep{Bot: "novice", Seeds: 2}).Run(t.Context(), doc, 2, quiet); err == nil {
		t.Errorf("a bot with no hero gave %+v", rows)
	}
}

func TestWilsonsIntervalHoldsTheTrueRate(t *testing.T) {
	for _, c := range []struct {
		wins, fights int
		low, high    float64
	}{{0, 20, 0, 16.11}, {20, 20, 83.89, 100}, {81, 263, 25.53, 36.62}, {1, 29, 0.61, 17.18}} {
		if got := Wilson(c.wins, c.fights); math.Abs(got.Low-c.low)+math.Abs(got.High-c.high) > 0.01 {
			t.Errorf("%d of %d gave %+v", c.wins, c.fights, got)
		}
	}
}

func TestAnIntervalHoldsTheTrueMeanNineteenTimesInTwenty(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	damage, err := MeasureOf("damage_taken")
	must(t, err)
	for _, seeds := range []int{2, 5, 11, 40} {
		const trials = 4000
		rows, inside := make([]Row, seeds), 0
		for range trials {
			for i := range rows {
				rows[i].DamageTaken = 100 + 10*random.NormFloat64()
			}
			if e := damage.Estimate(rows); e.Low <= 100 && e.High >= 100 {
				inside++
			}
		}
		if share := float64(inside) / trials; math.Abs(share-0.95) > 0.012 {
			t.Errorf("with %d seeds it held the mean in %.3f of the trials", seeds, share)
		}
	}
}

func TestASummarySaysWhoKillsTheHero(t *testing.T) {
	// w is a win, n is undecided, and any other letter names a killer.
	for outcomes, want := range map[string]string{
		"wwwaaaab": "wins 38% (14 to 69%), and mostly dies to a in the wave volley (4 of 5 losses)",
		"wbaab":    "and often dies to a in the wave volley (2 of 4 losses)",
		"wnaa":     "and dies to a in the wave volley (all 2 losses); time runs out in 1 of 4 fights",
		"nn":       "neither wins nor loses",
	} {
		var rows []Row
		for _, letter := range outcomes {
			row := Row{Verdict: Verdict{KilledBy: string(letter), KilledIn: "volley"}}
			row.Outcome = view.OutcomeLost
			if outcome, found := map[rune]view.Outcome{'w': view.OutcomeWon, 'n': view.OutcomeNone}[letter]; found {
				row.Outcome = outcome
			}
			rows = append(rows, row)
		}
		if got := SummaryOf(rows).String(); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", outcomes, got, want)
		}
	}
}
