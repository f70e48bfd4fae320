//go:build cgo

package timeline

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
)

// findSwing returns a montage's swing in the round that is shown, and its place among all, or nil.
func (p *Panel) findSwing(swings []live.Swing, montage string) (*live.Swing, int) {
	firsts := append(live.Rounds(swings), len(swings))
	round := max(min(p.round, len(firsts)-2), 0)
	for i := firsts[round]; len(swings) > 0 && i < firsts[round+1]; i++ {
		if swings[i].Montage == montage {
			return &swings[i], i
		}
	}
	return nil, -1
}

var outcomes = [...]struct {
	color widget.Color
	text  string
}{
	live.Taken:    {widget.Good, "taken"},
	live.Buffered: {widget.Accent, "buffered until the window opened"},
	live.Missed:   {widget.Bad, "missed"},
}

// drawResults shows the presses and hits of a montage's swing in the latest combo.
func (p *Panel) drawResults(drawList *imgui.DrawList, l *lane) {
	v, trace := &p.axes, &p.Editor.World().Trace
	swing, index := p.findSwing(trace.Swings, l.Name)
	if swing == nil || !isHero(l.player) {
		return
	}
	top, bottom := v.rowOf(lengthKind, 0)
	place := func(tick int) float32 {
		return p.xAfter(l, trace.Progress(index, tick, l.frame/l.Def.Rate))
	}
	count, radius := "×"+widget.Count(swing.Hits), widget.Size(8, 8)
	most, counted := 1, false
	for _, landed := range trace.Hits {
		most = max(most, landed.Count)
	}
	for _, landed := range trace.Hits {
		if landed.Swing != index {
			continue
		}
		x := place(landed.Tick)
		if !counted { // before the bars, because the presses that chain come after them
			right := x - widget.Px(3)
			for _, press := range slices.Backward(trace.Presses) { // it makes way for the markers of presses
				if at := place(press.Tick); trace.SwingOf(press) == index && at-radius.X < right && at+radius.X > right-widget.Width(count) {
					right = at - radius.X - widget.Px(2)
				}
			}
			widget.DrawRight(widget.V(right, (top+bottom-imgui.FontSize())/2), widget.Caution, count)
			name := fmt.Sprint("timeline/hits/", l.Name, "/", swing.Hits)
			widget.MarkArea(name, imgui.Rect{Min: widget.V(x, top), Max: widget.V(x, bottom)})
			counted = true
		}
		end := x + v.X(l.real(l.frame)) - v.X(l.offset)
		height := max((bottom-top-widget.Px(3))*float32(landed.Count)/float32(most), widget.Px(2))
		drawList.AddRectFilled(widget.V(x, bottom-height), widget.V(max(end-1, x+1), bottom), widget.Fade(widget.Caution, 0.6))
		if imgui.IsMouseHoveringRect(widget.V(x, top), widget.V(end, bottom)) {
			widget.Tooltip(fmt.Sprintf("Tick %d: hit %s", landed.Tick, widget.Plural(landed.Count, "actor")))
		}
	}
	for i, press := range trace.Presses {
		if trace.SwingOf(press) != index {
			continue
		}
		at := widget.V(place(press.Tick), (top+bottom)/2)
		drawList.AddCircleFilled(at, radius.X, outcomes[press.Outcome].color)
		widget.DrawCentered(at, widget.Night, fmt.Sprint(i+1))
		widget.MarkArea(fmt.Sprint("timeline/press/", l.Name, "/", i+1), imgui.Rect{Min: at.Sub(radius), Max: at.Add(radius)})
		if imgui.IsMouseHoveringRect(at.Sub(radius), at.Add(radius)) {
			widget.Tooltip(fmt.Sprintf("Press %d, at tick %d: %s", i+1, press.Tick, outcomes[press.Outcome].text), press.Reason)
		}
	}
}
