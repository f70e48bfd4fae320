package sim_test

import (
	"testing"

	"swarmlab/sim/geom"
)

func TestPickTakesTheNearestActorOnARay(t *testing.T) {
	l := targets(t, xz(10, 5), xz(20, 5))
	bats, eye := l.agents(), geom.Vec3{X: 15, Y: 1, Z: 5}
	equal(t, "looking back", l.Pick(eye, xz(-1, 0)), bats[0].ID)
	equal(t, "through both", l.Pick(eye.Add(xz(15, 0)), xz(-1, 0)), bats[1].ID)
	equal(t, "looking away", l.Pick(eye, xz(0, 1)), 0)
}

func TestIDSurvivesSortingAndOtherDeaths(t *testing.T) {
	l := yard(t, nil, count(6000))
	before := l.agents()
	l.at(3, tap("cataclysm"))
	l.until(70)
	for _, agent := range before {
		report := l.Inspect(agent.ID)
		if survived := agent.Position.Len() > 32; survived != (report != nil) || survived && report.Position != agent.Position {
			t.Fatalf("the bat at %v is now %+v", agent.Position, report)
		}
	}
}
