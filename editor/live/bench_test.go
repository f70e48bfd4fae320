package live

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/starter"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// berlin returns a scene on a public map of a million columns.
func berlin(b *testing.B) (*rules.Set, *nav.Map) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		b.Skip("SWARMLAB_CORPUS is not set")
	}
	doc, err := document.LoadExample("arena")
	if err == nil {
		doc, err = starter.OnLevel(b.Context(), doc, filepath.Join(corpus, "grids", "Berlin_0_1024.map"), nil, 0)
	}
	if err != nil {
		b.Fatal(err)
	}
	set, _ := doc.Compile()
	surface, err := levels.Surface(b.Context(), doc, set, 0, nil)
	if err != nil {
		b.Fatal(err)
	}
	return set, surface
}

// BenchmarkMovingTarget runs by the clock, and reports the longest that a step waited for a goal field.
func BenchmarkMovingTarget(b *testing.B) {
	set, surface := berlin(b)
	r := Start(0)
	defer r.Close()
	r.Reset(set, surface)
	var waited time.Duration
	goals := map[nav.Cell]bool{}
	for turn := float32(0); b.Loop(); turn += 40 {
		r.Send(def.Input{Move: new(geom.Heading(turn))})
		for range 10 {
			time.Sleep(50 * time.Millisecond)
			var news News
			goals[r.Poll(&news).Goal] = true
			for _, step := range news.Steps {
				waited = max(waited, step.Systems[0])
			}
		}
	}
	b.ReportMetric(waited.Seconds()*1000, "worst-wait-ms")
	b.ReportMetric(float64(len(goals)), "fields")
}

// BenchmarkGizmos builds the cell gizmos of the whole map, as each move of the goal does.
func BenchmarkGizmos(b *testing.B) {
	set, surface := berlin(b)
	var field nav.Field
	field.Solve(surface, surface.Nearest(set.Scene.Hero.Position))
	for b.Loop() {
		markCells(surface, &field, CellWatch{View: ViewHeat, Around: set.Scene.Hero.Position, Radius: 2000})
	}
}
