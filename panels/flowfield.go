//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/nav"
)

// When the flow field's gizmos are drawn.
const (
	gizmosHidden   = "hidden"
	gizmosSelected = "when_selected"
	gizmosAlways   = "always"
)

// gizmoOptions is how the flow field is shown. None of it is part of the project.
type gizmoOptions struct {
	visibility, view string
	target           string // whose field is shown; empty for the first that is active
	archetype        string // as which the level is shown; empty for any that the bake allows for
	congested        bool   // the arrows and costs are those that the crowd follows now
	asking           bool   // a click asks why, and does not select
	tiles, arrows    bool
	radius           float64 // metres round the camera's focus
	slice            bool
	sliceHeight      float64
}

func defaultGizmos() gizmoOptions {
	return gizmoOptions{visibility: gizmosSelected, view: live.ViewCells, asking: true, congested: true, tiles: true, arrows: true, radius: 35}
}

func (s *Shell) showsFlowField() bool {
	return s.gizmos.visibility == gizmosAlways || s.gizmos.visibility == gizmosSelected && s.viewport.flowFieldInFront
}

func (s *Shell) showsCells() bool { return s.showsFlowField() && s.ed.Surface() != nil }

func (s *Shell) hasLevel() bool { return s.ed.Level() != nil && len(s.ed.Level().Objects) > 0 }

// buildFlowField bakes the level and sets how its map is drawn.
func (s *Shell) buildFlowField() {
	imgui.BeginDisabledV(!s.hasLevel())
	if widget.IconButton("flow field/bake", widget.IconGrid, "Bake Now", s.hasLevel()) {
		s.ed.BakeNow()
	}
	imgui.EndDisabled()
	widget.Tooltip("Bake in the background, and keep the result in the project for when Auto Bake is off. The swarm keeps its old map until then.", "Ctrl+B")
	imgui.SameLine()
	if widget.IconButton("flow field/import", widget.IconFolder, "Import Level…", !s.hasLevel()) {
		s.askToImport()
	}
	s.buildBakeStatus()
	if s.ed.Surface() != nil && widget.Fold("flow field/gizmos", "Gizmos", "", true, 0) {
		s.buildGizmoOptions()
	}
	if widget.LeadsTo(navPath.String()) {
		imgui.SetNextItemOpen(true)
	}
	if widget.Fold("flow field/settings", "Bake settings", "", true, 0) {
		s.form.Simple = false
		s.buildBoundsButtons()
		s.form.Build(navPath)
	}
}

// buildDerived follows a setting with what is worked out from it.
func (s *Shell) buildDerived(key document.Path) {
	if key.HasPrefix(navPath) && key.Last() == "unwalkable_layers" {
		fact("Obstacle Layers", widget.Dim, cmp.Or(strings.Join(levels.ObstacleLayers(s.ed.Rules()), ", "), "none"))
		widget.Tooltip("Objects on these block without a bake. They are settings.obstacle_layers, less the walkable and unwalkable layers.")
	}
}

var navPath = document.Path{"nav"}

func (s *Shell) buildBoundsButtons() {
	imgui.BeginDisabledV(!s.hasLevel())
	defer imgui.EndDisabled()
	if widget.Button("flow field/snap", "Snap Bounds To Scene", false) {
		_ = s.ed.SnapBounds()
	}
	widget.Tooltip("Wrap the bounds round the level, or round what Bounds Source names.")
	widget.Flow(widget.Px(100))
	editing := slices.Equal(s.ed.Selection().Path, navPath)
	if widget.Button("flow field/bounds", "Edit Bounds", editing) {
		s.ed.Select(map[bool]document.Path{false: navPath}[editing])
	}
	widget.Tooltip("Move and scale the bounds with a gizmo.")
}

func (s *Shell) buildBakeStatus() {
	surface, level := s.ed.Surface(), s.ed.Level()
	working, _ := s.ed.Work()
	switch {
	case !s.hasLevel():
		widget.Wrapped(widget.Dim, "This scene has no level, so agents head straight for their targets. Import one, drop one on the window, or block one out with + beside Level in the Outliner.")
		return
	case !s.ed.Rules().Scene.Nav.Enabled:
		widget.Wrapped(widget.Caution, "Navigation is off, so agents walk through walls. Bake Now turns it on.")
	case surface == nil:
		widget.Wrapped(widget.Caution, "Not baked, so agents walk through walls.")
	case s.ed.Stale() && working == "":
		widget.Text(widget.Caution, "Stale: the level or the settings have changed.")
		widget.Mark("flow field/stale")
	default:
		origin := "from the saved bake"
		if took := s.ed.BakeTime(); took > 0 {
			origin = fmt.Sprintf("baked in %.0f ms", ms(took))
		}
		widget.Wrapped(widget.Good, widget.Plural(surface.Cells(), "walkable cell")+" on "+widget.Plural(surface.Islands(), "island")+", "+origin)
	}
	if estimate := level.Estimate; estimate.Columns > 0 {
		widget.Text(widget.Dim, fmt.Sprintf("Estimate: %s and %.1f MB", widget.Plural(int(estimate.Columns), "cell"), float64(estimate.Bytes+sim.FieldBytes(s.ed.Rules(), estimate))/1e6))
		widget.Mark("flow field/estimate")
		widget.Tooltip("Counted before baking, at one floor a column. The memory is that of the bake and of every field.")
	}
	if failures := s.ed.Problems().Errors(); len(failures) > 0 {
		widget.Wrapped(widget.Bad, failures[0].Message)
	}
}

// option starts a row with a label, and returns the width that is left for its control.
func option(label string) float32 {
	imgui.AlignTextToFramePadding()
	widget.Text(widget.Ink, label)
	imgui.SameLineV(min(imgui.WindowWidth()*0.46, widget.Px(200)), 0)
	return max(imgui.ContentRegionAvail().X-widget.SmallSize(), widget.Px(30))
}

func (s *Shell) buildGizmoOptions() {
	g := &s.gizmos
	visibilities := widget.Picker{Options: func() []string { return []string{gizmosHidden, gizmosSelected, gizmosAlways} }, Label: schema.Title}
	if picked, changed := visibilities.Combo("gizmos/visibility", g.visibility, option("Show")); changed {
		g.visibility = picked
	}
	widget.Tooltip("When Selected draws them while this panel is in front.")
	targets := widget.Picker{Options: func() []string { return s.ed.Document().Choices("targets") }, None: "Auto"}
	if picked, changed := targets.Combo("gizmos/target", g.target, option("Target")); changed {
		g.target = picked
	}
	widget.Tooltip("Whose goal field is shown. Auto is the first active target.")
	if s.ed.World().Goal == nav.NoCell {
		widget.Wrapped(widget.Caution, "Only an active target has a field.")
	}
	s.buildArchetypePicker("gizmos/archetype", option("Archetype"))
	views := widget.Picker{Options: func() []string { return []string{live.ViewCells, live.ViewHeat, live.ViewIslands, live.ViewDrops} }, Label: schema.Title}
	if picked, changed := views.Combo("gizmos/view", g.view, option("View")); changed {
		g.view, g.tiles, g.arrows = picked, true, picked == live.ViewCells
	}
	option("Draw")
	widget.Checkbox("gizmos/cells", "Cells", &g.tiles)
	imgui.SameLine()
	widget.Checkbox("gizmos/arrows", "Arrows", &g.arrows)
	option("Routes")
	widget.Checkbox("gizmos/congested", "With Congestion", &g.congested)
	widget.Tooltip("On: the arrows and costs that the crowd follows now. Off: those of the empty level, which are the ones that are exported.")
	radius := widget.Number{Min: 1, Max: 10_000, Unit: "m"}
	if edited, changed := radius.Edit("gizmos/radius", g.radius, option("Draw Radius")); changed {
		g.radius = min(max(edited, radius.Min), radius.Max)
	}
	widget.Tooltip("Cells and arrows are drawn this far round the camera's focus.")

	width := option("Height Slice") - imgui.FrameHeight() - widget.Px(3)
	low, high := s.ed.Surface().Bounds()
	if widget.Checkbox("gizmos/slice", "", &g.slice) {
		g.sliceHeight = math.Round(float64(s.ed.World().Hero.Position.Y+2)*10) / 10
	}
	widget.Tooltip("Hide the level above a height, to see the storeys beneath.")
	if g.slice {
		imgui.SameLineV(0, widget.Px(3))
		if edited, changed := (widget.Number{Min: float64(low.Y), Max: float64(high.Y) + 1, Unit: "m"}).Edit("gizmos/height", g.sliceHeight, width); changed {
			g.sliceHeight = edited
		}
	}
}

// buildArchetypePicker chooses as which archetype the gizmos, Why? and the Level Report show the level.
func (s *Shell) buildArchetypePicker(name string, width float32) {
	archetypes := widget.Picker{Options: func() []string { return s.ed.Document().Choices(document.Archetypes.Key) }, None: "As Baked"}
	if picked, changed := archetypes.Combo(name, s.gizmos.archetype, width); changed {
		s.gizmos.archetype = picked
	}
	widget.Tooltip("The gizmos, Why? and the Level Report show the level as this archetype meets it: floor that its body does not fit on is blocked.")
}
