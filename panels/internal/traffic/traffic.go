//go:build cgo

// Package traffic is the panel that shows where a crowd jams: it chooses the viewport's overlay, and plots the measuring lines.
package traffic

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/live"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// Title names the panel's window.
const Title = "Traffic"

// Panel is the Traffic panel. None of its state is part of the project.
type Panel struct {
	Editor  *editor.Editor
	Overlay *Overlay
	Tool    *LineTool
	Show    func(document.Path)       // brings an entry or a setting into view
	Frame   func(points ...geom.Vec3) // turns the camera to some points
}

// Layout returns the panel's widgets for this frame.
func (p *Panel) Layout() giu.Layout {
	return giu.Layout{p.tools(), ui.Child("lines").Layout(ui.Lazy(p.advice), ui.Sized(p.plots))}
}

func (p *Panel) tools() giu.Layout {
	layout := giu.Layout{ui.Label(widget.Dim, "Overlay")}
	for _, measure := range Measures {
		label := schema.Title(measure.Name)
		layout = append(layout,
			ui.Flow(ui.ButtonWidth(label)),
			ui.Button("traffic/"+measure.Name, label).
				Lit(p.Overlay.measure == measure.Name).Tip(measure.Tip).OnClick(func() { p.Overlay.toggle(measure.Name) }),
		)
	}
	const drop = "Drop A Measuring Line"
	return append(layout,
		ui.If(p.Overlay.measure == live.OverlayCongestion,
			ui.Flow(widget.Px(110)),
			ui.IconButton("traffic/strength", widget.IconSliders, "Strength").
				Tip("Go to nav.congestion, in the Flow Field panel.").
				OnClick(func() { p.Show(document.Path{"nav", "congestion"}) }),
		),
		ui.Flow(widget.IconButtonWidth(drop)),
		ui.IconButton("traffic/drop", widget.IconAdd, drop).
			Lit(p.Tool.on).
			Tip("Then click in a door, a street or on stairs. The line goes from wall to wall, and its ends can be dragged.").
			OnClick(func() { p.Tool.on = !p.Tool.on }),
	)
}

func (p *Panel) advice() giu.Layout {
	if p.Tool.on {
		return giu.Layout{ui.Wrapped(widget.Caution, "Click in the viewport, in the middle of a door, a street or a flight of stairs.")}
	}
	return ui.If(len(p.Editor.World().Lines) == 0,
		ui.Wrapped(widget.Dim, "This scene has no measuring line. Drop one across a door to plot how many agents pass it each second."))
}

// plots fills the room with a grid of the lines' plots.
func (p *Panel) plots(room imgui.Vec2) giu.Layout {
	lines := p.Editor.World().Lines
	columns := max(min(len(lines), int(room.X/widget.Px(290))), 1)
	rows := max((len(lines)+columns-1)/columns, 1)
	gapX, gapY := giu.GetItemSpacing()
	size := widget.V(room.X/float32(columns)-gapX, max(room.Y/float32(rows)-gapY, widget.Px(76)))
	var layout giu.Layout
	for i := range lines {
		line := &lines[i]
		goThere := func() {
			p.Show(document.Path{"lines", line.Name})
			p.Frame(line.From, line.To)
		}
		layout = append(layout, ui.If(i%columns > 0, ui.SameLine()), plot{"traffic/line/" + line.Name, line, size, goThere})
	}
	return layout
}

// LineDetails is what the Inspector shows of a selected measuring line, above its settings.
func (p *Panel) LineDetails(selected document.Path) giu.Layout {
	lines := p.Editor.World().Lines
	i := slices.IndexFunc(lines, func(line view.Line) bool { return slices.Equal(selected, document.Path{"lines", line.Name}) })
	return ui.If(i >= 0, ui.Sized(func(room imgui.Vec2) giu.Layout {
		return giu.Layout{plot{name: "inspector/plot", line: &lines[i], size: widget.V(room.X, widget.Px(130))}}
	}))
}
