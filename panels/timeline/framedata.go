//go:build cgo

package timeline

import (
	"fmt"

	"github.com/AllenDang/giu"

	"swarmlab/editor/live"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/sim/rules"
)

// frameData lists each swing of the chain, with what it did in the latest combo.
func (p *Panel) frameData(shown *rules.Montage) giu.Layout {
	var columns []*giu.TableColumnWidget
	last, summary := "Hits", p.comboSummary
	if !isHero(p.sheet.player) {
		last, summary = "React", p.attackSummary
	}
	for _, heading := range []string{"Swing", "Start-up", "Chain", "Recovery", "Total", last} {
		columns = append(columns, giu.TableColumn(heading))
	}
	var rows []*giu.TableRowWidget
	for i, step := range p.sheet.chain {
		rows = append(rows, p.swingRow(i, step, step.Montage == shown))
	}
	return giu.Layout{
		giu.Table().ID("swings").Flags(giu.TableFlagsRowBg | giu.TableFlagsSizingFixedFit).Columns(columns...).Rows(rows...),
		summary(shown),
		p.dodgeSummary(),
		p.delaySummary(p.chosenLane().comboStep),
	}
}

func (p *Panel) swingRow(index int, step comboStep, selected bool) *giu.TableRowWidget {
	const none = "–"
	data := step.ability.FrameData(step.Montage)
	startUp, chain, recovery, last := none, none, none, none
	delayed := p.delaysOf(step).apply
	hit, total := delayed(data.Hit), delayed(data.Total)
	if data.Hit >= 0 {
		startUp = p.formatTime(hit)
		recovery = p.formatTime(max(p.shownTime(total)-p.shownTime(hit), 0))
	}
	if data.ChainStart >= 0 {
		chain = p.formatTime(delayed(data.ChainStart)) + "–" + p.formatTime(delayed(data.ChainEnd))
	}
	swing, _ := p.findSwing(p.Editor.World().Trace.Swings, step.Name)
	switch hero := isHero(p.sheet.player); {
	case hero && swing != nil:
		last = widget.Count(swing.Hits)
	case !hero && data.React >= 0:
		from, to := data.ReactSpan()
		last = p.formatTime(p.shownTime(to) - p.shownTime(from))
	}
	choose := ui.TableItem("swing/"+step.Name, index, "").Selected(selected).OnClick(func() { p.Montage = step.Name })
	return giu.TableRow(
		ui.Stack(ui.Colored(giu.StyleColorHeader, widget.Chosen).To(choose), ui.Text(widget.Ink, widget.Fit(step.Name, widget.Px(62)))),
		ui.Text(widget.Ink, startUp),
		ui.Text(widget.Ink, chain),
		ui.Text(widget.Ink, recovery),
		ui.Text(widget.Ink, p.formatTime(total)).Mark(fmt.Sprintf("timeline/frames/%s/%s %s %s %s", step.Name, startUp, chain, recovery, p.formatTime(total))),
		ui.Text(widget.Caution, last),
	)
}

// attackSummary says how much warning an enemy's montage gives.
func (p *Panel) attackSummary(shown *rules.Montage) giu.Layout {
	data := p.sheet.ability.FrameData(shown)
	text := "It hits nobody: no action with an effect, a knockback or a launch comes in it."
	switch {
	case data.React >= 0 && data.Telegraph >= 0:
		text = "The player has " + p.reactText(data) + ", to react once the telegraph appears."
	case data.React >= 0:
		text = "The player has " + p.reactText(data) + ", to react to the wind-up. It has no telegraph."
	case data.Hit >= 0:
		text = "It is no attack: it acts only on its owner or on allies."
	}
	return giu.Layout{ui.Wrapped(widget.Dim, text)}
}

// comboSummary says what the latest combo did, beside the one before it.
func (p *Panel) comboSummary(shown *rules.Montage) giu.Layout {
	trace := &p.Editor.World().Trace
	if len(trace.Swings) == 0 {
		return giu.Layout{ui.Wrapped(widget.Dim, "Drag a marker, then press Replay to see what each press and swing does.")}
	}
	layout := ui.If(trace.Edited, ui.Wrapped(widget.Caution, "Edited since this combo. Press Replay.").Mark("timeline/stale"))
	if now, _ := p.findSwing(trace.Swings, shown.Name); now != nil && now.Launch >= 0 {
		text := fmt.Sprintf("%s launched at tick %d and hit %d", shown.Name, now.Launch, now.Hits)
		if before, _ := p.findSwing(trace.Before, shown.Name); before != nil && before.Launch >= 0 {
			text += fmt.Sprintf("; before, tick %d and %d", before.Launch, before.Hits)
		}
		layout = append(layout, ui.Wrapped(widget.Dim, text+"."))
	}
	for i, press := range trace.Presses {
		if press.Outcome == live.Missed {
			layout = append(layout, ui.Wrapped(widget.Bad, fmt.Sprintf("Press %d missed: %s.", i+1, press.Reason)).Mark("timeline/missed"))
		}
	}
	return layout
}
