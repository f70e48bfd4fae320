package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"swarmlab/sim"
)

func run(t *testing.T, line string) runResult {
	t.Helper()
	return decode[runResult](t, succeed(t, "run --json "+line).stdout)
}

func TestRunDependsOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	const line = "arena --take combo --agents 100 "
	first := run(t, line+"--workers 1")
	if !regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString(first.Hash) || first.Ticks != 240 || first.Hits == 0 {
		t.Errorf("got %+v", first)
	}
	if other := run(t, line+"--workers 7"); other != first {
		t.Errorf("7 workers gave %+v, and 1 gave %+v", other, first)
	}
	if seeded := run(t, line+"--seed 2"); seeded.Hash == first.Hash || seeded != run(t, line+"--set settings.seed=2") {
		t.Errorf("--seed gave %+v", seeded)
	}
	wantIn(t, succeed(t, "run "+line).stdout, "ticks: 240\nhash: "+first.Hash, fmt.Sprintf("kills: %d\n", first.Kills), "damage_taken: ")
}

func TestRunLength(t *testing.T) {
	for flags, want := range map[string]int{"": 600, "--ticks 0": 0, "--take combo --ticks 010": 10, "--take combo --ticks 300": 300} {
		if got := run(t, "arena --agents 0 "+flags).Ticks; got != want {
			t.Errorf("%q ran %d ticks, want %d", flags, got, want)
		}
	}
}

func TestAgentsSaysWhatIsInItsWay(t *testing.T) {
	inScratch(t)
	got := succeed(t, "run arena --ticks 2 --agents 50 --set settings.max_agents=20")
	wantIn(t, got.stdout, "agents: 20\n")
	wantIn(t, got.stderr, "warning: ", "settings.max_agents")
	wantIn(t, succeed(t, "run arena --ticks 0 --agents 50 --set spawners.main.mode=continuous").stderr, "--agents has no effect")
	succeed(t, "new game")
	write(t, "game/scenes/empty.toml", "")
	wantIn(t, call(t.Context(), nil, "run game --scene empty --agents 5").stderr, `the scene "empty" has none`)
}

func TestEventsAddUpToTheTotals(t *testing.T) {
	inScratch(t)
	totals := run(t, "arena --take combo --agents 100 --events events.jsonl")
	counts, last := map[sim.EventKind]int{}, 0
	for line := range strings.Lines(read(t, "events.jsonl")) {
		event := decode[sim.Event](t, line)
		if event.Tick < last || event.Name == "" {
			t.Errorf("after tick %d comes %s", last, line)
		}
		counts[event.Kind], last = counts[event.Kind]+max(event.Count, 1), event.Tick
	}
	if counts[sim.MontageStart] != 3 || counts[sim.Deaths] != totals.Kills || counts[sim.Hits] < totals.Hits {
		t.Errorf("the events count %v, and the totals are %+v", counts, totals)
	}
}

func TestDumpIsSortedAndKeepsNamesAsText(t *testing.T) {
	inScratch(t)
	succeed(t, "new game --set spawners.main.count=40")
	write(t, "game/archetypes/=1+1,x.toml", read(t, "game/archetypes/bat.toml")+"\ntags = ['@a', 'b']")
	for hero, want := range map[string]string{"true": "hero,1,chasing", "false": ",0,idle"} {
		totals := run(t, "game --ticks 40 --dump d.csv --set spawners.main.archetype==1+1,x --set hero.enabled="+hero)
		rows, err := csv.NewReader(strings.NewReader(read(t, "d.csv"))).ReadAll()
		if err != nil || len(rows) != totals.Agents+1 || totals.Agents == 0 || strings.Join(rows[0], ",") != dumpHeader {
			t.Fatalf("%d rows for %d agents: %v", len(rows), totals.Agents, err)
		}
		var last uint64
		for _, row := range rows[1:] {
			id, _ := strconv.ParseUint(row[0], 10, 64)
			if id <= last || row[1] != "'=1+1,x" || strings.Join(row[9:12], ",") != want || !strings.HasPrefix(row[12], "'@a b") {
				t.Fatalf("after the id %d comes %q", last, row)
			}
			last = id
		}
	}
}

func TestOutputsCanGoToDevices(t *testing.T) {
	wantIn(t, succeed(t, "run arena --ticks 0 --agents 0 --dump /dev/stdout --events "+os.DevNull).stdout, dumpHeader+"\nticks: 0\n")
}
