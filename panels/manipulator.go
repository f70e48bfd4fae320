//go:build cgo

package panels

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/imguizmo"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
)

// tool is what the gizmo on the selection does.
type tool int

const (
	toolMove tool = iota
	toolTurn
	toolScale
)

var tools = [...]struct {
	name      string
	icon      widget.Icon
	operation imguizmo.OPERATION
	mode      imguizmo.MODE
}{
	toolMove:  {"Move", widget.IconMove, imguizmo.TRANSLATE, imguizmo.WORLD},
	toolTurn:  {"Turn", widget.IconReplay, imguizmo.ROTATEY, imguizmo.WORLD},
	toolScale: {"Scale", widget.IconScale, imguizmo.SCALE, imguizmo.LOCAL},
}

// What snapping rounds to.
const snapMetres, snapDegrees = 0.25, 15

// manipulator is the move, turn and scale gizmo.
type manipulator struct {
	tool     tool
	snapping bool
	active   bool       // it is being dragged
	dropped  bool       // it was cancelled, and the button is still down
	start    placement  // when the drag began
	model    mgl32.Mat4 // during it, before snapping
}

func (s *Shell) toolCommand(t tool, k imgui.Key, keys string) command {
	m := &s.viewport.manipulator
	return command{
		menu: "Edit", name: tools[t].name + " Tool", keys: keys, chord: key(k), editOnly: true, starts: t == toolMove,
		run: func() { m.tool = t }, checked: func() bool { return m.tool == t },
		enabled: func() bool { return !imgui.IsMouseDown(imgui.MouseButtonRight) }, // those keys are flying
	}
}

func sizeIn(model *mgl32.Mat4) geom.Vec3 {
	return geom.Vec3{X: model.Col(0).Vec3().Len(), Y: model.Col(1).Vec3().Len(), Z: model.Col(2).Vec3().Len()}
}

// styleGizmo gives the axes the theme's colours. Their own blue is lost on the night floor.
func styleGizmo() {
	colors := imguizmo.GetStyle().Colors()
	for axis, color := range [...]widget.Color{widget.Bad, widget.Good, widget.Accent} {
		colors[axis] = imgui.ColorConvertU32ToFloat4(color)
	}
	imguizmo.GetStyle().SetColors(&colors)
}

// manipulate shows the gizmo on the selection, and reports whether it has the pointer.
func (s *Shell) manipulate() bool {
	v, m, subject := &s.viewport, &s.viewport.manipulator, s.subject()
	m.dropped = m.dropped && imgui.IsMouseDown(imgui.MouseButtonLeft)
	if subject == nil || m.dropped {
		m.active = false
		return false
	}
	t := subject.toolFor(m.tool)
	// The gizmo ignores a click while a text field is active.
	if imgui.IsWindowHovered() && imgui.IsMouseClickedBool(imgui.MouseButtonLeft) && imgui.CurrentIO().WantTextInput() {
		imgui.InternalClearActiveID()
	}
	if p := subject.placement; !m.active {
		m.start = p
		m.model = mgl32.Translate3D(p.Position.X, p.Position.Y, p.Position.Z).Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(p.Yaw))).
			Mul4(mgl32.Scale3D(p.size.X, max(p.size.Y, 0.01), p.size.Z))
	}
	view := v.camera.View()
	projection := v.camera.Projection(v.aspect())
	model := m.model
	imguizmo.SetDrawlist()
	imguizmo.AllowAxisFlip(false)
	imguizmo.SetGizmoSizeClipSpace(gizmoPixels * widget.Px(2) / max(v.size().X, v.size().Y))
	imguizmo.SetRect(v.area.Min.X, v.area.Min.Y, v.size().X, v.size().Y)
	if imguizmo.Manipulate(&view[0], &projection[0], tools[t].operation, tools[t].mode, &model[0]) {
		m.model = model
		_ = s.ed.Drag(tools[t].name+" "+s.ed.Selection().Path.String(), subject.edits[t](m.dragged(m.snapping != imgui.CurrentIO().KeyCtrl())))
	}
	m.active = imguizmo.IsUsing()
	return m.active || imguizmo.IsOver() && imgui.InternalActiveID() != imgui.IDStr("viewport")
}

// gizmoPixels is about how long the gizmo's arms are.
const gizmoPixels = 80

// dragged reads the gizmo. Only what the drag has changed is snapped, so that the rest keeps its exact value.
func (m *manipulator) dragged(snapping bool) placement {
	settle := func(now, start, step, least float32) float32 {
		if geom.Abs(now-start) < 1e-3*max(1, geom.Abs(start)/100) {
			return start
		}
		if snapping {
			now = float32(math.Round(float64(now/step))) * step
		}
		return max(now, least)
	}
	each := func(now, start geom.Vec3, least float32) geom.Vec3 {
		return geom.Vec3{X: settle(now.X, start.X, snapMetres, least), Y: settle(now.Y, start.Y, snapMetres, least), Z: settle(now.Z, start.Z, snapMetres, least)}
	}
	turned := float32(math.Remainder(float64(geom.Vec2{X: m.model[8], Z: m.model[10]}.Yaw()-m.start.Yaw), 360))
	return placement{
		editor.Pose{
			Position: each(geom.Vec3{X: m.model[12], Y: m.model[13], Z: m.model[14]}, m.start.Position, -math.MaxFloat32),
			Yaw:      float32(math.Remainder(float64(settle(m.start.Yaw+turned, m.start.Yaw, snapDegrees, -math.MaxFloat32)), 360)),
		},
		each(sizeIn(&m.model), m.start.size, 0.05),
	}
}

// drop lets go of the gizmo until the button is released.
func (m *manipulator) drop() {
	imguizmo.Enable(false)
	imguizmo.Enable(true)
	m.dropped = true
}

// buildTools shows the tools that apply now, along the top of the viewport.
func (s *Shell) buildTools() {
	m, subject := &s.viewport.manipulator, s.subject()
	imgui.SetCursorScreenPos(s.afterBadges())
	if s.showsSenses() {
		s.buildNoiseTool()
	}
	if s.showsCells() {
		if widget.Button("tool/why", "Why?", s.gizmos.asking) {
			s.gizmos.asking = !s.gizmos.asking
			s.ed.ForgetWhy()
		}
		widget.Tooltip("On: a click on any cell says why it is walkable, blocked or cut off. Off: a click selects.")
		imgui.SameLineV(0, widget.Px(10))
	}
	if subject == nil {
		imgui.Dummy(widget.V(0, 0))
		return
	}
	for t, each := range tools {
		imgui.BeginDisabledV(subject.edits[t] == nil)
		if widget.IconButton("tool/"+each.name, each.icon, "", int(subject.toolFor(m.tool)) == t) {
			m.tool = tool(t)
		}
		imgui.EndDisabled()
		widget.Tooltip(each.name, "WER"[t:t+1])
		nextTool()
	}
	if widget.Button("tool/snap", "Snap", m.snapping) {
		m.snapping = !m.snapping
	}
	widget.Tooltip("Snap to 0.25 m and 15°. Ctrl inverts it during a drag.")
}
