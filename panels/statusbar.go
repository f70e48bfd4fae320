//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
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
		if problems := s.problemCount(); problems > 0 {
			widget.Quietly(widget.Caution, func() {
				if widget.IconButton("status/problems", widget.IconAlert, widget.Plural(problems, "problem"), false) {
					s.raise(problemsTitle)
				}
			})
			imgui.SameLine()
		}
		s.buildSwitchedOff()
		s.buildBorrowed()

		world, left := s.ed.World(), imgui.CursorPosX()
		summary := fmt.Sprintf("%s   ·   tick %s", widget.Plural(world.Census.Agents, "agent"), widget.Count(world.Tick))
		// The summary's room is rounded up, so that what is beside it holds still while the tick counts.
		room := float32(int(widget.Width(summary)/widget.Px(20))+1)*widget.Px(20) + widget.Px(8)
		note := s.qualityNote()
		if note != "" {
			room += widget.IconButtonWidth(note) + widget.Px(12)
		}
		right := imgui.WindowWidth() - room
		if right < left+widget.Px(120) { // a narrow window keeps its notices
			s.buildActivity(imgui.WindowWidth() - left - widget.Px(8))
			return
		}
		s.buildActivity(right - left - widget.Px(12))
		imgui.SameLineV(right, 0)
		if note != "" {
			s.buildQualityButton(note)
			imgui.SameLineV(0, widget.Px(12))
		}
		widget.Text(widget.Dim, summary)
	})
}

// buildBorrowed says when the world has a take's population, and not the scene's.
func (s *Shell) buildBorrowed() {
	agents, borrowed := s.ed.BorrowedPopulation()
	if !borrowed {
		return
	}
	widget.Quietly(widget.Caution, func() {
		if widget.IconButton("status/borrowed", widget.IconSwarm, "The take's "+widget.Plural(agents, "agent"), false) {
			s.setPopulation(int(s.ed.Document().Value(document.PopulationPath...).Number))
		}
	})
	widget.Tooltip("A take plays with the population that it was recorded with. Click to go back to the scene's.")
	imgui.SameLine()
}

func (s *Shell) buildQualityButton(note string) {
	widget.Quietly(widget.Dim, func() {
		if widget.IconButton("status/quality", widget.IconUp, note, false) {
			imgui.OpenPopupStr("quality")
		}
	})
	widget.Tooltip("Choose the viewport's quality, as in View > Quality.", "Automatic is Light on a software renderer, and Full on a GPU.")
	if imgui.IsPopupOpenStr("quality") {
		imgui.SetNextWindowPosV(imgui.ItemRectMin(), imgui.CondAlways, widget.V(0, 1))
	}
	if imgui.BeginPopup("quality") {
		buildChoices(s.qualityChoices())
		imgui.EndPopup()
	}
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
	color, text := widget.Dim, cmp.Or(s.history.pointed, s.viewportAdvice())
	if s.inPast() && s.history.pointed == "" {
		color = widget.Caution
		text = "This is the past. An edit reaches the world when you resume (Space) or go to the latest tick (End)."
	}
	if imgui.Time() < s.notice.until {
		color, text = widget.Ink, s.notice.Text
		if s.notice.Failed {
			color = widget.Bad
		}
	}
	line := strings.ReplaceAll(text, "\n", "; ")
	fitted := widget.Fit(line, width)
	widget.Text(color, fitted)
	if fitted != line {
		widget.Tooltip(text)
	}
}
