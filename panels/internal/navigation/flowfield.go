//go:build cgo

// Package navigation holds the Flow Field and Level Report panels, with their gizmos and the Why? tool in the viewport.
package navigation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/profile"
	"swarmlab/panels/internal/levelobject"
	"swarmlab/panels/internal/settings"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/sim"
)

// FlowFieldTitle names the Flow Field panel's window.
const FlowFieldTitle = "Flow Field"

// LinksFold names the panel's section on links.
const LinksFold = "flow field/links"

var navPath = document.Path{"nav"}

// FlowField is the panel that bakes the level and sets how its map is drawn.
type FlowField struct {
	Editor      *editor.Editor
	Form        *settings.Form
	Gizmos      *Gizmos
	ImportLevel func()
	Links       func() giu.Layout // Find Links
}

// Layout returns the panel's widgets for this frame.
func (f *FlowField) Layout() giu.Layout {
	const bakeTip = "Bake in the background, and keep the result in the project for when Auto Bake is off. " +
		"The swarm keeps its old map until then."
	hasLevel := levelobject.Any(f.Editor)
	return giu.Layout{
		giu.Row(
			ui.IconButton("flow field/bake", widget.IconGrid, "Bake Now").
				Lit(hasLevel).Enabled(hasLevel).Tip(bakeTip, "Ctrl+B").OnClick(f.Editor.BakeNow),
			ui.IconButton("flow field/import", widget.IconFolder, "Import Level…").Lit(!hasLevel).OnClick(f.ImportLevel),
		),
		ui.Lazy(f.status),
		ui.Lazy(func() giu.Layout {
			return ui.If(f.Editor.Surface() != nil,
				ui.Fold{Name: "flow field/gizmos", Label: "Gizmos", OpenAtFirst: true, Contents: ui.Lazy(f.Gizmos.options)})
		}),
		ui.If(hasLevel, ui.Fold{Name: LinksFold, Label: "Links", OpenAtFirst: true, ForceOpen: widget.LeadsTo(LinksFold), Contents: ui.Lazy(f.Links)}),
		ui.Fold{
			Name: "flow field/settings", Label: "Bake settings", OpenAtFirst: true, ForceOpen: widget.LeadsTo(navPath.String()),
			Contents: giu.Layout{f.boundsButtons(hasLevel), f.Form.All(navPath)},
		},
	}
}

func (f *FlowField) boundsButtons(hasLevel bool) giu.Layout {
	editing := slices.Equal(f.Editor.Selection().Path, navPath)
	toggleEditing := func() {
		if editing {
			f.Editor.Select(nil)
		} else {
			f.Editor.Select(navPath)
		}
	}
	return giu.Layout{
		ui.Button("flow field/snap", "Snap Bounds To Scene").
			Enabled(hasLevel).
			Tip("Wrap the bounds round the level, or round what Bounds Source names.").
			OnClick(func() { _ = f.Editor.SnapBounds() }),
		ui.Flow(widget.Px(100)),
		ui.Button("flow field/bounds", "Edit Bounds").
			Enabled(hasLevel).Lit(editing).Tip("Move and scale the bounds with a gizmo.").OnClick(toggleEditing),
	}
}

func (f *FlowField) status() giu.Layout {
	if !levelobject.Any(f.Editor) {
		return giu.Layout{ui.Wrapped(widget.Dim, "This scene has no level, so agents head straight for their targets. "+
			"Import one, drop one on the window, or block one out with + beside Level in the Outliner.")}
	}
	layout := giu.Layout{f.bakeState()}
	if estimate := f.Editor.Level().Estimate; estimate.Columns > 0 {
		megabytes := float64(estimate.Bytes+sim.FieldBytes(f.Editor.Rules(), estimate)) / 1e6
		text := fmt.Sprintf("Estimate: %s and %.1f MB", widget.Plural(int(estimate.Columns), "cell"), megabytes)
		layout = append(layout, ui.Text(widget.Dim, text).
			Mark("flow field/estimate").
			Tip("Counted before baking, at one floor a column. The memory is that of the bake and of every field."))
	}
	if failures := f.Editor.Problems().Errors(); len(failures) > 0 {
		text := failures[0].Message
		if failures[0].Key == "" { // it is about a whole file, which its message does not name
			text = failures[0].String()
		}
		layout = append(layout, ui.Wrapped(widget.Bad, text))
	}
	return layout
}

func (f *FlowField) bakeState() giu.Widget {
	surface := f.Editor.Surface()
	working, _ := f.Editor.Work()
	switch {
	case !f.Editor.Rules().Scene.Nav.Enabled:
		return ui.Wrapped(widget.Caution, "Navigation is off, so agents walk through walls. Bake Now turns it on.")
	case surface == nil:
		return ui.Wrapped(widget.Caution, "Not baked, so agents walk through walls.")
	case f.Editor.Stale() && working == "":
		return ui.Text(widget.Caution, "Stale: the level or the settings have changed.").Mark("flow field/stale")
	}
	origin := "from the saved bake"
	if took := f.Editor.BakeTime(); took > 0 {
		origin = fmt.Sprintf("baked in %.0f ms", profile.Milliseconds(took))
	}
	cells, islands := widget.Plural(surface.Cells(), "walkable cell"), widget.Plural(surface.Islands(), "island")
	return ui.Wrapped(widget.Good, cells+" on "+islands+", "+origin)
}

// DerivedRows follows a setting in the form with what is worked out from it.
func (f *FlowField) DerivedRows(key document.Path) giu.Layout {
	if !key.HasPrefix(navPath) || key.Last() != "unwalkable_layers" {
		return nil
	}
	layers := cmp.Or(strings.Join(levels.ObstacleLayers(f.Editor.Rules()), ", "), "none")
	return giu.Layout{ui.Fact("Obstacle Layers", widget.Dim, layers).
		Tip("Objects on these block without a bake. They are settings.obstacle_layers, less the walkable and unwalkable layers.")}
}
