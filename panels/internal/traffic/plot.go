//go:build cgo

package traffic

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/sim/view"
)

// The colours of the two ways over a line.
var forwardColor, backColor = widget.Good, widget.Pink

// rateSeconds is how many seconds a line's rate is the mean of.
const rateSeconds = 3

// Rate words how many agents have lately crossed a line each second.
func Rate(line *view.Line) string {
	seconds := min(line.Seconds, rateSeconds)
	if seconds == 0 {
		return "counting"
	}
	var forward, back float32
	for _, second := range line.BySecond[:seconds] {
		forward += float32(second.Forward) / float32(seconds)
		back += float32(second.Back) / float32(seconds)
	}
	if back == 0 {
		return fmt.Sprintf("%.1f/s", forward)
	}
	return fmt.Sprintf("%.1f/s, %.1f/s back", forward, back)
}

// plot draws a line's agents a second over the last minute, forward above the axis and back below it.
type plot struct {
	name    string
	line    *view.Line
	size    imgui.Vec2
	onClick func() // may be nil
}

// Build implements giu.Widget.
func (p plot) Build() {
	line, size := p.line, p.size
	corner, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	pad, text := widget.Px(6), imgui.FontSize()
	if widget.Area(p.name, corner, size, imgui.ButtonFlagsMouseButtonLeft) && p.onClick != nil {
		p.onClick()
	}
	list.AddRectFilledV(corner, corner.Add(size), widget.Night, widget.Px(4), 0)
	totals := widget.Count(line.Total.Forward) + " forward, " + widget.Count(line.Total.Back) + " back"
	title := fmt.Sprintf("%s, %.1f m: %s", line.Name, line.To.Sub(line.From).Flat().Len(), Rate(line))
	widget.Draw(corner.Add(widget.V(pad, pad)), widget.Ink, widget.Fit(title, size.X-2*pad))

	above, below := 1, 0
	for _, second := range line.BySecond[:line.Seconds] {
		above = max(above, second.Forward)
		below = max(below, second.Back)
	}
	peak := widget.Count(max(above, below)) + "/s"
	low := corner.Add(widget.V(2*pad+widget.Width(peak), text+2*pad))
	high := corner.Add(size).Sub(widget.V(pad, text+pad))
	unit := (high.Y - low.Y) / float32(above+below)
	width := (high.X - low.X) / view.LineSeconds
	axis := low.Y + float32(above)*unit
	for ago, second := range line.BySecond[:line.Seconds] {
		right := high.X - float32(ago)*width
		left := right - max(width-1, 1)
		list.AddRectFilled(widget.V(left, axis-float32(second.Forward)*unit), widget.V(right, axis), forwardColor)
		list.AddRectFilled(widget.V(left, axis), widget.V(right, axis+float32(second.Back)*unit), backColor)
	}
	list.AddLine(widget.V(low.X, axis), widget.V(high.X, axis), widget.Dim)
	if above >= below {
		widget.DrawRight(widget.V(low.X-pad, low.Y), forwardColor, peak)
	} else {
		widget.DrawRight(widget.V(low.X-pad, high.Y-text), backColor, peak)
	}
	widget.Draw(widget.V(low.X, high.Y+pad/2), widget.Dim, fmt.Sprintf("%d s ago", view.LineSeconds))
	widget.DrawRight(widget.V(high.X, high.Y+pad/2), widget.Dim, "now")
	widget.DrawCentered(widget.V((low.X+high.X)/2+2*pad, high.Y+(pad+text)/2), widget.Dim, totals)
	if ago := int((high.X - imgui.MousePos().X) / width); imgui.IsItemHovered() && ago >= 0 && ago < line.Seconds {
		widget.Tooltip(fmt.Sprintf("%d s ago: %d forward, %d back", ago+1, line.BySecond[ago].Forward, line.BySecond[ago].Back))
	}
}
