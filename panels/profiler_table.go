//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/profile"
	"swarmlab/panels/widget"
)

// tableSorting is the column that a table is sorted by. The zero value is the second, largest first.
type tableSorting struct {
	column  string
	flipped bool
}

// costColumn is one of the Profiler's columns of numbers.
type costColumn struct {
	name, format string
	of           func(row *profile.Row) float64
}

func (p *profiler) columns() []costColumn {
	columns := []costColumn{
		{"Median ms", "%.3f", func(r *profile.Row) float64 { return ms(r.Median) }},
		{"p95", "%.3f", func(r *profile.Row) float64 { return ms(r.P95) }},
		{"p99", "%.3f", func(r *profile.Row) float64 { return ms(r.P99) }},
		{"Max", "%.3f", func(r *profile.Row) float64 { return ms(r.Max) }},
		{"ns/agent", "%.1f", func(r *profile.Row) float64 { return r.PerAgent }},
	}
	if p.baseline != nil {
		columns = append(columns, costColumn{name: "Change", of: func(r *profile.Row) float64 {
			before, _ := p.baselineOf(r.Name)
			return ms(r.Median - before)
		}})
	}
	return columns
}

// baselineOf returns a row's median in the baseline, or false if its system was not timed then.
func (p *profiler) baselineOf(name string) (time.Duration, bool) {
	for _, row := range append([]profile.Row{p.baseline.Whole}, p.baseline.Systems...) {
		if row.Name == name {
			return row.Median, true
		}
	}
	return 0, false
}

// change words a median against the baseline's. One of a few percent or microseconds is within the noise, and has no colour.
func (p *profiler) change(row *profile.Row) (widget.Color, string) {
	before, timed := p.baselineOf(row.Name)
	if !timed {
		return widget.Dim, "not timed"
	}
	by := row.Median - before
	text := fmt.Sprintf("%+.3f", ms(by))
	if by.Abs() < 2*time.Microsecond || before == 0 {
		return widget.Dim, text
	}
	if row.Median >= 10*before {
		text += fmt.Sprintf("  %.0f×", float64(row.Median)/float64(before))
	} else {
		text += fmt.Sprintf("  %+.0f%%", 100*float64(by)/float64(before))
	}
	switch {
	case by.Abs() < before/20:
		return widget.Dim, text
	case by > 0:
		return widget.Bad, text
	}
	return widget.Good, text
}

// rows returns the whole step, and then the systems in the chosen order.
func (p *profiler) rows() []profile.Row {
	rows, columns := slices.Clone(p.summary.Systems), p.columns()
	by := columns[max(slices.IndexFunc(columns, func(c costColumn) bool { return c.name == p.sorting.column }), 0)]
	slices.SortStableFunc(rows, func(a, b profile.Row) int {
		if p.sorting.column == "System" {
			return strings.Compare(a.Name, b.Name)
		}
		return cmp.Compare(by.of(&b), by.of(&a))
	})
	if p.sorting.flipped {
		slices.Reverse(rows)
	}
	return slices.Insert(rows, 0, p.summary.Whole)
}

func (s *Shell) buildSystemTable() {
	p := &s.profiler
	columns := p.columns()
	if !imgui.BeginTableV(fmt.Sprint("systems", len(columns)), int32(1+len(columns)), imgui.TableFlagsScrollY|imgui.TableFlagsRowBg|imgui.TableFlagsSizingStretchProp, widget.V(0, 0), 0) {
		return
	}
	defer imgui.EndTable()
	imgui.TableSetupScrollFreeze(0, 2)
	imgui.TableSetupColumnV("System", imgui.TableColumnFlagsWidthStretch, 3.5, 0)
	for _, column := range columns {
		imgui.TableSetupColumnV(column.name, imgui.TableColumnFlagsWidthStretch, cmp.Or(map[string]float32{"Median ms": 1.6, "ns/agent": 1.35, "Change": 2.1}[column.name], 1), 0)
	}
	imgui.TableNextRow()
	p.header("System", false)
	for _, column := range columns {
		p.header(column.name, true)
	}
	for i, row := range p.rows() {
		imgui.TableNextRow()
		color := widget.Ink
		if i == 0 {
			color = widget.Accent
		}
		parts := p.partsOf(&row)
		p.nameCell(row.Name, color, len(parts) > 0)
		for _, column := range columns {
			if column.format == "" {
				numberCell(p.change(&row))
				widget.Mark("profiler/change/" + row.Name)
			} else {
				numberCell(color, fmt.Sprintf(column.format, column.of(&row)))
			}
		}
		if !p.folded[row.Name] {
			buildParts(&row, parts)
		}
	}
	if len(p.summary.Systems) == 0 {
		imgui.TableNextRow()
		widget.Cell(widget.Dim, "Timings were off")
	}
}

// largeRow is the share of the step from which a system is split, and leastPart the share of a system under which a part is left out.
const largeRow, leastPart = 0.1, 0.01

// partsOf returns the passes and then the archetypes of a large system. A list of one would say nothing.
func (p *profiler) partsOf(row *profile.Row) (parts []profile.Part) {
	for _, archetypes := range []bool{false, true} {
		if own := p.summary.PartsOf(row.Name, archetypes); len(own) > 1 && float64(row.Mean) >= largeRow*float64(p.summary.Whole.Mean) {
			parts = append(parts, own...)
		}
	}
	return slices.DeleteFunc(parts, func(part profile.Part) bool { return part.Share < leastPart && !part.Archetype })
}

// nameCell names a system. If it has parts, a click folds them.
func (p *profiler) nameCell(name string, color widget.Color, hasParts bool) {
	widget.Cell(color, name)
	widget.Mark("profiler/row/" + name)
	if !hasParts {
		return
	}
	if imgui.IsItemClicked() {
		if p.folded == nil {
			p.folded = map[string]bool{}
		}
		p.folded[name] = !p.folded[name]
	}
	icon := widget.IconDown
	if p.folded[name] {
		icon = widget.IconRight
	}
	icon.Draw(widget.V(imgui.ItemRectMin().X+widget.Width(name)+widget.Px(8), imgui.ItemRectMin().Y+imgui.FontSize()/2), widget.Px(3.5), widget.Dim)
}

// buildParts adds a row for each part, with its share of the system and that share of the system's median.
func buildParts(system *profile.Row, parts []profile.Part) {
	for _, part := range parts {
		color, tip := widget.Dim, "A pass of "+system.Name
		if part.Archetype {
			color = widget.Violet
			tip = "The part of " + system.Name + " that is for this archetype"
		}
		imgui.TableNextRow()
		widget.Cell(color, fmt.Sprintf("  %.0f%% %s", 100*part.Share, part.Name))
		widget.Mark("profiler/part/" + system.Name + "/" + part.Name)
		widget.Tooltip(part.Name, tip+": its share of the processor time in a sample of the steps, and that share of the median.")
		numberCell(color, fmt.Sprintf("%.3f", ms(system.Median)*part.Share))
	}
}

// header is a column's title, which sorts by it when clicked.
func (p *profiler) header(name string, atRight bool) {
	imgui.TableNextColumn()
	corner := imgui.CursorScreenPos()
	size := widget.V(max(imgui.ContentRegionAvail().X, 1), imgui.FontSize())
	sorted := cmp.Or(p.sorting.column, "Median ms") == name
	if widget.Area("profiler/sort/"+name, corner, size, imgui.ButtonFlagsMouseButtonLeft) {
		p.sorting = tableSorting{name, sorted && !p.sorting.flipped}
	}
	color := widget.Dim
	arrow := corner.X + widget.Width(name) + widget.Px(8)
	icon := widget.IconDown
	if sorted || imgui.IsItemHovered() {
		color = widget.Ink
	}
	if atRight {
		corner.X += max(size.X-widget.Width(name), 0)
		arrow = corner.X - widget.Px(7)
	}
	widget.Draw(corner, color, name)
	if p.sorting.flipped == atRight {
		icon = widget.IconUp
	}
	if sorted {
		icon.Draw(widget.V(arrow, corner.Y+size.Y/2), widget.Px(3.5), color)
	}
}

// numberCell is a table's next cell, aligned to its right.
func numberCell(color widget.Color, text string) {
	imgui.TableNextColumn()
	imgui.SetCursorPosX(imgui.CursorPosX() + max(imgui.ContentRegionAvail().X-widget.Width(text), 0))
	widget.Text(color, text)
}
