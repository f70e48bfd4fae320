//go:build cgo

package timeline

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

// Panel is the timeline with its own state. Fill in the exported fields before the first Build.
type Panel struct {
	Editor     *editor.Editor
	AutoReplay *bool
	AskName    func(title, name string, use func(name string) error)
	Inspect    func(document.Path)
	Preview    func(clip string) // called while a clip is hovered in a list

	Montage string // the one that was chosen
	focused bool

	combo, seconds, freehand bool // the whole chain is shown; the ruler's unit; snapping is off
	sheet                    sheet
	axes                     axes
	selected                 map[string]bool // by marker id
	gesture                  gesture
	menu                     menu
	scrub                    Scrub
	clipboard                []copied
	round                    int  // of the latest combo, whose results are shown
	edited                   bool // by the gesture in progress
}

// shown returns the montage that was chosen, or else the first of a combo, or else the first.
func (p *Panel) shown() *rules.Montage {
	set := p.Editor.Rules()
	if m := set.Montages.Named(p.Montage); m != nil {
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

// Build lays out the panel.
func (p *Panel) Build() {
	p.focused = imgui.IsWindowFocusedV(imgui.FocusedFlagsRootAndChildWindows)
	m := p.shown()
	if m == nil {
		p.sheet = sheet{}
		widget.Wrapped(widget.Dim, "This project has no montages. Add one in Assets, and name it in an ability.")
		return
	}
	p.layOut(m)
	p.buildBar(m)

	tableWidth := widget.Px(350)
	if imgui.ContentRegionAvail().X < widget.Px(760) || p.sheet.chain == nil {
		tableWidth = 0
	}
	imgui.BeginChildStrV("tracks", widget.V(-tableWidth, 0), 0, imgui.WindowFlagsNoScrollWithMouse)
	p.buildTracks()
	imgui.EndChild()
	if tableWidth > 0 {
		imgui.SameLine()
		imgui.BeginChildStr("frame data")
		p.buildFrameData(m)
		imgui.EndChild()
	}
}

// Hidden is called in place of Build in a frame in which the panel cannot be seen.
func (p *Panel) Hidden() { p.focused, p.scrub = false, Scrub{} }

// Replay ends any scrubbing, and replays the last combo.
func (p *Panel) Replay() {
	p.scrub = Scrub{}
	p.Editor.Replay()
}

// GestureEnded replays after an edit on the timeline, if that is switched on.
func (p *Panel) GestureEnded() {
	if p.edited && *p.AutoReplay {
		p.Replay()
	}
	p.edited = false
}

func (p *Panel) drag(label string, edit editor.Edit) {
	p.edited = p.Editor.Drag(label, edit) == nil || p.edited
}

func (p *Panel) buildBar(m *rules.Montage) {
	beside := func(gap float32) { imgui.SameLineV(0, widget.Px(gap)) }
	toggle := func(name, label string, on bool, tips ...string) bool {
		beside(2)
		clicked := widget.Button("timeline/"+name, label, on)
		widget.Tooltip(tips...)
		return clicked
	}
	if widget.IconButton("timeline/replay", widget.IconReplay, "Replay", true) {
		p.Replay()
	}
	widget.Tooltip("Go back to just before your last combo, and play the same input with the timing as it is now.", `Until you have played one, it plays the take "combo". Ctrl+R`)
	if looping := p.Editor.Transport().Looping; toggle("loop", "Loop", looping, "Loop the replay.") {
		p.Editor.SetLooping(!looping)
	}
	if toggle("auto", "Auto", *p.AutoReplay, "Replay by itself after each drag on the timeline.") {
		*p.AutoReplay = !*p.AutoReplay
	}

	beside(14)
	montages := widget.Picker{Options: func() []string { return p.Editor.Document().Names(document.Montages) }}
	if name, changed := montages.Combo("timeline/montage", m.Name, widget.Px(100)); changed {
		p.Montage = name
	}
	beside(0)
	if widget.Small("timeline/inspect", widget.IconGo, "Show all of its settings") {
		p.Inspect(document.Path{document.Montages.Key, m.Name})
	}
	imgui.BeginDisabledV(len(p.sheet.chain) < 2)
	if toggle("combo", "Combo", p.combo, "Lay the whole chain end to end.") {
		p.combo = !p.combo
	}
	imgui.EndDisabled()
	if toggle("unit", map[bool]string{false: "Frames", true: "Seconds"}[p.seconds], false, "Count in frames or in seconds.") {
		p.seconds = !p.seconds
	}
	if toggle("snap", "Snap", !p.freehand, "Snap to frames and to other markers.", "Ctrl inverts it during a drag.") {
		p.freehand = !p.freehand
	}
	if rounds := len(live.Rounds(p.Editor.World().Trace.Swings)); rounds > 1 {
		if toggle("round", fmt.Sprintf("Round %d of %d", min(p.round+1, rounds), rounds), false, "The chain came round again in the latest combo. Click for the results of the next time.") {
			p.round = (min(p.round, rounds-1) + 1) % rounds
		}
	}
	if p.scrub.Montage != "" && toggle("live", "Back To Live", true, "Stop posing the hero by the playhead.", "Esc") {
		p.scrub = Scrub{}
	}
	p.buildExactTimes()
}

// buildExactTimes lets the numbers of a marker that is selected alone be typed.
func (p *Panel) buildExactTimes() {
	selection := p.selection()
	if len(selection) != 1 {
		return
	}
	m := selection[0]
	field, value := p.Editor.Document().Get(m.entry)
	if field == nil { // the bar has just changed the document
		return
	}
	for _, key := range kinds[m.kind].typed {
		declared := field.Child(key)
		widget.Flow(widget.Width(declared.Label) + widget.Px(84))
		imgui.AlignTextToFramePadding()
		widget.Text(widget.Dim, " "+declared.Label)
		imgui.SameLine()
		number := widget.Number{Min: declared.Min, Max: declared.Max, Unit: declared.Unit}
		if edited, changed := number.Edit("timeline/exact/"+key, value.At(key).Number, widget.Px(68)); changed {
			p.drag("Set "+m.entry.Child(key).String(), setting(m.entry, key, edited))
		}
	}
}
