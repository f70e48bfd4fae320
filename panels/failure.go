//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// PainterFailed says why the Shell was given no painter.
func (s *Shell) PainterFailed(cause error) { s.painterFailure = cause }

const painterFailureTitle = "The viewport cannot be drawn"

// buildPainterFailure stands in for the picture when the renderer did not start.
func (s *Shell) buildPainterFailure() {
	if s.painterFailure == nil {
		return
	}
	v := &s.viewport
	width := max(min(widget.Px(520), v.size().X-widget.Px(24)), 1)
	imgui.SetCursorScreenPos(v.area.Min.Add(widget.V((v.size().X-width)/2, max(v.size().Y*0.2, widget.Px(44)))))
	imgui.BeginGroup()
	imgui.PushTextWrapPosV(imgui.CursorPosX() + width)
	widget.Bold(widget.Bad, painterFailureTitle)
	widget.Text(widget.Ink, "The simulation still runs, and the project can be edited and saved. A newer graphics driver may help.")
	widget.Text(widget.Dim, s.painterFailure.Error())
	imgui.PopTextWrapPos()
	imgui.EndGroup()
	widget.Mark("viewport/failure")
}
