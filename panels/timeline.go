//go:build cgo

package panels

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

// timeline is the Montage Timeline's own state.
type timeline struct {
	montage  string
	selected document.Path // a notify or a window
	seconds  bool          // the ruler's unit; otherwise frames
	span     float64       // the seconds that fit the width, which hold still during a drag
	grab     float64       // from the pointer to what it drags, in seconds
	length   float64       // of the window that is dragged whole
	clicked  float64       // the time of the last right click
	dragged  bool
}

// gestureEnded replays after a drag on the timeline, if that is switched on.
func (t *timeline) gestureEnded(s *Shell) {
	if t.dragged && s.prefs.AutoReplay {
		s.ed.Replay()
	}
	t.dragged = false
}

// shownMontage returns the montage on the timeline: the one chosen, or else the first of a combo.
func (s *Shell) shownMontage() *rules.Montage {
	set := s.ed.Rules()
	if m := set.Montages.Named(s.timeline.montage); m != nil {
		return m
	}
	for _, ability := range set.Abilities.Sorted {
		if len(ability.Chains) > 0 && len(ability.Montages) > 0 {
			return ability.Montages[0]
		}
	}
	if len(set.Montages.Sorted) > 0 {
		return set.Montages.Sorted[0]
	}
	return nil
}

func (s *Shell) buildTimeline() {
	m := s.shownMontage()
	if m == nil {
		widget.Wrapped(widget.Dim, "This project has no montages. Add one in Assets, and name it in an ability.")
		return
	}
	ability := live.PlayerOf(s.ed.Rules(), m)
	s.buildTimelineBar(m)

	tableWidth := widget.Px(372)
	if imgui.ContentRegionAvail().X < widget.Px(760) || ability == nil {
		tableWidth = 0
	}
	imgui.BeginChildStrV("tracks", widget.V(-tableWidth, 0), 0, 0)
	s.buildTracks(m, ability)
	imgui.EndChild()
	if tableWidth > 0 {
		imgui.SameLine()
		imgui.BeginChildStr("frame data")
		s.buildFrameData(m, ability)
		imgui.EndChild()
	}
}

func (s *Shell) buildTimelineBar(m *rules.Montage) {
	t, doc := &s.timeline, s.ed.Document()
	if widget.IconButton("timeline/replay", widget.IconReplay, "Replay", true) {
		s.ed.Replay()
	}
	widget.Tooltip("Go back to just before your last combo, and play the same input with the timing as it is now.", `Until you have played one, it plays the take "combo". Ctrl+R`)
	nextTool()
	if looping := s.ed.Transport().Looping; widget.IconButton("timeline/loop", widget.IconLoop, "", looping) {
		s.ed.SetLooping(!looping)
	}
	widget.Tooltip("Loop the replay.")
	imgui.SameLine()
	widget.Checkbox("timeline/auto", "After each drag", &s.prefs.AutoReplay)
	widget.Tooltip("Replay by itself whenever a drag on the timeline ends.")

	nextGroup()
	montages := widget.Picker{Options: func() []string { return doc.Names(document.Montages) }}
	if name, changed := montages.Combo("timeline/montage", m.Name, widget.Px(110)); changed {
		t.montage = name
	}
	widget.Beside()
	if widget.Small("timeline/inspect", widget.IconGo, "Show all of its settings") {
		s.show(document.Path{document.Montages.Key, m.Name})
	}
	imgui.SameLine()
	if widget.Button("timeline/unit", map[bool]string{false: "Frames", true: "Seconds"}[t.seconds], false) {
		t.seconds = !t.seconds
	}
	widget.Tooltip("Count in frames or in seconds.")
	s.buildExactTimes(m)
}

// buildExactTimes lets the selected marker's times be typed.
func (s *Shell) buildExactTimes(m *rules.Montage) {
	selected := s.timeline.selected
	field, value := s.ed.Document().Get(selected)
	if field == nil || selected[1] != m.Name {
		return
	}
	for i, setting := range field.Fields {
		if setting.Unit != "s" {
			continue
		}
		path, label := selected.Child(setting.Key), markerLabel(selected.Child(setting.Key))
		widget.Flow(widget.Width(label) + widget.Px(90))
		imgui.AlignTextToFramePadding()
		widget.Text(widget.Dim, " "+label)
		imgui.SameLine()
		number := widget.Number{Min: setting.Min, Max: setting.Max, Unit: setting.Unit}
		if edited, changed := number.Edit("timeline/exact/"+setting.Key, value.Items[i].Number, widget.Px(72)); changed {
			s.dragTime(path, edited)
		}
	}
}

// spellTime words a duration in the ruler's unit.
func (s *Shell) spellTime(seconds float64) string {
	if s.timeline.seconds {
		return fmt.Sprintf("%.2f", seconds)
	}
	return fmt.Sprintf("%.0f", framesIn(seconds, s.ed.Rules().Settings.TickRate))
}

// buildFrameData lists each swing of the ability, with what it did in the latest combo.
func (s *Shell) buildFrameData(shown *rules.Montage, ability *rules.Ability) {
	if !imgui.BeginTableV("swings", 6, imgui.TableFlagsRowBg|imgui.TableFlagsSizingFixedFit, widget.V(0, 0), 0) {
		return
	}
	for _, heading := range []string{"Swing", "Start-up", "Chain", "Recovery", "Total", "Hits"} {
		imgui.TableSetupColumn(heading)
	}
	imgui.TableHeadersRow()
	trace := &s.ed.World().Trace
	for i, m := range ability.Montages {
		data := ability.FrameData(m)
		imgui.TableNextRow()
		imgui.TableNextColumn()
		at := imgui.CursorScreenPos()
		imgui.PushStyleColorU32(imgui.ColHeader, widget.Chosen)
		if imgui.SelectableBoolV(fmt.Sprint("##", i), m == shown, imgui.SelectableFlagsSpanAllColumns, widget.V(0, 0)) {
			s.timeline.montage = m.Name
		}
		imgui.PopStyleColor()
		widget.Mark("swing/" + m.Name)
		imgui.SetCursorScreenPos(at)
		widget.Text(widget.Ink, widget.Fit(m.Name, widget.Px(70)))
		startUp, chain, recovery := "–", "–", "–"
		if data.Hit >= 0 {
			startUp, recovery = s.spellTime(data.Hit), s.spellTime(data.Total-data.Hit)
		}
		if data.ChainStart >= 0 {
			chain = s.spellTime(data.ChainStart) + "–" + s.spellTime(data.ChainEnd)
		}
		for _, text := range []string{startUp, chain, recovery, s.spellTime(data.Total)} {
			cell(widget.Ink, text)
		}
		cell(widget.Caution, hitsOf(trace.Swings, m.Name))
	}
	imgui.EndTable()
	s.buildVerdict(trace, shown)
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
func (s *Shell) buildVerdict(trace *live.Trace, m *rules.Montage) {
	if len(trace.Swings) == 0 {
		widget.Wrapped(widget.Dim, "Drag a marker, then press Replay to see what each press and swing does.")
		return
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
