//go:build cgo

package dock

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// giu has no docking, so this file works on ImGui's dock nodes directly.

// spaceID must be called outside any window, as an ID depends on the window that is being built.
func spaceID() imgui.ID { return imgui.IDStr("dock") }

// BuildSpace is the part of Build that keeps the dock's nodes alive, without their windows.
func (d *Dock) BuildSpace() {
	id, screen := spaceID(), imgui.MainViewport()
	if d.reset || imgui.InternalDockBuilderGetNode(id).CData == nil {
		d.dockByDefault(id, screen.Size())
	} else if !d.started {
		d.dockNewWindows(id)
		d.closeOthers()
	}
	d.started = true
	imgui.DockSpaceOverViewportV(id, screen, 0, &imgui.WindowClass{}) // a nil class panics
}

func (d *Dock) dockByDefault(id imgui.ID, size imgui.Vec2) {
	imgui.InternalDockBuilderRemoveNode(id)
	imgui.InternalDockBuilderAddNodeV(id, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	size.Y = max(size.Y-barsHeight(), 1)
	imgui.InternalDockBuilderSetNodeSize(id, size)

	nodes := split(id, size)
	for _, w := range d.Windows {
		w.closed = false
		imgui.InternalDockBuilderDockWindow(w.Title, nodes[w.Place])
	}
	centre := imgui.InternalDockBuilderGetNode(nodes[Centre])
	centre.InternalSetLocalFlags(imgui.DockNodeFlags(centre.CData.LocalFlags) | imgui.DockNodeFlagsAutoHideTabBar)
	imgui.InternalDockBuilderFinish(id)
	d.dockedAt = imgui.FrameCount()
	d.reset, d.beside, d.tall = false, share{}, tall{}
	d.Prefs.PreviewShare = 0

	// Windows that were asked for go in front of the workspace's.
	pending := d.raising
	d.raising = nil
	d.SetWorkspace(d.Prefs.Workspace)
	d.raising = append(d.raising, pending...)
}

// barsHeight is that of the bars round the dock, which are not measured before the first frame.
func barsHeight() float32 { return widget.Px(118) }

// bottomHeight returns the default height of the bottom place, in a dock space of some height.
func bottomHeight(space float32) float32 { return max(widget.Px(244), space*0.31) }

// split divides the dock space into a node for each place.
func split(id imgui.ID, size imgui.Vec2) (nodes [places]imgui.ID) {
	nodes[Centre] = id
	cut := func(from, to Place, side imgui.Dir, share float32) {
		imgui.InternalDockBuilderSplitNode(nodes[from], side, min(share, 0.6), &nodes[to], &nodes[from])
	}
	right := min(max(size.X*0.235, widget.Px(372)), widget.Px(420))
	bottom := bottomHeight(size.Y)
	left := min(max(size.X*0.135, widget.Px(190)), widget.Px(260))
	cut(Centre, Right, imgui.DirRight, right/size.X)
	cut(Centre, Bottom, imgui.DirDown, bottom/size.Y)
	cut(Centre, UpperLeft, imgui.DirLeft, left/max(size.X-right, 1))
	cut(UpperLeft, LowerLeft, imgui.DirDown, 0.52)
	cut(Right, LowerRight, imgui.DirDown, widget.Px(300)/size.Y)
	cut(Centre, BesideCentre, imgui.DirRight, edges[BesideCentre].share)
	return nodes
}

// selectRaisedTabs carries out Raise, after the windows are built.
// It leaves the focus where it is, because moving it would end a drag in the viewport.
func (d *Dock) selectRaisedTabs() {
	var waiting []string
	for _, title := range d.raising {
		window := imgui.InternalFindWindowByName(title)
		switch {
		case window.CData == nil || imgui.FrameCount() < d.dockedAt+2:
			waiting = append(waiting, title)
		case window.DockNode().CData != nil && window.DockNode().TabBar().CData != nil:
			selectTab(window)
		}
	}
	d.raising = waiting
}

func selectTab(window *imgui.Window) {
	window.DockNode().TabBar().SetSelectedTabId(window.TabId())
	// A menu that closes focuses the foremost window, which brings that one's tab forward.
	imgui.InternalBringWindowToFocusFront(window)
	// A focused tab would put itself in front again.
	focused := imgui.CurrentContext().NavWindow()
	if focused.CData != nil && focused.RootWindow().DockId() == window.DockId() {
		imgui.InternalFocusWindow(window)
	}
}

// Scale keeps docked windows in proportion to their contents when the interface changes size.
func (d *Dock) Scale(ratio float32) {
	scaleNode(imgui.InternalDockBuilderGetNode(spaceID()), ratio)
	d.tall.before *= ratio
}

func scaleNode(node *imgui.DockNode, ratio float32) {
	if node.CData == nil {
		return
	}
	node.SetSizeRef(node.SizeRef().Mul(ratio))
	for _, child := range node.CData.ChildNodes {
		scaleNode(imgui.NewDockNodeFromC(child), ratio)
	}
}
