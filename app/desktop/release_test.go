//go:build cgo

package desktop

import (
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
)

// BenchmarkBesideRelease alternates this package's benchmarks with those of an earlier
// release. SWARMLAB_RELEASE_TESTS names the program that `go test -c ./app/desktop` made of that.
func BenchmarkBesideRelease(b *testing.B) {
	release := os.Getenv("SWARMLAB_RELEASE_TESTS")
	if release == "" {
		b.Skip("SWARMLAB_RELEASE_TESTS is not set")
	}
	for _, c := range []struct{ name, benchmark, times, unit string }{
		{"arena", "^BenchmarkEditor$/^2000$", "150x", "pictures/s"},
		{"crowd", "^BenchmarkEditor$/^50000$", "100x", "pictures/s"},
		{"pause", "^BenchmarkPause$", "10x", "ms/worst-pause"},
	} {
		b.Run(c.name, func(b *testing.B) {
			var theirs, ours, ratios []float64
			for b.Loop() {
				theirs = append(theirs, metricOf(b, release, c.benchmark, c.times, c.unit))
				ours = append(ours, metricOf(b, os.Args[0], c.benchmark, c.times, c.unit))
				ratios = append(ratios, ours[len(ours)-1]/theirs[len(theirs)-1])
			}
			b.ReportMetric(median(theirs), "release-"+c.unit)
			b.ReportMetric(median(ours), c.unit)
			b.ReportMetric(median(ratios), "×release")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// metricOf runs one benchmark of a test program, and returns its figure in some unit.
func metricOf(b *testing.B, program, benchmark, times, unit string) float64 {
	b.Helper()
	output, err := exec.CommandContext(b.Context(), program, "-test.run=^$", "-test.bench="+benchmark, "-test.benchtime="+times).CombinedOutput()
	found := regexp.MustCompile(`([0-9.]+) ` + regexp.QuoteMeta(unit)).FindSubmatch(output)
	if err != nil || found == nil {
		b.Fatalf("%v\n%s", err, output)
	}
	figure, err := strconv.ParseFloat(string(found[1]), 64)
	if err != nil {
		b.Fatal(err)
	}
	return figure
}
