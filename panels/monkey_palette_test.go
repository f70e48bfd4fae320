//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/palette"
)

var paletteKeys = [][]imgui.Key{{imgui.KeyEnter}, {imgui.KeyEnter}, {imgui.KeyDownArrow}, {imgui.KeyUpArrow}, {imgui.KeyPageDown}, {imgui.KeyEscape}}

// paletteCommands leaves out what is slow, and hides the scratch folder's path, whose letters a query could match.
func (m *monkey) paletteCommands() []palette.Item {
	items := slices.DeleteFunc(m.Shell.paletteCommands(), func(item palette.Item) bool { return containsAny(item.Name, slowWidgets...) })
	for i := range items {
		items[i].Name = m.scratch.hide(items[i].Name)
	}
	return items
}

// usePalette takes one action in the palette.
func (m *monkey) usePalette() string {
	rows := those(m.widgets(), func(name string) bool { return strings.HasPrefix(name, "palette/row/") })
	switch {
	case len(rows) == 0 || m.palette.Query() == "" && m.random.IntN(5) > 0:
		query := m.query()
		m.Frames(2)
		m.quickType(query)
		return fmt.Sprintf("search for %q", query)
	case m.random.IntN(2) == 0:
		return m.pressOneOf(m.random, paletteKeys)
	}
	return m.clickOn(oneOf(m.random, rows))
}

// query is mostly the start of an item's name. Commands are few beside the settings, so they get half of those.
func (m *monkey) query() string {
	switch m.random.IntN(6) {
	case 0:
		return oneOf(m.random, monkeyWords)
	case 1:
		return "Import Character" // it has no shortcut among fileChords
	}
	items := m.paletteCommands()
	if m.random.IntN(2) == 0 {
		items = m.palette.Project()
	}
	name := []rune(items[m.random.IntN(len(items))].Name)
	return string(name[:min(len(name), 3+m.random.IntN(20))])
}
