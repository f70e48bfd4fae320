//go:build cgo

package uitest

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
)

// The marks of three markers on the timeline of the arena's light_a.
const (
	HitStart   = "timeline/notifies.hit_start.time"
	ComboStart = "timeline/windows.combo.start"
	ComboEnd   = "timeline/windows.combo.end"
)

// FramesWide returns how far a number of frames is on light_a's timeline. It measures the combo window to find the scale.
func (d *Driver) FramesWide(frames float32) imgui.Vec2 {
	seconds := d.Value("montages.light_a.windows.combo.end").Number - d.Value("montages.light_a.windows.combo.start").Number
	perSecond := (d.At(ComboEnd).X - d.At(ComboStart).X) / float32(seconds)
	return widget.V(perSecond*frames/60, 0)
}

// Replay presses the timeline's Replay, plays it to its end, and returns what it did.
func (d *Driver) Replay() live.Trace {
	d.Editor.ClearEvents()
	d.Click("timeline/replay")
	d.Run(1)
	for d.Editor.World().Replaying {
		d.Run(30)
	}
	trace := d.Editor.World().Trace
	return live.Trace{Swings: slices.Clone(trace.Swings), Presses: slices.Clone(trace.Presses), Hits: slices.Clone(trace.Hits)}
}
