//go:build cgo

package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/trial"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/sim"
)

// maxMissLines is how many missed presses Before & After words.
const maxMissLines = 2

// Comparison is Before & After. It lies over the viewport, so that it stays in view while any panel is edited.
type Comparison struct {
	Editor      *editor.Editor
	View        *projection.View
	AfterBadges func() imgui.Vec2 // where the viewport's top line is free from
	Stats       func() (area imgui.Rect, shown bool)
	HideStats   func()
	Replay      func()
	SweepTake   func(name string)

	plotted    int // of trial.Measures
	folded     bool
	crowdedOut bool // the stats overlay leaves room for its title alone
}

// Layout returns the widgets for this frame. It is built inside the viewport.
func (p *Comparison) Layout() giu.Layout {
	c := p.Editor.Comparison()
	if c == nil {
		return nil
	}
	width := min(widget.Px(312), p.View.Size().X-widget.Px(16))
	corner := p.place(width)
	height := p.View.Area.Max.Y - corner.Y - widget.Px(8)
	if width < widget.Px(120) || height < widget.Px(40) {
		return nil
	}
	return giu.Layout{
		ui.MoveTo(corner),
		ui.LimitNextWindow(width, height),
		ui.Pane{
			ID: "before and after", Size: widget.V(width, 0), AutoHeight: true,
			Background: widget.Fade(widget.Night, 0.98), Rounding: widget.Px(6),
			Contents: giu.Layout{p.titleBar(c), ui.Lazy(func() giu.Layout { return p.body(c, height) })},
		},
	}
}

// place returns the top left corner, clear of the badges and the stats overlay.
func (p *Comparison) place(width float32) imgui.Vec2 {
	area, margin := p.View.Area, widget.Px(8)
	stats, statsShown := p.Stats()
	corner := widget.V(area.Max.X-width-margin, area.Min.Y+margin)
	if statsShown {
		corner.X = area.Min.X + margin
	}
	if corner.X < p.AfterBadges().X {
		corner.Y += ui.FrameHeight() + margin
	}
	p.crowdedOut = statsShown && corner.X+width > stats.Min.X
	if p.crowdedOut {
		corner.Y = stats.Max.Y + margin
	}
	return corner
}

func (p *Comparison) collapsed() bool { return p.folded || p.crowdedOut }

func (p *Comparison) toggleFold() {
	p.folded = !p.collapsed()
	if p.crowdedOut {
		p.HideStats()
	}
}

func (p *Comparison) titleBar(c *editor.Comparison) giu.Layout {
	buttons := 2 * widget.SmallSize()
	fight := ui.Sized(func(room imgui.Vec2) giu.Layout {
		return giu.Layout{ui.Text(widget.Violet, widget.Fit(c.Title(), room.X-buttons-widget.Px(6)))}
	})
	fold := ui.SmallButton("comparison/fold", widget.IconUp, "Fold")
	if p.collapsed() {
		fold = ui.SmallButton("comparison/fold", widget.IconDown, "Unfold")
	}
	return giu.Layout{
		giu.Row(ui.Bold(widget.Ink, "Before & After").Aligned(), fight),
		ui.AtRight(buttons),
		fold.OnClick(p.toggleFold),
		ui.Gap(0),
		ui.SmallButton("comparison/close", widget.IconRemove, "Stop comparing").OnClick(p.Editor.StopComparing),
	}
}

func (p *Comparison) body(c *editor.Comparison, height float32) giu.Layout {
	if p.collapsed() {
		return nil
	}
	if c.Before == nil {
		return giu.Layout{giu.ProgressBar(c.Progress()).Size(giu.Auto, 0).Overlay("Playing it once…")}
	}
	plot := measurePlot{
		comparison: c, measure: trial.Measures[p.plotted], watching: p.Editor.IsWatching(), tick: p.Editor.World().Tick,
		height: min(max(height-widget.Px(290), widget.Px(34)), widget.Px(70)),
	}
	layout := giu.Layout{measureTable{c, &p.plotted}, plot}
	for _, miss := range notableMisses(c) {
		text := fmt.Sprintf("Tick %d, %s missed: %s.", miss.Tick, miss.Name, MissReason(miss))
		layout = append(layout, ui.Wrapped(widget.Bad, text).Tip(miss.Reason).Mark("comparison/missed"))
	}
	return append(layout, p.buttons(c))
}

func (p *Comparison) buttons(c *editor.Comparison) giu.Layout {
	last := ui.IconButton("comparison/sweep", widget.IconCurve, "Sweep").OnClick(func() { p.SweepTake(c.Take) })
	if c.Take == "" {
		last = ui.IconButton("comparison/keep", widget.IconSave, "Keep").OnClick(p.Editor.KeepCompared).
			Tip("Add this stretch to the project as a take.")
	}
	return ui.Tools(
		ui.IconButton("comparison/watch", widget.IconReplay, "Replay").Lit(true).OnClick(p.Replay).
			Tip("Play this fight with the current settings. The earlier hero and its waves show as a white ghost.", "Ctrl+R"),
		ui.IconButton("comparison/rebase", widget.IconPin, "As Before").Enabled(!c.Stale && c.Before != c.After).OnClick(p.Editor.Rebase).
			Tip("Compare further edits with this result."),
		last,
	)
}

// notableMisses returns the missed presses to word. Those that the edits have caused come first.
func notableMisses(c *editor.Comparison) []sim.Event {
	var caused, old []sim.Event
	for _, miss := range c.After.Misses {
		if slices.ContainsFunc(c.Before.Misses, func(was sim.Event) bool { return was.Tick == miss.Tick && was.Name == miss.Name }) {
			old = append(old, miss)
		} else {
			caused = append(caused, miss)
		}
	}
	misses := slices.Concat(caused, old)
	return misses[:min(len(misses), maxMissLines)]
}

// MissReason prefers the part of a refusal that says how near the press came.
func MissReason(miss sim.Event) string {
	if _, timing, found := strings.Cut(miss.Reason, "; "); found {
		return timing
	}
	return miss.Reason
}
