//go:build cgo

package panels

import (
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/profile"
	"swarmlab/panels/internal/advice"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

var ms = profile.Milliseconds

var stepTimingsPath, timingWindowPath = document.Path{"manager", "step_timings"}, document.Path{"manager", "timing_window"}

// profiler is the state of the Profiler panel. The steps in its chart are the capture.
type profiler struct {
	frozen   []profile.Step // nil while it follows the world
	chart    stepChart
	budget   float64 // milliseconds; 0 for the time that a tick stands for
	summary  profile.Summary
	summedOf [3]time.Duration // the capture's first and last start, and its length
	summedAt float64
	baseline *profile.Summary
	sorting  tableSorting
	advice   advice.Advice   // with no key, there is none
	folded   map[string]bool // the systems whose parts are hidden
}

// summariseEvery keeps the table readable while steps arrive, in seconds.
const summariseEvery = 0.4

func (s *Shell) recordedSteps() []profile.Step {
	if s.profiler.frozen != nil {
		return s.profiler.frozen
	}
	return s.ed.Steps()
}

func (s *Shell) capture() []profile.Step { return s.profiler.chart.shown(s.recordedSteps()) }

func (s *Shell) freezeProfiler(frozen bool) {
	if p := &s.profiler; !frozen {
		p.frozen, p.chart.back = nil, 0
	} else if p.frozen == nil {
		p.frozen = slices.Clone(s.ed.Steps())
	}
}

func (s *Shell) stepBudget() float64 {
	if s.profiler.budget > 0 {
		return s.profiler.budget
	}
	return s.ed.World().StepLength * 1000 / s.ed.Transport().Speed
}

// buildProfiler shows what each step cost, and each system of it.
func (s *Shell) buildProfiler() {
	p := &s.profiler
	if steps := s.ed.Steps(); len(p.frozen) > 0 && (len(steps) == 0 || steps[len(steps)-1].Tick < p.frozen[len(p.frozen)-1].Tick) {
		s.freezeProfiler(false) // the run that it was of has been reset or rewritten
	}
	s.buildProfilerTools()
	capture := s.capture()
	if len(capture) == 0 {
		widget.Text(widget.Dim, "No step has been measured yet.")
		return
	}
	of := [3]time.Duration{capture[0].Start, capture[len(capture)-1].Start, time.Duration(len(capture))}
	if arriving := p.frozen == nil && !s.ed.Transport().Paused; of != p.summedOf && (!arriving || imgui.Time()-p.summedAt > summariseEvery) {
		p.summary, p.summedOf, p.summedAt = profile.Summarise(capture), of, imgui.Time()
		p.advice, _ = advice.Give(advice.Scene{Summary: &p.summary, Document: s.ed.Document(), Rules: s.ed.Rules(), Census: &s.ed.World().Census})
	}
	if p.buildAdvice() {
		s.showSetting(p.advice.Key)
	}
	room := imgui.ContentRegionAvail()
	table := widget.Px(500)
	if p.baseline != nil {
		table += widget.Px(110)
	}
	table = min(table, room.X*0.68)
	s.buildStepChart(widget.V(max(room.X-table-widget.Px(8), 1), max(room.Y, widget.Px(60))))
	imgui.SameLine()
	s.buildSystemTable()
}

// buildAdvice names the setting that is most likely to help, and reports a click on it.
func (p *profiler) buildAdvice() (clicked bool) {
	if p.advice.Key == nil {
		return false
	}
	label := p.advice.Change + " " + p.advice.Key.String()
	clicked = widget.IconButton("profiler/advice", widget.IconGo, label, false)
	widget.Tooltip("The setting most likely to make the step faster. Click to go to it.")
	imgui.SameLine()
	widget.Text(widget.Dim, widget.Fit(p.advice.Cause, imgui.ContentRegionAvail().X))
	return clicked
}

func (s *Shell) buildProfilerTools() {
	p := &s.profiler
	if widget.IconButton("profiler/freeze", widget.IconPause, "Freeze", p.frozen != nil) {
		s.freezeProfiler(p.frozen == nil)
	}
	widget.Tooltip("Keep these steps in the chart while the world runs on.")
	nextTool()
	if widget.IconButton("profiler/clear", widget.IconRemove, "Clear", false) {
		s.freezeProfiler(false)
		s.ed.ClearSteps()
	}
	widget.Tooltip("Forget the steps so far, to measure a change from its start.")
	imgui.BeginDisabledV(len(s.capture()) == 0 && p.baseline == nil)
	widget.Flow(widget.Px(90))
	if widget.IconButton("profiler/pin", widget.IconPin, "Baseline", p.baseline != nil) {
		s.togglePin()
	}
	widget.Tooltip("Pin the steps in the chart as the baseline. The table then shows how each median has changed.")
	imgui.EndDisabled()
	nextTool()
	if widget.IconButton("profiler/save", widget.IconSave, "Save", false) {
		imgui.OpenPopupStr("save capture")
	}
	if imgui.BeginPopup("save capture") {
		buildChoices(s.captureChoices())
		imgui.EndPopup()
	}
	widget.Flow(widget.Px(130))
	imgui.AlignTextToFramePadding()
	widget.Text(widget.Dim, "Budget")
	imgui.SameLine()
	if budget, changed := (widget.Number{Min: 0.1, Max: 1000, Unit: "ms"}).Edit("profiler/budget", math.Round(s.stepBudget()*10)/10, widget.Px(76)); changed {
		p.budget = min(max(budget, 0), 1000)
	}
	widget.Tooltip("Bars turn amber at half of this, and red over it. Type 0 for the time that a tick stands for.")
	widget.Flow(widget.Px(120))
	if timed := s.ed.Rules().Scene.Manager.StepTimings; widget.Checkbox("profiler/timings", "Step timings", &timed) {
		_ = s.ed.Set(stepTimingsPath, schema.Bool(timed))
	}
	widget.Tooltip("Time each system of the step.", stepTimingsPath.String())
	widget.Flow(widget.Px(130))
	imgui.AlignTextToFramePadding()
	widget.Text(widget.Dim, "Average")
	imgui.SameLine()
	field, window := s.ed.Document().Get(timingWindowPath)
	if seconds, changed := (widget.Number{Min: field.Min, Max: field.Max, Unit: field.Unit}).Edit("profiler/window", window.Number, widget.Px(62)); changed {
		_ = s.ed.Drag("Set "+timingWindowPath.String(), editor.Setting(timingWindowPath, schema.Number(seconds)))
	}
	widget.Tooltip(field.Help, timingWindowPath.String())
}

func (s *Shell) togglePin() {
	if p := &s.profiler; p.baseline != nil {
		p.baseline = nil
	} else if capture := s.capture(); len(capture) > 0 {
		p.baseline = new(profile.Summarise(capture))
	}
}

func (s *Shell) captureChoices() []command {
	saveAs := func(name, file string, write func(io.Writer, []profile.Step) error) command {
		return command{name: name + "…", enabled: func() bool { return len(s.capture()) > 0 }, run: func() {
			capture := slices.Clone(s.capture())
			s.askWhereToSave(fmt.Sprintf("Save %s as %s", widget.Plural(len(capture), "step"), name), file, func(path string) {
				s.ed.SaveFile(path, func(w io.Writer) error { return write(w, capture) })
			})
		}}
	}
	return []command{
		saveAs("Chrome Trace", "trace.json", profile.WriteTrace), saveAs("CSV", "steps.csv", profile.WriteCSV),
		{name: "Go CPU Profile…", run: func() {
			s.askWhereToSave(fmt.Sprintf("Profile the next %v", editor.CPUProfileLasts), "cpu.pprof", s.ed.SaveCPUProfile)
		}},
	}
}
