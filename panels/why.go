//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// askWhy asks about whatever is under a point on the screen, be it floor or wall.
func (s *Shell) askWhy(at imgui.Vec2) {
	origin, direction := s.viewport.rayBelowCut(at)
	low, high := s.ed.Surface().Bounds()
	far := origin.Sub(low).Len() + high.Sub(low).Len()
	if share := s.ed.Surface().Clear(origin, origin.Add(direction.Scale(far))); share < 1 {
		// A little further, to be inside the column that was met.
		s.ed.AskWhy(origin.Add(direction.Scale(far*share + s.ed.Surface().CellSize()/8)))
	} else {
		s.ed.AskWhy(s.floorUnder(at, low.Y))
	}
}

// buildWhy shows the answer in a card, in the viewport's top right corner.
func (s *Shell) buildWhy() {
	v, answer := &s.viewport, s.ed.Why()
	if answer == nil || !s.showsCells() {
		return
	}
	width, right := widget.Px(310), v.area.Max.X
	if s.prefs.ShowStats {
		right = s.statsArea().Min.X
	}
	imgui.SetCursorScreenPos(widget.V(max(right-width-widget.Px(8), v.area.Min.X), v.area.Min.Y+widget.Px(8)))
	imgui.PushStyleColorU32(imgui.ColChildBg, widget.Fade(widget.Night, 0.94))
	imgui.BeginChildStrV("why", widget.V(width, 0), imgui.ChildFlagsAlwaysUseWindowPadding|imgui.ChildFlagsAutoResizeY, 0)
	imgui.PopStyleColor()
	defer imgui.EndChild()

	color, verdict := widget.Good, "Walkable"
	if !answer.Walkable {
		color, verdict = widget.Bad, "Blocked"
	} else if !answer.Reachable && s.ed.World().Goal != nav.NoCell {
		color, verdict = widget.Pink, "No route to the goal"
	}
	imgui.AlignTextToFramePadding()
	widget.Bold(color, verdict)
	widget.AtRight(widget.SmallSize())
	if widget.Small("why/close", widget.IconRemove, "Close") {
		s.ed.ForgetWhy()
	}
	widget.Wrapped(widget.Dim, fmt.Sprintf("At %.1f, %.1f, %.1f", answer.At.X, answer.At.Y, answer.At.Z))
	widget.Wrapped(widget.Ink, sentence(answer.Text))
	if answer.Break != nil {
		s.buildRemedy(answer.Break)
	}
}

func sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text + "."
	}
	return string(text[0]-'a'+'A') + text[1:] + "."
}

// buildRemedy shows the nearest broken link, with a button for the change that would join it.
func (s *Shell) buildRemedy(link *nav.Break) {
	widget.Wrapped(widget.Caution, "At the nearest broken link, "+link.Text+".")
	if field, _ := s.ed.Document().Get(navPath.Child(link.Key)); field != nil {
		if widget.Button("why/fix", strings.Replace(fmt.Sprintf("Set %s to %g %s", field.Label, link.Value, field.Unit), " °", "°", 1), true) {
			_ = s.ed.Set(navPath.Child(link.Key), schema.Number(link.Value))
		}
		widget.Flow(widget.Px(70))
	}
	objects := s.ed.Level().Objects
	if i := slices.IndexFunc(objects, func(o levels.Object) bool { return o.Obstacle && o.Name == link.Obstacle }); i >= 0 {
		if widget.Button("why/fix", widget.Fit("Open "+link.Obstacle, widget.Px(200)), true) {
			_ = s.ed.Set(s.pathOf(&objects[i]).Child("enabled"), schema.Bool(false))
		}
		widget.Flow(widget.Px(70))
	}
	if widget.Button("why/go", "Go there", false) {
		s.frame(link.From, link.To)
	}
}

// traceUnderPointer asks for the route from the floor under the pointer. The viewport's background is the last widget.
func (s *Shell) traceUnderPointer() {
	v := &s.viewport
	if !s.showsCells() || !imgui.IsItemHovered() || imgui.IsAnyMouseDown() {
		return
	}
	cell, _ := s.ed.Surface().Raycast(v.rayBelowCut(imgui.MousePos()))
	v.tracing = cell != nav.NoCell
	if !v.tracing {
		return
	}
	v.traceFrom = s.ed.Surface().Center(cell)
	if route := s.ed.World().Route; len(route) > 1 {
		tag(imgui.MousePos().Add(widget.Size(16, 12)), widget.Ink, fmt.Sprintf("%.1f m to the goal", editor.RouteLength(route)))
	}
}

// sketchFlowField draws the bounds, the traced route, one-way links and the place that was asked about.
func (s *Shell) sketchFlowField(k *sketch) {
	world := s.ed.World()
	if level := s.ed.Level(); s.showsFlowField() && level != nil && level.Estimate.Columns > 0 {
		k.color = map[bool]widget.Color{false: widget.Chosen, true: widget.Caution}[slices.Equal(s.ed.Selection().Path, navPath)]
		k.box(level.Estimate.Min, level.Estimate.Max)
	}
	if !s.showsCells() {
		return
	}
	k.color = widget.RGB(0xffffff)
	k.path(world.Route...)
	k.color = widget.Caution
	if world.Cells != nil {
		for _, drop := range world.Cells.Drops {
			k.path(drop[0], drop[1].Flat().At(drop[0].Y), drop[1])
		}
	}
	answer := s.ed.Why()
	if answer == nil {
		return
	}
	if link := answer.Break; link != nil {
		k.path(link.From, link.To)
		k.circle(link.From, 0.5)
		k.circle(link.To, 0.5)
	}
	k.color = widget.RGB(0xffffff)
	k.circle(answer.At, max(s.ed.Surface().CellSize(), 0.4))
	k.path(answer.At, answer.At.Add(geom.Vec3{Y: 2}))
}
