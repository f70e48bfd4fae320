//go:build cgo

package panels

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// debugOptions is what Swarm Debug leaves out.
type debugOptions struct {
	noDirection, noDesired, noSpace, noTier bool
	following                               bool // the camera follows the selected agent
}

// desiredAhead is how far ahead, in seconds, an agent's desired position is drawn.
const desiredAhead = 0.5

// passLength is how long, in metres, a pass that asks for top speed is drawn.
const passLength = 3

var (
	tierColors = [view.Tiers]widget.Color{widget.Good, widget.Caution, widget.Pink}
	passColors = [...]widget.Color{widget.Bad, widget.Accent, widget.Good, widget.Violet}
)

func (s *Shell) watchAgents() {
	v := &s.viewport
	watch := live.AgentWatch{Senses: s.showsSenses(), Glimpses: s.showsSenses() || v.debugInFront}
	if watch.Glimpses {
		watch.Around = v.camera.Focus
	}
	s.ed.WatchAgents(watch)
	if report := s.ed.World().Report; v.debugInFront && s.debug.following && !v.playing && report != nil && report.Mind != nil {
		v.camera.Focus = v.camera.Focus.Add(report.Position.Sub(v.camera.Focus).Scale(0.3))
	}
}

// buildSwarmDebug chooses what is drawn of each agent, and explains the selected one.
func (s *Shell) buildSwarmDebug() {
	o := &s.debug
	for i, choice := range []struct {
		label string
		off   *bool
	}{{"Direction", &o.noDirection}, {"Desired Position", &o.noDesired}, {"Personal Space", &o.noSpace}, {"Tier And Dormancy", &o.noTier}} {
		if i > 0 {
			widget.Flow(widget.Px(140))
		}
		if widget.Button("debug/"+choice.label, choice.label, !*choice.off) {
			*choice.off = !*choice.off
		}
	}
	widget.Flow(widget.Px(130))
	widget.Checkbox("debug/follow", "Camera follows", &o.following)
	census := &s.ed.World().Census
	for tier, name := range tierNames {
		widget.Text(tierColors[tier], name+" "+widget.Count(census.ByTier[tier]))
		imgui.SameLineV(0, widget.Px(12))
	}
	widget.Wrapped(widget.Dim, fmt.Sprintf("Dormant %s, drawn as a cross. Gizmos go to the %s nearest the camera's focus.", widget.Count(census.Dormant), widget.Plural(len(s.ed.World().Glimpses), "agent")))

	report := s.ed.World().Report
	if report == nil || report.Mind == nil {
		widget.Wrapped(widget.Dim, "Click an agent to follow it.")
		return
	}
	width := max(imgui.ContentRegionAvail().X/3-imgui.CurrentStyle().ItemSpacing().X, 1)
	column := func(title string, build func()) {
		imgui.BeginChildStrV(title, widget.V(width, 0), 0, 0)
		widget.Heading(title)
		build()
		imgui.EndChild()
		imgui.SameLine()
	}
	column("Agent", func() { buildMind(report.Mind) })
	column("Steering, of top speed", func() {
		for i, pass := range report.Mind.Passes {
			fact(pass.Name, passColors[i], fmt.Sprintf("%.0f%%", pass.Push.Len()*100))
			widget.Mark("debug/pass/" + pass.Name)
		}
		if report.Mind.Passes == nil {
			widget.Wrapped(widget.Dim, "Known from the next step.")
		}
	})
	column("History", func() {
		for _, moment := range slices.Backward(report.Mind.History) {
			widget.Text(widget.Ink, fmt.Sprintf("tick %s   %s", widget.Count(moment.Tick), moment.Text))
		}
		if len(report.Mind.History) == 0 {
			widget.Wrapped(widget.Dim, "Kept from the click on.")
		}
	})
	imgui.NewLine()
}

func (k *sketch) arrow(from geom.Vec3, by geom.Vec2) {
	tip, back := from.Add(by.At(0)), by.Limit(0.8).Scale(-0.3)
	k.path(from, tip, tip.Add(back.Add(back.Side().Scale(0.6)).At(0)))
}

// polygon is a circle of few lines, for gizmos that every agent has.
func (k *sketch) polygon(center geom.Vec3, radius float32, sides int) {
	var corners [13]geom.Vec3
	for i := range sides + 1 {
		corners[i] = center.Add(geom.Heading(360 * float32(i) / float32(sides)).Scale(radius).At(0))
	}
	k.path(corners[:sides+1]...)
}

func (s *Shell) sketchDebug(k *sketch) {
	if !s.viewport.debugInFront {
		return
	}
	for _, g := range s.ed.World().Glimpses {
		k.agent(&g, &s.debug)
	}
	report := s.ed.World().Report
	if report == nil || report.Mind == nil {
		return
	}
	k.color = widget.Ink
	k.path(append(slices.Clip(report.Mind.Trail), report.Position)...)
	k.color = widget.Caution
	if report.Mind.Target != "" {
		k.path(report.Position, report.Mind.TargetAt)
	}
	for i, pass := range report.Mind.Passes {
		k.color = passColors[i]
		k.arrow(report.Position.Add(geom.Vec3{Y: 1}), pass.Push.Scale(passLength))
	}
}

func (k *sketch) agent(g *view.Glimpse, o *debugOptions) {
	k.color = widget.Dim
	if g.Dormant {
		if !o.noTier {
			k.path(g.Position.Add(geom.Vec3{X: -0.3}), g.Position.Add(geom.Vec3{X: 0.3}))
			k.path(g.Position.Add(geom.Vec3{Z: -0.3}), g.Position.Add(geom.Vec3{Z: 0.3}))
		}
		return
	}
	k.color = widget.Chosen
	if !o.noSpace && g.Space > 0 {
		k.polygon(g.Position, g.Space, 12)
	}
	k.color = tierColors[g.Tier]
	if !o.noTier {
		k.polygon(g.Position, 0.15, 4)
	}
	k.color = widget.Ink
	if !o.noDirection {
		k.arrow(g.Position, g.Facing.Scale(0.6))
	}
	k.color = widget.Cyan
	if !o.noDesired && g.Desired != (geom.Vec2{}) {
		desired := g.Position.Add(g.Desired.Scale(desiredAhead).At(0))
		k.path(g.Position, desired)
		k.polygon(desired, 0.08, 3)
	}
}
