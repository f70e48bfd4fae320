//go:build cgo

package panels

import (
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/trial"
	"swarmlab/panels/form"
	"swarmlab/panels/internal/traffic"
	"swarmlab/panels/timeline"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/render"
)

// Host is the window that a Shell is built in.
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

// Shell is the whole interface.
type Shell struct {
	ed      *editor.Editor
	prefs   *editor.Preferences
	host    Host
	painter Painter // nil where there is no OpenGL
	form    form.Form

	painterFailure error
	pausedToRest   bool // the world was running when the window was minimised

	panels     []*panel
	commands   []command
	afterField imgui.KeyChord // a shortcut that waits a frame for the field that it was pressed in to take effect
	layout     layout
	dialog     dialog
	files      fileQuestions
	notice     shownNotice
	frames     frameMeter
	palette    palette
	compare    switchboard
	profiler   profiler
	history    historyBar
	card       card
	sweep      trial.Sweep // as it is being filled in

	viewport  viewport
	sound     sound
	timeline  timeline.Panel
	traffic   traffic.Panel
	gizmos    gizmoOptions
	senses    perceptionOptions
	debug     debugOptions
	events    eventFilter
	outliner  string        // its search
	unfolding document.Path // an entry that its list is to open and scroll to
	dragged   document.Path // in its tree
	assets    string        // its search
}

// panel is one dockable window.
type panel struct {
	title string
	place place
	flags giu.WindowFlags
	build func()
	open  bool
	shown bool // in the last frame: open, and not behind another tab
}

// The panels' titles.
const (
	viewportTitle   = "Viewport"
	outlinerTitle   = "Outliner"
	assetsTitle     = "Assets"
	managerTitle    = "Swarm Manager"
	flowFieldTitle  = "Flow Field"
	perceptionTitle = "Perception"
	debugTitle      = "Swarm Debug"
	inspectorTitle  = "Inspector"
	timelineTitle   = "Montage Timeline"
	profilerTitle   = "Profiler"
	sweepTitle      = "Sweep"
	eventsTitle     = "Events"
	reportTitle     = "Level Report"
	trafficTitle    = "Traffic"
	problemsTitle   = "Problems"
)

// NewShell builds the interface of an editor in the current ImGui context. painter may be nil.
func NewShell(ed *editor.Editor, prefs *editor.Preferences, host Host, painter Painter) *Shell {
	widget.Style(host.Scale())
	s := &Shell{ed: ed, prefs: prefs, host: host, painter: painter, viewport: newViewport(), gizmos: defaultGizmos(), senses: perceptionOptions{noiseRadius: 15}}
	widget.ForgetLetters()
	styleGizmo()
	if !slices.ContainsFunc(workspaces, func(w workspace) bool { return w.name == prefs.Workspace }) {
		prefs.Workspace = workspaces[0].name
	}
	s.sweep.Seeds = 3
	s.form = form.Form{Editor: ed, Go: s.show, Create: s.askToCreate, Menu: s.entryMenu, Words: s.words, Preview: s.previewClip, Chooser: s.chooserFor, Hear: s.previewSound, After: s.buildDerived}
	s.timeline = timeline.Panel{Editor: ed, AutoReplay: &prefs.AutoReplay, Inspect: s.show, Preview: s.previewClip}
	s.timeline.AskName = func(title, name string, use func(string) error) { s.askForName(title, "OK", name, use) }
	s.traffic = traffic.Panel{Editor: ed, Show: s.show, Frame: s.frame}
	const fixed = giu.WindowFlagsNoScrollbar | giu.WindowFlagsNoScrollWithMouse
	s.panels = []*panel{
		{title: viewportTitle, place: placeCentre, flags: fixed, build: s.buildViewport},
		{title: outlinerTitle, place: placeUpperLeft, build: s.buildOutliner},
		{title: assetsTitle, place: placeLowerLeft, build: s.buildAssets},
		{title: managerTitle, place: placeRight, build: s.buildManager},
		{title: flowFieldTitle, place: placeRight, build: s.buildFlowField},
		{title: perceptionTitle, place: placeRight, build: s.buildPerception},
		{title: inspectorTitle, place: placeRight, build: s.buildInspector},
		{title: timelineTitle, place: placeBottom, build: s.timeline.Build},
		{title: profilerTitle, place: placeBottom, build: s.buildProfiler},
		{title: sweepTitle, place: placeBottom, build: s.buildSweep},
		{title: debugTitle, place: placeBottom, build: s.buildSwarmDebug},
		{title: eventsTitle, place: placeBottom, build: s.buildEvents},
		{title: reportTitle, place: placeBottom, build: s.buildLevelReport},
		{title: trafficTitle, place: placeBottom, build: s.traffic.Build},
		{title: problemsTitle, place: placeBottom, build: s.buildProblems},
	}
	for _, p := range s.panels {
		p.open = true
	}
	s.commands = slices.Concat(s.allCommands(), s.historyCommands(), s.fileCommands(), s.soundCommands())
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
	s.frames.window = time.Duration(s.ed.Rules().Scene.Manager.TimingWindow * float64(time.Second))
	s.prefs.Remember(s.ed.Dir())
	s.form.Refresh()
	s.runShortcuts()
	s.playSound()

	s.buildMenus()
	s.buildToolbar()
	s.buildStatusBar()
	s.buildHistoryBar()
	s.buildDock()
	s.viewport.visible = false
	for _, p := range s.panels {
		s.buildPanel(p)
	}
	if !s.viewport.visible {
		s.setPlaying(false)
	}
	if !s.panel(timelineTitle).shown {
		s.timeline.Hidden()
	}
	s.ed.WatchParts(s.panel(profilerTitle).shown)
	s.bringForward()
	s.buildCompare()
	s.buildPalette()
	s.askAboutFiles()
	s.buildDialog()

	if s.ed.Dragging() && !imgui.IsAnyItemActive() && !s.viewport.manipulator.active {
		s.ed.EndGesture()
		s.timeline.GestureEnded()
	}
}

// Rest takes the place of Build while the window is minimised. The world waits, and background work goes on.
func (s *Shell) Rest() {
	s.setPlaying(false)
	if !s.ed.Transport().Paused {
		s.pausedToRest = true
		s.ed.SetPaused(true)
	}
	s.ed.Poll()
	s.playSound()
}

func (s *Shell) buildPanel(p *panel) {
	p.shown = false
	if !p.open {
		return
	}
	bare := p.title == viewportTitle
	flags := p.flags | giu.WindowFlagsNoFocusOnAppearing | giu.WindowFlagsNoCollapse
	if bare && s.painter != nil { // the picture covers it
		flags |= giu.WindowFlagsNoBackground
	}
	if bare {
		imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.V(0, 0))
	}
	giu.Window(p.title).Flags(flags).Size(widget.Px(400), widget.Px(300)).Layout(giu.Custom(func() {
		if bare { // so that its tooltips and overlays have their padding
			imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.Size(8, 8))
			defer imgui.PopStyleVar()
		}
		p.shown = true
		p.build()
	}))
	if bare {
		imgui.PopStyleVar()
	}
}

func (s *Shell) panel(title string) *panel {
	return s.panels[slices.IndexFunc(s.panels, func(p *panel) bool { return p.title == title })]
}

// show selects the entry that a key path lies in, and brings the key into view.
func (s *Shell) show(path document.Path) {
	if len(path) == 0 {
		return
	}
	widget.Reveal(path.String())
	entry := path[:min(len(path), 2)]
	switch path[0] {
	case "nav":
		s.raise(flowFieldTitle)
		return
	case "hero", "manager", "visuals", "settings", "project":
		entry = path[:1]
	case "level":
		entry = path[:min(len(path), 3)]
		if editor.IsMeshObject(path) {
			entry = path
		}
	case document.Takes.Key:
		s.compareIfHere(entry.Last())
	case document.Montages.Key:
		s.timeline.Montage = entry.Last()
		s.raise(timelineTitle)
	}
	s.ed.Select(entry)
	s.unfolding = entry
	s.raise(inspectorTitle)
}

// showSetting is show, and lights the key's row.
func (s *Shell) showSetting(path document.Path) {
	s.show(path)
	widget.Reveal("")
	widget.Spotlight(path.String())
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
	s.frames.end(building, showing, s.sound.took, s.ed.World().Steps)
	s.compare.frameEnded(building+showing, s.ed.World().Timing.Step())
}

// Drop opens a project or imports a level or a character that was dropped on the window.
func (s *Shell) Drop(paths []string) {
	if len(paths) == 0 {
		return
	}
	if editor.IsProject(paths[0]) || editor.IsFolder(paths[0]) {
		s.open(paths[0])
	} else {
		s.importFile(paths[0])
	}
}

// AskToClose closes the window, after asking about unsaved work.
func (s *Shell) AskToClose() { s.afterSaving(s.host.RequestClose) }
