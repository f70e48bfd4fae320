//go:build cgo

package panels

import (
	"fmt"
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// BenchmarkReplayAfterADrag times from the end of a drag until the world has gone back and reported that it is replaying.
func BenchmarkReplayAfterADrag(b *testing.B) {
	use(b, "arena", nil, func(u *user) {
		u.Replay()
		u.Click("timeline/auto")
		var took time.Duration
		for by := float32(3); b.Loop(); by = -by {
			for u.ed.World().Replaying {
				u.Run(60)
			}
			u.Grab(hitStart, u.FramesWide(by/2), u.FramesWide(by))
			start := time.Now()
			for u.Button(imgui.MouseButtonLeft, false); !u.ed.World().Replaying; {
				u.Frames(1)
			}
			took += time.Since(start)
		}
		b.ReportMetric(took.Seconds()*1000/float64(b.N), "ms-to-replay")
	})
}

// BenchmarkTimeline builds a frame that holds only the timeline, with 500 notifies under the pointer.
func BenchmarkTimeline(b *testing.B) {
	var settings []string
	for i := range 500 {
		settings = append(settings, fmt.Sprintf("montages.light_a.notifies.n%d.time=%g", i, float64(i)/625))
	}
	use(b, "arena", settings, func(u *user) {
		widget.Record(nil)
		imgui.CurrentIO().AddMousePosEvent(400, 130)
		for b.Loop() {
			u.window.Frame(func() {
				imgui.SetNextWindowPos(widget.V(0, 0))
				imgui.SetNextWindowSize(widget.V(1600, 300))
				imgui.Begin("benchmark")
				u.timeline.Build()
				imgui.End()
			})
		}
	})
}
