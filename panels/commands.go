//go:build cgo

package panels

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/projects/document"
	"swarmlab/projects/examples"
	"swarmlab/projects/schema"
)

// command is something that a menu, a shortcut and the palette all do.
type command struct {
	menu, name string
	keys       string // the chord, as it is shown
	chord      imgui.KeyChord
	run        func()
	enabled    func() bool // nil for always
	checked    func() bool
	choices    func() []command // its submenu
	mark       string           // of a choice whose name is not ours; empty for menu/NAME
	editOnly   bool             // in Play mode its key belongs to the hero
	starts     bool             // a new group of its menu
}

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }
func (c command) isChecked() bool { return c.checked != nil && c.checked() }

// runnable lists every command, with each submenu replaced by its choices, which are named after it.
func (s *Shell) runnable() []command {
	var all []command
	for _, c := range s.commands {
		if c.choices == nil {
			all = append(all, c)
			continue
		}
		for _, choice := range c.choices() {
			choice.menu, choice.name = c.menu, c.name+": "+choice.name
			all = append(all, choice)
		}
	}
	return all
}

func key(k imgui.Key) imgui.KeyChord  { return imgui.KeyChord(k) }
func ctrl(k imgui.Key) imgui.KeyChord { return imgui.KeyChord(imgui.ModCtrl | k) }

func (s *Shell) allCommands() []command {
	ed := s.ed
	return []command{
		{menu: "File", name: "New…", keys: "Ctrl+N", chord: ctrl(imgui.KeyN), run: s.askForNewProject},
		{menu: "File", name: "Open…", keys: "Ctrl+O", chord: ctrl(imgui.KeyO), run: s.askToOpen},
		{menu: "File", name: "Open Recent", enabled: func() bool { return len(s.prefs.Recent) > 0 }, choices: func() []command { return s.openChoices(s.prefs.Recent) }},
		{menu: "File", name: "Open Example", choices: func() []command { return s.openChoices(examples.Names()) }},
		{menu: "File", name: "Import Level…", keys: "Ctrl+I", chord: ctrl(imgui.KeyI), run: s.askToImport, starts: true},
		{menu: "File", name: "Import Character…", run: s.chooserFor(modelPath)},
		{menu: "File", name: "Save", keys: "Ctrl+S", chord: ctrl(imgui.KeyS), run: func() { s.save(func() {}) }, starts: true},
		{menu: "File", name: "Save As…", keys: "Ctrl+Shift+S", chord: ctrl(imgui.ModShift | imgui.KeyS), run: func() { s.askToSaveAs(func() {}) }},
		{menu: "File", name: "Export…", keys: "Ctrl+E", chord: ctrl(imgui.KeyE), starts: true, run: func() {
			s.browse(browser{title: "Export for another engine", verb: "Export", hint: "A new folder, or an earlier export", name: ed.Title() + "_export", use: ed.Export})
		}},
		{menu: "File", name: "Save The Profiler's Capture", choices: s.captureChoices},
		{menu: "File", name: "Quit", keys: "Ctrl+Q", chord: ctrl(imgui.KeyQ), run: s.AskToClose, starts: true},

		{menu: "Edit", name: "Undo", keys: "Ctrl+Z", chord: ctrl(imgui.KeyZ), run: ed.Undo, enabled: func() bool { return ed.UndoLabel() != "" }},
		{menu: "Edit", name: "Redo", keys: "Ctrl+Y", chord: ctrl(imgui.KeyY), run: ed.Redo, enabled: func() bool { return ed.RedoLabel() != "" }},
		{chord: ctrl(imgui.ModShift | imgui.KeyZ), run: ed.Redo},

		{menu: "Edit", name: "Duplicate", keys: "Ctrl+D", chord: ctrl(imgui.KeyD), run: func() { s.duplicate(ed.Selection().Path) }, enabled: s.selectedEntry, starts: true},
		{menu: "Edit", name: "Delete", keys: "Delete", chord: key(imgui.KeyDelete), run: func() { s.askToDelete(ed.Selection().Path) }, enabled: s.selectedEntry},
		s.toolCommand(toolMove, imgui.KeyW, "W"), s.toolCommand(toolTurn, imgui.KeyE, "E"), s.toolCommand(toolScale, imgui.KeyR, "R"),

		{menu: "World", name: "Control The Hero", keys: "F5", chord: key(imgui.KeyF5), run: func() { s.setPlaying(!s.viewport.playing) }, checked: func() bool { return s.viewport.playing }},
		{menu: "World", name: "Pause", keys: "Space", chord: key(imgui.KeySpace), editOnly: true, starts: true, run: s.togglePause, checked: func() bool { return ed.Transport().Paused }},
		{menu: "World", name: "Step One Tick", keys: "Full stop", chord: key(imgui.KeyPeriod), run: func() { ed.Advance(1) }},
		{menu: "World", name: "Reset", keys: "Ctrl+Backspace", chord: ctrl(imgui.KeyBackspace), run: ed.Reset},
		{menu: "World", name: "Replay The Combo", keys: "Ctrl+R", chord: ctrl(imgui.KeyR), run: s.timeline.Replay},
		{menu: "World", name: "Hold The Agents Still", run: s.toggleHold, checked: s.agentsAreHeld},
		{menu: "World", name: "Population", choices: s.presetChoices},
		{menu: "World", name: "Show The State Hash", run: ed.TellHash},
		{menu: "World", name: "Bake Now", keys: "Ctrl+B", chord: ctrl(imgui.KeyB), run: ed.BakeNow, enabled: s.hasLevel, starts: true},
		{menu: "World", name: "Open Or Shut The Nearest Door", keys: "Enter", chord: key(imgui.KeyEnter), run: s.useDoor, enabled: func() bool { return s.nearestDoor() != nil }},

		{menu: "View", name: "Find Anything…", keys: "Ctrl+P", chord: paletteChord, run: s.openPalette},
		{menu: "View", starts: true, name: "Stats Overlay", keys: "F3", chord: key(imgui.KeyF3), run: s.toggleStats, checked: func() bool { return s.prefs.ShowStats }},
		{menu: "View", name: "Crowd Overlay", choices: func() []command { return overlayChoices(&s.traffic) }},
		{menu: "View", name: compareTitle, choices: s.compareChoices},
		{menu: "View", name: "Frame The Selection", keys: "F", chord: key(imgui.KeyF), editOnly: true, run: s.frameSelection},
		{menu: "View", name: "Quality", choices: s.qualityChoices, starts: true},
		{menu: "View", name: "Interface Size", choices: s.interfaceSizeChoices},
		{chord: ctrl(imgui.ModShift | imgui.KeyEqual), run: func() { s.stepInterfaceSize(1) }},
		{chord: ctrl(imgui.KeyKeypadAdd), run: func() { s.stepInterfaceSize(1) }},
		{chord: ctrl(imgui.KeyKeypadSubtract), run: func() { s.stepInterfaceSize(-1) }},
		{menu: "View", name: "Workspace", choices: s.workspaceChoices, starts: true},
		{menu: "View", name: "Panels", choices: s.panelChoices},
		{menu: "View", name: "Reset The Layout", run: func() { s.layout.reset = true }},

		{menu: "Help", name: "Shortcuts", keys: "F1", chord: key(imgui.KeyF1), run: s.showShortcuts},
		{menu: "Help", name: "The Three Main Jobs", run: func() { s.prefs.HideHint = false }},
	}
}

func (s *Shell) openChoices(locations []string) []command {
	var choices []command
	for _, location := range locations {
		choices = append(choices, command{name: location, mark: "open/" + location, run: func() { s.open(location) }})
	}
	return choices
}

func (s *Shell) presetChoices() []command {
	var choices []command
	for _, count := range editor.Presets {
		choices = append(choices, command{
			name: presetLabel(count) + " agents", run: func() { s.setPopulation(count) }, enabled: s.hasMainSpawner,
			checked: func() bool { return s.ed.Document().Value(document.PopulationPath...).Number == float64(count) },
		})
	}
	return choices
}

func (s *Shell) workspaceChoices() []command {
	var choices []command
	for _, w := range workspaces {
		choices = append(choices, command{name: schema.Title(w.name), run: func() { s.SetWorkspace(w.name) }, checked: func() bool { return s.prefs.Workspace == w.name }})
	}
	return choices
}

// panelChoices bring a panel forward, or close one that is already in front.
func (s *Shell) panelChoices() []command {
	var choices []command
	for _, p := range s.panels {
		choices = append(choices, command{name: p.title, checked: func() bool { return p.open }, run: func() {
			p.open = !p.shown
			if p.open {
				s.raise(p.title)
			}
		}})
	}
	return choices
}

func (s *Shell) togglePause() { s.ed.SetPaused(!s.ed.Transport().Paused) }
func (s *Shell) toggleStats() { s.prefs.ShowStats = !s.prefs.ShowStats }

// keysAreTaken reports whether a field, a dialog or a menu has the keyboard.
func keysAreTaken() bool {
	return imgui.CurrentIO().WantTextInput() || imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup)
}

func (s *Shell) runShortcuts() {
	if chord := s.afterField; chord != 0 {
		s.afterField = 0
		s.runChord(chord)
	}
	for _, chord := range s.host.Chords() {
		if slices.Contains(saveChords, chord) && imgui.CurrentIO().WantTextInput() && !imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup) {
			imgui.InternalClearActiveID()
			s.afterField = chord
		}
		if chord == key(imgui.KeyEscape) {
			s.escape()
		}
		if chord == paletteChord && s.dialog.build == nil && !s.ed.Dragging() { // from a field too
			s.openPalette()
		}
		if keysAreTaken() || s.palette.opening || s.ed.Dragging() || !s.viewport.playing && s.timeline.TakeKey(chord) {
			continue
		}
		s.runChord(chord)
	}
}

// saveChords work from inside a field too, and save what has been typed.
var saveChords = []imgui.KeyChord{ctrl(imgui.KeyS), ctrl(imgui.ModShift | imgui.KeyS)}

func (s *Shell) runChord(chord imgui.KeyChord) {
	for _, c := range s.runnable() {
		if c.chord == chord && (!c.editOnly || !s.viewport.playing) && c.isEnabled() {
			c.run()
		}
	}
}

// escape backs out of one thing: a drag, a dialog, a menu, or Play mode and the Noise tool.
func (s *Shell) escape() {
	switch {
	case s.ed.Dragging():
		s.ed.CancelGesture()
		imgui.InternalClearActiveID()
		s.viewport.manipulator.drop()
	case s.dialog.build != nil:
		s.closeDialog()
	case imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup):
		imgui.InternalClosePopupsExceptModals()
	case !keysAreTaken() && !s.timeline.StopScrubbing():
		s.senses.clickMakesNoise = false
		s.setPlaying(false)
	}
}
