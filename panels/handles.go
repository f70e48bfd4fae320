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
)

// maxHandles bounds the handles of things that are not selected.
const maxHandles = 200

// handle is a position in the document that can be dragged across the floor.
type handle struct {
	owner document.Path
	key   document.Path
	at    geom.Vec3
	label string
	color widget.Color
}

// handles lists what can be dragged now, or with all, every position in the scene. Each owner's own position comes first.
func (s *Shell) handles(all bool) []handle {
	set, selected := s.ed.Rules(), s.ed.Selection().Path
	wanted := func(owner document.Path) bool { return all || slices.Equal(selected, owner) }
	var list []handle
	if hero := &s.ed.World().Hero; hero.Present && (wanted(editor.HeroPath) || s.showsCells()) {
		list = append(list, handle{editor.HeroPath, editor.HeroPath.Child("position"), hero.Position, "Goal", widget.Caution})
	}
	for _, tower := range set.Towers.Sorted {
		if owner := (document.Path{"towers", tower.Name}); len(list) < maxHandles || wanted(owner) {
			list = append(list, handle{owner, owner.Child("position"), tower.Position, tower.Name, widget.Accent})
		}
	}
	for _, spawner := range set.Spawners.Sorted {
		owner := document.Path{"spawners", spawner.Name}
		if !wanted(owner) {
			continue
		}
		list = append(list, handle{owner, owner.Child("center"), spawner.Center, spawner.Name, widget.Violet})
		for i, waypoint := range spawner.Waypoints {
			list = append(list, handle{owner, owner.Child("waypoints", strconv.Itoa(i)), waypoint, strconv.Itoa(i + 1), widget.Violet})
		}
	}
	return list
}

func (s *Shell) buildHandles() {
	v, drawList, radius := &s.viewport, imgui.WindowDrawList(), widget.Px(8)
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
			s.moveTo(h, s.floorUnder(imgui.MousePos().Add(v.grab), h.at.Y))
		case clicked && !s.ed.Dragging():
			s.show(h.owner)
		}
		widget.Tooltip("Drag to move it across the floor; click to select it.", h.key.String())
		drawList.AddCircleFilled(at, radius, widget.Fade(widget.Night, 0.7))
		widget.IconTarget.Draw(at, radius, color)
		tag(at.Add(widget.V(radius+widget.Px(4), widget.Px(2))), color, h.label)
	}
}

func (s *Shell) moveTo(h handle, p geom.Vec3) {
	_ = s.ed.Drag("Move "+h.key.String(), editor.Setting(h.key, schema.Point(p)))
}

// tag draws a line of text on a dark plate, so that it reads over the scene.
func tag(at imgui.Vec2, color widget.Color, text string) {
	padding := widget.Size(3, 1)
	imgui.WindowDrawList().AddRectFilledV(at.Sub(padding), at.Add(widget.V(widget.Width(text), imgui.FontSize())).Add(padding), widget.Fade(widget.Night, 0.75), widget.Px(3), 0)
	widget.Draw(at, color, text)
}
