//go:build cgo

// Package help is the list of shortcuts, and the hint that a first start shows over the viewport.
package help

import (
	"slices"
	"strings"

	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/format"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
)

// Shortcut is a key or a gesture, and what it does.
type Shortcut struct{ Keys, Does string }

// Group is the shortcuts under one heading.
type Group struct {
	Title string
	Rows  []Shortcut
}

var editMode = Group{"Edit mode", []Shortcut{
	{"Drag", "Orbit"},
	{"Middle-drag", "Pan"},
	{"Wheel", "Zoom"},
	{"Right button", "Look; W A S D Q E fly, Shift faster"},
	{"Click", "Select, or ask Why?"},
	{"Double click", "Frame an Outliner entry"},
	{"Ctrl on a gizmo", "Invert snapping"},
	{"Esc", "Cancel a drag"},
}}

// Columns lists every key: those of the commands, the timeline and the project's hero, and the gestures.
func Columns(commands []command.Command, timelineKeys []Shortcut, set *rules.Set) [][]Group {
	menus := map[string][]Shortcut{}
	for _, c := range command.Flatten(commands) {
		if c.Keys != "" {
			menus[c.Menu] = append(menus[c.Menu], Shortcut{c.Keys, strings.TrimSuffix(c.Name, "…")})
		}
	}
	menus["Edit"] = append(menus["Edit"], Shortcut{"Ctrl+Shift+Z", "Redo"})

	playMode := Group{"Play mode", []Shortcut{{"W A S D, arrows", "Run; the pointer aims"}, {"Esc", "Leave Play mode"}}}
	for _, ability := range set.Bound {
		playMode.Rows = append(playMode.Rows, Shortcut{format.Keys(ability, ", "), schema.Title(ability.Name)})
	}
	timelineGestures := []Shortcut{{"Ctrl+drag", "Invert snapping"}, {"Shift+drag", "Pose the hero"}}
	return [][]Group{
		{{"File", menus["File"]}, {"Edit", menus["Edit"]}, {"World", menus["World"]}},
		{{"View and Help", slices.Concat(menus["View"], menus["Help"])}, playMode},
		{editMode, {"Montage Timeline", slices.Concat(timelineGestures, timelineKeys)}},
	}
}

// ShowShortcuts opens a dialog that lists some columns of shortcuts.
func ShowShortcuts(modal *dialog.Modal, columns [][]Group) {
	modal.Open("Shortcuts", 1120, func() giu.Layout {
		var cells []giu.Widget
		for _, groups := range columns {
			cells = append(cells, column(groups))
		}
		return giu.Layout{
			giu.Table().ID("columns").Flags(giu.TableFlagsSizingStretchSame).Rows(giu.TableRow(cells...)),
			modal.CloseButton(),
		}
	})
}

func column(groups []Group) giu.Layout {
	var layout giu.Layout
	for _, group := range groups {
		layout = append(layout, ui.Heading(group.Title))
		for _, row := range group.Rows {
			layout = append(layout, ui.KeyCap(row.Keys, widget.Px(112)), ui.Wrapped(widget.Ink, row.Does).Mark("shortcut/"+row.Does))
		}
	}
	return layout
}
