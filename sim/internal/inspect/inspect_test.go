package inspect_test

import (
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
)

func TestPickTakesTheNearestActorOnARay(t *testing.T) {
	l := simtest.ToughBats(t, simtest.XZ(10, 5), simtest.XZ(20, 5))
	bats, eye := l.AgentsByID(), geom.Vec3{X: 15, Y: 1, Z: 5}
	simtest.Equal(t, "looking back", l.Pick(eye, simtest.XZ(-1, 0)), bats[0].ID)
	simtest.Equal(t, "through both", l.Pick(eye.Add(simtest.XZ(15, 0)), simtest.XZ(-1, 0)), bats[1].ID)
	simtest.Equal(t, "looking away", l.Pick(eye, simtest.XZ(0, 1)), 0)
}

func TestIDSurvivesSortingAndOtherDeaths(t *testing.T) {
	l := simtest.QuietArena(t, nil, simtest.Count(6000))
	before := l.AgentsByID()
	l.StepAt(3, simtest.Tap("cataclysm"))
	l.Until(70)
	for _, agent := range before {
		report := l.Inspect(agent.ID)
		if survived := agent.Position.Len() > 32; survived != (report != nil) || survived && report.Position != agent.Position {
			t.Fatalf("the bat at %v is now %+v", agent.Position, report)
		}
	}
}
