//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// buildNoiseTool is the viewport's switch for making a noise with a click.
func (s *Shell) buildNoiseTool() {
	o := &s.senses
	if widget.Button("tool/noise", "Noise", o.clickMakesNoise) {
		o.clickMakesNoise = !o.clickMakesNoise
	}
	widget.Tooltip("On: a click makes a decoy noise there. Off: a click selects.")
	if o.clickMakesNoise {
		nextTool()
		radius := widget.Number{Min: 1, Max: 500, Unit: "m"}
		if edited, changed := radius.Edit("tool/noise/radius", o.noiseRadius, widget.Px(64)); changed {
			o.noiseRadius = min(max(edited, radius.Min), radius.Max)
		}
		widget.Tooltip("How far the noise carries.")
	}
	imgui.SameLineV(0, widget.Px(10))
}

func stateLegend() []legendEntry {
	var entries []legendEntry
	for state := view.Unaware; state < view.States; state++ {
		entries = append(entries, legendEntry{square, stateColor(state), stateLabels[state]})
	}
	return append(entries, legendEntry{widget.IconRemove, stateColor(view.Searching), "Last known position"},
		legendEntry{ring, widget.Bad, "Alert"}, legendEntry{ring, widget.Ink, "Noise"})
}

var ring = widget.Icon{Arcs: [][5]float32{{0, 0, 0.9, 0, 1}}}

// maxStateRings keeps the rings round agents from becoming a net over a crowd.
const maxStateRings = 64

// sketchSenses draws cones of sight, last known positions, and rings for alerts and noises.
func (s *Shell) sketchSenses(k *sketch) {
	world := s.ed.World()
	for _, r := range world.Rings {
		k.color = map[bool]widget.Color{false: widget.Bad, true: widget.Ink}[r.Noise]
		if r.Noise || s.showsSenses() {
			k.circle(r.At, r.Radius*min(r.Age*3, 1))
		}
	}
	if report := world.Report; report != nil && report.Mind != nil {
		k.path(k.cone(&report.Mind.Glimpse)...)
	}
	if !s.showsSenses() {
		return
	}
	marked := map[geom.Vec3]bool{}
	for i := range world.Glimpses {
		g := &world.Glimpses[i]
		k.color = stateColor(g.State)
		if g.State != view.NoProfile && i < maxStateRings { // a model need not take a tint
			k.polygon(g.Position, 0.8, 12)
		}
		k.cone(g)
		if g.State >= view.Following && !marked[g.Spot] {
			k.color, marked[g.Spot] = stateColor(view.Searching), true
			k.path(g.Spot.Add(geom.Vec3{X: -0.5, Z: -0.5}), g.Spot.Add(geom.Vec3{X: 0.5, Z: 0.5}))
			k.path(g.Spot.Add(geom.Vec3{X: -0.5, Z: 0.5}), g.Spot.Add(geom.Vec3{X: 0.5, Z: -0.5}))
		}
	}
}

// cone fills what an agent sees, and returns its outline.
func (k *sketch) cone(g *view.Glimpse) []geom.Vec3 {
	if g.FieldOfView == 0 {
		return nil
	}
	outline := []geom.Vec3{g.Position}
	for i, length := range g.Cone {
		outline = append(outline, g.Position.Add(g.Facing.Turn(geom.Heading(g.FieldOfView*(float32(i)/(view.ConeRays-1)-0.5))).Scale(length).At(0)))
	}
	k.color = stateColor(g.State)
	for i := 2; i < len(outline); i++ {
		corners := [3]geom.Vec3{g.Position.Add(lift), outline[i-1].Add(lift), outline[i].Add(lift)}
		k.fills = append(k.fills, render.Fill{Corners: corners, Opacity: [3]float32{0.42, 0.14, 0.14}, Color: widget.ToView(k.color)})
	}
	if g.FieldOfView >= 360 {
		return outline[1:]
	}
	return append(outline, g.Position)
}
