//go:build cgo

package panels

import (
	"cmp"
	"slices"

	"swarmlab/editor"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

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
		found.size = value.At("size").Point()
		found.edits[toolScale] = settingPoint(entry.Child("size"), sizeOf)
	}
	return found
}
