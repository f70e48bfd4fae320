//go:build cgo

// Package traffic is the panel that shows where a crowd jams: it chooses the viewport's overlay, and plots the measuring lines.
package traffic

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

// Measure is one choice of overlay.
type Measure struct{ Name, Tip string }

// Measures lists the overlays.
var Measures = []Measure{
	{live.OverlayDensity, "Agents on each square metre."},
	{live.OverlaySpeed, "How fast agents cover the ground. The slow are brightest."},
	{live.OverlayStuck, "Agents that have somewhere to go and all but stand still. Those that wait their turn round a target do not count."},
	{live.OverlayCongestion, "What congestion multiplies the cost of each step of a route by. It needs a baked level."},
	{live.OverlayCost, "Where the processor's time for steering goes, as measured in each step. It fills in while the world runs."},
}

// Panel is the Traffic panel. None of its state is part of the project.
type Panel struct {
	Editor *editor.Editor
	// Show brings an entry or a setting into view, and Frame turns the camera to some points.
	Show  func(document.Path)
	Frame func(points ...geom.Vec3)

	Overlay  string // one of Measures, or empty
	Dropping bool   // the next click in the viewport drops a measuring line
}

// Build lays out the panel.
func (p *Panel) Build() {
	giu.Layout{giu.Custom(p.buildTools), giu.Child().Border(false).Layout(giu.Custom(p.buildLines))}.Build()
}

// Toggle shows an overlay, or hides it if it is shown.
func (p *Panel) Toggle(measure string) {
	if p.Overlay == measure {
		measure = ""
	}
	p.Overlay = measure
}

func (p *Panel) buildTools() {
	imgui.AlignTextToFramePadding()
	widget.Text(widget.Dim, "Overlay")
	for _, measure := range Measures {
		label := schema.Title(measure.Name)
		widget.Flow(widget.Width(label) + widget.Px(14))
		if widget.Button("traffic/"+measure.Name, label, p.Overlay == measure.Name) {
			p.Toggle(measure.Name)
		}
		widget.Tooltip(measure.Tip)
	}
	if p.Overlay == live.OverlayCongestion {
		widget.Flow(widget.Px(110))
		if widget.IconButton("traffic/strength", widget.IconSliders, "Strength", false) {
			p.Show(document.Path{"nav", "congestion"})
		}
		widget.Tooltip("Go to nav.congestion, in the Flow Field panel.")
	}
	const drop = "Drop A Measuring Line"
	widget.Flow(widget.IconButtonWidth(drop))
	if widget.IconButton("traffic/drop", widget.IconAdd, drop, p.Dropping) {
		p.Dropping = !p.Dropping
	}
	widget.Tooltip("Then click in a door, a street or on stairs. The line goes from wall to wall, and its ends can be dragged.")
}

// lineWithin is the widest gap, in metres, that a dropped line spans, and openLength its length where there is none.
const lineWithin, openLength = 30, 10

// LineAt returns a measuring line through a point: across the gap there, with forward toward the first target.
func (p *Panel) LineAt(at geom.Vec3) schema.Value {
	onward := geom.Vec2{Z: 1}
	if targets := p.Editor.World().Targets; len(targets) > 0 && targets[0].Position.Flat() != at.Flat() {
		onward = targets[0].Position.Sub(at).Flat().Unit()
	}
	if route := p.Editor.RouteFrom(at); len(route) > 2 {
		onward = route[min(len(route)-1, 6)].Sub(route[0]).Flat().Unit()
	}
	half := onward.Side().Scale(openLength / 2).At(0)
	from, to := at.Add(half), at.Sub(half)
	if surface := p.Editor.Surface(); surface != nil {
		// In the open, the nearest walls may lie along the route. In a door they count whichever way it goes.
		one, other, found := surface.Base().Span(at, lineWithin)
		if span := other.Sub(one).Flat(); found && (span.Len() < openLength || geom.Abs(span.Unit().Dot(onward)) < 0.7) {
			from, to = one, other
		}
	}
	if to.Sub(from).Flat().Side().Dot(onward) < 0 {
		from, to = to, from
	}
	return schema.Table().With("from", schema.Point(from)).With("to", schema.Point(to))
}

// Drop adds a measuring line through a point, and ends Dropping.
func (p *Panel) Drop(at geom.Vec3) {
	p.Dropping = false
	entry := p.Editor.Document().FreeName(document.Path{"lines", "line"})
	if p.Editor.Add(entry, p.LineAt(at)) == nil {
		p.Editor.Select(entry)
	}
}

func (p *Panel) buildLines() {
	lines := p.Editor.World().Lines
	switch {
	case p.Dropping:
		widget.Wrapped(widget.Caution, "Click in the viewport, in the middle of a door, a street or a flight of stairs.")
	case len(lines) == 0:
		widget.Wrapped(widget.Dim, "This scene has no measuring line. Drop one across a door to plot how many agents pass it each second.")
	}
	room := imgui.ContentRegionAvail()
	columns := max(min(len(lines), int(room.X/widget.Px(290))), 1)
	spacing := imgui.CurrentStyle().ItemSpacing()
	rows := max((len(lines)+columns-1)/columns, 1)
	size := widget.V(room.X/float32(columns)-spacing.X, max(room.Y/float32(rows)-spacing.Y, widget.Px(76)))
	for i := range lines {
		if i%columns > 0 {
			imgui.SameLine()
		}
		if Plot("traffic/line/"+lines[i].Name, &lines[i], size) {
			p.Show(document.Path{"lines", lines[i].Name})
			p.Frame(lines[i].From, lines[i].To)
		}
	}
}

// Describe words a value of an overlay.
func Describe(o *live.Overlay, value float32) string {
	switch o.Measure {
	case live.OverlaySpeed:
		return fmt.Sprintf("%.1f m/s", value)
	case live.OverlayStuck:
		return fmt.Sprintf("%.0f%% stuck", 100*value)
	case live.OverlayCongestion:
		return fmt.Sprintf("Ground costs %.1f×", value)
	case live.OverlayCost:
		return fmt.Sprintf("%.0f ns a step for each m²", value)
	}
	return fmt.Sprintf("%.1f agents/m²", value)
}
