//go:build cgo

package timeline

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/montage"
	"swarmlab/panels/widget"
	"swarmlab/sim/rules"
)

// buildFrameData lists each swing of the ability, with what it did in the latest combo.
func (p *Panel) buildFrameData(shown *rules.Montage, ability *rules.Ability) {
	if !imgui.BeginTableV("swings", 6, imgui.TableFlagsRowBg|imgui.TableFlagsSizingFixedFit, widget.V(0, 0), 0) {
		return
	}
	for _, heading := range []string{"Swing", "Start-up", "Chain", "Recovery", "Total", "Hits"} {
		imgui.TableSetupColumn(heading)
	}
	imgui.TableHeadersRow()
	trace := &p.Editor.World().Trace
	for i, m := range ability.Montages {
		data := ability.FrameData(m)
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
			startUp, recovery = p.spell(data.Hit), p.spell(data.Total-data.Hit)
		}
		if data.ChainStart >= 0 {
			chain = p.spell(data.ChainStart) + "–" + p.spell(data.ChainEnd)
		}
		for _, text := range []string{startUp, chain, recovery, p.spell(data.Total)} {
			widget.Cell(widget.Ink, text)
		}
		widget.Cell(widget.Caution, hitsOf(trace.Swings, m.Name))
	}
	imgui.EndTable()
	p.buildVerdict(trace, shown)
}

func findSwing(swings []live.Swing, montage string) *live.Swing {
	if i := slices.IndexFunc(swings, func(swing live.Swing) bool { return swing.Montage == montage }); i >= 0 {
		return &swings[i]
	}
	return nil
}

func hitsOf(swings []live.Swing, montage string) string {
	if swing := findSwing(swings, montage); swing != nil {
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
	if now := findSwing(trace.Swings, m.Name); now != nil && now.Launch >= 0 {
		text := fmt.Sprintf("%s launched at tick %d and hit %d", m.Name, now.Launch, now.Hits)
		if before := findSwing(trace.Before, m.Name); before != nil && before.Launch >= 0 {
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
	swing := findSwing(trace.Swings, l.Name)
	if swing == nil {
		return
	}
	top, bottom := v.rowOf(lengthKind, 0)
	place := func(tick int) float32 {
		return v.x(l.real(l.Timeline.After(0, montage.Seconds(float64(tick-swing.Start)*l.frame), false).Seconds()))
	}
	most, counted, end := 1, 0, float32(0)
	for _, hit := range trace.Hits {
		most = max(most, hit.Count)
	}
	for _, hit := range trace.Hits {
		if swing.Launch < 0 || hit.Tick < swing.Launch || counted >= swing.Hits {
			continue
		}
		counted, end = counted+hit.Count, place(hit.Tick)+v.x(l.real(l.frame))-v.x(l.offset)
		height := max((bottom-top-widget.Px(3))*float32(hit.Count)/float32(most), widget.Px(2))
		drawList.AddRectFilled(widget.V(place(hit.Tick), bottom-height), widget.V(max(end-1, place(hit.Tick)+1), bottom), widget.Fade(widget.Caution, 0.6))
		if imgui.IsMouseHoveringRect(widget.V(place(hit.Tick), top), widget.V(end, bottom)) {
			widget.Tooltip(fmt.Sprintf("Tick %d: hit %s", hit.Tick, widget.Plural(hit.Count, "actor")))
		}
	}
	if counted > 0 {
		widget.Draw(widget.V(end+widget.Px(4), (top+bottom-imgui.FontSize())/2), widget.Caution, "×"+widget.Count(counted))
	}
	for i, press := range trace.Presses {
		// A press that came after the swing had ended is still its own, if no other swing had begun.
		later := slices.ContainsFunc(trace.Swings, func(other live.Swing) bool { return other.Start > swing.Start && other.Start < press.Tick })
		if press.Tick < swing.Start || later {
			continue
		}
		at, radius := widget.V(place(press.Tick), (top+bottom)/2), widget.Size(8, 8)
		drawList.AddCircleFilled(at, radius.X, outcomes[press.Outcome].color)
		widget.DrawCentered(at, widget.Night, fmt.Sprint(i+1))
		if imgui.IsMouseHoveringRect(at.Sub(radius), at.Add(radius)) {
			widget.Tooltip(fmt.Sprintf("Press %d, at tick %d: %s", i+1, press.Tick, outcomes[press.Outcome].text), press.Reason)
		}
	}
}
