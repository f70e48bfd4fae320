//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// job is one of the things that the first start points at.
type job struct {
	workspace, title, text string
	icon                   tintedIcon
}

var jobs = [...]job{
	{"combat", "Time a combo", "Drag Hit Start below, then Replay", tintedIcon{widget.IconTracks, widget.Caution}},
	{"navigation", "Bake a level", "Drop an OBJ or glTF on the window", tintedIcon{widget.IconFlag, widget.Good}},
	{"profiling", "Profile the swarm", "Press F3, and try more agents", tintedIcon{widget.IconBars, widget.Accent}},
}

// buildHint shows the three main jobs, until it is dismissed.
func (s *Shell) buildHint() {
	v, row := &s.viewport, widget.Px(38)
	size := widget.V(widget.Px(284), float32(len(jobs))*row+widget.Px(42))
	crowded := v.size().X < size.X+widget.Px(100) || v.size().Y < size.Y+widget.Px(16)
	if s.prefs.HideHint || v.playing || s.prefs.ShowStats || crowded || s.ed.Why() != nil || s.painterFailure != nil || s.ed.Comparison() != nil {
		return
	}
	imgui.SetCursorScreenPos(widget.V(v.area.Max.X-size.X-widget.Px(8), v.area.Min.Y+widget.Px(8)))
	imgui.PushStyleColorU32(imgui.ColChildBg, widget.Fade(widget.Night, 0.94))
	imgui.PushStyleColorU32(imgui.ColBorder, widget.Edge)
	imgui.BeginChildStrV("hint", size, imgui.ChildFlagsBorders, imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse)
	imgui.PopStyleColorV(2)
	imgui.AlignTextToFramePadding()
	imgui.SetCursorPosX(widget.Px(12))
	widget.Bold(widget.Ink, "Every edit is live. Start here:")
	widget.AtRight(widget.SmallSize())
	if widget.Small("hint/close", widget.IconRemove, "Dismiss. The Help menu brings it back.") {
		s.prefs.HideHint = true
	}
	corner, width := imgui.CursorScreenPos(), imgui.ContentRegionAvail().X
	for _, job := range jobs {
		if job.build(corner, widget.V(width, row)) {
			s.SetWorkspace(job.workspace)
		}
		corner.Y += row
	}
	imgui.EndChild()
}

func (j job) build(corner, size imgui.Vec2) bool {
	clicked := widget.Area("hint/"+j.workspace, corner, size, imgui.ButtonFlagsMouseButtonLeft)
	drawList := imgui.WindowDrawList()
	if imgui.IsItemHovered() {
		drawList.AddRectFilledV(corner, corner.Add(size), widget.Raised, widget.Px(5), 0)
	}
	drawList.AddRectFilledV(corner.Add(widget.Size(4, 4)), corner.Add(widget.Size(34, 34)), widget.Mix(widget.Night, j.icon.tint, 0.2), widget.Px(6), 0)
	j.icon.Draw(corner.Add(widget.Size(19, 19)), widget.Px(8), j.icon.tint)
	widget.InBold(func() { widget.Draw(corner.Add(widget.Size(42, 3)), j.icon.tint, j.title) })
	widget.Draw(corner.Add(widget.Size(42, 19)), widget.Mix(widget.Dim, widget.Ink, 0.4), j.text)
	return clicked
}
