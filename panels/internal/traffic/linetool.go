//go:build cgo

package traffic

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/projection"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

const (
	widestGap  = 30 // metres that a dropped line can span
	openLength = 10 // metres; the length of a line that has no walls to end at
)

// LineTool drops a measuring line where the viewport is next clicked.
type LineTool struct {
	Editor *editor.Editor
	View   *projection.View

	on bool
}

// On reports whether the tool is waiting for a click.
func (t *LineTool) On() bool { return t.on }

// Stop makes a click select again.
func (t *LineTool) Stop() { t.on = false }

// Click adds a line if the tool is on, and reports whether it was.
func (t *LineTool) Click(at imgui.Vec2) bool {
	if !t.on {
		return false
	}
	t.on = false
	entry := t.Editor.Document().FreeName(document.Path{"lines", "line"})
	if t.Editor.Add(entry, t.lineThrough(t.View.Clicked(at))) == nil {
		t.Editor.Select(entry)
	}
	return true
}

// lineThrough returns a measuring line across the gap at a point, with forward toward the first target.
func (t *LineTool) lineThrough(at geom.Vec3) schema.Value {
	forward := t.forwardAt(at)
	half := forward.Side().Scale(openLength / 2).At(0)
	from, to := at.Add(half), at.Sub(half)
	if surface := t.Editor.Surface(); surface != nil {
		// In the open, the nearest walls may lie along the route. In a door they count whichever way it goes.
		one, other, found := surface.Base().Span(at, widestGap)
		span := other.Sub(one).Flat()
		if found && (span.Len() < openLength || geom.Abs(span.Unit().Dot(forward)) < 0.7) {
			from, to = one, other
		}
	}
	if to.Sub(from).Flat().Side().Dot(forward) < 0 {
		from, to = to, from
	}
	return schema.Table().With("from", schema.Point(from)).With("to", schema.Point(to))
}

// forwardAt returns the way that agents at a point head.
func (t *LineTool) forwardAt(at geom.Vec3) geom.Vec2 {
	if route := t.Editor.RouteFrom(at); len(route) > 2 {
		return route[min(len(route)-1, 6)].Sub(route[0]).Flat().Unit()
	}
	if targets := t.Editor.World().Targets; len(targets) > 0 && targets[0].Position.Flat() != at.Flat() {
		return targets[0].Position.Sub(at).Flat().Unit()
	}
	return geom.Vec2{Z: 1}
}
