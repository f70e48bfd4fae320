//go:build cgo

// Package profiler is the Profiler panel, which shows what each step cost, and each system of it.
package profiler

import (
	"math"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/profile"
	"swarmlab/panels/internal/advice"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/format"
	"swarmlab/panels/internal/profiler/capture"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// Title names the panel's window.
const Title = "Profiler"

// summariseEvery keeps the table readable while steps arrive, in seconds.
const summariseEvery = 0.4

var (
	stepTimingsPath  = document.Path{"manager", "step_timings"}
	timingWindowPath = document.Path{"manager", "timing_window"}
	budgetField      = widget.Number{Min: 0.1, Max: 1000, Unit: "ms"}
)

// Panel is the Profiler. The steps in its chart are the capture.
type Panel struct {
	Editor         *editor.Editor
	ShowSetting    func(document.Path)
	GoToTick       func(tick int)
	AskWhereToSave func(title, name string, save func(path string))

	Window capture.Window
	Table  capture.Table

	budget       float64         // milliseconds; 0 for the time that a tick stands for
	advice       advice.Advice   // with no key, there is none
	folded       map[string]bool // the systems whose parts are hidden
	summarised   extent          // of the steps in Table
	summarisedAt float64         // seconds
}

// extent tells one capture from another.
type extent struct {
	first, last time.Duration
	steps       int
}

func (p *Panel) steps() []profile.Step { return p.Window.Steps(p.Editor.Steps()) }

func (p *Panel) hasSteps() bool { return len(p.steps()) > 0 }

// stepBudget is in milliseconds.
func (p *Panel) stepBudget() float64 {
	if p.budget > 0 {
		return p.budget
	}
	return p.Editor.World().StepLength * 1000 / p.Editor.Transport().Speed
}

// Layout returns the panel's widgets for this frame.
func (p *Panel) Layout() giu.Layout {
	p.Window.FollowIfRewound(p.Editor.Steps())
	return giu.Layout{p.captureButtons(), p.timingFields(), ui.Lazy(p.results)}
}

func (p *Panel) captureButtons() giu.Layout {
	pinned := p.Table.Baseline != nil
	return giu.Layout{
		ui.Tools(
			ui.IconButton("profiler/freeze", widget.IconPause, "Freeze").Lit(p.Window.Frozen()).OnClick(p.toggleFreeze).
				Tip("Keep these steps in the chart while the world runs on."),
			ui.IconButton("profiler/clear", widget.IconRemove, "Clear").OnClick(p.clear).
				Tip("Forget the steps so far, to measure a change from its start."),
		),
		ui.Flow(widget.Px(90)),
		ui.Tools(
			ui.IconButton("profiler/pin", widget.IconPin, "Baseline").Lit(pinned).Enabled(pinned || p.hasSteps()).OnClick(p.togglePin).
				Tip("Pin the steps in the chart as the baseline. The table then shows how each median has changed."),
			ui.IconButton("profiler/save", widget.IconSave, "Save").Opens("save capture"),
		),
		giu.Popup("save capture").Layout(command.Choices(p.SaveChoices)),
	}
}

func (p *Panel) timingFields() giu.Layout {
	field, seconds := p.Editor.Document().Get(timingWindowPath)
	setWindow := func(seconds float64) {
		_ = p.Editor.Drag("Set "+timingWindowPath.String(), editor.Setting(timingWindowPath, schema.Number(seconds)))
	}
	return giu.Layout{
		ui.Flow(widget.Px(130)),
		giu.Row(
			ui.Label(widget.Dim, "Budget"),
			ui.Number("profiler/budget", budgetField, math.Round(p.stepBudget()*10)/10, widget.Px(76)).
				Tip("Bars turn amber at half of this, and red over it. Type 0 for the time that a tick stands for.").
				OnChange(func(budget float64) { p.budget = min(max(budget, 0), budgetField.Max) }),
		),
		ui.Flow(widget.Px(120)),
		ui.Checkbox("profiler/timings", "Step timings", p.Editor.Rules().Scene.Manager.StepTimings).
			Tip("Time each system of the step.", stepTimingsPath.String()).
			OnChange(func(timed bool) { _ = p.Editor.Set(stepTimingsPath, schema.Bool(timed)) }),
		ui.Flow(widget.Px(130)),
		giu.Row(
			ui.Label(widget.Dim, "Average"),
			ui.Number("profiler/window", widget.Number{Min: field.Min, Max: field.Max, Unit: field.Unit}, seconds.Number, widget.Px(62)).
				Tip(field.Help, timingWindowPath.String()).
				OnChange(setWindow),
		),
	}
}

func (p *Panel) toggleFreeze() {
	if p.Window.Frozen() {
		p.Window.Follow()
	} else {
		p.Window.Freeze(p.Editor.Steps())
	}
}

func (p *Panel) clear() {
	p.Window.Follow()
	p.Editor.ClearSteps()
}

func (p *Panel) togglePin() {
	if p.Table.Baseline != nil {
		p.Table.Baseline = nil
	} else if p.hasSteps() {
		p.Table.Baseline = new(profile.Summarise(p.steps()))
	}
}

func (p *Panel) results() giu.Layout {
	if !p.hasSteps() {
		return giu.Layout{ui.Text(widget.Dim, "No step has been measured yet.")}
	}
	p.summarise()
	return giu.Layout{p.adviceLine(), ui.Sized(p.chartAndTable)}
}

// summarise brings the table and the advice up to date.
func (p *Panel) summarise() {
	steps := p.steps()
	now := extent{steps[0].Start, steps[len(steps)-1].Start, len(steps)}
	arriving := !p.Window.Frozen() && !p.Editor.Transport().Paused
	if now == p.summarised || arriving && ui.Now()-p.summarisedAt <= summariseEvery {
		return
	}
	p.summarised = now
	p.summarisedAt = ui.Now()
	p.Table.Summary = profile.Summarise(steps)
	p.advice, _ = advice.Give(advice.Scene{
		Summary: &p.Table.Summary, Document: p.Editor.Document(), Rules: p.Editor.Rules(), Census: &p.Editor.World().Census,
	})
}

// adviceLine names the setting that is most likely to help.
func (p *Panel) adviceLine() giu.Layout {
	return ui.If(p.advice.Key != nil, giu.Row(
		ui.IconButton("profiler/advice", widget.IconGo, p.advice.Change+" "+p.advice.Key.String()).
			Tip("The setting most likely to make the step faster. Click to go to it.").
			OnClick(func() { p.ShowSetting(p.advice.Key) }),
		ui.Fitted(widget.Dim, p.advice.Cause),
	))
}

func (p *Panel) chartAndTable(room imgui.Vec2) giu.Layout {
	tableWidth := widget.Px(500)
	if p.Table.Baseline != nil {
		tableWidth += widget.Px(110)
	}
	tableWidth = min(tableWidth, room.X*0.68)
	steps := chart{
		window: &p.Window, recorded: p.Editor.Steps(), budget: p.stepBudget(), caption: p.caption(), goToTick: p.GoToTick,
		size: widget.V(max(room.X-tableWidth-widget.Px(8), 1), max(room.Y, widget.Px(60))),
	}
	return giu.Layout{giu.Row(steps, p.systemTable())}
}

func (p *Panel) caption() string {
	summary := &p.Table.Summary
	text := widget.Plural(summary.Steps, "step") + " at " + format.Short(summary.Agents)
	if baseline := p.Table.Baseline; baseline != nil {
		return text + "; baseline " + widget.Count(baseline.Steps) + " at " + format.Short(baseline.Agents)
	}
	return text + " agents"
}
