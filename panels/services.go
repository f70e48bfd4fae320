//go:build cgo

package panels

import (
	"slices"

	"swarmlab/editor"
	"swarmlab/panels/form"
	"swarmlab/panels/internal/bots"
	"swarmlab/panels/internal/combat"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/display"
	"swarmlab/panels/internal/dock"
	"swarmlab/panels/internal/encounter"
	"swarmlab/panels/internal/entries"
	"swarmlab/panels/internal/files"
	"swarmlab/panels/internal/importing"
	"swarmlab/panels/internal/importing/draft"
	"swarmlab/panels/internal/input"
	"swarmlab/panels/internal/inspector"
	"swarmlab/panels/internal/navigation"
	"swarmlab/panels/internal/replay"
	"swarmlab/panels/internal/settings"
	"swarmlab/panels/internal/sound"
	"swarmlab/panels/internal/swarm"
	"swarmlab/panels/internal/sweep"
	"swarmlab/panels/internal/usage"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// services are the parts that several panels use.
type services struct {
	dock         dock.Dock
	dialog       dialog.Modal
	devices      input.Devices
	form         settings.Form
	actions      entries.Actions
	entryList    entries.List
	project      files.Project
	prompts      files.Prompts
	importer     files.Importer
	importWindow importing.Window
	display      display.Options
	sound        sound.Player
	replay       replay.Controls
	bots         bots.Controls
	population   swarm.Population
}

func (s *Shell) wireServices() {
	ed := s.ed
	s.devices.Keyboard.Source, _ = s.host.(input.KeySource)
	s.devices.Pad.Source, _ = s.host.(input.PadSource)
	s.form.Form = form.Form{
		Editor:  ed,
		Go:      s.show,
		Create:  s.actions.AskToCreate,
		Menu:    func(entry document.Path) { s.actions.Menu(entry).Build() },
		Words:   func(format string, key document.Path) func() []string { return settings.Names(ed, format, key) },
		Preview: s.hoverHeroClip,
		Chooser: s.importer.Chooser,
		Hear:    s.sound.Preview,
		New:     s.actions.NewFor,
		Note:    s.abilityEditor.Note,
		After:   func(key document.Path) { s.flowField.DerivedRows(key).Build() },

		PreviewInMontage: s.hoverMontageClip,
	}
	s.actions = entries.Actions{
		Editor: ed, Dialog: &s.dialog, View: &s.view, Usage: &usage.Cache{Source: ed},
		ShowSetting:    s.showSetting,
		Show:           s.show,
		ShowSelection:  s.dock.Raiser(inspector.Title),
		OpenScene:      s.project.OpenScene,
		SweepTake:      s.sweepTake,
		ReportOn:       s.reportOn,
		WatchBot:       s.bots.Watch,
		PlayFromWave:   s.playFromWave,
		FrameSelection: s.framing.FrameSelection,
		Renamed: func(entry document.Path, name string) {
			if slices.Equal(entry, document.Path{document.Montages.Key, s.timeline.Montage}) {
				s.timeline.Montage = name
			}
		},
	}
	s.entryList = entries.List{Editor: ed, Actions: &s.actions}
	s.project = files.Project{Editor: ed, Dialog: &s.dialog, StopPlaying: s.hero.Stop}
	s.prompts = files.Prompts{Editor: ed, Dialog: &s.dialog, Project: &s.project}
	s.importer = files.Importer{Editor: ed, Prefs: s.prefs, Dialog: &s.dialog, Window: &s.importWindow}
	s.importWindow = importing.Window{Editor: ed, Dialog: &s.dialog, Imported: s.showImport}
	s.display = display.Options{Prefs: s.prefs, Scale: s.host.Scale, Renderer: s.picture.Renderer}
	s.sound = sound.Player{Editor: ed, Prefs: s.prefs, Listener: &s.view.Camera}
	s.replay = replay.Controls{
		Editor: ed, Prefs: s.prefs,
		SetPlaying: s.hero.SetPlaying,
		StopPosing: func() { s.timeline.StopScrubbing() },
		Reveal:     s.entryList.Reveal,
	}
	s.bots = bots.Controls{Editor: ed, SetPlaying: s.hero.SetPlaying, Reveal: s.entryList.Reveal}
	s.population = swarm.Population{Editor: ed, Chosen: s.framing.FitPopulation}
}

// show selects the entry that a key path lies in, and brings the key into view in the panel that edits it.
func (s *Shell) show(path document.Path) {
	if len(path) == 0 {
		return
	}
	widget.Reveal(path.String())
	entry := entries.Containing(path)
	switch path[0] {
	case "nav":
		s.dock.Raise(navigation.FlowFieldTitle)
		return
	case "waves", "triggers", "encounter":
		s.dock.Raise(encounter.Title)
	case document.Takes.Key:
		s.replay.CompareIfInScene(entry.Last())
	case document.Abilities.Key:
		s.timeline.ShowAbility(entry.Last())
	case document.Archetypes.Key:
		s.timeline.ShowOneOf(entry.Last())
	case document.Montages.Key:
		s.timeline.Montage = entry.Last()
		s.dock.Raise(timelineTitle)
	}
	s.ed.Select(entry)
	s.entryList.Reveal(entry)
	if !s.abilityEditor.Show(path) {
		s.dock.Raise(inspector.Title)
	}
}

// showSetting is show, and lights the key's row.
func (s *Shell) showSetting(path document.Path) {
	s.show(path)
	widget.Reveal("")
	widget.Spotlight(path.String())
}

// sweepTake brings the Sweep panel forward, on a take.
func (s *Shell) sweepTake(name string) {
	s.sweep.SetTake(name)
	s.dock.Raise(sweep.Title)
}

// reportOn brings the Combat Report forward, on a take or a bot.
func (s *Shell) reportOn(source editor.CombatSource) {
	s.ed.Combat().Choose(source)
	s.dock.Raise(combat.Title)
}

// showImport brings what has just been imported into view.
func (s *Shell) showImport(role draft.Role, table document.Path) {
	switch role {
	case draft.Level:
		s.framing.AwaitImport()
		s.dock.SetWorkspace("navigation")
	case draft.Enemy:
		s.show(table.Child("model"))
	case draft.Hero, draft.Clips:
		s.show(editor.HeroPath.Child("model"))
	}
}
