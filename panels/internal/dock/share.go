//go:build cgo

package dock

import "github.com/AllenDang/cimgui-go/imgui"

// share keeps the window beside the centre at its part of their joint width. ImGui would give every change to the centre alone.
type share struct {
	joint float32 // in the last frame; 0 before the first
}

// keep updates part when the user drags the edge between the two.
func (s *share) keep(title string, part *float32) {
	window := imgui.InternalFindWindowByName(title)
	if window.CData == nil || window.DockNode().CData == nil {
		return
	}
	node := window.DockNode()
	parent := node.ParentNode()
	if parent.CData == nil || parent.SplitAxis() != imgui.AxisX || node.InternalIsCentralNode() {
		return
	}
	joint := parent.Size().X
	if joint <= 0 {
		return
	}
	if !(*part > 0 && *part < 1) { // not yet known, or mistyped in its file
		*part = min(node.SizeRef().X/joint, 0.5)
	}
	switch kept := float32(int(*part*joint + 0.5)); {
	case joint != s.joint:
		node.SetSizeRef(imgui.Vec2{X: kept, Y: node.SizeRef().Y})
	case node.SizeRef().X != kept:
		*part = node.SizeRef().X / joint
	}
	s.joint = joint
}
