package cli

import (
	"fmt"
	"strings"
	"testing"

	"swarmlab/editor/trial"
)

func runOf(t *testing.T, flags string) trial.Result {
	t.Helper()
	return decode[trial.Result](t, succeed(t, "run --json "+flags).stdout)
}

func TestRewindGivesTheStraightRunAndEachEventOnce(t *testing.T) {
	inScratch(t)
	const fight = "arena --take combo --agents 300"
	want := runOf(t, fight+" --events straight")
	for _, tick := range []int{0, 47, 240} {
		if got := runOf(t, fmt.Sprint(fight, " --events rewound --rewind ", tick)); got != want || read(t, "rewound") != read(t, "straight") {
			t.Errorf("from tick %d: %+v, want %+v", tick, got, want)
		}
	}
}

func TestCompareIsTwoRuns(t *testing.T) {
	const fight, change = "arena --take combo --agents 300", " --set montages.light_a.rate=3"
	got := decode[compareResult](t, succeed(t, "compare --json "+fight+change).stdout)
	if got.Before != runOf(t, fight) || got.After != runOf(t, fight+change) || got.Before == got.After || got.Handling.Before.Taken != 3 {
		t.Errorf("%+v", got)
	}
	wantIn(t, succeed(t, "compare "+fight+" --set montages.light_a.rate=0.5").stdout, "presses_missed", "+1", "after: strike missed at tick 62",
		"too early")
}

func TestEachRowOfASweepIsARun(t *testing.T) {
	inScratch(t)
	for fight, c := range map[string]struct {
		key, over string
		values    []float64
	}{
		"arena --take combo --agents 200 --ticks 100":          {"montages.light_a.rate", "0.8:1.15:0.1", []float64{0.8, 0.9, 1, 1.1, 1.15}},
		"stealth --take sneak --ticks 60 --seed 5 --workers 3": {"nav.cell_size", "0.6:0.4:-0.2", []float64{0.6, 0.4}},
	} {
		rows := decode[sweepResult](t,
			succeed(t, fmt.Sprintf("sweep %s --vary %s=%s --seeds 2 --out rows.csv --json", fight, c.key, c.over)).stdout).Rows
		if len(rows) != 2*len(c.values) || strings.Count(read(t, "rows.csv"), "\n") != 1+len(rows) {
			t.Fatalf("%s: %+v", fight, rows)
		}
		for i, row := range rows {
			if want := runOf(t, fmt.Sprintf("%s --set %s=%v --seed %d", fight, c.key, row.Value,
				row.Seed)); row.Value != c.values[i/2] || row.Seed != rows[0].Seed+i%2 || row.Result != want {
				t.Errorf("%s: row %d is %+v, want %+v", fight, i, row, want)
			}
		}
	}
}

func TestATakeBringsItsSetupUnlessItIsOverridden(t *testing.T) {
	inScratch(t)
	succeed(t, "new game")
	write(t, "game/scenes/yard.toml", "[spawners.main]\narchetype = 'bat'\ncount = 5\n[spawners.more]\narchetype = 'bat'\ncount = 3")
	write(t, "game/takes/mine.toml", "ticks = 5\nscene = 'yard'\nseed = 9\nagents = 40\n[expect]\nagents = { min = 43, max = 43 }")
	if got, want := runOf(t, "game --take mine"), runOf(t, "game --scene yard --seed 9 --agents 40 --ticks 5"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for flags, want := range map[string]int{
		"--agents 7":                  10,
		"--set spawners.main.count=8": 11,
		"--scene arena":               40,
		"--set takes.mine.agents=1":   4,
	} {
		if got := runOf(t, "game --take mine "+flags).Agents; got != want {
			t.Errorf("%s: %d agents, want %d", flags, got, want)
		}
	}
	wantIn(t, succeed(t, "test game").stdout, "ok: mine")
}

func TestReplayCommandsRefuse(t *testing.T) {
	inScratch(t)
	const sweep = "sweep arena --take combo --out rows.csv --vary "
	for line, want := range map[string]string{
		"run arena --ticks 5 --rewind 6": "past the end", "compare arena": "--take", "compare arena --take comb": `"combo"`,
		sweep + "hero.speed=1:2:0": "cannot be zero", sweep + "hero.speed=1:2:0.00001": "at most 100000", sweep + "hero.speed=1:2:1 --seeds 50001": "100002 runs",
		sweep + "hero.speed=2:1:1": "leads away", sweep + "hero.speed=1:nan:1": "finite", sweep + "hero.speed=1:2": "FROM:TO:STEP", sweep + "hero.sped=1:2:1": `"speed"`,
		sweep + "hero.speed=1:1e9:1e8": "hero.speed: must be", sweep + "spawners.main.count=1:3:0.5": "whole number", sweep + "hero.speed=1:2:1 --seeds 0": "one seed",
	} {
		got := call(t.Context(), nil, line)
		wantIn(t, got.stderr, want)
		if got.status == statusOK {
			t.Errorf("%s: %+v", line, got)
		}
	}
	wantFiles(t, "floors.obj")
}
