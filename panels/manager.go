//go:build cgo

package panels

import (
	"fmt"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

// buildManager shows the swarm's settings, and those of each spawner's agents.
func (s *Shell) buildManager() {
	for i, mode := range []string{"Simple", "Advanced"} {
		if widget.Button("manager/"+mode, mode, s.prefs.Advanced == (i == 1)) {
			s.prefs.Advanced = i == 1
		}
		nextTool()
	}
	imgui.SameLineV(0, widget.Px(12))
	if widget.IconButton("manager/stats", widget.IconBars, "Stats", s.prefs.ShowStats) {
		s.toggleStats()
	}
	widget.Tooltip("Show the stats overlay.", "F3")
	widget.Flow(widget.Px(100))
	if widget.IconButton("manager/flow field", widget.IconGrid, "Flow Field", false) {
		s.raise(flowFieldTitle)
	}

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
		s.managerSection("Settings", document.Path{"settings"})
		s.managerSection("Visuals", document.Path{"visuals"})
	} else {
		s.form.Build(document.Path{"settings"}, "max_agents")
		widget.Wrapped(widget.Dim, summarize(s.ed.Rules()))
	}
	shown := map[string]bool{} // spawners can share definitions, which are shown once
	for _, spawner := range s.ed.Rules().Spawners.Sorted {
		s.buildSpawner(spawner, shown)
	}
}

func (s *Shell) managerSection(label string, path document.Path) {
	if widget.Fold("manager/"+path.String(), label, "", true, 0) {
		s.form.Build(path)
	}
}

// summarize words the settings that Simple mode leaves out.
func summarize(set *rules.Set) string {
	parts := []string{fmt.Sprintf("%d Hz", set.Settings.TickRate), fmt.Sprintf("seed %d", set.Settings.Seed), "level of detail off"}
	if lod := set.Settings.LOD; lod.Enabled {
		parts[2] = fmt.Sprintf("full detail to %g m", lod.FullDistance)
	}
	return strings.Join(parts, " · ")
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
