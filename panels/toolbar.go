//go:build cgo

package panels

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// bar builds a strip along the top or the bottom of the window.
func bar(name string, side imgui.Dir, padding float32, build func()) {
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.Size(8, padding))
	imgui.PushStyleColorU32(imgui.ColWindowBg, widget.Night)
	const flags = imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse | imgui.WindowFlagsNoSavedSettings
	visible := imgui.InternalBeginViewportSideBar(name, imgui.MainViewport(), side, imgui.FrameHeight()+widget.Px(2*padding), flags)
	imgui.PopStyleColor()
	imgui.PopStyleVar()
	if visible {
		build()
	}
	imgui.End()
}

func nextGroup() { imgui.SameLineV(0, widget.Px(18)) }
func nextTool()  { imgui.SameLineV(0, widget.Px(2)) }

func (s *Shell) buildToolbar() {
	bar("##toolbar", imgui.DirUp, 6, func() {
		s.buildModes()
		nextGroup()
		s.buildTransport()
		nextGroup()
		s.buildPresets()
		s.buildVolume()
		s.buildWorkspaces()
	})
}

func (s *Shell) buildModes() {
	if widget.IconButton("mode/edit", widget.IconCursor, "Edit", !s.viewport.playing) {
		s.setPlaying(false)
	}
	widget.Tooltip("Edit mode: move the camera, select actors and drag handles.", "Esc")
	nextTool()
	imgui.BeginDisabledV(!s.ed.World().Hero.Present)
	if widget.IconButton("mode/play", widget.IconSword, "Play", s.viewport.playing) {
		s.setPlaying(true)
	}
	imgui.EndDisabled()
	widget.Tooltip("Play mode: the keys and the mouse control the hero.", "F5")
}

var holdPath = document.Path{"manager", "hold_agents"}

func (s *Shell) agentsAreHeld() bool { return s.ed.Document().Value(holdPath...).Bool }
func (s *Shell) toggleHold()         { _ = s.ed.Set(holdPath, schema.Bool(!s.agentsAreHeld())) }

func (s *Shell) buildTransport() {
	transport := s.ed.Transport()
	icon, tip := widget.IconPause, "Pause"
	if transport.Paused {
		icon, tip = widget.IconPlay, "Run"
	}
	tool := func(name string, icon widget.Icon, on bool, run func(), tips ...string) {
		if widget.IconButton("transport/"+name, icon, "", on) {
			run()
		}
		widget.Tooltip(tips...)
		nextTool()
	}
	// It acts as the button goes down, which is a frame sooner, and a frame can be long with a huge crowd.
	tool("pause", icon, transport.Paused, func() {}, tip, "Space")
	if imgui.IsItemActivated() {
		s.togglePause()
	}
	tool("step", widget.IconStep, false, func() { s.ed.Advance(1) }, "Step one tick", "Full stop")
	tool("reset", widget.IconRewind, false, s.ed.Reset, "Reset the scene to tick 0", "Ctrl+Backspace")
	widget.Quietly(widget.Bad, func() {
		tool("record", widget.IconRecord, s.ed.Recording(), s.toggleRecording, "Record a take, or end the recording", "F9")
	})
	tool("replay", widget.IconReplay, s.ed.World().Replaying, s.timeline.Replay, "Replay the last combo with the current timing", "Ctrl+R")
	tool("hold", widget.IconHold, s.agentsAreHeld(), s.toggleHold, "Hold the agents still, as targets")

	speed := widget.Number{Min: editor.MinSpeed, Max: editor.MaxSpeed, Unit: "×"}
	if edited, changed := speed.Edit("transport/speed", transport.Speed, widget.Px(58)); changed {
		s.ed.SetSpeed(edited)
	}
	widget.Tooltip("Speed, from 0.1× to 4×. It changes no result.", "Drag it, or click to type.")
}

func presetLabel(count int) string {
	if count >= 1_000_000 {
		return fmt.Sprintf("%dM", count/1_000_000)
	}
	return fmt.Sprintf("%dK", count/1000)
}

func (s *Shell) hasMainSpawner() bool {
	return s.ed.Document().Value(document.PopulationPath...).Type != schema.Unset
}

func (s *Shell) setPopulation(count int) {
	if s.ed.SetPopulation(count) == nil && s.ed.Transport().Paused && count > s.ed.World().Census.Agents {
		s.ed.Tell("The rest arrive when the world runs (Space).")
	}
}

func (s *Shell) buildPresets() {
	imgui.AlignTextToFramePadding()
	widget.Text(widget.Dim, "Agents")
	imgui.SameLine()
	current := s.ed.Document().Value(document.PopulationPath...)
	imgui.BeginDisabledV(!s.hasMainSpawner())
	for _, count := range editor.Presets {
		label := presetLabel(count)
		if widget.Button("preset/"+label, label, current.Number == float64(count)) {
			s.setPopulation(count)
		}
		widget.Tooltip("Set the spawner main to " + widget.Count(count) + " agents.")
		nextTool()
	}
	imgui.EndDisabled()
}

// buildWorkspaces ends the toolbar. Where it is short of room the buttons lose their labels.
func (s *Shell) buildWorkspaces() {
	label := schema.Title
	width := func() (total float32) {
		for _, w := range workspaces {
			total += widget.IconButtonWidth(label(w.name)) + widget.Px(2)
		}
		return total + widget.Px(6)
	}
	left := imgui.CursorPosX() + widget.Px(12)
	if left+width() > imgui.WindowWidth() {
		label = func(string) string { return "" }
	}
	imgui.SetCursorPosX(max(left, imgui.WindowWidth()-width()))
	for _, w := range workspaces {
		if widget.IconButton("workspace/"+w.name, w.icon, label(w.name), s.prefs.Workspace == w.name) {
			s.SetWorkspace(w.name)
		}
		widget.Tooltip(schema.Title(w.name)+" workspace", w.tip)
		nextTool()
	}
}
