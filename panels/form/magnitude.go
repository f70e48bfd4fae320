//go:build cgo

package form

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// inlineLevels is how many levels fit in a row. A longer curve is edited in its popup.
const inlineLevels = 3

// magnitude shows a constant or a short curve in place, beside a button for the rest.
func (f *Form) magnitude(field *schema.Field, path document.Path, m def.Magnitude, width float32) {
	name := path.String()
	opened := false
	width -= widget.SmallSize()
	if m.From == "" && len(m.Levels) <= inlineLevels {
		if levels, changed := editNumbers(field, name, m.Levels, width); changed >= 0 {
			f.set(path, schema.Numbers(levels...))
		}
	} else {
		opened = widget.Button(name, widget.Fit(describe(m), width-widget.Px(14)), false)
	}
	widget.Beside()
	if widget.Small(name+"/more", widget.IconCurve, "Vary it by level, or take it from the caller or an attribute") || opened {
		imgui.OpenPopupStr(name + "/popup")
	}
	if imgui.BeginPopup(name + "/popup") {
		if edited, changed := f.editMagnitude(field, name, m); changed {
			f.set(path, schema.Magnitude(edited))
		}
		imgui.EndPopup()
	}
}

func describe(m def.Magnitude) string {
	curve := schema.Numbers(m.Levels...).String()
	input := map[string]string{def.FromCaller: "caller's amount", def.FromSource: "source " + m.Attribute, def.FromTarget: "target " + m.Attribute}[m.From]
	switch {
	case input == "":
		return curve
	case curve == "1":
		return input
	}
	return curve + " × " + input
}

var inputLabels = map[string]string{
	def.FromCaller: "The amount that the caller sets", def.FromSource: "An attribute of the source", def.FromTarget: "An attribute of the target",
}

func (f *Form) editMagnitude(field *schema.Field, name string, m def.Magnitude) (def.Magnitude, bool) {
	width, changed := widget.Px(260), false
	widget.Bold(widget.Ink, field.Label)
	inputs := widget.Picker{
		Options: func() []string { return []string{def.FromCaller, def.FromSource, def.FromTarget} },
		Label:   func(from string) string { return inputLabels[from] }, None: "A number for each level",
	}
	if from, ok := inputs.Combo(name+"/from", m.From, width); ok {
		if (from == "") != (m.From == "") { // the numbers change their meaning, between values and factors
			m.Levels = []float64{min(max(1, field.Min), field.Max)}
		}
		m.From, changed = from, true
	}
	number := widget.Number{Min: field.Min, Max: field.Max, Unit: field.Unit}
	what := "Level"
	if m.From != "" {
		number = widget.Number{Min: min(field.Min, 0), Max: field.Max, Unit: "×"}
		what = "Times, at level"
	}
	if m.From == def.FromSource || m.From == def.FromTarget {
		if attribute, ok := (widget.Picker{Options: f.Editor.Document().AttributeNames}).Combo(name+"/attribute", m.Attribute, width); ok {
			m.Attribute, changed = attribute, true
		}
	}
	for i, level := range m.Levels {
		imgui.AlignTextToFramePadding()
		widget.Text(widget.Dim, fmt.Sprintf("%s %d", what, i+1))
		imgui.SameLineV(width/2, 0)
		if edited, ok := number.Edit(fmt.Sprintf("%s/level/%d", name, i+1), level, width/2+widget.Px(8)); ok {
			m.Levels[i], changed = edited, true
		}
	}
	if widget.IconButton(name+"/level/add", widget.IconAdd, "Add level", false) {
		m.Levels, changed = append(m.Levels, m.Levels[len(m.Levels)-1]), true
	}
	if len(m.Levels) > 1 {
		imgui.SameLine()
		if widget.IconButton(name+"/level/remove", widget.IconRemove, "Remove last", false) {
			m.Levels, changed = m.Levels[:len(m.Levels)-1], true
		}
		plot(m.Levels, width)
		widget.Mark(name + "/plot")
	}
	return m, changed
}

func plot(levels []float64, width float32) {
	low, high := min(slices.Min(levels), 0), max(slices.Max(levels), 0)
	margin := max((high-low)*0.1, 0.1)
	ticks := make([]giu.PlotTicker, len(levels))
	for i := range ticks {
		ticks[i] = giu.PlotTicker{Position: float64(i + 1), Label: fmt.Sprint(i + 1)}
	}
	giu.Plot("##curve").Size(int(width), int(widget.Px(140))).Flags(giu.PlotFlagsCanvasOnly).
		AxisLimits(0.7, float64(len(levels))+0.3, low-margin, high+margin, giu.ConditionAlways).XTicks(ticks, false).
		Plots(giu.Line("##curve", levels).X0(1), giu.Scatter("##curve", levels).X0(1)).Build()
}
