//go:build cgo

package panels

import (
	"strings"

	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/menubar"
	"swarmlab/panels/internal/palette"
	"swarmlab/panels/internal/problems"
	"swarmlab/panels/internal/replay"
	"swarmlab/panels/internal/statusbar"
	"swarmlab/panels/internal/switches"
	"swarmlab/panels/internal/toolbar"
	"swarmlab/panels/internal/ui"
)

// chrome is the bars round the dock, and the windows that float over it.
type chrome struct {
	menuBar    menubar.Bar
	toolbar    toolbar.Bar
	statusBar  statusbar.Bar
	historyBar replay.Bar
	switches   switches.Panel
	palette    palette.Palette
}

// wireChrome needs the commands.
func (s *Shell) wireChrome() {
	ed := s.ed
	s.menuBar = menubar.Bar{Editor: ed, Commands: s.commands, SearchButton: s.palette.Button}
	s.toolbar = toolbar.Bar{
		Editor: ed, Mode: &s.hero, Hold: &s.population, ToggleRecording: s.replay.ToggleRecording, Replay: s.timeline.Replay,
		Bot:    s.bots.Button,
		Groups: []ui.Lazy{s.population.Buttons, s.sound.Buttons},
		End:    s.dock.WorkspaceButtons,
	}
	s.statusBar = statusbar.Bar{
		Editor: ed, Quality: &s.display,
		ProblemCount: s.problems.Count,
		ShowProblems: s.dock.Raiser(problems.Title),
		ShowError:    s.dialog.ShowError,
		Reminders:    giu.Layout{ui.Lazy(s.switches.Reminder), ui.Lazy(s.population.Reminder), ui.Lazy(s.bots.Reminder)},
		HoverHelp:    s.historyBar.HoverHelp,
		IdleHelp:     s.viewport.Help,
	}
	s.historyBar = replay.NewBar(&s.replay)
	s.switches = switches.Panel{Editor: ed, View: &s.view, NotDrawn: &s.composer.Scene.Off, SoundOff: &s.sound.Off}
	s.palette = palette.Palette{
		Commands: s.paletteCommands,
		Project:  func() []palette.Item { return palette.ProjectItems(s.ed.Document(), s.show, s.showSetting) },
	}
}

// paletteCommands lists commands, and then panels.
func (s *Shell) paletteCommands() []palette.Item {
	var items []palette.Item
	for _, c := range command.Flatten(s.commands) {
		// The Panels menu can also close a panel, so the palette has its own items for them.
		if c.Name != "" && c.Chord != palette.Chord && !strings.HasPrefix(c.Name, panelsMenu+": ") {
			items = append(items, palette.CommandItem(c))
		}
	}
	for _, w := range s.dock.Windows {
		items = append(items, palette.PanelItem(w.Title, s.dock.Raiser(w.Title)))
	}
	return items
}
