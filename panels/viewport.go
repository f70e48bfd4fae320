//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor/camera"
	"swarmlab/editor/live"
	"swarmlab/panels/internal/arrange"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/internal/help"
	"swarmlab/panels/internal/inspector"
	"swarmlab/panels/internal/navigation"
	"swarmlab/panels/internal/patrol"
	"swarmlab/panels/internal/perception"
	"swarmlab/panels/internal/placed"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/internal/stats"
	"swarmlab/panels/internal/swarm"
	"swarmlab/panels/internal/traffic"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/internal/viewport"
	"swarmlab/panels/internal/viewport/handles"
	"swarmlab/panels/internal/viewport/hero"
	"swarmlab/panels/internal/viewport/hud"
	"swarmlab/render"
)

// viewportParts are the viewport, and what is drawn or clicked in it.
type viewportParts struct {
	viewport    viewport.Panel
	view        projection.View
	framing     viewport.Framing
	composer    viewport.Composer
	picture     viewport.Picture
	badges      viewport.Badges
	hero        hero.Controller
	pose        hero.Pose
	hud         hud.HUD
	handles     handles.Handles
	manipulator handles.Manipulator
	arrange     arrange.Tools

	stats            stats.Overlay
	hint             help.Hint
	navGizmos        navigation.Gizmos
	why              navigation.Why
	perceptionGizmos perception.Gizmos
	noiseTool        perception.NoiseTool
	patrolTool       patrol.Tool
	trafficOverlay   traffic.Overlay
	lineTool         traffic.LineTool
	ways             wayParts
}

// wireViewportTools fills in what the other subjects put in the viewport.
func (s *Shell) wireViewportTools() {
	ed, view := s.ed, &s.view
	s.stats = stats.Overlay{Editor: ed, Prefs: s.prefs, View: view, Renderer: s.picture.Renderer, Button: s.switches.Button}
	s.hint = help.Hint{Editor: ed, Prefs: s.prefs, View: view, SetWorkspace: s.dock.SetWorkspace}
	s.navGizmos = navigation.NewGizmos(ed, view, s.dock.IsShown(navigation.FlowFieldTitle))
	s.why = navigation.Why{
		Editor: ed, View: view, Available: s.navGizmos.ShowsCells, Stats: s.stats.Area,
		Frame: s.framing.Frame, Uncover: s.navGizmos.Uncover, Notes: s.ways.why.Notes, Offer: s.ways.why.Offer,
	}
	s.perceptionGizmos = perception.Gizmos{Editor: ed, PanelShown: s.dock.IsShown(perception.Title)}
	s.noiseTool = perception.NoiseTool{Editor: ed, View: view, Available: s.perceptionGizmos.Visible}
	s.patrolTool = patrol.Tool{Editor: ed, View: view, Snap: placed.Snap{Prefs: s.prefs}, Playing: s.hero.Playing}
	s.trafficOverlay = traffic.Overlay{Editor: ed, View: view}
	s.lineTool = traffic.LineTool{Editor: ed, View: view}
	s.wireWays()
}

func (s *Shell) wireViewport(painter Painter) {
	ed, view := s.ed, &s.view
	s.view = projection.View{Editor: ed, Camera: camera.Default(), Ceiling: projection.NoCeiling}
	s.picture = viewport.Picture{Painter: painter, Painted: s.stats.Painted}
	s.hero = hero.Controller{Editor: ed, View: view, Devices: &s.devices, Started: s.playStarted}
	s.pose = hero.Pose{Editor: ed, Scrubbed: func() hero.Scrub {
		at := s.timeline.Scrubbed()
		return hero.Scrub{Montage: at.Montage, Seconds: at.Seconds, Ability: at.Ability, Level: at.Level, Archetype: at.Archetype}
	}}
	s.hud = hud.HUD{
		Editor: ed, View: view, Scene: &s.composer.Scene, Devices: &s.devices, Stats: s.stats.Area,
		HoldSlot: s.hero.HoldSlot, DrawPrompt: s.hero.DrawDoorPrompt, Show: s.show, Hint: s.hint.Area, LegendRight: s.badges.LegendRight,
		Wanted: func() bool {
			return s.hero.Playing() || s.prefs.Workspace == "combat" || s.prefs.Workspace == encounterWorkspace
		},
		StartAgain: s.startAgain,
	}
	s.handles = handles.Handles{Editor: ed, View: view, Goal: s.navGizmos.Goal, LineRate: traffic.Rate, WayLabel: s.ways.gizmos.Label, Show: s.show}
	s.handles.Snap.Snap = placed.Snap{Prefs: s.prefs}
	s.arrange = arrange.Tools{Editor: ed, View: view, Snap: s.handles.Snap.Snap, Pointed: s.viewport.Pointed, Delete: s.actions.DeletePlaced}
	s.manipulator = handles.NewManipulator(&s.handles)
	s.framing = viewport.Framing{
		Editor: ed, View: view, Positions: s.handles.Positions, HUDHeight: s.hud.Height,
		SceneOpened: s.sceneOpened, LevelFramed: s.navGizmos.FitRadius,
	}
	sceneGizmos := &viewport.SceneGizmos{Editor: ed, Playing: s.hero.Playing}
	heroBefore := &hero.Before{Editor: ed}
	s.composer = viewport.Composer{
		Editor: ed, Prefs: s.prefs, View: view, Hero: &s.hero, Pose: &s.pose,
		Layers: []func(*render.Scene){s.navGizmos.Compose, s.trafficOverlay.Compose, s.watchAgents},
		Gizmos: []func(*debugdraw.List){
			s.hud.Draw, sceneGizmos.Draw, s.navGizmos.Draw, s.why.Draw,
			s.ways.gizmos.Draw, s.ways.routes.Draw, s.ways.why.Draw, s.ways.finder.Draw, s.ways.tool.Draw,
			s.patrolTool.Draw, s.perceptionGizmos.Draw, s.debug.Draw, s.pose.Draw, heroBefore.Draw,
		},
	}
	navLegend := func() debugdraw.Legend {
		if s.hero.Playing() {
			return nil
		}
		return append(s.navGizmos.Legend(), s.ways.routes.Legend()...)
	}
	s.badges = viewport.Badges{
		Editor: ed, View: view, Playing: s.hero.Playing,
		Posed:   s.pose.Posed,
		Legends: []func() debugdraw.Legend{s.trafficOverlay.Legend, navLegend, s.perceptionGizmos.Legend},
	}
	s.viewport = viewport.Panel{
		Editor: ed, View: view, Hero: &s.hero, Framing: &s.framing, Composer: &s.composer, Picture: &s.picture,
		Badges: &s.badges, HUD: &s.hud, Handles: giu.Layout{&s.handles, &s.patrolTool}, Manipulator: &s.manipulator,
		HideHandles: func() bool { return s.pose.Previewing || s.lineTool.On() || s.ways.tool.On() },
		Pointer: &viewport.Pointer{
			Editor: ed, View: view, Keys: &s.devices.Keyboard, Picked: s.picked,
			Clicks: []func(imgui.Vec2) bool{
				s.ways.tool.Click, s.patrolTool.Click, s.lineTool.Click, s.noiseTool.Click, s.ways.gizmos.Click, s.why.Click,
			},
			Hovers: []func(imgui.Vec2){s.navGizmos.Hover, s.trafficOverlay.Hover, s.ways.tool.Hover},
		},
		Overlays: viewport.Overlays{
			Hint: ui.Lazy(s.hint.Layout),
			Tools: giu.Layout{
				ui.Lazy(s.ways.tool.Buttons), ui.Lazy(s.patrolTool.Buttons), ui.Lazy(s.noiseTool.Buttons),
				ui.Lazy(s.why.Buttons), ui.Lazy(s.navGizmos.SliceButton),
			},
			Answer: ui.Lazy(s.why.Layout),
			Stats:  ui.Lazy(s.stats.Layout),
		},
	}
}

// watchAgents asks the simulation for the agents that the Perception panel and Swarm Debug draw.
func (s *Shell) watchAgents(*render.Scene) {
	perceiving := s.perceptionGizmos.Visible()
	watch := live.AgentWatch{Senses: perceiving, Glimpses: perceiving || s.dock.Shown(swarm.DebugTitle), Montage: s.timeline.Followed()}
	if watch.Glimpses {
		watch.Around = s.view.Camera.Focus
	}
	s.ed.WatchAgents(watch)
	s.debug.Follow()
}

func (s *Shell) playStarted() {
	s.dock.Raise(viewport.Title)
	s.view.Camera.Top = false
	s.timeline.StopScrubbing()
	s.ways.tool.Stop()
}

// sceneOpened forgets what the panels had chosen in the last scene.
func (s *Shell) sceneOpened() {
	s.ed.ForgetWhy()
	s.navGizmos.SceneOpened()
	s.assets.ClearSearch()
	s.outliner.ClearSearch()
	s.lineTool.Stop()
	s.ways.tool.Stop()
	s.ways.finder.Clear()
}

// picked shows what was clicked in the Inspector, unless a panel in view speaks of it already.
func (s *Shell) picked() {
	if placed.Several(s.ed) || !s.navGizmos.ShowsCells() && !s.dock.Shown(perception.Title) && !s.dock.Shown(swarm.DebugTitle) {
		s.dock.Raise(inspector.Title)
	}
}
