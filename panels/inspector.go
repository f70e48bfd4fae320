//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/traffic"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/view"
)

// buildInspector shows the selection: its live state, if it is an actor, and its settings.
func (s *Shell) buildInspector() {
	selection := s.ed.Selection()
	path := selection.Path
	if path == nil {
		widget.Wrapped(widget.Dim, "Nothing is selected. Click an actor in the viewport, or an entry in the Outliner or in Assets.")
		return
	}
	title := path.Last()
	if len(path) == 1 {
		title = schema.Title(title)
	}
	icon := iconOf(path)
	icon.Draw(imgui.CursorScreenPos().Add(widget.V(widget.Px(7), imgui.FontSize()/2)), widget.Px(6), icon.tint)
	imgui.SetCursorPosX(imgui.CursorPosX() + widget.Px(20))
	widget.Bold(widget.Ink, title)
	imgui.SameLine()
	widget.Text(widget.Dim, widget.Fit(s.ed.Document().FileAt(path), imgui.ContentRegionAvail().X))
	if len(path) > 1 && !editor.IsMeshObject(path) {
		s.buildEntryButtons(path)
	}
	if !slices.Equal(s.ed.Selection().Path, path) { // one of those has just deleted or replaced it
		return
	}

	// Each selection keeps its own scroll position.
	imgui.BeginChildStrV(path.String(), widget.V(0, 0), imgui.ChildFlagsAlwaysUseWindowPadding, 0)
	defer imgui.EndChild()
	if selection.Actor != 0 || slices.Equal(path, editor.HeroPath) {
		if report := s.ed.World().Report; report == nil {
			widget.Wrapped(widget.Dim, "This actor is no longer in the world.")
		} else if widget.Fold("inspector/live", "Live", fmt.Sprintf("actor %d", report.ID), true, 0) {
			buildReport(report)
		}
		widget.Heading("Settings")
	}
	if len(path) == 2 && path[0] == "emitters" {
		s.buildEmitter(path.Last(), "inspector")
	}
	for i, line := range s.ed.World().Lines {
		if slices.Equal(path, document.Path{"lines", line.Name}) {
			traffic.Plot("inspector/plot", &s.ed.World().Lines[i], widget.V(imgui.ContentRegionAvail().X, widget.Px(130)))
		}
	}
	s.form.Simple = false
	s.form.Build(path)
}

func (s *Shell) buildEntryButtons(entry document.Path) {
	for i, action := range s.entryActions(entry) {
		if i > 0 {
			widget.Flow(widget.Width(action.name) + widget.Px(14))
		}
		if widget.Button("inspector/"+action.name, action.name, false) {
			action.run()
		}
	}
}

// fact is one line of read-only information, in two columns.
func fact(label string, color widget.Color, value string) {
	column := min(imgui.WindowWidth()*0.46, widget.Px(200))
	widget.Text(widget.Ink, widget.Fit(label, column-imgui.CursorPosX()-widget.Px(4)))
	imgui.SameLineV(column, 0)
	widget.Wrapped(color, value)
}

var tierNames = [view.Tiers]string{"Full", "Reduced", "Cheap"}

func buildReport(r *view.Report) {
	fact("Position", widget.Dim, fmt.Sprintf("%.1f, %.1f, %.1f m", r.Position.X, r.Position.Y, r.Position.Z))
	if r.Mind != nil {
		fact("Spawner", widget.Dim, r.Home+", at "+tierNames[r.Tier]+" detail")
		buildMind(r.Mind)
	}
	widget.Heading("Attributes")
	for _, a := range r.Attributes {
		color, value := widget.Dim, fmt.Sprintf("%.5g", a.Current)
		if a.Current != a.Base {
			color, value = widget.Accent, fmt.Sprintf("%.5g (base %.5g)", a.Current, a.Base)
		}
		fact(a.Name, color, value)
		widget.Mark("live/attribute/" + a.Name)
		for _, m := range a.Modifiers {
			fact("", widget.Accent, fmt.Sprintf("%s %.5g%s, by %s", m.Op, m.Amount, stacks(m.Stacks), m.Effect))
		}
	}
	widget.Heading("Effects")
	for _, e := range r.Effects {
		left := fmt.Sprintf("%.1f s left", e.Left)
		if e.Left < 0 {
			left = "until removed"
		}
		fact(e.Name+stacks(e.Stacks), widget.Dim, fmt.Sprintf("%s, level %d", left, e.Level))
		widget.Mark("live/effect/" + e.Name)
	}
	noneIf(len(r.Effects) == 0)
	widget.Heading("Tags")
	var tags []string
	for _, tag := range r.Tags {
		tags = append(tags, tag.Name+stacks(tag.Count))
	}
	noneIf(tags == nil)
	if tags != nil {
		widget.Wrapped(widget.Violet, strings.Join(tags, "   "))
	}
	widget.Heading("Abilities")
	for _, a := range r.Abilities {
		switch {
		case a.Active:
			fact(a.Name, widget.Good, "active")
		case a.Refusal != "":
			fact(a.Name, widget.Caution, a.Refusal)
		default:
			fact(a.Name, widget.Dim, fmt.Sprintf("ready, level %d", a.Level))
		}
	}
	noneIf(len(r.Abilities) == 0)
}

func stacks(count int) string {
	if count > 1 {
		return fmt.Sprintf(" ×%d", count)
	}
	return ""
}

func noneIf(empty bool) {
	if empty {
		widget.Text(widget.Dim, "none")
	}
}
