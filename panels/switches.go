//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/render"
)

const (
	compareTitle = "Turn Off To Compare"
	// compareSpan is what each side of a comparison is averaged over. It outlasts the simulation's own average.
	compareSpan = time.Second
	// settleFrames are left out after a switch, because they may compile shaders or make buffers.
	settleFrames = 2
)

var avoidancePath = document.Path{"manager", "avoidance"}

// costSwitch is something that can be turned off to see what it costs.
type costSwitch struct {
	name      string
	on        bool
	toggle    func()
	simulated bool // it changes the world, and its cost is in the step
}

func (s *Shell) costSwitches() []costSwitch {
	off := &s.viewport.scene.Off
	drawn := func(name string, feature render.Features) costSwitch {
		return costSwitch{name: name, on: *off&feature == 0, toggle: func() { *off ^= feature }}
	}
	avoids := s.ed.Document().Value(avoidancePath...).Bool
	return []costSwitch{
		drawn("Shadows", render.Shadows), drawn("Post-Processing", render.PostProcessing),
		drawn("Crowd Meshes", render.CrowdMeshes), drawn("Crowd Animation", render.CrowdAnimation),
		drawn("Effects", render.Effects), drawn("Damage Numbers", render.DamageNumbers),
		{name: "Sound", on: !s.sound.off, toggle: func() { s.sound.off = !s.sound.off }},
		{name: "Avoidance", on: avoids, simulated: true, toggle: func() { _ = s.ed.Set(avoidancePath, schema.Bool(!avoids)) }},
	}
}

func (s *Shell) switchedOff() []costSwitch {
	return slices.DeleteFunc(s.costSwitches(), func(c costSwitch) bool { return c.on })
}

// cost is the mean frame and step over a span in which no switch moved. A part that was not measured is zero.
type cost struct{ frame, step time.Duration }

// switchTrial is the cost on either side of a switch's last change.
type switchTrial struct {
	before, after cost
	on            bool // as the change left it
}

// switchboard measures the switches, and is the state of their window.
type switchboard struct {
	open    bool
	trials  map[string]*switchTrial
	waiting *switchTrial // for its after
	latest  cost
	frames  int // in the open span; negative while settling
	elapsed time.Duration
}

func (c *switchboard) frameEnded(frame, step time.Duration) {
	c.frames++
	if c.frames <= 0 {
		return
	}
	c.elapsed += frame
	if c.elapsed < compareSpan {
		return
	}
	c.latest = cost{c.elapsed / time.Duration(c.frames), step}
	c.frames = 0
	c.elapsed = 0
	if c.waiting != nil {
		c.waiting.after, c.waiting = c.latest, nil
	}
}

// flip moves a switch. A trial that another switch cuts short gets no result, since it would measure both.
func (c *switchboard) flip(which costSwitch) {
	which.toggle()
	if c.trials == nil {
		c.trials = map[string]*switchTrial{}
	}
	c.waiting = &switchTrial{before: c.latest, on: !which.on}
	c.trials[which.name] = c.waiting
	c.latest, c.frames, c.elapsed = cost{}, -settleFrames, 0
}

// result words a switch's trial, or is empty if there is none to trust.
func (c *switchboard) result(which costSwitch) string {
	t := c.trials[which.name]
	if t == nil || t.on != which.on {
		return ""
	}
	what, before, after := "frame", t.before.frame, t.after.frame
	if which.simulated {
		what, before, after = "step", t.before.step, t.after.step
	}
	switch {
	case before > 0 && t == c.waiting:
		return "measuring…"
	case before == 0 || after == 0:
		return ""
	}
	return fmt.Sprintf("%s %.1f → %.1f ms", what, ms(before), ms(after))
}

func (s *Shell) restoreAll() {
	for _, which := range s.switchedOff() {
		s.compare.flip(which)
	}
}

func (s *Shell) compareChoices() []command {
	choices := []command{
		{name: "Show The Switches", run: func() { s.compare.open = true }},
		{name: "Restore All", run: s.restoreAll, enabled: func() bool { return len(s.switchedOff()) > 0 }},
	}
	for i, which := range s.costSwitches() {
		choices = append(choices, command{name: which.name, starts: i == 0, run: func() { s.compare.flip(which) }, checked: func() bool { return which.on }})
	}
	return choices
}

// buildCompare shows the switches in a window, which opens beside the viewport and leaves the keys to the hero.
func (s *Shell) buildCompare() {
	if !s.compare.open {
		return
	}
	width, screen := widget.Px(340), imgui.MainViewport().Size()
	left := min(s.viewport.area.Max.X+widget.Px(8), screen.X-width-widget.Px(20))
	imgui.SetNextWindowPosV(widget.V(max(left, 0), s.viewport.area.Min.Y+widget.Px(8)), imgui.CondAppearing, widget.V(0, 0))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 1)
	imgui.PushStyleColorU32(imgui.ColBorder, widget.Chosen)
	const flags = imgui.WindowFlagsAlwaysAutoResize | imgui.WindowFlagsNoDocking | imgui.WindowFlagsNoCollapse | imgui.WindowFlagsNoSavedSettings
	visible := imgui.BeginV(compareTitle, &s.compare.open, flags)
	imgui.PopStyleColor()
	imgui.PopStyleVar()
	defer imgui.End()
	if !visible {
		return
	}
	for _, which := range s.costSwitches() {
		end := imgui.CursorScreenPos().Add(widget.V(width-widget.Px(4), imgui.CurrentStyle().FramePadding().Y))
		if widget.Switch("compare/"+which.name, which.name, which.on, width) {
			s.compare.flip(which)
		}
		if which.simulated {
			widget.Tooltip("This one edits the project, and changes what happens.", avoidancePath.String())
		}
		widget.DrawRight(end, widget.Accent, s.compare.result(which))
	}
	imgui.Separator()
	imgui.PushTextWrapPosV(width)
	widget.Text(widget.Dim, "Each time is a second's mean, before and after the switch. The fight moves it too, and a frame is never shorter than the screen's refresh.")
	imgui.PopTextWrapPos()
	imgui.BeginDisabledV(len(s.switchedOff()) == 0)
	if widget.IconButton("compare/restore", widget.IconReplay, "Restore All", false) {
		s.restoreAll()
	}
	imgui.EndDisabled()
}

// buildCompareButton is the way in from the stats overlay, along the bottom of its area.
func (s *Shell) buildCompareButton(area imgui.Rect) {
	imgui.SetCursorScreenPos(widget.V(area.Min.X+widget.Px(statsMargin), area.Max.Y-imgui.FrameHeight()-widget.Px(statsMargin)))
	if widget.IconButton("stats/compare", widget.IconSliders, compareTitle, s.compare.open) {
		s.compare.open = !s.compare.open
	}
}

// buildSwitchedOff reminds the user, in the status bar, of what is off.
func (s *Shell) buildSwitchedOff() {
	off := s.switchedOff()
	if len(off) == 0 {
		return
	}
	label := off[0].name + " off"
	if len(off) > 1 {
		label = fmt.Sprintf("%s and %d more off", off[0].name, len(off)-1)
	}
	widget.Quietly(widget.Caution, func() {
		if widget.IconButton("status/compare", widget.IconSliders, label, false) {
			s.compare.open = true
		}
	})
	nextTool()
	if widget.Button("status/restore", "Restore All", false) {
		s.restoreAll()
	}
	imgui.SameLine()
}
