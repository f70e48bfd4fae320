//go:build cgo

package panels

import (
	"fmt"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
)

// How long a notice stays, in seconds.
const noticeLasts, failureLasts = 6, 15

type shownNotice struct {
	editor.Notice
	until float64
}

func (s *Shell) buildStatusBar() {
	if notice := s.ed.Notice(); notice.Serial != s.notice.Serial {
		s.notice = shownNotice{notice, imgui.Time() + noticeLasts}
		if notice.Failed {
			s.notice.until = imgui.Time() + failureLasts
		}
		if notice.Grave {
			s.showError(notice.Text)
		}
	}
	bar("##status", imgui.DirDown, 2, func() {
		world := s.ed.World()
		summary := fmt.Sprintf("%s   ·   tick %s", widget.Plural(world.Census.Agents, "agent"), widget.Count(world.Tick))
		if s.painter != nil && s.painter.Info().Software {
			summary = "Software renderer: lighter detail   ·   " + summary
		}
		// The summary's room is rounded up, so that what is beside it holds still while the tick counts.
		right := imgui.WindowWidth() - float32(int(widget.Width(summary)/widget.Px(40))+1)*widget.Px(40) - widget.Px(8)
		if problems := len(s.ed.Problems()); problems > 0 {
			label := widget.Plural(problems, "problem")
			imgui.PushStyleColorU32(imgui.ColText, widget.Caution)
			if widget.IconButton("status/problems", widget.IconAlert, label, false) {
				s.raise(problemsTitle)
			}
			imgui.PopStyleColor()
			imgui.SameLine()
		}
		s.buildActivity(right - imgui.CursorPosX() - widget.Px(12))
		widget.Draw(imgui.WindowPos().Add(widget.V(right, widget.Px(5))), widget.Dim, summary)
	})
}

// buildActivity shows the work in progress, or else the latest notice.
func (s *Shell) buildActivity(width float32) {
	imgui.AlignTextToFramePadding()
	if label, done := s.ed.Work(); label != "" {
		widget.Text(widget.Ink, widget.Fit(label+"…", width-widget.Px(250)))
		imgui.SameLine()
		imgui.ProgressBarV(done, widget.Size(160, 0), "")
		imgui.SameLine()
		if widget.Button("status/cancel", "Cancel", false) {
			s.ed.CancelWork()
		}
		return
	}
	color, text := widget.Dim, s.viewport.advice()
	if imgui.Time() < s.notice.until {
		if color, text = widget.Ink, s.notice.Text; s.notice.Failed {
			color = widget.Bad
		}
	}
	line := strings.ReplaceAll(text, "\n", "; ")
	fitted := widget.Fit(line, width)
	if widget.Text(color, fitted); fitted != line {
		widget.Tooltip(text)
	}
}
