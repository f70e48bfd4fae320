//go:build cgo

package desktop

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// BenchmarkArenaBesideRelease compares the arena's frame rate with that of the editor that SWARMLAB_RELEASE names. Each round runs both.
func BenchmarkArenaBesideRelease(b *testing.B) {
	release := os.Getenv("SWARMLAB_RELEASE")
	if release == "" {
		b.Skip("SWARMLAB_RELEASE is not set")
	}
	own := filepath.Join(b.TempDir(), "swarmlab")
	if output, err := exec.CommandContext(b.Context(), "go", "build", "-o", own, "swarmlab/app/swarmlab").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	for _, quality := range []string{"light", "full"} {
		for _, agents := range []string{"2000", "50000"} {
			b.Run(quality+"/"+agents, func(b *testing.B) {
				var ratios []float64
				for b.Loop() {
					ratios = append(ratios, frameTime(b, release, quality, agents)/frameTime(b, own, quality, agents))
				}
				b.ReportMetric(median(ratios), "×as-fast")
			})
		}
	}
}

// frameTime returns the median frame of a program's bench command, in milliseconds.
func frameTime(b *testing.B, program, quality, agents string) float64 {
	b.Helper()
	output, err := exec.CommandContext(b.Context(), program, "bench", "--json", "--scenarios", "moving",
		"--counts", agents, "--quality", quality, "--warmup", "60", "--ticks", "60").Output()
	if err != nil {
		b.Fatal(err)
	}
	var report struct {
		Results []struct {
			Frame struct{ Median float64 } `json:"frame_ms"`
		}
	}
	if err := json.Unmarshal(output, &report); err != nil {
		b.Fatal(err)
	}
	return report.Results[0].Frame.Median
}
