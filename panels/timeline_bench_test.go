//go:build cgo

package panels

import (
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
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
