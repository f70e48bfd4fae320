//go:build cgo

package abilityeditor

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/dock"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// window is the panel's place in the dock. It is there only from the selection of an ability until it is closed,
// and it widens its column meanwhile.
type window struct {
	docked    *dock.Window // nil while it is closed
	workspace string       // that it was opened in
	closing   bool
	placing   bool // it has yet to be given a dock node

	node        imgui.ID // that it was last seen in
	usual, wide float32  // that node's width before and after it was widened; both 0 if it was not
}

// roomyWidth is enough for two columns of settings, unless that would take too much of a small screen from the fight.
func roomyWidth() float32 {
	screen := ui.ScreenSize().X
	return float32(int(min(max(screen*0.38, widget.Px(560)), widget.Px(720), screen*0.4)))
}

func (w *window) open(p *Panel) {
	if w.docked == nil {
		w.docked, w.placing = &dock.Window{Title: Title, Place: dock.Right, Contents: ui.Lazy(p.Layout)}, true
		p.Dock.Windows = append(p.Dock.Windows, w.docked)
	}
	if node := column(Title); node != nil && node.SizeRef().X == w.usual { // the layout has been reset
		w.node = 0
	}
	w.workspace, w.closing = p.Dock.Prefs.Workspace, false
	p.Dock.Raise(Title)
}

// Update is called once a frame, before the dock is built.
func (p *Panel) Update() {
	w := &p.window
	switch {
	case w.docked == nil:
		w.tidy(p.Beside, &p.Dock.Prefs.Widened)
	case w.closing || p.shown() == nil || w.workspace != p.Dock.Prefs.Workspace:
		w.close(p)
	case w.placing:
		w.placing = false
		place(p.Beside)
	default:
		w.widen()
		p.Dock.Prefs.Widened = [2]float32{w.usual, w.wide}
	}
}

func (w *window) close(p *Panel) {
	if w.closing {
		p.Dock.Raise(p.Beside)
	}
	p.Dock.Windows = slices.DeleteFunc(slices.Clone(p.Dock.Windows), func(each *dock.Window) bool { return each == w.docked })
	if node := imgui.InternalDockBuilderGetNode(w.node); node.CData != nil && w.wide > 0 && node.SizeRef().X == w.wide {
		resize(node, w.usual) // unless the user has chosen a width since
	}
	// Left where it opened, it forgets that node, and so follows the other window to wherever that is next time.
	own, other := imgui.InternalFindWindowByName(Title), imgui.InternalFindWindowByName(p.Beside)
	if own.CData != nil && other.CData != nil && own.DockId() == other.DockId() {
		imgui.InternalDockBuilderDockWindow(Title, 0)
	}
	*w, p.Dock.Prefs.Widened = window{}, [2]float32{}
}

// place docks the window with another, unless the user has docked it somewhere that is still there.
func place(beside string) {
	var own imgui.ID
	if known := imgui.InternalFindWindowByName(Title); known.CData != nil {
		own = known.DockId()
	} else if saved := imgui.InternalFindWindowSettingsByID(imgui.InternalImHashStr(Title)); saved.CData != nil {
		own = saved.DockId()
	}
	// A reset of the layout can give its old node's ID to the one that shows the fight.
	node, other := imgui.InternalDockBuilderGetNode(own), imgui.InternalFindWindowByName(beside)
	if (node.CData == nil || node.InternalIsCentralNode() || !node.InternalIsLeafNode()) && other.CData != nil {
		imgui.InternalDockBuilderDockWindow(Title, other.DockId())
	}
}

// column returns the dock node of a window if its width can be set, and otherwise nil.
func column(title string) *imgui.DockNode {
	window := imgui.InternalFindWindowByName(title)
	if window.CData == nil {
		return nil
	}
	node := window.DockNode()
	for node.CData != nil && node.ParentNode().CData != nil && node.ParentNode().SplitAxis() == imgui.AxisY && !holdsCentre(node.ParentNode()) {
		node = node.ParentNode() // the column has another window above or below this one
	}
	if node.CData == nil || node.ParentNode().CData == nil || node.ParentNode().SplitAxis() != imgui.AxisX || node.InternalIsCentralNode() {
		return nil
	}
	return node
}

func holdsCentre(node *imgui.DockNode) bool {
	if node.CData == nil {
		return false
	}
	children := node.CData.ChildNodes
	return node.InternalIsCentralNode() || holdsCentre(imgui.NewDockNodeFromC(children[0])) || holdsCentre(imgui.NewDockNodeFromC(children[1]))
}

func resize(node *imgui.DockNode, width float32) { node.SetSizeRef(widget.V(width, node.SizeRef().Y)) }

// widen acts once in each node, so that the user can still drag its edge.
func (w *window) widen() {
	node := column(Title)
	if node == nil || node.ID() == w.node {
		return
	}
	w.node, w.usual, w.wide = node.ID(), 0, 0
	if wide := roomyWidth(); node.Size().X < wide {
		w.usual, w.wide = node.SizeRef().X, wide
		resize(node, wide)
	}
}

// tidy narrows a column that was saved while it was widened, which happens if the program ends with the window open.
func (w *window) tidy(beside string, widened *[2]float32) {
	usual, wide := widened[0], widened[1]
	if node := column(beside); node != nil {
		if usual > 0 && node.SizeRef().X == wide {
			resize(node, usual)
		}
		*widened = [2]float32{}
	}
}
