//go:build cgo

package panels

import (
	"math"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// maxPartRows bounds the rows of one node's objects. The search finds the others.
const maxPartRows = 300

// buildLevelTree shows the level's pieces, its meshes and their objects, as a tree.
func (s *Shell) buildLevelTree() {
	table := s.ed.Rules().Scene.Level
	imgui.PushStyleColorU32(imgui.ColHeader, 0)
	icon := iconOf(editor.PiecesPath)
	open := widget.IconFold("group/level", &icon.Icon, icon.tint, "Level", widget.Count(len(table.Meshes)+len(table.Pieces)), true, widget.SmallSize())
	imgui.PopStyleColor()
	s.acceptChild("")
	widget.AtRight(widget.SmallSize())
	if widget.Small("add/level", widget.IconAdd, "Add a blockout piece, or import a file") {
		imgui.OpenPopupStr("pieces")
	}
	if imgui.BeginPopup("pieces") {
		s.buildPieceMenu()
		imgui.EndPopup()
	}
	if open || s.outliner != "" {
		children := map[string][]document.Path{}
		for _, parent := range []document.Path{editor.MeshesPath, editor.PiecesPath} {
			entries := s.ed.Document().Value(parent...)
			for i, name := range entries.Keys {
				above := entries.Items[i].At("parent").Text
				children[above] = append(children[above], parent.Child(name))
			}
		}
		s.buildBranch(children, "")
	}
}

// freeSpot returns a place for a new piece or tower: on the snapping grid where the camera looks, but not on the hero.
func (s *Shell) freeSpot() geom.Vec3 {
	const clearance = 5 // metres
	at, hero := s.floorAt(s.viewport.camera.Focus), &s.ed.World().Hero
	if hero.Present && at.Sub(hero.Position).Len() < clearance {
		forward, _ := s.viewport.camera.Ground()
		at = s.floorAt(hero.Position.Add(forward.Scale(clearance).At(0)))
	}
	return geom.Vec3{X: float32(math.Round(float64(at.X))), Y: at.Y, Z: float32(math.Round(float64(at.Z)))}
}

func (s *Shell) buildPieceMenu() {
	here := s.freeSpot()
	piece := func(shape string, size ...float64) schema.Value {
		return schema.Table().With("shape", schema.Text(shape)).With("position", schema.Point(here)).With("size", schema.Numbers(size...))
	}
	first := func(layers []string, otherwise string) schema.Value { return schema.Text(append(layers, otherwise)[0]) }
	wall := first(slices.Clone(s.ed.Rules().Scene.Nav.UnwalkableLayers), "wall")
	for _, preset := range []struct {
		name  string
		value schema.Value
	}{
		{"floor", editor.Floor(here)},
		{"box", piece(def.PieceBox, 4, 2, 4)},
		{"wall", piece(def.PieceBox, 10, 3, 0.5).With("layer", wall)},
		{"ramp", piece(def.PieceRamp, 4, 2, 6)},
		{"stairs", piece(def.PieceStairs, 4, 2, 4)},
		{"cylinder", piece(def.PieceCylinder, 2, 4, 2)},
		{"door", piece(def.PieceBox, 3, 3, 0.25).With("layer", first(levels.ObstacleLayers(s.ed.Rules()), "obstacle"))},
		{"group", schema.Table().With("shape", schema.Text(def.PieceGroup)).With("position", schema.Point(here))},
	} {
		label := schema.Title(preset.name)
		giu.Layout{giu.MenuItem(label).OnClick(func() {
			if entry, err := s.ed.AddPiece(preset.name, preset.value); err == nil {
				s.ed.Select(entry)
			}
		}), mark("menu/" + label)}.Build()
	}
	giu.Layout{giu.Separator(), giu.MenuItem("Import Level…").OnClick(s.askToImport)}.Build()
}

func (s *Shell) buildBranch(children map[string][]document.Path, parent string) {
	for _, entry := range children[parent] {
		value := s.ed.Document().Value(entry...)
		isMesh := entry.HasPrefix(editor.MeshesPath)
		var parts []*levels.Object
		if isMesh {
			parts = s.objectsUnder(entry)
		}
		layer := value.At("layer").Text
		if value.At("shape").Text == def.PieceGroup {
			layer = ""
		}
		row := treeRow{entry: entry, label: entry.Last(), layer: layer, enabled: value.At("enabled").Bool, trigger: value.At("trigger").Bool}
		row.branches = len(parts) > 1 || !isMesh && len(children[entry.Last()]) > 0
		s.buildTreeRow(row, func() {
			if isMesh {
				s.buildParts(entry, parts, "")
			} else {
				s.buildBranch(children, entry.Last())
			}
		})
	}
}

// buildParts shows the objects of a file whose names start with a prefix, by the next part of each name.
func (s *Shell) buildParts(mesh document.Path, objects []*levels.Object, prefix string) {
	var names []string
	under := map[string][]*levels.Object{}
	for _, object := range objects {
		if rest, found := strings.CutPrefix(object.Part, prefix); found && rest != "" && widget.Matches(object.Part, s.outliner) {
			name, _, _ := strings.Cut(rest, "/")
			if under[name] == nil {
				names = append(names, name)
			}
			under[name] = append(under[name], object)
		}
	}
	for _, name := range names[:min(len(names), maxPartRows)] {
		entry, first := mesh.Child("objects", prefix+name), under[name][0]
		own := s.ed.Document().Value(entry.Child("enabled")...)
		row := treeRow{entry: entry, label: name, layer: first.Layer, enabled: own.Bool || own.Type == schema.Unset, trigger: first.Trigger}
		row.branches = len(under[name]) > 1 || first.Part != prefix+name
		s.buildTreeRow(row, func() { s.buildParts(mesh, under[name], prefix+name+"/") })
	}
	if more := len(names) - maxPartRows; more > 0 {
		widget.Text(widget.Dim, "    and "+widget.Count(more)+" more; search for one")
	}
}

type treeRow struct {
	entry                      document.Path
	label, layer               string
	enabled, trigger, branches bool
}

// buildTreeRow shows one row and, if it is open, its children. A search shows all that match, as a flat list.
func (s *Shell) buildTreeRow(row treeRow, children func()) {
	if s.outliner != "" {
		if widget.Matches(row.label, s.outliner) {
			row.branches = false
			s.buildTreeLine(row)
		}
		children()
		return
	}
	if s.buildTreeLine(row) {
		imgui.IndentV(widget.Px(10))
		children()
		imgui.UnindentV(widget.Px(10))
	}
}

func (s *Shell) buildTreeLine(row treeRow) (open bool) {
	name := row.entry.String()
	corner := imgui.CursorScreenPos()
	width := imgui.ContentRegionAvail().X
	side, line := widget.SmallSize(), imgui.FontSize()
	storage, id := imgui.StateStorage(), imgui.IDStr("open/"+name)
	if row.branches {
		if widget.Area("open/"+name, corner.Add(widget.V(widget.Px(4), 0)), widget.V(side, line), imgui.ButtonFlagsMouseButtonLeft) {
			storage.SetBool(id, !storage.Bool(id))
		}
		open = storage.Bool(id)
		map[bool]widget.Icon{false: widget.IconRight, true: widget.IconDown}[open].Draw(corner.Add(widget.V(widget.Px(4)+side/2, line/2)), widget.Px(4), widget.Dim)
	}
	eye := corner.Add(widget.V(width-side, 0))
	if widget.Area("eye/"+name, eye, widget.V(side, line), imgui.ButtonFlagsMouseButtonLeft) {
		_ = s.ed.Set(row.entry.Child("enabled"), schema.Bool(!row.enabled))
	}
	widget.Tooltip("Switch it on or off. An obstacle that is off is an open door.")

	imgui.SetCursorScreenPos(corner.Add(widget.V(widget.Px(24), 0)))
	s.entryRow(row.entry, "", tintedIcon{})
	s.treeGestures(row.entry)
	color, icon, note := widget.Ink, widget.IconEye, row.layer
	if !row.enabled {
		color, icon = widget.Dim, widget.IconShut
	}
	if row.trigger {
		note = "trigger"
	}
	room := width - side - widget.Px(28)
	widget.Draw(corner.Add(widget.V(widget.Px(24), 0)), color, widget.Fit(row.label, room))
	if room-widget.Width(row.label) > widget.Width(note)+widget.Px(6) {
		widget.DrawRight(eye.Sub(widget.Size(3, 0)), widget.Fade(widget.Dim, 0.8), note)
	}
	icon.Draw(eye.Add(widget.V(side/2, line/2)), widget.Px(5), widget.Dim)
	return open
}

// treeGestures gives the last row its menu, and lets it be dragged onto a piece or take a child.
func (s *Shell) treeGestures(entry document.Path) {
	if editor.IsMeshObject(entry) {
		return
	}
	if imgui.BeginDragDropSource() {
		s.dragged = entry
		imgui.SetDragDropPayload("entry", 0, 0)
		widget.Text(widget.Ink, "Drop "+entry.Last()+" on a group, or on Level")
		imgui.EndDragDropSource()
	}
	if entry.HasPrefix(editor.PiecesPath) {
		s.acceptChild(entry.Last())
	}
	s.entryMenu(entry)
}

func (s *Shell) acceptChild(parent string) {
	if imgui.BeginDragDropTarget() {
		if imgui.AcceptDragDropPayload("entry").CData != nil {
			_ = s.ed.Reparent(s.dragged, parent)
		}
		imgui.EndDragDropTarget()
	}
}
