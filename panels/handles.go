//go:build cgo

package panels

import (
	"slices"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// maxHandles bounds the handles of things that are not selected.
const maxHandles = 200

// handle is a position in the document that can be dragged across the floor.
type handle struct {
	owner  document.Path
	key    document.Path
	at     geom.Vec3
	origin geom.Vec3 // that its key is measured from
	half   geom.Vec3 // from the middle of a measuring line, whose key is its owner, to its end
	label  string
	color  widget.Color
}

// handles lists what can be dragged now, or with all, every position in the scene. Each owner's own position comes first.
func (s *Shell) handles(all bool) []handle {
	set, selected := s.ed.Rules(), s.ed.Selection().Path
	wanted := func(owner document.Path) bool { return all || slices.Equal(selected, owner) }
	var list []handle
	goalShown := !s.showsCells()
	for _, target := range s.ed.World().Targets {
		owner, label := s.ed.Document().Target("targets", target.Name), target.Name
		isGoal := !goalShown && (target.Name == s.gizmos.target || s.gizmos.target == "" && target.Active)
		if isGoal {
			goalShown, label = true, "Goal"
		}
		if owner != nil && (isGoal || wanted(owner) || len(owner) > 1 && len(list) < maxHandles) {
			list = append(list, handle{owner: owner, key: owner.Child("position"), at: target.Position, label: label, color: widget.Caution})
			if wanted(owner) {
				list = appendWaypoints(list, owner, s.ed.Document().Value(owner.Child("waypoints")...), widget.Caution)
			}
		}
	}
	for _, emitter := range s.ed.World().Emitters {
		owner := document.Path{"emitters", emitter.Name}
		if declared := set.Emitters.Named(emitter.Name); declared != nil && (wanted(owner) || declared.AttachTo == "" && len(list) < maxHandles) {
			h := handle{owner: owner, key: owner.Child("position"), at: emitter.Position, label: emitter.Name, color: widget.Cyan}
			if i := slices.IndexFunc(s.ed.World().Targets, func(t view.Target) bool { return t.Name == declared.AttachTo }); i >= 0 {
				h.origin = s.ed.World().Targets[i].Position
			}
			list = append(list, h)
		}
	}
	for _, tower := range set.Towers.Sorted {
		if owner := (document.Path{"towers", tower.Name}); len(list) < maxHandles || wanted(owner) {
			list = append(list, handle{owner: owner, key: owner.Child("position"), at: tower.Position, label: tower.Name, color: widget.Accent})
		}
	}
	list = appendLineHandles(list, s.ed.World().Lines, wanted)
	for _, spawner := range set.Spawners.Sorted {
		owner := document.Path{"spawners", spawner.Name}
		if !wanted(owner) {
			continue
		}
		list = append(list, handle{owner: owner, key: owner.Child("center"), at: spawner.Center, label: spawner.Name, color: widget.Violet})
		list = appendWaypoints(list, owner, s.ed.Document().Value(owner.Child("waypoints")...), widget.Violet)
	}
	return list
}

func appendWaypoints(list []handle, owner document.Path, waypoints schema.Value, color widget.Color) []handle {
	for i, point := range waypoints.Items {
		list = append(list, handle{owner: owner, key: owner.Child("waypoints", strconv.Itoa(i)), at: point.Point(), label: strconv.Itoa(i + 1), color: color})
	}
	return list
}

// placing returns the edit that puts a handle on a point of the world.
func (h *handle) placing(p geom.Vec3) editor.Edit {
	if slices.Equal(h.key, h.owner) {
		return editor.Setting(h.key.Child("from"), schema.Point(p.Sub(h.half))).Then(editor.Setting(h.key.Child("to"), schema.Point(p.Add(h.half))))
	}
	return editor.Setting(h.key, schema.Point(p.Sub(h.origin)))
}

func (s *Shell) buildHandles() {
	v, drawList, radius := &s.viewport, imgui.WindowDrawList(), widget.Px(8)
	var labels []imgui.Rect
	for _, h := range s.handles(false) {
		name := "handle/" + h.key.String()
		at, inView := v.project(h.at)
		if !inView && imgui.InternalActiveID() != imgui.IDStr(name) {
			continue
		}
		// A handle that is dragged out of view must stay a widget, or the drag would end.
		at = widget.V(geom.Clamp(at.X, v.area.Min.X, v.area.Max.X-radius), geom.Clamp(at.Y, v.area.Min.Y, v.area.Max.Y-radius))
		clicked := widget.Area(name, at.Sub(widget.V(radius, radius)), widget.V(2*radius, 2*radius), imgui.ButtonFlagsMouseButtonLeft)
		color := h.color
		if imgui.IsItemHovered() || imgui.IsItemActive() {
			color = widget.Ink
			imgui.SetMouseCursor(imgui.MouseCursorResizeAll)
		}
		switch {
		case imgui.IsItemActivated():
			v.grab = at.Sub(imgui.MousePos())
		case imgui.IsItemActive() && imgui.IsMouseDragging(imgui.MouseButtonLeft) && imgui.CurrentIO().MouseDelta() != widget.V(0, 0):
			_ = s.ed.Drag("Move "+h.key.String(), h.placing(s.floorUnder(imgui.MousePos().Add(v.grab), h.at.Y)))
		case clicked && !s.ed.Dragging():
			s.show(h.owner)
		}
		widget.Tooltip("Drag to move it across the floor; click to select it.", h.key.String())
		drawList.AddCircleFilled(at, radius, widget.Fade(widget.Night, 0.7))
		widget.IconTarget.Draw(at, radius, color)
		corner := at.Add(widget.V(radius+widget.Px(4), widget.Px(2)))
		label := imgui.Rect{Min: corner, Max: corner.Add(widget.V(widget.Width(h.label), imgui.FontSize()))}
		covers := func(r imgui.Rect) bool {
			return r.Min.X < label.Max.X && label.Min.X < r.Max.X && r.Min.Y < label.Max.Y && label.Min.Y < r.Max.Y
		}
		// A label that would overprint another waits for the pointer.
		if h.label != "" && (color == widget.Ink || !slices.ContainsFunc(labels, covers)) {
			tag(corner, color, h.label)
			labels = append(labels, label)
		}
	}
}

// tag draws a line of text on a dark plate, so that it reads over the scene.
func tag(at imgui.Vec2, color widget.Color, text string) {
	padding := widget.Size(3, 1)
	imgui.WindowDrawList().AddRectFilledV(at.Sub(padding), at.Add(widget.V(widget.Width(text), imgui.FontSize())).Add(padding), widget.Fade(widget.Night, 0.75), widget.Px(3), 0)
	widget.Draw(at, color, text)
}
