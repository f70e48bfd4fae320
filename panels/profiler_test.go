//go:build cgo

package panels

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"swarmlab/editor/profile"
)

func TestTheProfilerComparesWithABaselineAndSaves(t *testing.T) {
	dir := t.TempDir()
	use(t, "arena", []string{"spawners.main.count=200"}, func(u *user) {
		u.click("workspace/profiling")
		u.run(60)
		u.click("profiler/pin", "profiler/clear", "preset/10K")
		u.run(90)
		u.click("stats/system")
		u.shot("profiler")
		p := &u.profiler
		top := p.rows()[1]
		if _, text := p.change(&top); p.baseline.Steps != 60 || p.summary.Steps != 90 || top.Name != "Steering" || text[0] != '+' || !u.sees("profiler/change/Steering") || !u.sees("stats/machine") {
			t.Errorf("%s changed by %s, from %+v", top.Name, text, p.baseline)
		}
		u.click("profiler/sort/System")
		if p.rows()[1].Name != "Activation" {
			t.Errorf("by name, %s is first", p.rows()[1].Name)
		}
		u.click("profiler/sort/System")
		if p.rows()[1].Name != "Steering" {
			t.Errorf("by name backward, %s is first", p.rows()[1].Name)
		}

		for format, want := range map[string]string{"CSV": "\n149,", "Chrome Trace": `"tick":149`} {
			u.click("profiler/save", "menu/"+format+"…")
			u.write(filepath.Join(dir, format))
			if text, err := os.ReadFile(filepath.Join(dir, format)); err != nil || !strings.Contains(string(text), want) {
				t.Errorf("%s: %v, %.200s", format, err, text)
			}
		}
		u.click("profiler/save", "menu/CSV…")
		u.write(filepath.Join(dir, "no", "folder.csv"))
		if !u.sees("dialog/error") {
			t.Error("a path that cannot be written gave no error")
		}
		u.click("dialog/cancel", "profiler/timings")
		u.run(5)
		if u.sees("profiler/row/Steering") || !u.sees("profiler/row/Whole step") {
			t.Error("systems are still timed")
		}
	})
}

func TestAZoomedOutBarKeepsItsWorstStep(t *testing.T) {
	steps := make([]profile.Step, 10)
	for i, total := range []time.Duration{1, 1, 1, 9, 1, 1, 2, 1, 1, 7} {
		steps[i] = profile.Step{Tick: i + 2, Total: total}
	}
	if got := worstOf(steps, 4); !slices.Equal(got, []int{0, 3, 9}) {
		t.Errorf("got %v", got)
	}
}
