//go:build cgo

package panels

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/form"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

func (s *Shell) problemCount() int {
	if s.painterFailure != nil {
		return len(s.ed.Problems()) + 1
	}
	return len(s.ed.Problems())
}

// buildProblems lists what is wrong. A click shows the setting.
func (s *Shell) buildProblems() {
	problems := s.ed.Problems()
	if s.problemCount() == 0 {
		widget.Text(widget.Dim, "No problems.")
	}
	if s.painterFailure != nil {
		widget.Wrapped(widget.Bad, painterFailureTitle+": "+s.painterFailure.Error())
		widget.Mark("problem/renderer")
	}
	for i, problem := range problems {
		at := imgui.CursorScreenPos()
		widget.IconAlert.Draw(at.Add(widget.V(widget.Px(7), imgui.FontSize()/2)), widget.Px(6), form.ProblemColor(problem))
		imgui.IndentV(widget.Px(22))
		clicked := widget.Row("problem/"+strconv.Itoa(i), problem.String(), false)
		if s.canShow(problem.Path) {
			widget.Tooltip(problem.Message, "Click to show the setting.")
			if clicked {
				s.showSetting(problem.Path)
			}
		} else {
			widget.Tooltip(problem.Message)
		}
		imgui.UnindentV(widget.Px(22))
	}
}

// canShow is false for a problem with no key, and for one in a new file that could not be loaded.
func (s *Shell) canShow(path document.Path) bool {
	// Default settings have no file, and are still shown.
	return len(path) > 0 && (path[0] == "settings" || s.ed.Document().FileAt(path) != "")
}
