package playback

import (
	"strings"
	"testing"

	"swarmlab/editor/history"
	"swarmlab/editor/internal/notice"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
)

// fixture is a paused driver of a small arena, which is still waiting for its level.
type fixture struct {
	*Driver
	t       *testing.T
	project Project
	board   notice.Board
}

func start(t *testing.T) *fixture {
	doc, err := document.Load("arena")
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t: t, project: Project{Doc: doc}}
	f.Driver = Start(1, &f.board, func() {})
	t.Cleanup(f.Close)
	f.SetPaused(true)
	f.edit("spawners.main.count=20")
	return f
}

func (f *fixture) edit(settings ...string) {
	f.t.Helper()
	doc, err := f.project.Doc.Assign(settings...)
	if err != nil {
		f.t.Fatal(err)
	}
	set, _ := doc.Compile()
	f.project = Project{Doc: doc, Rules: set}
	f.Apply(f.project)
}

func (f *fixture) ready() { f.LevelReady(func() { f.Reset(f.project) }) }

func (f *fixture) settle() {
	f.Wait()
	f.Poll()
}

func TestTheWorldStartsOnlyOnceItsLevelIsReady(t *testing.T) {
	f := start(t)
	var called []string
	f.WhenReady(func() { called = append(called, "of the last scene") })
	f.AwaitLevel()
	f.WhenReady(func() { called = append(called, "waited") })
	f.Reset(f.project)
	f.settle()
	if f.World().HasWorld || len(called) > 0 {
		t.Fatalf("it did not wait, and called %v", called)
	}
	f.ready()
	f.ready()
	f.WhenReady(func() { called = append(called, "at once") })
	f.settle()
	if !f.World().HasWorld || f.Starts() != 1 || strings.Join(called, ", ") != "waited, at once" {
		t.Errorf("it started %d times, and called %v", f.Starts(), called)
	}
}

func TestATakesPopulationHoldsUntilThatIsEdited(t *testing.T) {
	f := start(t)
	f.ready()
	take := &def.Take{Ticks: 10, Agents: new(35)}
	f.UseSetup(NewSetup(take, f.project.Doc))
	f.PlayFrom(nil, take, f.project)
	f.edit("hero.speed=3")
	f.settle()
	agents, borrowed := f.BorrowedPopulation(f.project.Doc)
	if agents != 35 || !borrowed || f.World().Census.Agents != 35 || f.AwaitsReset(f.project.Doc, document.PopulationPath) {
		t.Errorf("%d are borrowed, and %d are in the world", agents, f.World().Census.Agents)
	}
	f.edit("spawners.main.count=25")
	if _, borrowed := f.BorrowedPopulation(f.project.Doc); borrowed || f.Definitions(f.project).Rules != f.project.Rules {
		t.Error("the take's population outlasted an edit")
	}
}

func TestARecordingMakesATakeUnlessItIsEmptyOrItsSceneHasGone(t *testing.T) {
	f := start(t)
	f.ready()
	record := func(ticks int) (take *def.Take, err error) {
		f.StartRecording()
		f.Advance(ticks)
		f.StopRecording(func(r history.Recording) { take, err = f.TakeOf(r, f.project) })
		f.settle()
		return take, err
	}
	if _, err := record(0); err == nil {
		t.Error("no ticks made a take")
	}
	f.Advance(3)
	if take, err := record(5); err != nil || take.Start != 3 || take.Ticks != 8 || *take.Agents != 20 || f.Recording() {
		t.Errorf("the take is %+v: %v", take, err)
	}
	f.StopRecording(func(history.Recording) { t.Error("the last scene's recording was used") })
	f.AwaitLevel()
	f.settle()
}

func TestSpeedAndHistoryKeepToTheirLimits(t *testing.T) {
	f := start(t)
	f.ready()
	f.SetSpeed(1000)
	if f.Clock().Speed != MaxSpeed {
		t.Errorf("the speed is %v", f.Clock().Speed)
	}
	for mebibytes, want := range map[int]int{1: MinHistoryMB << 20, 100: 100 << 20, 0: history.DefaultBudget} {
		f.SetHistoryMB(mebibytes)
		f.settle()
		if got := f.World().History.Budget; got != want {
			t.Errorf("%d MiB gave a budget of %d bytes", mebibytes, got)
		}
	}
}

func TestAPausedWorldIsStoppingUntilItsLastTickHasBeenPolled(t *testing.T) {
	f := start(t)
	f.ready()
	f.SetPaused(false)
	f.settle()
	if f.Stopping() {
		t.Error("it is stopping while it runs")
	}
	f.SetPaused(true)
	if !f.Stopping() {
		t.Error("it is not stopping after Pause")
	}
	f.settle()
	if f.Stopping() {
		t.Error("it is still stopping at its last tick")
	}
}
