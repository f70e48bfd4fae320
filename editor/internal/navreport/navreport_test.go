package navreport

import (
	"strings"
	"testing"

	"swarmlab/editor/internal/jobs"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// gatehouse returns a level on which 80 agents must go round a wall, and the hero's cell.
func gatehouse(t *testing.T) (*rules.Set, *nav.Map, nav.Cell) {
	t.Helper()
	doc, err := document.LoadWith("ruins", "gatehouse", nil)
	if err != nil {
		t.Fatal(err)
	}
	set, _ := doc.Compile()
	surface, err := levels.Surface(t.Context(), doc, set, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return set, surface, surface.Locate(set.Scene.Hero.Position)
}

func TestTheReportIsMadeOnlyWhileItIsAskedFor(t *testing.T) {
	set, surface, goal := gatehouse(t)
	a := New(jobs.NewRunner(nil))
	a.Poll(surface, goal, "")
	if a.jobs.Busy() || a.Report(set) != nil {
		t.Fatal("it was made unasked")
	}
	a.Poll(surface, goal, "")
	a.jobs.Wait()
	report := a.Report(set)
	if len(report.Travel) != 1 || len(report.Queues) == 0 || len(report.Queues) != len(report.Chokes) {
		t.Fatalf("the report is %+v", report)
	}
	if travel := report.Travel[0]; travel.Spawner != "main" || travel.Shortest <= 0 || travel.Longest < travel.Shortest || travel.CutOff != 0 {
		t.Errorf("the travel is %+v", travel)
	}
	if worst := report.Queues[0]; worst.Agents == 0 || worst.Agents > 80 || worst.Wait < report.Queues[len(report.Queues)-1].Wait {
		t.Errorf("the queues are %+v", report.Queues)
	}

	a.Poll(surface, goal, "")
	if a.jobs.Busy() {
		t.Error("it is made again with nothing changed")
	}
	a.Poll(nil, nav.NoCell, "")
	if a.Report(set) != nil {
		t.Error("it outlasted its map")
	}
}

func TestAnAnswerIsDroppedWithItsQuestion(t *testing.T) {
	_, surface, goal := gatehouse(t)
	a := New(jobs.NewRunner(nil))
	a.AskWhy(geom.Vec3{X: 500})
	a.Poll(surface, goal, "")
	a.jobs.Wait()
	if a.Why() == nil || !strings.Contains(a.Why().Text, "no floor") {
		t.Errorf("far outside, the answer is %+v", a.Why())
	}
	a.AskWhy(geom.Vec3{Z: 5})
	a.Poll(surface, goal, "")
	a.ForgetWhy()
	a.jobs.Wait()
	if a.Why() != nil {
		t.Errorf("%+v arrived after the question was dropped", a.Why())
	}
}
