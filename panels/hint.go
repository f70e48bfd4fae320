//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// jobs are what the first start points at.
var jobs = [...]struct{ workspace, title, text string }{
	{"combat", "Time a combo", "Drag Hit Start on the timeline, then press Replay."},
	{"navigation", "Bake a level", "Drop an OBJ or glTF here, then drag the goal."},
	{"profiling", "Profile", "Press F3, and try a larger population."},
}

// buildHint shows the three main jobs, until it is dismissed.
func (s *Shell) buildHint() {
	v := &s.viewport
	if s.prefs.HideHint || v.playing || s.prefs.ShowStats {
		return
	}
	size := widget.V(widget.Px(460), float32(len(jobs)+1)*imgui.FrameHeightWithSpacing()+widget.Px(12))
	imgui.SetCursorScreenPos(widget.V(max(v.area.Max.X-size.X-widget.Px(8), v.area.Min.X), v.area.Min.Y+widget.Px(8)))
	imgui.PushStyleColorU32(imgui.ColChildBg, widget.Fade(widget.Night, 0.92))
	imgui.BeginChildStrV("hint", size, imgui.ChildFlagsAlwaysUseWindowPadding, imgui.WindowFlagsNoScrollbar)
	imgui.PopStyleColor()
	imgui.AlignTextToFramePadding()
	widget.Bold(widget.Ink, "The swarm is live: every edit reaches it at once.")
	widget.AtRight(widget.SmallSize())
	if widget.Small("hint/close", widget.IconRemove, "Dismiss. The Help menu brings it back.") {
		s.prefs.HideHint = true
	}
	for _, job := range jobs {
		if widget.Button("hint/"+job.workspace, job.title, false) {
			s.SetWorkspace(job.workspace)
		}
		imgui.SameLineV(widget.Px(120), 0)
		widget.Text(widget.Dim, job.text)
	}
	imgui.EndChild()
}
