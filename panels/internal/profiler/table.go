//go:build cgo

package profiler

import (
	"fmt"

	"github.com/AllenDang/giu"

	"swarmlab/editor/profile"
	"swarmlab/panels/internal/profiler/capture"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

var trendColors = [...]widget.Color{capture.Same: widget.Dim, capture.Slower: widget.Bad, capture.Faster: widget.Good}

func (p *Panel) systemTable() giu.Widget {
	stretched := func(name string, weight float32) *giu.TableColumnWidget {
		return giu.TableColumn(name).Flags(giu.TableColumnFlagsWidthStretch).InnerWidthOrWeight(weight)
	}
	columns := []*giu.TableColumnWidget{stretched(capture.NameColumn, 3.5)}
	headers := []giu.Widget{sortHeader{&p.Table, capture.NameColumn}}
	for _, column := range p.Table.Columns() {
		columns = append(columns, stretched(column.Name, column.Weight))
		headers = append(headers, sortHeader{&p.Table, column.Name})
	}

	rows := []*giu.TableRowWidget{giu.TableRow(headers...)}
	for i, row := range p.Table.Rows() {
		color := widget.Ink
		if i == 0 { // the whole step
			color = widget.Accent
		}
		rows = append(rows, p.systemRows(&row, color)...)
	}
	if len(p.Table.Summary.Systems) == 0 {
		rows = append(rows, giu.TableRow(ui.Text(widget.Dim, "Timings were off")))
	}
	return giu.Table().
		ID(giu.ID(fmt.Sprint("systems", len(columns)-1))).
		Flags(giu.TableFlagsScrollY|giu.TableFlagsRowBg|giu.TableFlagsSizingStretchProp).
		NoHeader(true).
		Freeze(0, 2).
		Columns(columns...).
		Rows(rows...)
}

// systemRows returns a system's row and, unless they are folded, those of its parts.
func (p *Panel) systemRows(system *profile.Row, color widget.Color) []*giu.TableRowWidget {
	parts := p.Table.Parts(system)
	cells := []giu.Widget{giu.Layout{
		ui.Text(color, system.Name).Mark("profiler/row/" + system.Name),
		ui.If(len(parts) > 0, foldArrow{system.Name, p.folded[system.Name], func() { p.toggleFold(system.Name) }}),
	}}
	for _, column := range p.Table.Columns() {
		if column.Name == capture.ChangeColumn {
			trend, text := p.Table.Change(system)
			cells = append(cells, ui.RightAligned(trendColors[trend], text).Mark("profiler/change/"+system.Name))
		} else {
			cells = append(cells, ui.RightAligned(color, fmt.Sprintf(column.Format, column.Of(system))))
		}
	}
	rows := []*giu.TableRowWidget{giu.TableRow(cells...)}
	if !p.folded[system.Name] {
		for _, part := range parts {
			rows = append(rows, partRow(system, part))
		}
	}
	return rows
}

func (p *Panel) toggleFold(system string) {
	if p.folded == nil {
		p.folded = map[string]bool{}
	}
	p.folded[system] = !p.folded[system]
}

// partRow shows a part's share of its system, and that share of the system's median.
func partRow(system *profile.Row, part profile.Part) *giu.TableRowWidget {
	color, tip := widget.Dim, "A pass of "+system.Name
	if part.Archetype {
		color = widget.Violet
		tip = "The part of " + system.Name + " that is for this archetype"
	}
	return giu.TableRow(
		ui.Text(color, fmt.Sprintf("  %.0f%% %s", 100*part.Share, part.Name)).
			Mark("profiler/part/"+system.Name+"/"+part.Name).
			Tip(part.Name, tip+": its share of the processor time in a sample of the steps, and that share of the median."),
		ui.RightAligned(color, fmt.Sprintf("%.3f", profile.Milliseconds(system.Median)*part.Share)),
	)
}
