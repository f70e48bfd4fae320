//go:build cgo

package panels

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/trial"
	"swarmlab/panels/widget"
	"swarmlab/sim"
)

const (
	cardWidth = 312
	// maxMissLines is how many missed presses the card words.
	maxMissLines = 2
)

// card is the state of Before & After, which lies over the viewport so that it stays in view while any panel is edited.
type card struct {
	plotted  int // of trial.Measures
	folded   bool
	squeezed bool // by the stats overlay
}

// amount words a measure's value, or with signed set, its change.
func amount(m trial.Measure, value float64, signed bool) string {
	sign := ""
	if value < 0 {
		sign = "−"
	} else if signed {
		sign = "+"
	}
	if m.Decimals == 0 {
		return sign + widget.Count(int(math.Round(math.Abs(value)))) + m.Unit
	}
	return fmt.Sprintf("%s%.*f%s", sign, m.Decimals, math.Abs(value), m.Unit)
}

// cardMisses returns the missed presses to word: those that the edits have caused come first.
func cardMisses(c *editor.Comparison) []sim.Event {
	old := func(e sim.Event) int {
		return slices.IndexFunc(c.Before.Misses, func(was sim.Event) bool { return was.Tick == e.Tick && was.Name == e.Name })
	}
	misses := slices.SortedStableFunc(slices.Values(c.After.Misses), func(a, b sim.Event) int { return min(old(a), 0) - min(old(b), 0) })
	return misses[:min(len(misses), maxMissLines)]
}

func (s *Shell) buildComparison() {
	c, v := s.ed.Comparison(), &s.viewport
	if c == nil {
		return
	}
	margin := widget.Px(8)
	width := min(widget.Px(cardWidth), v.size().X-widget.Px(16))
	corner := widget.V(v.area.Max.X-width-margin, v.area.Min.Y+margin)
	if s.prefs.ShowStats {
		corner.X = v.area.Min.X + margin
	}
	if corner.X < s.afterBadges().X {
		corner.Y += imgui.FrameHeight() + margin
	}
	// Where both will not fit, the overlay has the room, and the card waits as its title.
	stats := s.statsArea()
	s.card.squeezed = s.prefs.ShowStats && corner.X+width > stats.Min.X
	if s.card.squeezed {
		corner.Y = stats.Max.Y + margin
	}
	room := v.area.Max.Y - corner.Y - margin
	if width < widget.Px(120) || room < widget.Px(40) {
		return
	}
	imgui.SetCursorScreenPos(corner)
	imgui.SetNextWindowSizeConstraints(widget.V(width, 0), widget.V(width, room))
	imgui.PushStyleColorU32(imgui.ColChildBg, widget.Fade(widget.Night, 0.98))
	imgui.PushStyleVarFloat(imgui.StyleVarChildRounding, widget.Px(6))
	visible := imgui.BeginChildStrV("before and after", widget.V(width, 0), imgui.ChildFlagsAlwaysUseWindowPadding|imgui.ChildFlagsAutoResizeY, 0)
	imgui.PopStyleVar()
	imgui.PopStyleColor()
	defer imgui.EndChild()
	if !visible {
		return
	}
	s.buildCardTitle(c)
	switch {
	case s.card.folded || s.card.squeezed:
	case c.Before == nil:
		imgui.ProgressBarV(c.Progress(), widget.V(-1, 0), "Playing it once…")
	default:
		s.buildMeasures(c)
		s.buildCardPlot(c, min(max(room-widget.Px(290), widget.Px(34)), widget.Px(70)))
		for _, miss := range cardMisses(c) {
			widget.Wrapped(widget.Bad, fmt.Sprintf("Tick %d, %s missed: %s.", miss.Tick, miss.Name, missReason(miss)))
			widget.Tooltip(miss.Reason)
			widget.Mark("comparison/missed")
		}
		s.buildCardButtons(c)
	}
}

// missReason prefers the part of a refusal that says how near the press came.
func missReason(miss sim.Event) string {
	if _, timing, found := strings.Cut(miss.Reason, "; "); found {
		return timing
	}
	return miss.Reason
}

func (s *Shell) buildCardTitle(c *editor.Comparison) {
	imgui.AlignTextToFramePadding()
	widget.Bold(widget.Ink, "Before & After")
	imgui.SameLine()
	widget.Text(widget.Violet, widget.Fit(c.Title(), imgui.ContentRegionAvail().X-2*widget.SmallSize()-widget.Px(6)))
	widget.AtRight(2 * widget.SmallSize())
	icon, tip := widget.IconUp, "Fold"
	if s.card.folded || s.card.squeezed {
		icon, tip = widget.IconDown, "Unfold"
	}
	if widget.Small("comparison/fold", icon, tip) {
		s.card.folded = !s.card.folded && !s.card.squeezed
		s.prefs.ShowStats = s.prefs.ShowStats && !s.card.squeezed
	}
	widget.Beside()
	if widget.Small("comparison/close", widget.IconRemove, "Stop comparing") {
		s.ed.StopComparing()
	}
}

// buildMeasures lists each measure. A click on one plots it.
func (s *Shell) buildMeasures(c *editor.Comparison) {
	corner := imgui.CursorScreenPos()
	width := imgui.ContentRegionAvail().X
	line := imgui.FontSize()
	cells := func(row int, colors [3]widget.Color, texts ...string) {
		for i, text := range texts {
			widget.DrawRight(corner.Add(widget.V(width*(0.56+0.22*float32(i)), float32(row)*line)), colors[i], text)
		}
	}
	after := widget.Ink
	cells(0, [3]widget.Color{widget.Dim, widget.Accent, widget.Dim}, "Before", "After", "Change")
	if c.Stale {
		after = widget.Fade(widget.Dim, 0.6)
		widget.Draw(corner, widget.Caution, fmt.Sprintf("Playing… %.0f%%", 100*c.Progress()))
	} else if c.Before == c.After {
		widget.Draw(corner, widget.Caution, "Edit any value")
	}
	for i, m := range trial.Measures {
		at := corner.Add(widget.V(0, float32(i+1)*line))
		if widget.Area("comparison/"+m.Name, at, widget.V(width, line), imgui.ButtonFlagsMouseButtonLeft) {
			s.card.plotted = i
		}
		if i == s.card.plotted || imgui.IsItemHovered() {
			imgui.WindowDrawList().AddRectFilledV(at.Sub(widget.Size(3, 0)), at.Add(widget.V(width+widget.Px(3), line)), widget.Raised, widget.Px(3), 0)
		}
		was, is := m.Of(&c.Before.Score), m.Of(&c.After.Score)
		color, change := after, ""
		if amount(m, was, false) != amount(m, is, false) {
			change = amount(m, is-was, true)
			if !c.Stale && m.Better != 0 {
				color = map[bool]widget.Color{true: widget.Good, false: widget.Bad}[(is > was) == (m.Better > 0)]
			}
		}
		widget.Draw(at, widget.Ink, m.Name)
		cells(i+1, [3]widget.Color{widget.Dim, after, color}, amount(m, was, false), amount(m, is, false), change)
	}
}

// buildCardPlot draws the chosen measure over the fight, before and after, with a line at the world's tick.
func (s *Shell) buildCardPlot(c *editor.Comparison, height float32) {
	m, list := trial.Measures[s.card.plotted], imgui.WindowDrawList()
	corner := imgui.CursorScreenPos()
	size := widget.V(imgui.ContentRegionAvail().X, height)
	imgui.Dummy(size)
	widget.Mark("comparison/plot")
	list.AddRectFilledV(corner, corner.Add(size), widget.Fade(widget.Raised, 0.6), widget.Px(3), 0)
	top := max(m.Of(&c.Before.Score), m.Of(&c.After.Score), 1e-9)
	length := float32(max(c.Before.End.Ticks, c.After.End.Ticks) - c.From)
	for i, outcome := range []*trial.Outcome{c.Before, c.After} {
		reach := size.X * float32(outcome.End.Ticks-c.From) / length
		stride := len(outcome.Curve)/200 + 1
		for n := 0; n < len(outcome.Curve)+stride-1; n += stride {
			n := min(n, len(outcome.Curve)-1)
			share := widget.V(float32(n)/float32(max(len(outcome.Curve)-1, 1)), float32(m.Of(&outcome.Curve[n])/top))
			list.PathLineTo(corner.Add(widget.V(reach*share.X, size.Y-2-(size.Y-4)*share.Y)))
		}
		list.PathStrokeV([]widget.Color{widget.Dim, widget.Accent}[i], 0, widget.Px(1.5))
	}
	widget.Draw(corner.Add(widget.Size(4, 1)), widget.Dim, fmt.Sprintf("%s over %.1f s", m.Name, float64(length)*c.After.Step))
	if played := float32(s.ed.World().Tick-c.From) / length; s.ed.IsWatching() && played >= 0 && played <= 1 {
		list.AddLine(corner.Add(widget.V(size.X*played, 0)), corner.Add(widget.V(size.X*played, size.Y)), widget.Ink)
	}
}

func (s *Shell) buildCardButtons(c *editor.Comparison) {
	if widget.IconButton("comparison/watch", widget.IconReplay, "Replay", true) {
		s.timeline.Replay()
	}
	widget.Tooltip("Play this fight with the current settings. The earlier hero and its waves show as a white ghost.", "Ctrl+R")
	nextTool()
	imgui.BeginDisabledV(c.Stale || c.Before == c.After)
	if widget.IconButton("comparison/rebase", widget.IconPin, "As Before", false) {
		s.ed.Rebase()
	}
	imgui.EndDisabled()
	widget.Tooltip("Compare further edits with this result.")
	nextTool()
	if c.Take == "" {
		if widget.IconButton("comparison/keep", widget.IconSave, "Keep", false) {
			s.ed.KeepCompared()
		}
		widget.Tooltip("Add this stretch to the project as a take.")
	} else if widget.IconButton("comparison/sweep", widget.IconCurve, "Sweep", false) {
		s.sweepTake(c.Take)
	}
}
