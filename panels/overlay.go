//go:build cgo

package panels

import (
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/internal/traffic"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// lineColor is for measuring lines.
var lineColor = widget.Good

// overlayChoices is the View menu's list of a Traffic panel's overlays.
func overlayChoices(p *traffic.Panel) []command {
	choices := []command{{name: "None", run: func() { p.Overlay = "" }, checked: func() bool { return p.Overlay == "" }}}
	for _, measure := range traffic.Measures {
		choices = append(choices, command{
			name: schema.Title(measure.Name), run: func() { p.Overlay = measure.Name }, checked: func() bool { return p.Overlay == measure.Name },
		})
	}
	return choices
}

// overlayWatch asks for a measure over all the ground in view. Its radius grows in steps, so that a zoom seldom changes it.
func (v *viewport) overlayWatch(measure string) live.OverlayWatch {
	radius := math.Pow(2, math.Ceil(math.Log2(float64(v.camera.Distance)*1.5+20)))
	return live.OverlayWatch{Measure: measure, Around: v.camera.Focus, Radius: float32(radius)}
}

// showOverlay puts an overlay's tiles in the place of the flow field's cells.
func (v *viewport) showOverlay(overlay *live.Overlay) {
	if overlay != v.overlay {
		v.overlay, v.overlayTiles = overlay, &render.Cells{Marks: overlay.Marks, Size: overlay.Size, Tiles: true, Coarse: true}
	}
	v.scene.Cells = v.overlayTiles
}

func overlayLegend(o *live.Overlay) []legendEntry {
	var entries []legendEntry
	for i := range 4 {
		value := geom.Lerp(o.Most, o.Least, float32(i)/3)
		entries = append(entries, legendEntry{square, widget.FromView(o.Color(value)), traffic.Describe(o, value)})
	}
	if o.Measure == live.OverlayStuck {
		entries = append(entries, legendEntry{widget.IconAlert, widget.Caution, widget.Plural(o.Stuck, "agent") + " stuck round the view"})
	}
	return entries
}

// tagTileUnderPointer gives the value of the overlay's tile that the pointer is on. The viewport's background is the last widget.
func (v *viewport) tagTileUnderPointer(o *live.Overlay) {
	if o == nil || !imgui.IsItemHovered() || imgui.IsAnyMouseDown() {
		return
	}
	origin, direction := v.rayBelowCut(imgui.MousePos())
	var nearest *view.Tile
	for i := range o.Tiles {
		tile := &o.Tiles[i]
		along := (tile.Center.Y - origin.Y) / direction.Y
		off := origin.Add(direction.Scale(along)).Sub(tile.Center)
		if along > 0 && max(geom.Abs(off.X), geom.Abs(off.Z)) <= o.Size/2 && (nearest == nil || tile.Center.Y > nearest.Center.Y) {
			nearest = tile
		}
	}
	if nearest != nil {
		tag(imgui.MousePos().Add(widget.Size(16, -14)), widget.Ink, traffic.Describe(o, o.Value(nearest)))
	}
}

// measuringLines draws each line as a gate, with an arrow for forward.
func (k *sketch) measuringLines(lines []view.Line, selected document.Path) {
	up := geom.Vec3{Y: 2}
	for i := range lines {
		line := &lines[i]
		k.color = lineColor
		if slices.Equal(selected, document.Path{"lines", line.Name}) {
			k.color = widget.Caution
		}
		k.path(line.From.Add(up), line.From, line.To, line.To.Add(up))
		k.arrow(line.From.Add(line.To).Scale(0.5), line.To.Sub(line.From).Flat().Side().Unit().Scale(1.5))
	}
}

// appendLineHandles adds a handle that moves each line and shows its rate, and for those that are wanted, one for each end.
func appendLineHandles(list []handle, lines []view.Line, wanted func(document.Path) bool) []handle {
	for i := range lines {
		line, owner := &lines[i], document.Path{"lines", lines[i].Name}
		if len(list) >= maxHandles && !wanted(owner) {
			continue
		}
		middle := line.From.Add(line.To).Scale(0.5)
		half := line.To.Sub(line.From).Scale(0.5)
		list = append(list, handle{owner: owner, key: owner, at: middle, label: line.Name + ": " + traffic.Rate(line), color: lineColor, half: half})
		if wanted(owner) {
			list = append(list, handle{owner: owner, key: owner.Child("from"), at: line.From, color: lineColor}, handle{owner: owner, key: owner.Child("to"), at: line.To, color: lineColor})
		}
	}
	return list
}
