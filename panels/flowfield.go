//go:build cgo

package panels

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// When the flow field's gizmos are drawn.
const (
	gizmosHidden   = "hidden"
	gizmosSelected = "when_selected"
	gizmosAlways   = "always"
)

// gizmoOptions is how the flow field is shown. None of it is part of the project.
type gizmoOptions struct {
	visibility    string
	tiles, arrows bool
	radius        float64 // metres round the camera's focus
	slice         bool
	sliceHeight   float64
}

func defaultGizmos() gizmoOptions {
	return gizmoOptions{visibility: gizmosSelected, tiles: true, arrows: true, radius: 40}
}

func (s *Shell) showsFlowField() bool {
	return s.gizmos.visibility == gizmosAlways || s.gizmos.visibility == gizmosSelected && s.viewport.flowFieldInFront
}

func (s *Shell) hasLevel() bool { return s.ed.Level() != nil && len(s.ed.Level().Objects) > 0 }

// buildFlowField bakes the level and sets how its map is drawn.
func (s *Shell) buildFlowField() {
	imgui.BeginDisabledV(!s.hasLevel())
	if widget.IconButton("flow field/bake", widget.IconGrid, "Bake Now", s.hasLevel()) {
		s.ed.BakeNow()
	}
	imgui.EndDisabled()
	widget.Tooltip("Bake the level with these settings, in the background. The swarm keeps its old map until then.", "Ctrl+B")
	imgui.SameLine()
	if widget.IconButton("flow field/import", widget.IconFolder, "Import Level…", !s.hasLevel()) {
		s.askToImport()
	}
	s.buildBakeStatus()
	if s.ed.Surface() != nil && widget.Fold("flow field/gizmos", "Gizmos", "", true, 0) {
		s.buildGizmoOptions()
	}
	if widget.Fold("flow field/settings", "Bake settings", "", true, 0) {
		s.form.Simple = false
		s.form.Build(document.Path{"nav"})
	}
}

func (s *Shell) buildBakeStatus() {
	surface, level := s.ed.Surface(), s.ed.Level()
	switch {
	case !s.hasLevel():
		widget.Wrapped(widget.Dim, "This scene has no level, so agents head straight for the hero. Import an OBJ file, or drop one on the window.")
		return
	case !s.ed.Rules().Scene.Nav.Enabled:
		widget.Wrapped(widget.Caution, "Navigation is off, so agents walk through walls. Bake Now turns it on.")
	case surface == nil:
		widget.Wrapped(widget.Caution, "Not baked, so agents walk through walls.")
	default:
		widget.Wrapped(widget.Good, fmt.Sprintf("%s on %s, baked in %.0f ms",
			widget.Plural(surface.Cells(), "walkable cell"), widget.Plural(surface.Islands(), "island"), s.ed.BakeTime().Seconds()*1000))
		if working, _ := s.ed.Work(); s.ed.Stale() && working == "" {
			widget.Wrapped(widget.Caution, "The level or the settings have changed since this bake.")
			widget.Mark("flow field/stale")
		}
	}
	if estimate := level.Estimate; estimate.Columns > 0 {
		widget.Wrapped(widget.Dim, fmt.Sprintf("Estimate: %s and %.1f MB", widget.Plural(int(estimate.Columns), "column"), float64(estimate.Bytes)/1e6))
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
	option("Draw")
	widget.Checkbox("gizmos/cells", "Cells", &g.tiles)
	imgui.SameLine()
	widget.Checkbox("gizmos/arrows", "Arrows", &g.arrows)
	radius := widget.Number{Min: 1, Max: 1000, Unit: "m"}
	if edited, changed := radius.Edit("gizmos/radius", g.radius, option("Draw Radius")); changed {
		g.radius = min(max(edited, radius.Min), radius.Max)
	}
	widget.Tooltip("Cells and arrows are drawn this far round the camera's focus.")
	if cells := s.ed.World().Cells; cells != nil && float64(cells.Radius) < g.radius-0.5 {
		widget.Wrapped(widget.Dim, fmt.Sprintf("Drawn to %.0f m, the limit at this cell size.", cells.Radius))
	}

	width := option("Height Slice") - imgui.FrameHeight() - widget.Px(3)
	low, high := s.ed.Surface().Bounds()
	if widget.Checkbox("gizmos/slice", "", &g.slice) {
		g.sliceHeight = float64(s.ed.World().Hero.Position.Y) + 2
	}
	widget.Tooltip("Hide the level above a height, to see the storeys beneath.")
	if g.slice {
		imgui.SameLineV(0, widget.Px(3))
		if edited, changed := (widget.Number{Min: float64(low.Y), Max: float64(high.Y) + 1, Unit: "m"}).Edit("gizmos/height", g.sliceHeight, width); changed {
			g.sliceHeight = edited
		}
	}
}
