//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"sort"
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
	search     string
	hidden     [len(eventGroups)]bool
	shown      []sim.Event // reused
	scrolledTo int         // a tick of the past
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
	s.scrollEvents()
	imgui.EndTable()
}

// scrollEvents follows the newest event until the list is scrolled up, and in the past, goes to the tick that is shown.
func (s *Shell) scrollEvents() {
	f, tick := &s.events, s.ed.World().Tick
	switch {
	case s.inPast() && f.scrolledTo != tick:
		f.scrolledTo = tick
		row := sort.Search(len(f.shown), func(i int) bool { return f.shown[i].Tick >= tick-1 })
		imgui.SetScrollYFloat(float32(row-2) * (imgui.FontSize() + 2*imgui.CurrentStyle().CellPadding().Y))
	case !s.inPast() && (f.scrolledTo != 0 || imgui.ScrollY() >= imgui.ScrollMaxY()):
		f.scrolledTo = 0
		imgui.SetScrollHereYV(1)
	}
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
		e.shell.events.scrolledTo = e.Tick + 1 // it is in view already
	}
	widget.Mark("event/" + string(e.Kind) + "/" + e.Name)
	widget.Tooltip("Click to go to this tick.")
	opacity := float32(1)
	if e.shell.inPast() && e.Tick >= e.shell.ed.World().Tick { // it has yet to happen
		opacity = 0.4
	}
	widget.Cell(widget.Fade(eventGroups[groupOf(e.Kind)].color, opacity), string(e.Kind))
	widget.Cell(widget.Fade(widget.Ink, opacity), e.Name)
	widget.Cell(widget.Fade(widget.Ink, opacity), detailOf(*e.Event))
}
