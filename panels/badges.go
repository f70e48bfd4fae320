//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// buildBadge says which mode is on, and frames the viewport in Play mode.
func (s *Shell) buildBadge() {
	v, drawList := &s.viewport, imgui.WindowDrawList()
	at := v.area.Min.Add(widget.Size(8, 8))
	badge := func(color widget.Color, text string) {
		size := widget.V(widget.Width(text)+widget.Px(16), imgui.FrameHeight())
		drawList.AddRectFilledV(at, at.Add(size), widget.Fade(widget.Night, 0.85), widget.Px(4), 0)
		widget.DrawCentered(at.Add(size.Div(2)), color, text)
		at.Y += size.Y + widget.Px(4)
	}
	if v.playing {
		drawList.AddRectV(v.area.Min, v.area.Max, widget.Good, 0, 0, widget.Px(3))
		badge(widget.Good, "PLAY · Esc leaves")
	} else {
		badge(widget.Accent, "EDIT")
	}
	if s.ed.Transport().Paused {
		badge(widget.Caution, "PAUSED")
	}
	if v.figure.scrub.Montage != "" {
		badge(widget.Cyan, "POSED BY THE TIMELINE · Esc leaves")
	}
	if s.ed.World().Replaying {
		badge(widget.Violet, "REPLAY")
	}
	if s.showsCells() && !v.playing {
		drawLegend(at, s.legend())
	} else if s.showsSenses() {
		drawLegend(at, stateLegend())
	}
}
