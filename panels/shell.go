//go:build cgo

package panels

import (
	"io"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/dock"
	"swarmlab/panels/internal/encounter"
	"swarmlab/panels/internal/preview"
	"swarmlab/panels/internal/profiler"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/internal/viewport"
	"swarmlab/panels/widget"
	"swarmlab/render"
	"swarmlab/sim/geom"
)

// Host is the window that a Shell is built in. If it also has the methods KeyDownAt, LetterAt and Gamepad
// of window.Window, keys go by their place and a gamepad plays the hero.
type Host interface {
	Chords() []imgui.KeyChord
	Scale() float32
	SetScale(scale float32) // from the next frame; 0 follows the monitor
	Fonts() (bold, headline, caption *imgui.Font)
	WantLetters(letters []rune) // that its fonts may lack
	RequestClose()
}

// Painter draws the viewport's picture.
type Painter interface {
	Draw(scene *render.Scene, width, height int) render.Stats
	Texture() uint32
	Info() render.Info
}

// Speaker is a sound device.
type Speaker interface {
	Play(samples io.Reader) // it must not block
	Err() error             // why nothing can be heard
}

// Shell is the whole interface.
type Shell struct {
	ed    *editor.Editor
	prefs *editor.Preferences
	host  Host

	services
	chrome
	dockedPanels
	viewportParts

	commands     []command.Command
	delayedChord imgui.KeyChord // a shortcut that waits a frame for the field that it was pressed in to take effect
	happened     happened
	pausedToRest bool // the world was running when the window was minimised
}

// NewShell builds the interface of an editor in the current ImGui context. painter may be nil.
func NewShell(ed *editor.Editor, prefs *editor.Preferences, host Host, painter Painter) *Shell {
	widget.Style(host.Scale())
	widget.ForgetWindow()
	if !slices.ContainsFunc(workspaces, func(w dock.Workspace) bool { return w.Name == prefs.Workspace }) {
		prefs.Workspace = workspaces[0].Name
	}
	// The parts are fields of the Shell, so each can be given another's methods before that one is filled in.
	s := &Shell{ed: ed, prefs: prefs, host: host}
	s.wireServices()
	s.wireViewportTools()
	s.wireViewport(painter)
	s.wirePanels()
	s.dock = dock.Dock{Prefs: prefs, Windows: s.windows(), Workspaces: workspaces}
	s.commands = s.allCommands()
	s.wireChrome()
	return s
}

// Build lays out one frame.
func (s *Shell) Build() {
	s.followScale()
	s.host.WantLetters(widget.NewLetters())
	if s.pausedToRest {
		s.pausedToRest = false
		s.ed.SetPaused(false)
	}
	s.ed.Poll()
	s.prefs.Remember(s.ed.Dir())
	s.form.Refresh()
	s.devices.Update()
	s.hero.ReadPadCommands()
	s.runShortcuts()
	s.sound.Update()
	s.ed.SetHistoryMB(s.prefs.HistoryMB)
	s.abilityEditor.Update()

	giu.Layout{
		ui.Lazy(s.menuBar.Layout),
		ui.Lazy(s.toolbar.Layout),
		ui.Lazy(s.statusBar.Layout),
		ui.Lazy(s.historyBar.Layout),
		&s.dock,
		giu.Custom(s.stopHiddenPanels),
		ui.Lazy(s.switches.Layout),
		ui.Lazy(s.palette.Layout),
		giu.Custom(s.prompts.Update),
		ui.Lazy(s.dialog.Layout),
	}.Build()

	if s.ed.Dragging() && !ui.AnyActive() && !s.manipulator.Active() {
		s.ed.EndGesture()
		s.timeline.GestureEnded()
	}
}

// followScale restyles the interface when the window has rebuilt its fonts for another scale.
func (s *Shell) followScale() {
	s.host.SetScale(float32(s.prefs.Scale))
	widget.UseFonts(s.host.Fonts())
	if ratio := s.host.Scale() / widget.Px(1); ratio != 1 {
		widget.Style(s.host.Scale())
		s.dock.Scale(ratio)
	}
}

// stopHiddenPanels ends what only makes sense while a panel can be seen.
func (s *Shell) stopHiddenPanels() {
	if !s.viewport.Visible() {
		s.hero.Stop()
	}
	if !s.dock.Shown(timelineTitle) {
		s.timeline.Hidden()
	}
	if !s.dock.Shown(encounter.Title) {
		s.encounter.Hidden()
	}
	if !s.dock.Shown(preview.Title) {
		s.preview.Hidden()
	}
	s.ed.WatchParts(s.dock.Shown(profiler.Title))
}

// Rest takes the place of Build while the window is minimised. The world waits, and background work goes on.
func (s *Shell) Rest() {
	s.hero.Stop()
	if !s.ed.Transport().Paused {
		s.pausedToRest = true
		s.ed.SetPaused(true)
	}
	s.ed.Poll()
	s.sound.Update()
}

// Title returns the text for the window's title bar.
func (s *Shell) Title() string {
	mark := ""
	if s.ed.Dirty() {
		mark = "*"
	}
	return s.ed.Title() + mark + " - Swarmlab"
}

// FrameEnded tells the stats overlay how long the window took to read input and build the widgets, and to show them.
func (s *Shell) FrameEnded(building, showing time.Duration) {
	s.stats.FrameEnded(building, showing, s.sound.Took())
	s.switches.FrameEnded(building + showing)
}

// Measured reports whether the stats overlay has figures for both threads yet.
func (s *Shell) Measured() bool { return s.stats.Measured() }

// Drop opens a project or the import window for a file, that was dropped on the window.
func (s *Shell) Drop(paths []string) {
	if len(paths) == 0 {
		return
	}
	if editor.IsProject(paths[0]) || editor.IsFolder(paths[0]) {
		s.project.Open(paths[0])
	} else {
		s.importer.ImportDropped(paths[0])
	}
}

// AskToClose closes the window, after asking about unsaved work.
func (s *Shell) AskToClose() { s.project.AfterSaving(s.host.RequestClose) }

// SetWorkspace brings a workspace's panels and overlays forward.
func (s *Shell) SetWorkspace(name string) { s.dock.SetWorkspace(name) }

// FrameHero looks at the hero, with some metres to each side in view.
func (s *Shell) FrameHero(around float32) {
	at, reach := s.ed.World().Hero.Position, geom.Vec3{X: around, Z: around}
	s.framing.Frame(at.Sub(reach), at.Add(reach))
}

// PainterFailed says why the Shell was given no painter.
func (s *Shell) PainterFailed(cause error) { s.picture.Failure = cause }

// UsePreviewPainter gives the Preview panel and the import window a way to make a painter. Each calls it at most once.
func (s *Shell) UsePreviewPainter(create func() (Painter, error)) {
	newPainter := func() (viewport.Painter, error) { return create() }
	s.preview.Picture.NewPainter, s.importWindow.Preview.Picture.NewPainter = newPainter, newPainter
}

// UseSpeaker plays the editor's sound through a device. Without one it is silent.
func (s *Shell) UseSpeaker(speaker Speaker) { s.sound.UseSpeaker(speaker) }
