//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// place is where a panel docks by default.
type place int

const (
	placeCentre place = iota
	placeUpperLeft
	placeLowerLeft
	placeRight
	placeBottom
	places
)

type layout struct {
	reset    bool
	dockedAt int32    // the frame of the last default layout, whose tabs need a frame to settle
	raising  []string // panels to bring in front of the other tabs
}

// workspace is the panels and overlays for one of the main jobs.
type workspace struct {
	name, tip string
	icon      widget.Icon
	front     []string
}

var workspaces = []workspace{
	{"combat", "Time a combo on the timeline, and tune the swarm", widget.IconSword, []string{managerTitle, timelineTitle}},
	{"navigation", "Bake a flow field on your level, and see its cells", widget.IconFlag, []string{flowFieldTitle, reportTitle}},
	{"perception", "Tune what agents see and hear, and ask one why", widget.IconEye, []string{perceptionTitle, eventsTitle}},
	{"profiling", "See where the time goes", widget.IconBars, []string{managerTitle, profilerTitle}},
}

// SetWorkspace brings a workspace's panels and overlays forward.
func (s *Shell) SetWorkspace(name string) {
	for _, w := range workspaces {
		if w.name == name {
			s.prefs.Workspace, s.prefs.ShowStats = name, name == "profiling"
			for _, title := range w.front {
				s.raise(title)
			}
		}
	}
}

func (s *Shell) raise(title string) {
	s.panel(title).open = true
	s.layout.raising = append(s.layout.raising, title)
}

// bringForward selects tabs without taking the focus, which would end a drag in the viewport.
func (s *Shell) bringForward() {
	var waiting []string
	for _, title := range s.layout.raising {
		window := imgui.InternalFindWindowByName(title)
		switch {
		case window.CData == nil || imgui.FrameCount() < s.layout.dockedAt+2:
			waiting = append(waiting, title)
		case window.DockNode().CData != nil && window.DockNode().TabBar().CData != nil:
			window.DockNode().TabBar().SetSelectedTabId(window.TabId())
			imgui.InternalBringWindowToFocusFront(window) // a menu that closes focuses the foremost, which brings its tab forward
			// A focused tab would put itself in front again.
			if focused := imgui.CurrentContext().NavWindow(); focused.CData != nil && focused.RootWindow().DockId() == window.DockId() {
				imgui.InternalFocusWindow(window)
			}
		}
	}
	s.layout.raising = waiting
}

// dockID must be called outside any window, as an ID depends on the one that is being built.
func dockID() imgui.ID { return imgui.IDStr("dock") }

// scaleDock keeps docked panels in proportion to their contents when the interface changes size.
func scaleDock(node *imgui.DockNode, ratio float32) {
	if node.CData == nil {
		return
	}
	node.SetSizeRef(node.SizeRef().Mul(ratio))
	for _, child := range node.CData.ChildNodes {
		scaleDock(imgui.NewDockNodeFromC(child), ratio)
	}
}

func (s *Shell) buildDock() {
	id, screen := dockID(), imgui.MainViewport()
	if s.layout.reset || imgui.InternalDockBuilderGetNode(id).CData == nil {
		s.dockByDefault(id, screen.Size())
	}
	imgui.DockSpaceOverViewportV(id, screen, 0, &imgui.WindowClass{}) // a nil class panics
}

func (s *Shell) dockByDefault(id imgui.ID, size imgui.Vec2) {
	imgui.InternalDockBuilderRemoveNode(id)
	imgui.InternalDockBuilderAddNodeV(id, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	size.Y = max(size.Y-widget.Px(118), 1) // less the bars, which are not measured before the first frame
	imgui.InternalDockBuilderSetNodeSize(id, size)

	var nodes [places]imgui.ID
	nodes[placeCentre] = id
	split := func(from, to place, side imgui.Dir, share float32) {
		imgui.InternalDockBuilderSplitNode(nodes[from], side, min(share, 0.6), &nodes[to], &nodes[from])
	}
	right := min(max(size.X*0.235, widget.Px(372)), widget.Px(420))
	split(placeCentre, placeRight, imgui.DirRight, right/size.X)
	split(placeCentre, placeBottom, imgui.DirDown, max(widget.Px(244), size.Y*0.31)/size.Y)
	split(placeCentre, placeUpperLeft, imgui.DirLeft, min(max(size.X*0.135, widget.Px(190)), widget.Px(260))/max(size.X-right, 1))
	split(placeUpperLeft, placeLowerLeft, imgui.DirDown, 0.52)
	for _, p := range s.panels {
		p.open = true
		imgui.InternalDockBuilderDockWindow(p.title, nodes[p.place])
	}
	centre := imgui.InternalDockBuilderGetNode(nodes[placeCentre])
	centre.InternalSetLocalFlags(imgui.DockNodeFlags(centre.CData.LocalFlags) | imgui.DockNodeFlagsAutoHideTabBar)
	imgui.InternalDockBuilderFinish(id)
	s.layout.dockedAt = imgui.FrameCount()
	s.layout.reset = false
	pending := s.layout.raising
	s.layout.raising = nil
	s.SetWorkspace(s.prefs.Workspace)
	s.layout.raising = append(s.layout.raising, pending...)
}
