//go:build cgo

package panels

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/form"
	"swarmlab/panels/widget"
)

// buildProblems lists what is wrong. A click shows the setting.
func (s *Shell) buildProblems() {
	problems := s.ed.Problems()
	if len(problems) == 0 {
		widget.Text(widget.Dim, "No problems.")
	}
	for i, problem := range problems {
		at := imgui.CursorScreenPos()
		widget.IconAlert.Draw(at.Add(widget.V(widget.Px(7), imgui.FontSize()/2)), widget.Px(6), form.ProblemColor(problem))
		imgui.IndentV(widget.Px(22))
		if widget.Row("problem/"+strconv.Itoa(i), problem.String(), false) {
			s.show(problem.Path)
		}
		widget.Tooltip(problem.Message, "Click to show the setting.")
		imgui.UnindentV(widget.Px(22))
	}
}
