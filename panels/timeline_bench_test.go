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
		u.replay()
		u.click("timeline/auto")
		var took time.Duration
		for by := float32(3); b.Loop(); by = -by {
			for u.ed.World().Replaying {
				u.run(60)
			}
			u.grab(hitStart, u.framesWide(by/2), u.framesWide(by))
			start := time.Now()
			for u.button(imgui.MouseButtonLeft, false); !u.ed.World().Replaying; {
				u.frames(1)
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
