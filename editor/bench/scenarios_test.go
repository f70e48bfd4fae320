package bench

import (
	"testing"

	"swarmlab/projects"
	"swarmlab/sim"
)

func TestEveryAbilityOfCombatHits(t *testing.T) {
	project, err := projects.Open("arena", projects.Options{Set: []string{"spawners.main.count=10000"}})
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(project.Rules(), nil, sim.Options{})
	defer w.Close()
	hits := map[string]int{}
	for p := newPlayer(Combat, project.Rules()); w.Tick() < 240; {
		w.Step(p.next(w)...)
		for _, e := range w.Events() {
			if e.Kind == sim.Hits {
				hits[e.Name] += e.Count
			}
		}
	}
	for _, ability := range combatAbilities {
		if hits[ability] == 0 {
			t.Errorf("%s hit nothing: %v", ability, hits)
		}
	}
}

func TestProgressEndsAtTheWhole(t *testing.T) {
	project, err := projects.Open("arena", projects.Options{Set: []string{"spawners.main.count=10"}})
	if err != nil {
		t.Fatal(err)
	}
	var last float32
	plan := Plan{
		Scenarios: []string{Moving, Combat}, WarmUp: 3*progressEvery - settleTicks, Ticks: progressEvery,
		Progress: func(done float32) { last = done }, Measured: func(*Result) error { return nil },
	}
	if err := plan.Run(t.Context(), project.Rules(), nil, 10); err != nil || last != 1 {
		t.Errorf("progress ended at %v, with the error %v", last, err)
	}
}
