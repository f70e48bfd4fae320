//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
	"swarmlab/sim"
)

// eventGroups are the switches of the Events panel.
var eventGroups = [...]struct {
	name  string
	color widget.Color
	kinds []sim.EventKind
}{
	{"Abilities", widget.Accent, []sim.EventKind{sim.AbilityStart, sim.AbilityEnd}},
	{"Refusals", widget.Bad, []sim.EventKind{sim.AbilityRefused}},
	{"Montages", widget.Violet, []sim.EventKind{sim.MontageStart, sim.MontageEnd, sim.Notify, sim.WindowStart, sim.WindowEnd}},
	{"Hits", widget.Caution, []sim.EventKind{sim.Hits}},
	{"Deaths", widget.Pink, []sim.EventKind{sim.Deaths}},
	{"Noises", widget.Cyan, []sim.EventKind{sim.Noise}},
	{"Edits", widget.Dim, []sim.EventKind{sim.Edit}},
}

type eventFilter struct {
	search string
	hidden [len(eventGroups)]bool
	shown  []sim.Event // reused
}

func groupOf(kind sim.EventKind) int {
	for i, group := range eventGroups {
		if slices.Contains(group.kinds, kind) {
			return i
		}
	}
	return 0
}

func detailOf(e sim.Event) string {
	switch {
	case e.Count > 0 || e.Kind == sim.Noise:
		return widget.Plural(e.Count, "actor")
	case e.Montage != "":
		return "in " + e.Montage
	}
	return e.Reason
}

// buildEvents lists what has happened, newest last.
func (s *Shell) buildEvents() {
	f := &s.events
	widget.Search("events/search", &f.search, widget.Px(170))
	for i, group := range eventGroups {
		widget.Flow(widget.Px(80))
		if widget.Button("events/"+group.name, group.name, !f.hidden[i]) {
			f.hidden[i] = !f.hidden[i]
		}
	}
	widget.Flow(widget.Px(70))
	if widget.IconButton("events/clear", widget.IconRemove, "Clear", false) {
		s.ed.ClearEvents()
	}

	f.shown = f.shown[:0]
	for _, e := range s.ed.Events() {
		if !f.hidden[groupOf(e.Kind)] && (f.search == "" || widget.Matches(strings.Join([]string{string(e.Kind), e.Name, e.Montage, e.Reason}, " "), f.search)) {
			f.shown = append(f.shown, e)
		}
	}
	if len(f.shown) == 0 {
		widget.Text(widget.Dim, "No events to show.")
		return
	}
	if !imgui.BeginTableV("events", 4, imgui.TableFlagsScrollY|imgui.TableFlagsRowBg, widget.V(0, 0), 0) {
		return
	}
	imgui.TableSetupScrollFreeze(0, 1)
	for _, column := range []*giu.TableColumnWidget{fixedColumn("Tick", 60), fixedColumn("Kind", 110), fixedColumn("Name", 130), giu.TableColumn("Detail")} {
		column.BuildTableColumn()
	}
	imgui.TableHeadersRow()
	giu.ListClipper().Layout(s.eventRows(f.shown)...).Build()
	if imgui.ScrollY() >= imgui.ScrollMaxY() { // it follows the newest until it is scrolled up
		imgui.SetScrollHereYV(1)
	}
	imgui.EndTable()
}

func fixedColumn(label string, width float32) *giu.TableColumnWidget {
	return giu.TableColumn(label).Flags(giu.TableColumnFlagsWidthFixed).InnerWidthOrWeight(widget.Px(width))
}

// eventRow is built only while it is in view.
type eventRow struct {
	*sim.Event
	shell *Shell
	index int
}

func (s *Shell) eventRows(events []sim.Event) []giu.Widget {
	rows, widgets := make([]eventRow, len(events)), make([]giu.Widget, len(events))
	for i := range events {
		rows[i] = eventRow{&events[i], s, i}
		widgets[i] = &rows[i]
	}
	return widgets
}

func (e *eventRow) Build() {
	imgui.TableNextRow()
	imgui.TableNextColumn()
	shown := e.shell.inPast() && e.shell.ed.World().Tick == e.Tick+1
	if imgui.SelectableBoolV(fmt.Sprint(e.Tick, "##", e.index), shown, imgui.SelectableFlagsSpanAllColumns, widget.V(0, 0)) {
		e.shell.goToTick(e.Tick)
	}
	widget.Mark("event/" + string(e.Kind) + "/" + e.Name)
	widget.Tooltip("Click to go to this tick.")
	widget.Cell(eventGroups[groupOf(e.Kind)].color, string(e.Kind))
	widget.Cell(widget.Ink, e.Name)
	widget.Cell(widget.Ink, detailOf(*e.Event))
}
