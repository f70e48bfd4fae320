//go:build cgo

package traffic

import (
	"fmt"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/live"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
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

// Overlay colours the ground in the viewport by a measure of the crowd.
type Overlay struct {
	Editor *editor.Editor
	View   *projection.View

	measure string        // one of Measures, or empty
	source  *live.Overlay // that tiles was made from
	tiles   *render.Cells // the renderer uploads it again only when the pointer changes
}

func (o *Overlay) toggle(measure string) {
	if o.measure == measure {
		measure = ""
	}
	o.measure = measure
}

// Choices is a menu of the overlays.
func (o *Overlay) Choices() []command.Command {
	choice := func(name, measure string) command.Command {
		return command.Command{Name: name, Run: func() { o.measure = measure }, Checked: func() bool { return o.measure == measure }}
	}
	choices := []command.Command{choice("None", "")}
	for _, measure := range Measures {
		choices = append(choices, choice(schema.Title(measure.Name), measure.Name))
	}
	return choices
}

// Compose asks for the measure over all the ground in view, and puts the latest tiles in place of a scene's cells.
func (o *Overlay) Compose(scene *render.Scene) {
	// The radius grows in steps, so that a zoom seldom changes it.
	radius := math.Pow(2, math.Ceil(math.Log2(float64(o.View.Camera.Distance)*1.5+20)))
	o.Editor.WatchOverlay(live.OverlayWatch{Measure: o.measure, Around: o.View.Camera.Focus, Radius: float32(radius)})
	latest := o.Editor.World().Overlay
	if latest == nil {
		return
	}
	if latest != o.source {
		o.source = latest
		o.tiles = &render.Cells{Marks: latest.Marks, Size: latest.Size, Tiles: true, Coarse: true}
	}
	scene.Cells = o.tiles
}

// Legend explains the colours, or is empty while there is no overlay.
func (o *Overlay) Legend() debugdraw.Legend {
	latest := o.Editor.World().Overlay
	if latest == nil {
		return nil
	}
	var legend debugdraw.Legend
	for i := range 4 {
		value := geom.Lerp(latest.Most, latest.Least, float32(i)/3)
		legend.Add(debugdraw.Square, widget.FromView(latest.Color(value)), describe(latest.Measure, value))
	}
	if latest.Measure == live.OverlayStuck {
		legend.Add(widget.IconAlert, widget.Caution, widget.Plural(latest.Stuck, "agent")+" stuck round the view")
	}
	return legend
}

// Hover labels the highest tile under the pointer with its value.
func (o *Overlay) Hover(pointer imgui.Vec2) {
	latest := o.Editor.World().Overlay
	if latest == nil {
		return
	}
	origin, direction := o.View.RayBelowCeiling(pointer)
	var highest *view.Tile
	for i := range latest.Tiles {
		tile := &latest.Tiles[i]
		along := (tile.Center.Y - origin.Y) / direction.Y
		offset := origin.Add(direction.Scale(along)).Sub(tile.Center)
		hit := along > 0 && max(geom.Abs(offset.X), geom.Abs(offset.Z)) <= latest.Size/2
		if hit && (highest == nil || tile.Center.Y > highest.Center.Y) {
			highest = tile
		}
	}
	if highest != nil {
		debugdraw.Label(pointer.Add(widget.Size(16, -14)), widget.Ink, describe(latest.Measure, latest.Value(highest)))
	}
}

func describe(measure string, value float32) string {
	switch measure {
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
