//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// perceptionOptions is the Perception panel's own state.
type perceptionOptions struct {
	profile         string
	clickMakesNoise bool
	noiseRadius     float64
}

var stateLabels = [view.States]string{
	view.Unaware: "Unaware", view.Noticing: "Noticing", view.Chasing: "Chasing", view.Following: "Following", view.Searching: "Searching", view.Lost: "Lost",
}

func stateColor(state view.State) widget.Color { return widget.FromView(live.StateColors[state]) }

func (s *Shell) showsSenses() bool { return s.viewport.perceptionInFront && s.ed.Rules().Perceives }

// spawnedKinds lists the archetypes of the scene's spawners.
func (s *Shell) spawnedKinds() []*rules.Kind {
	var kinds []*rules.Kind
	for _, spawner := range s.ed.Rules().Spawners.Sorted {
		if spawner.Kind != nil && !slices.Contains(kinds, spawner.Kind) {
			kinds = append(kinds, spawner.Kind)
		}
	}
	return kinds
}

// shownProfile returns the profile that was picked, or else the first in use, or else the first.
func (s *Shell) shownProfile(profiles []string) string {
	if slices.Contains(profiles, s.senses.profile) {
		return s.senses.profile
	}
	for _, kind := range s.spawnedKinds() {
		if kind.Senses != nil {
			return kind.Senses.Name
		}
	}
	return profiles[0]
}

// buildPerception shows a profile whole, with what its agents know now.
func (s *Shell) buildPerception() {
	profiles := s.ed.Document().Names(document.Perceptions)
	parent := document.Path{document.Perceptions.Key}
	if len(profiles) == 0 {
		widget.Wrapped(widget.Dim, "With no perception profile, agents always know where their target is.")
		if widget.IconButton("perception/new", widget.IconAdd, "New Profile", true) {
			s.askToCreate(parent)
		}
		return
	}
	profile := s.shownProfile(profiles)
	if picked, changed := (widget.Picker{Options: func() []string { return profiles }}).Combo("perception/profile", profile, option("Profile")); changed {
		s.senses.profile = picked
	}
	s.buildProfileUsers(profile)
	if s.ed.Rules().Perceives {
		s.buildStateCounts()
	}
	if s.ed.Surface() == nil {
		widget.Wrapped(widget.Caution, "There is no baked level, so nothing blocks sight, alerts or noises.")
		widget.Mark("perception/no bake")
	}
	if report := s.ed.World().Report; report != nil && report.Mind != nil {
		widget.Heading(fmt.Sprintf("Why, for #%d", report.ID))
		buildMind(report.Mind)
	} else {
		widget.Wrapped(widget.Dim, "Click an agent to ask it why.")
	}
	s.form.Simple = false
	s.form.Build(parent.Child(profile))
	for _, emitter := range s.ed.Rules().Emitters.Sorted {
		widget.Heading("Emitter " + emitter.Name)
		s.buildEmitter(emitter.Name, "perception")
	}
}

// buildProfileUsers lets each of the scene's archetypes take the profile, and says if one cannot act on it.
func (s *Shell) buildProfileUsers(profile string) {
	option("Used By")
	imgui.BeginGroup()
	var passive []string
	for i, kind := range s.spawnedKinds() {
		uses := kind.Senses != nil && kind.Senses.Name == profile
		if i > 0 && imgui.ItemRectMax().X+widget.Width(kind.Name)+widget.Px(30) < imgui.WindowPos().X+imgui.WindowWidth() {
			imgui.SameLine()
		}
		if widget.Button("perception/use/"+kind.Name, kind.Name, uses) {
			_ = s.ed.Set(document.Path{document.Archetypes.Key, kind.Name, "perception"}, schema.Text(map[bool]string{false: profile}[uses]))
		}
		widget.Tooltip("Give this archetype the profile, or take it away.")
		if uses && !kind.Behavior.Approach.Enabled {
			passive = append(passive, kind.Name)
		}
	}
	imgui.EndGroup()
	if !s.ed.Rules().Perceives {
		widget.Wrapped(widget.Caution, "No agent here has a profile, so all know where their target is. Click an archetype above to give it this one.")
	}
	if passive != nil {
		widget.Wrapped(widget.Caution, "Approach & Press is off for "+strings.Join(passive, ", ")+", which will notice and forget but not react.")
		widget.Mark("perception/passive")
	}
}

func (s *Shell) buildStateCounts() {
	const perLine = 3
	width := imgui.ContentRegionAvail().X / perLine
	for state := view.Unaware; state < view.States; state++ {
		if column := int(state-view.Unaware) % perLine; column > 0 {
			imgui.SameLineV(imgui.CurrentStyle().WindowPadding().X+float32(column)*width, 0)
		}
		widget.Text(stateColor(state), stateLabels[state]+" "+short(s.ed.World().Census.ByState[state]))
	}
}

// buildMind shows what an agent knows, and why.
func buildMind(m *view.Mind) {
	fact("Target", widget.Dim, cmp.Or(m.Target, "none"))
	if m.State != view.NoProfile {
		fact("State", stateColor(m.State), fmt.Sprintf("%s, %.0f%% aware", stateLabels[m.State], m.Awareness*100))
	}
	for _, reason := range m.Why {
		widget.Wrapped(widget.Ink, "“"+reason+"”")
	}
	widget.Mark("mind")
}

// buildEmitter shows Emit Now and what the last noise did. Its widgets are marked under a panel's name.
func (s *Shell) buildEmitter(name, panel string) {
	declared, emitters := s.ed.Rules().Emitters.Named(name), s.ed.World().Emitters
	imgui.BeginDisabledV(!declared.Enabled)
	if widget.Button(panel+"/emit/"+name, "Emit Now", true) {
		s.ed.Emit(name)
	}
	imgui.EndDisabled()
	imgui.SameLine()
	if i := slices.IndexFunc(emitters, func(e view.Emitter) bool { return e.Name == name }); i >= 0 && emitters[i].Sounded {
		widget.Wrapped(widget.Ink, fmt.Sprintf("Reached %s, %.1f s ago", widget.Plural(emitters[i].Reached, "agent"), emitters[i].Ago))
		widget.Mark(fmt.Sprintf("%s/reached/%d", panel, emitters[i].Reached))
	} else {
		widget.Text(widget.Dim, "It has not sounded yet.")
	}
	if panel != "inspector" {
		return
	}
	if !s.ed.Rules().Perceives {
		widget.Wrapped(widget.Caution, "Only agents with a perception profile hear, and this scene has none.")
	}
	if declared.WallOcclusion != "none" && s.ed.Surface() == nil {
		widget.Wrapped(widget.Caution, "There is no baked level to take walls from, so the noise carries its whole radius.")
	}
}
