//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/profile"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// buildManager shows the swarm's settings, and those of each spawner's agents.
func (s *Shell) buildManager() {
	for i, mode := range []string{"Simple", "Advanced"} {
		if widget.Button("manager/"+mode, mode, s.prefs.Advanced == (i == 1)) {
			s.prefs.Advanced = i == 1
		}
		nextTool()
	}
	s.buildManagerLinks()

	world := s.ed.World()
	if world.HasWorld && !world.Initialized {
		widget.Wrapped(widget.Caution, "Nothing spawns until the swarm is initialized.")
		if widget.Button("manager/initialize", "Initialize", true) {
			s.ed.Initialize()
		}
	}
	s.form.Simple = !s.prefs.Advanced
	s.form.Build(document.Path{"manager"})
	if s.prefs.Advanced {
		s.buildTargets()
		s.buildStepTimings()
		s.managerSection("Settings", document.Path{"settings"})
		s.managerSection("Visuals", document.Path{"visuals"})
	} else {
		widget.Text(widget.Dim, widget.Fit(summarize(s.ed.Rules()), imgui.ContentRegionAvail().X))
		widget.Tooltip("An agent takes another target if that is under this share of the distance to its own.", "Advanced has these, with the swarm's settings and visuals.")
		s.buildTargets()
	}
	shown := map[string]bool{} // spawners can share definitions, which are shown once
	for _, spawner := range s.ed.Rules().Spawners.Sorted {
		s.buildSpawner(spawner, shown)
	}
}

// buildManagerLinks ends the header with the ways to related tools. They shorten before they would wrap.
func (s *Shell) buildManagerLinks() {
	links := []struct {
		name, label, tip string
		icon             widget.Icon
		on               bool
		run              func()
	}{
		{"stats", "Stats", "Show the stats overlay (F3).", widget.IconBars, s.prefs.ShowStats, s.toggleStats},
		{"flow field", "Field", "Show the Flow Field panel.", widget.IconGrid, false, func() { s.raise(flowFieldTitle) }},
		{"debug", "Debug", "Show the Swarm Debug panel.", widget.IconEye, s.panel(debugTitle).shown, func() { s.raise(debugTitle) }},
	}
	width := func() (total float32) {
		for _, link := range links {
			total += widget.IconButtonWidth(link.label) + widget.Px(2)
		}
		return total - widget.Px(2)
	}
	room := imgui.ContentRegionAvail().X
	for i := 0; i < len(links) && width() > room; i++ {
		links[i].label = ""
	}
	imgui.SetCursorPosX(imgui.CursorPosX() + max(room-width(), 0))
	for i, link := range links {
		if i > 0 {
			nextTool()
		}
		widget.Quietly(widget.Ink, func() {
			if widget.IconButton("manager/"+link.name, link.icon, link.label, link.on) {
				link.run()
			}
		})
		widget.Tooltip(link.tip)
	}
}

func (s *Shell) managerSection(label string, path document.Path) {
	if widget.Fold("manager/"+path.String(), label, "", true, 0) {
		s.form.Build(path)
	}
}

// summarize words the settings that Simple mode leaves out.
func summarize(set *rules.Set) string {
	m := set.Scene.Manager
	return fmt.Sprintf("Retargets every %g s under %g×, at once under %g×",
		m.RetargetInterval, m.TargetSwitchDistanceFactor, min(m.ImmediateRetargetDistanceFactor, m.TargetSwitchDistanceFactor))
}

// maxTargetRows bounds the list of targets, which shows the active ones first.
const maxTargetRows = 20

func (s *Shell) buildTargets() {
	widget.Heading("Targets")
	rank := map[bool]int{false: 1}
	targets := slices.SortedStableFunc(slices.Values(s.ed.World().Targets), func(a, b view.Target) int { return rank[a.Active] - rank[b.Active] })
	noneIf(len(targets) == 0)
	for _, target := range targets[:min(len(targets), maxTargetRows)] {
		if target.Active {
			fact(target.Name, widget.Good, "active, "+widget.Plural(target.Agents, "agent"))
			widget.Mark("manager/active/" + target.Name)
		} else {
			fact(target.Name, widget.Dim, "not active")
		}
	}
}

func (s *Shell) buildStepTimings() {
	timing := &s.ed.World().Timing
	if !widget.Fold("manager/timings", "Time by system", fmt.Sprintf("%.2f ms", ms(timing.Step())), false, 0) {
		return
	}
	steps := s.ed.Steps()
	for _, system := range profile.Summarise(steps[max(len(steps)-timing.Steps, 0):]).Systems {
		fact(system.Name, widget.Dim, fmt.Sprintf("%.3f ms", ms(system.Mean)))
	}
}

func (s *Shell) buildSpawner(spawner *rules.Spawner, shown map[string]bool) {
	widget.Heading("Spawner " + spawner.Name)
	s.form.Build(document.Path{"spawners", spawner.Name}, "archetype", "count")
	if spawner.Kind == nil {
		return
	}
	archetype := s.ed.Document().Value(document.Archetypes.Key, spawner.Kind.Name)
	for _, table := range []*document.Table{document.Movements, document.Behaviors} {
		path := document.Path{table.Key, archetype.At(table.Noun).Text}
		if path.Last() == "" || shown[path.String()] {
			continue
		}
		shown[path.String()] = true
		widget.Heading(strings.ToUpper(table.Noun[:1]) + table.Noun[1:] + " " + path.Last())
		switch {
		case s.prefs.Advanced:
			s.form.Build(path)
		case table == document.Movements:
			s.form.Build(path, "speed", "acceleration", "turn_rate")
		default:
			s.form.Build(path, activePasses(s.ed.Document(), path)...)
		}
	}
}

// activePasses lists a behaviour's passes that are switched on.
func activePasses(doc *document.Document, behavior document.Path) []string {
	value := doc.Value(behavior...)
	var keys []string
	for i, pass := range value.Items {
		if pass.At("enabled").Bool {
			keys = append(keys, value.Keys[i])
		}
	}
	return keys
}
