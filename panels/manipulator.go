//go:build cgo

package panels

import (
	"cmp"
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/imguizmo"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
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

type placement struct {
	editor.Pose
	size geom.Vec3
}

// subject is something that the gizmo can change. An edit that it does not allow is nil.
type subject struct {
	placement
	edits [len(tools)]func(placement) editor.Edit
}

// toolFor returns the chosen tool, or the move tool if that does not apply.
func (s *subject) toolFor(chosen tool) tool {
	if s.edits[chosen] == nil {
		return toolMove
	}
	return chosen
}

func (s *Shell) toolCommand(t tool, k imgui.Key, keys string) command {
	m := &s.viewport.manipulator
	return command{
		menu: "Edit", name: tools[t].name + " Tool", keys: keys, chord: key(k), editOnly: true, starts: t == toolMove,
		run: func() { m.tool = t }, checked: func() bool { return m.tool == t },
		enabled: func() bool { return !imgui.IsMouseDown(imgui.MouseButtonRight) }, // those keys are flying
	}
}

func settingPoint(key document.Path, of func(placement) geom.Vec3) func(placement) editor.Edit {
	return func(p placement) editor.Edit { return editor.Setting(key, schema.Point(of(p))) }
}

func positionOf(p placement) geom.Vec3 { return p.Position }
func sizeOf(p placement) geom.Vec3     { return p.size }

// subject returns what is selected, or nil if it has no place.
func (s *Shell) subject() *subject {
	path, one := s.ed.Selection().Path, geom.Vec3{X: 1, Y: 1, Z: 1}
	if len(path) >= 3 && path[0] == "level" {
		return s.levelSubject(path[:3])
	}
	if slices.Equal(path, navPath) && s.hasLevel() {
		low, high := s.ed.Level().Estimate.Min, s.ed.Level().Estimate.Max
		both := func(p placement) editor.Edit {
			return settingPoint(navPath.Child("bounds_center"), positionOf)(p).Then(settingPoint(navPath.Child("bounds_size"), sizeOf)(p))
		}
		return &subject{placement{editor.Pose{Position: low.Add(high).Scale(0.5)}, high.Sub(low)}, [...]func(placement) editor.Edit{toolMove: both, toolScale: both}}
	}
	handles := s.handles(false)
	i := slices.IndexFunc(handles, func(h handle) bool { return slices.Equal(h.owner, path) })
	if i < 0 {
		return nil
	}
	found := &subject{placement: placement{editor.Pose{Position: handles[i].at}, one}}
	found.edits[toolMove] = func(p placement) editor.Edit { return handles[i].placing(p.Position) }
	if field, _ := s.ed.Document().Get(path.Child("yaw")); field != nil {
		found.Yaw = float32(s.ed.Document().Value(path.Child("yaw")...).Number)
		found.edits[toolTurn] = func(p placement) editor.Edit {
			return editor.Setting(path.Child("yaw"), schema.Rounded(float64(p.Yaw), 1))
		}
	}
	if path[0] == "spawners" {
		half := s.ed.Rules().Spawners.Named(path[1]).Half
		found.size = geom.Vec3{X: max(2*half.X, snapMetres), Y: 1, Z: max(2*half.Z, snapMetres)}
		found.edits[toolScale] = settingPoint(path.Child("size"), func(p placement) geom.Vec3 { return p.size.Flat().At(2 * half.Y) })
	}
	return found
}

func (s *Shell) levelSubject(entry document.Path) *subject {
	value := s.ed.Document().Value(entry...)
	posing := func(p placement) editor.Edit { return s.ed.Posing(entry, value.At("parent").Text, p.Pose) }
	found := &subject{placement{s.ed.PoseOf(entry), geom.Vec3{X: 1, Y: 1, Z: 1}}, [...]func(placement) editor.Edit{toolMove: posing, toolTurn: posing, toolScale: nil}}
	switch {
	case entry.HasPrefix(editor.MeshesPath): // a mesh has one scale, which any axis changes
		m := &s.viewport.manipulator
		found.size = found.size.Scale(float32(value.At("scale").Number))
		found.edits[toolScale] = func(placement) editor.Edit {
			size, from := sizeIn(&m.model), m.start.size.X
			scale := slices.MaxFunc([]float32{size.X, size.Y, size.Z}, func(a, b float32) int { return cmp.Compare(geom.Abs(a-from), geom.Abs(b-from)) })
			return editor.Setting(entry.Child("scale"), schema.Rounded(max(float64(scale), 0.0001), 4))
		}
	case value.At("shape").Text != def.PieceGroup:
		found.size, found.edits[toolScale] = value.At("size").Point(), settingPoint(entry.Child("size"), sizeOf)
	}
	return found
}

func sizeIn(model *mgl32.Mat4) geom.Vec3 {
	return geom.Vec3{X: model.Col(0).Vec3().Len(), Y: model.Col(1).Vec3().Len(), Z: model.Col(2).Vec3().Len()}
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
	view, projection, model := v.camera.View(), v.camera.Projection(v.aspect()), m.model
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
