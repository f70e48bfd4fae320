//go:build cgo

package timeline

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/montage"
	"swarmlab/panels/widget"
	"swarmlab/sim/rules"
)

// buildFrameData lists each swing of the chain, with what it did in the latest combo.
func (p *Panel) buildFrameData(shown *rules.Montage) {
	if !imgui.BeginTableV("swings", 6, imgui.TableFlagsRowBg|imgui.TableFlagsSizingFixedFit, widget.V(0, 0), 0) {
		return
	}
	for _, heading := range []string{"Swing", "Start-up", "Chain", "Recovery", "Total", "Hits"} {
		imgui.TableSetupColumn(heading)
	}
	imgui.TableHeadersRow()
	trace := &p.Editor.World().Trace
	for i, each := range p.sheet.chain {
		m, data := each.Montage, each.ability.FrameData(each.Montage)
		imgui.TableNextRow()
		imgui.TableNextColumn()
		at := imgui.CursorScreenPos()
		imgui.PushStyleColorU32(imgui.ColHeader, widget.Chosen)
		if imgui.SelectableBoolV(fmt.Sprint("##", i), m == shown, imgui.SelectableFlagsSpanAllColumns, widget.V(0, 0)) {
			p.Montage = m.Name
		}
		imgui.PopStyleColor()
		widget.Mark("swing/" + m.Name)
		imgui.SetCursorScreenPos(at)
		widget.Text(widget.Ink, widget.Fit(m.Name, widget.Px(62)))
		startUp, chain, recovery := "–", "–", "–"
		if data.Hit >= 0 {
			startUp = p.spell(data.Hit)
			recovery = p.spell(p.shownTime(data.Total) - p.shownTime(data.Hit))
		}
		if data.ChainStart >= 0 {
			chain = p.spell(data.ChainStart) + "–" + p.spell(data.ChainEnd)
		}
		for _, text := range []string{startUp, chain, recovery, p.spell(data.Total)} {
			widget.Cell(widget.Ink, text)
		}
		widget.Cell(widget.Caution, p.hitsOf(trace.Swings, m.Name))
	}
	imgui.EndTable()
	p.buildVerdict(trace, shown)
}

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

func (p *Panel) hitsOf(swings []live.Swing, montage string) string {
	if swing, _ := p.findSwing(swings, montage); swing != nil {
		return widget.Count(swing.Hits)
	}
	return "–"
}

// buildVerdict says what the latest combo did, beside the one before it.
func (p *Panel) buildVerdict(trace *live.Trace, m *rules.Montage) {
	if len(trace.Swings) == 0 {
		widget.Wrapped(widget.Dim, "Drag a marker, then press Replay to see what each press and swing does.")
		return
	}
	if trace.Edited {
		widget.Wrapped(widget.Caution, "Edited since this combo. Press Replay.")
		widget.Mark("timeline/stale")
	}
	if now, _ := p.findSwing(trace.Swings, m.Name); now != nil && now.Launch >= 0 {
		text := fmt.Sprintf("%s launched at tick %d and hit %d", m.Name, now.Launch, now.Hits)
		if before, _ := p.findSwing(trace.Before, m.Name); before != nil && before.Launch >= 0 {
			text += fmt.Sprintf("; before, tick %d and %d", before.Launch, before.Hits)
		}
		widget.Wrapped(widget.Dim, text+".")
	}
	for i, press := range trace.Presses {
		if press.Outcome == live.Missed {
			widget.Wrapped(widget.Bad, fmt.Sprintf("Press %d missed: %s.", i+1, press.Reason))
			widget.Mark("timeline/missed")
		}
	}
}

var outcomes = [...]struct {
	color widget.Color
	text  string
}{live.Taken: {widget.Good, "taken"}, live.Buffered: {widget.Accent, "buffered until the window opened"}, live.Missed: {widget.Bad, "missed"}}

// drawResults shows the presses and hits of a montage's swing in the latest combo.
func (p *Panel) drawResults(drawList *imgui.DrawList, l *lane) {
	v, trace := &p.axes, &p.Editor.World().Trace
	swing, index := p.findSwing(trace.Swings, l.Name)
	if swing == nil {
		return
	}
	top, bottom := v.rowOf(lengthKind, 0)
	place := func(tick int) float32 {
		return v.x(l.real(l.Timeline.After(0, montage.Seconds(float64(tick-swing.Start)*l.frame), false).Seconds()))
	}
	most, counted := 1, false
	for _, hit := range trace.Hits {
		most = max(most, hit.Count)
	}
	for _, hit := range trace.Hits {
		if hit.Swing != index {
			continue
		}
		if !counted { // before the bars, because the presses that chain come after them
			widget.DrawRight(widget.V(place(hit.Tick)-widget.Px(3), (top+bottom-imgui.FontSize())/2), widget.Caution, "×"+widget.Count(swing.Hits))
			widget.MarkArea(fmt.Sprint("timeline/hits/", l.Name, "/", swing.Hits), imgui.Rect{Min: widget.V(place(hit.Tick), top), Max: widget.V(place(hit.Tick), bottom)})
			counted = true
		}
		end := place(hit.Tick) + v.x(l.real(l.frame)) - v.x(l.offset)
		height := max((bottom-top-widget.Px(3))*float32(hit.Count)/float32(most), widget.Px(2))
		drawList.AddRectFilled(widget.V(place(hit.Tick), bottom-height), widget.V(max(end-1, place(hit.Tick)+1), bottom), widget.Fade(widget.Caution, 0.6))
		if imgui.IsMouseHoveringRect(widget.V(place(hit.Tick), top), widget.V(end, bottom)) {
			widget.Tooltip(fmt.Sprintf("Tick %d: hit %s", hit.Tick, widget.Plural(hit.Count, "actor")))
		}
	}
	for i, press := range trace.Presses {
		if trace.SwingOf(press) != index {
			continue
		}
		at, radius := widget.V(place(press.Tick), (top+bottom)/2), widget.Size(8, 8)
		drawList.AddCircleFilled(at, radius.X, outcomes[press.Outcome].color)
		widget.DrawCentered(at, widget.Night, fmt.Sprint(i+1))
		widget.MarkArea(fmt.Sprint("timeline/press/", l.Name, "/", i+1), imgui.Rect{Min: at.Sub(radius), Max: at.Add(radius)})
		if imgui.IsMouseHoveringRect(at.Sub(radius), at.Add(radius)) {
			widget.Tooltip(fmt.Sprintf("Press %d, at tick %d: %s", i+1, press.Tick, outcomes[press.Outcome].text), press.Reason)
		}
	}
}
