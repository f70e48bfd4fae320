//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/timeline"
	"swarmlab/panels/widget"
	"swarmlab/projects/examples"
)

// command is something that a menu and a shortcut both do.
type command struct {
	menu, name string
	keys       string // the chord, as it is shown
	chord      imgui.KeyChord
	run        func()
	enabled    func() bool // nil for always
	checked    func() bool
	submenu    func()
	editOnly   bool // in Play mode its key belongs to the hero
	starts     bool // a new group of its menu
}

func key(k imgui.Key) imgui.KeyChord  { return imgui.KeyChord(k) }
func ctrl(k imgui.Key) imgui.KeyChord { return imgui.KeyChord(imgui.ModCtrl | k) }

func (s *Shell) allCommands() []command {
	ed := s.ed
	return []command{
		{menu: "File", name: "New…", keys: "Ctrl+N", chord: ctrl(imgui.KeyN), run: s.askForNewProject},
		{menu: "File", name: "Open…", keys: "Ctrl+O", chord: ctrl(imgui.KeyO), run: s.askToOpen},
		{menu: "File", name: "Open Recent", enabled: func() bool { return len(s.prefs.Recent) > 0 }, submenu: func() { s.openMenu(s.prefs.Recent) }},
		{menu: "File", name: "Open Example", submenu: func() { s.openMenu(examples.Names()) }},
		{menu: "File", name: "Import Level…", keys: "Ctrl+I", chord: ctrl(imgui.KeyI), run: s.askToImport, starts: true},
		{menu: "File", name: "Import Character…", run: s.chooserFor(modelPath)},
		{menu: "File", name: "Save", keys: "Ctrl+S", chord: ctrl(imgui.KeyS), run: func() { s.save(func() {}) }, starts: true},
		{menu: "File", name: "Save As…", keys: "Ctrl+Shift+S", chord: ctrl(imgui.ModShift | imgui.KeyS), run: func() { s.askToSaveAs(func() {}) }},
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
		{menu: "World", name: "Show The State Hash", run: ed.TellHash},
		{menu: "World", name: "Bake Now", keys: "Ctrl+B", chord: ctrl(imgui.KeyB), run: ed.BakeNow, enabled: s.hasLevel, starts: true},
		{menu: "World", name: "Open Or Shut The Nearest Door", keys: "Enter", chord: key(imgui.KeyEnter), run: s.useDoor, enabled: func() bool { return s.nearestDoor() != nil }},

		{menu: "View", name: "Stats Overlay", keys: "F3", chord: key(imgui.KeyF3), run: s.toggleStats, checked: func() bool { return s.prefs.ShowStats }},
		{menu: "View", name: "Frame The Selection", keys: "F", chord: key(imgui.KeyF), editOnly: true, run: s.frameSelection},
		{menu: "View", name: "Panels", submenu: s.panelsMenu, starts: true},
		{menu: "View", name: "Reset The Layout", run: func() { s.layout.reset = true }},

		{menu: "Help", name: "Shortcuts", keys: "F1", chord: key(imgui.KeyF1), run: s.showShortcuts},
		{menu: "Help", name: "The Three Main Jobs", run: func() { s.prefs.HideHint = false }},
	}
}

func (s *Shell) togglePause() { s.ed.SetPaused(!s.ed.Transport().Paused) }
func (s *Shell) toggleStats() { s.prefs.ShowStats = !s.prefs.ShowStats }

// keysAreTaken reports whether a field, a dialog or a menu has the keyboard.
func keysAreTaken() bool {
	return imgui.CurrentIO().WantTextInput() || imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup)
}

func (s *Shell) runShortcuts() {
	for _, chord := range s.host.Chords() {
		if chord == key(imgui.KeyEscape) {
			s.escape()
		}
		if keysAreTaken() || s.ed.Dragging() || !s.viewport.playing && s.timeline.TakeKey(chord) {
			continue
		}
		for _, c := range s.commands {
			if c.chord == chord && (!c.editOnly || !s.viewport.playing) && (c.enabled == nil || c.enabled()) {
				c.run()
			}
		}
	}
}

// escape backs out of one thing: a drag, a dialog, a menu or Play mode.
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
		s.setPlaying(false)
	}
}

func (s *Shell) buildMenus() {
	var menus giu.Layout
	for _, title := range []string{"File", "Edit", "World", "View", "Help"} {
		var items giu.Layout
		for _, c := range s.commands {
			if c.menu != title {
				continue
			}
			if c.starts {
				items = append(items, giu.Separator())
			}
			enabled := c.enabled == nil || c.enabled()
			if c.submenu != nil {
				items = append(items, giu.Menu(c.name).Enabled(enabled).Layout(giu.Custom(c.submenu)))
			} else {
				items = append(items, giu.MenuItem(c.name).Shortcut(c.keys).Enabled(enabled).Selected(c.checked != nil && c.checked()).OnClick(c.run))
			}
			items = append(items, mark("menu/"+c.name))
		}
		menus = append(menus, giu.Menu(title).Layout(items), mark("menu/"+title))
	}
	giu.MainMenuBar().Layout(menus).Build()
}

func mark(name string) giu.Widget { return giu.Custom(func() { widget.Mark(name) }) }

func (s *Shell) openMenu(locations []string) {
	width := widget.Px(120)
	for _, location := range locations {
		width = max(width, widget.Width(location))
	}
	imgui.Dummy(widget.V(min(width, widget.Px(600)), 0)) // rows draw their own text, which a menu does not measure
	for _, location := range locations {
		if widget.Row("open/"+location, location, false) {
			s.open(location)
		}
	}
}

func (s *Shell) panelsMenu() {
	for _, p := range s.panels {
		giu.MenuItem(p.title).Selected(p.open).OnClick(func() {
			if p.open = !p.open; p.open {
				s.raise(p.title)
			}
		}).Build()
	}
}

// gestures are the controls that are not commands.
var gestures = [][2]string{
	{"Edit mode: drag, or middle-drag", "Orbit, or pan"},
	{"Edit mode: right button, W A S D Q E", "Look and fly; Shift is faster"},
	{"Edit mode: click", "Select an actor or an object, or ask Why?"},
	{"Edit mode: Ctrl on a gizmo", "Invert snapping"},
	{"Wheel", "Zoom"},
	{"Play mode: W A S D, or arrows", "Run; the hero faces the pointer"},
	{"Play mode: the keys on the ability bar", "Use an ability"},
	{"Esc", "Cancel a drag, or leave Play mode"},
	{"Timeline: Ctrl, or Shift, while dragging", "Invert snapping, or pose the hero"},
}

func (s *Shell) showShortcuts() {
	s.openDialog("Shortcuts", 700, func() {
		var rows []*giu.TableRowWidget
		for _, c := range s.commands {
			if c.keys != "" {
				rows = append(rows, giu.TableRow(giu.Label(c.keys), giu.Label(c.name)))
			}
		}
		for _, g := range gestures {
			rows = append(rows, giu.TableRow(giu.Label(g[0]), giu.Label(g[1])))
		}
		for _, shortcut := range timeline.Shortcuts {
			if shortcut.Keys != "" {
				rows = append(rows, giu.TableRow(giu.Label("Timeline: "+shortcut.Keys), giu.Label(shortcut.Does)))
			}
		}
		giu.Table().Flags(giu.TableFlagsRowBg).NoHeader(true).Size(0, 0).Rows(rows...).Build()
		s.dialogButtons("Close", "", nil)
	})
}
