//go:build cgo

package panels

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/timeline"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
)

type shortcut struct{ keys, does string }

type shortcutGroup struct {
	title string
	rows  []shortcut
}

var editGestures = shortcutGroup{"Edit mode", []shortcut{
	{"Drag", "Orbit"}, {"Middle-drag", "Pan"}, {"Wheel", "Zoom"},
	{"Right button", "Look; W A S D Q E fly, Shift faster"},
	{"Click", "Select, or ask Why?"}, {"Double click", "Frame an Outliner entry"},
	{"Ctrl on a gizmo", "Invert snapping"}, {"Esc", "Cancel a drag"},
}}

// shortcutColumns lists every key: those of the commands, the timeline and the open project's hero, and the gestures.
func (s *Shell) shortcutColumns() [][]shortcutGroup {
	menus := map[string][]shortcut{}
	for _, c := range s.runnable() {
		if c.keys != "" {
			menus[c.menu] = append(menus[c.menu], shortcut{c.keys, strings.TrimSuffix(c.name, "…")})
		}
	}
	menus["Edit"] = append(menus["Edit"], shortcut{"Ctrl+Shift+Z", "Redo"})
	play := shortcutGroup{"Play mode", []shortcut{{"W A S D, arrows", "Run; the pointer aims"}, {"Esc", "Leave Play mode"}}}
	for _, ability := range s.ed.Rules().Bound {
		var keys []string
		for _, key := range ability.Def.Keys {
			keys = append(keys, schema.Title(key))
		}
		play.rows = append(play.rows, shortcut{strings.Join(keys, ", "), schema.Title(ability.Name)})
	}
	montage := shortcutGroup{"Montage Timeline", []shortcut{{"Ctrl+drag", "Invert snapping"}, {"Shift+drag", "Pose the hero"}}}
	for _, each := range timeline.Shortcuts {
		if each.Keys != "" {
			montage.rows = append(montage.rows, shortcut{each.Keys, each.Does})
		}
	}
	return [][]shortcutGroup{
		{{"File", menus["File"]}, {"Edit", menus["Edit"]}, {"World", menus["World"]}},
		{{"View and Help", append(menus["View"], menus["Help"]...)}, play},
		{editGestures, montage},
	}
}

func (s *Shell) showShortcuts() {
	columns := s.shortcutColumns()
	s.openDialog("Shortcuts", 1120, func() {
		if imgui.BeginTableV("columns", int32(len(columns)), imgui.TableFlagsSizingStretchSame, widget.V(0, 0), 0) {
			for _, groups := range columns {
				imgui.TableNextColumn()
				for _, group := range groups {
					group.build()
				}
			}
			imgui.EndTable()
		}
		s.dialogButtons("Close", "", nil)
	})
}

func (g shortcutGroup) build() {
	widget.Heading(g.title)
	for _, row := range g.rows {
		keysWidth := widget.Px(112)
		widget.DrawKeys(imgui.CursorScreenPos().Add(widget.V(keysWidth, imgui.FontSize()/2)), row.keys)
		imgui.SetCursorPosX(imgui.CursorPosX() + keysWidth + widget.Px(8))
		widget.Wrapped(widget.Ink, row.does)
		widget.Mark("shortcut/" + row.does)
	}
}
