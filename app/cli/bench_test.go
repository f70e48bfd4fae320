package cli

import (
	"encoding/csv"
	"image"
	"strings"
	"testing"

	"swarmlab/editor/bench"
	"swarmlab/sim/view"
)

func (r *recorder) OpenScreen(Launch, bool, string) (bench.Screen, error) { return r, r.answer() }
func (r *recorder) Show(*view.Frame, int, string) error                   { r.shown++; return nil }
func (r *recorder) Picture() *image.RGBA                                  { return image.NewRGBA(image.Rect(0, 0, 2, 2)) }
func (r *recorder) Describe() bench.Display                               { return bench.Display{Renderer: "Recorder"} }
func (r *recorder) Close()                                                {}

func TestBenchMeasuresEachScenarioAtEachCount(t *testing.T) {
	inScratch(t)
	got := succeed(t, "bench --no-render --counts 300,3000 --scenarios burning,Moving,combat --ticks 40 --warmup 20 --out r.txt --json")
	report := decode[bench.Report](t, got.stdout)
	wantFiles(t, "floors.obj r.csv r.json r.txt")
	if len(report.Results) != 6 || report.Hardware.CPU == "" {
		t.Fatalf("%+v", report)
	}
	for i, row := range report.Results {
		if row.Agents != []int{300, 3000}[i/3] || row.Scenario != bench.Scenarios[i%3] || row.Alive < row.Agents*9/10 ||
			row.Step.Median <= 0 || row.Step.P95 < row.Step.Median || row.Abilities >= row.Step.Mean {
			t.Errorf("row %d is %+v", i, row)
		}
	}
	if moving, combat, burning := report.Results[3], report.Results[4], report.Results[5]; combat.Hits < 5*moving.Hits ||
		moving.Burning > 0 || burning.Burning < 2000 {
		t.Errorf("the scenarios are alike:\n%+v\n%+v\n%+v", moving, combat, burning)
	}
	if text := strings.ToLower(got.stdout + read(t, "r.txt") + read(t, "r.json")); strings.Contains(text, "fps") || strings.Contains(text, "frame") {
		t.Errorf("steps are called frames:\n%s", text)
	}
	if rows, err := csv.NewReader(strings.NewReader(read(t, "r.csv"))).ReadAll(); err != nil || len(rows) != 1+6*40 {
		t.Errorf("%d samples, %v", len(rows), err)
	}
}

func TestARenderedBenchSavesItsPictures(t *testing.T) {
	inScratch(t)
	screen := &recorder{answer: func() error { return nil }}
	got := call(t.Context(), screen, "bench --offscreen --counts 50 --ticks 5 --warmup 0 --out r.txt --shots . --json")
	wantFiles(t, "50-combat.png 50-moving.png floors.obj r.csv r.json r.png r.txt")
	wantIn(t, read(t, "r.txt"), "Recorder", "FPS")
	if row := decode[bench.Report](t, got.stdout).Results[0]; row.Frame.Mean < row.Step.Mean || row.FPS != 1000/row.Frame.Mean || screen.shown < 10 {
		t.Errorf("after %d frames: %+v", screen.shown, row)
	}
}

func TestBenchRefusesBeforeMeasuring(t *testing.T) {
	inScratch(t)
	for flags, want := range map[string]string{
		"--counts 0": "from 1 to 4000000", "--counts 10,4000001": `"4000001"`, "--counts 10,,20": `not ""`, "--counts -5": `"-5"`,
		"--counts 200 --set settings.max_agents=100": "from 1 to 100", "--out nowhere/r.txt": "folder does not exist", "--out r.json": ".txt file",
		"--shots floors.obj": "--shots", "--ticks 0": "at least 1", "--scenarios combt": `"combat"`, "--no-render --offscreen": "cannot go with",
		"--set hero.enabled=false": "no hero",
	} {
		screen := &recorder{answer: func() error { t.Errorf("%s opened a window", flags); return nil }}
		got := call(t.Context(), screen, "bench --counts 10 "+flags)
		wantIn(t, got.stderr, want)
		if got.status == statusOK {
			t.Errorf("%s: %+v", flags, got)
		}
	}
	wantFiles(t, "floors.obj")
}
