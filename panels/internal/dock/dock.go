//go:build cgo

// Package dock arranges the panels' windows: their default places, their tabs and the workspaces.
package dock

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/widget"
)

// Place is where a window docks by default.
type Place int

// The places.
const (
	Centre Place = iota
	UpperLeft
	LowerLeft
	Right
	Bottom
	BesideCentre
	LowerRight
	places
)

// Window is the dockable window of one panel.
type Window struct {
	Title     string // also its key in the saved layout
	Place     Place
	Flags     giu.WindowFlags
	Unpadded  bool // its contents reach its edges
	Contents  giu.Widget
	Workspace string      // if set, choosing any other workspace closes it
	While     func() bool // if set, it is there only while this holds, and is in no menu

	closed bool
	shown  bool // when it was last built: open, and not behind another tab
}

// Dock holds every window.
type Dock struct {
	Prefs      *editor.Preferences
	Windows    []*Window
	Workspaces []Workspace

	reset    bool
	started  bool     // a layout has been made or taken up
	dockedAt int32    // the frame of the last default layout, whose tabs need a frame to settle
	raising  []string // the titles to bring in front of the other tabs
	beside   share
	tall     tall
}

func (d *Dock) window(title string) *Window {
	return d.Windows[slices.IndexFunc(d.Windows, func(w *Window) bool { return w.Title == title })]
}

// Shown reports whether a window could be seen when it was last built.
func (d *Dock) Shown(title string) bool { return d.window(title).shown }

// Raise opens a window and brings it in front of the other tabs.
func (d *Dock) Raise(title string) {
	d.window(title).closed = false
	d.raising = append(d.raising, title)
}

// IsShown returns Shown for one window, to hand to a panel.
func (d *Dock) IsShown(title string) func() bool {
	return func() bool { return d.Shown(title) }
}

// Raiser returns Raise for one window, to hand to a panel.
func (d *Dock) Raiser(title string) func() {
	return func() { d.Raise(title) }
}

// Reset goes back to the default layout in the next frame.
func (d *Dock) Reset() { d.reset = true }

// Build implements giu.Widget. The dock fills the room that the bars leave, so they must be built first.
func (d *Dock) Build() {
	d.BuildSpace()
	for _, w := range d.Windows {
		w.build()
		if w.Place == BesideCentre && w.shown && imgui.FrameCount() > d.dockedAt+2 {
			d.beside.keep(w.Title, &d.Prefs.PreviewShare)
		}
	}
	if i := slices.IndexFunc(d.Workspaces, func(w Workspace) bool { return w.Name == d.Prefs.Workspace }); i >= 0 && imgui.FrameCount() > d.dockedAt+2 {
		d.tall.follow(d.Workspaces[i].Tall)
	}
	d.selectRaisedTabs()
}

func (w *Window) build() {
	w.shown = false
	if w.closed || w.While != nil && !w.While() {
		return
	}
	contents := w.Contents
	if w.Unpadded {
		unpadded := giu.Style().SetStyle(giu.StyleVarWindowPadding, 0, 0)
		unpadded.Push()
		defer unpadded.Pop()
		// Its tooltips and child windows keep their padding.
		contents = giu.Style().SetStyle(giu.StyleVarWindowPadding, widget.Px(8), widget.Px(8)).To(contents)
	}
	giu.Window(w.Title).
		Flags(w.Flags|giu.WindowFlagsNoFocusOnAppearing|giu.WindowFlagsNoCollapse).
		Size(widget.Px(400), widget.Px(300)).
		Layout(giu.Custom(func() { w.shown = true }), contents)
}

// WindowChoices is a menu that brings a window forward, or closes one that is already in front.
func (d *Dock) WindowChoices() []command.Command {
	var choices []command.Command
	for _, w := range d.Windows {
		if w.While != nil {
			continue
		}
		toggle := func() {
			if w.shown {
				w.closed = true
			} else {
				d.Raise(w.Title)
			}
		}
		choices = append(choices, command.Command{Name: w.Title, Run: toggle, Checked: func() bool { return !w.closed }})
	}
	return choices
}
