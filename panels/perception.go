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
	"swarmlab/render"
	"swarmlab/sim/geom"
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
	profiles, parent := s.ed.Document().Names(document.Perceptions), document.Path{document.Perceptions.Key}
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

// buildNoiseTool is the viewport's switch for making a noise with a click.
func (s *Shell) buildNoiseTool() {
	o := &s.senses
	if widget.Button("tool/noise", "Noise", o.clickMakesNoise) {
		o.clickMakesNoise = !o.clickMakesNoise
	}
	widget.Tooltip("On: a click makes a decoy noise there. Off: a click selects.")
	if o.clickMakesNoise {
		nextTool()
		radius := widget.Number{Min: 1, Max: 500, Unit: "m"}
		if edited, changed := radius.Edit("tool/noise/radius", o.noiseRadius, widget.Px(64)); changed {
			o.noiseRadius = min(max(edited, radius.Min), radius.Max)
		}
		widget.Tooltip("How far the noise carries.")
	}
	imgui.SameLineV(0, widget.Px(10))
}

func stateLegend() []legendEntry {
	var entries []legendEntry
	for state := view.Unaware; state < view.States; state++ {
		entries = append(entries, legendEntry{square, stateColor(state), stateLabels[state]})
	}
	return append(entries, legendEntry{widget.IconRemove, stateColor(view.Searching), "Last known position"},
		legendEntry{ring, widget.Bad, "Alert"}, legendEntry{ring, widget.Ink, "Noise"})
}

var ring = widget.Icon{Arcs: [][5]float32{{0, 0, 0.9, 0, 1}}}

// sketchSenses draws cones of sight, last known positions, and rings for alerts and noises.
func (s *Shell) sketchSenses(k *sketch) {
	world := s.ed.World()
	for _, r := range world.Rings {
		if k.color = map[bool]widget.Color{false: widget.Bad, true: widget.Ink}[r.Noise]; r.Noise || s.showsSenses() {
			k.circle(r.At, r.Radius*min(r.Age*3, 1))
		}
	}
	if report := world.Report; report != nil && report.Mind != nil {
		k.path(k.cone(&report.Mind.Glimpse)...)
	}
	if !s.showsSenses() {
		return
	}
	marked := map[geom.Vec3]bool{}
	for i := range world.Glimpses {
		g := &world.Glimpses[i]
		if k.cone(g); g.State >= view.Following && !marked[g.Spot] {
			k.color, marked[g.Spot] = stateColor(view.Searching), true
			k.path(g.Spot.Add(geom.Vec3{X: -0.5, Z: -0.5}), g.Spot.Add(geom.Vec3{X: 0.5, Z: 0.5}))
			k.path(g.Spot.Add(geom.Vec3{X: -0.5, Z: 0.5}), g.Spot.Add(geom.Vec3{X: 0.5, Z: -0.5}))
		}
	}
}

// cone fills what an agent sees, and returns its outline.
func (k *sketch) cone(g *view.Glimpse) []geom.Vec3 {
	if g.FieldOfView == 0 {
		return nil
	}
	outline := []geom.Vec3{g.Position}
	for i, length := range g.Cone {
		outline = append(outline, g.Position.Add(g.Facing.Turn(geom.Heading(g.FieldOfView*(float32(i)/(view.ConeRays-1)-0.5))).Scale(length).At(0)))
	}
	k.color = stateColor(g.State)
	for i := 2; i < len(outline); i++ {
		corners := [3]geom.Vec3{g.Position.Add(lift), outline[i-1].Add(lift), outline[i].Add(lift)}
		k.fills = append(k.fills, render.Fill{Corners: corners, Opacity: [3]float32{0.42, 0.14, 0.14}, Color: widget.ToView(k.color)})
	}
	if g.FieldOfView >= 360 {
		return outline[1:]
	}
	return append(outline, g.Position)
}
