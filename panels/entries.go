//go:build cgo

package panels

import (
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

// entryGroup lists the entries under a path that match a search, beneath a header that can add one.
func (s *Shell) entryGroup(label string, parent document.Path, names []string, search string, openAtFirst bool, add func()) {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !widget.Matches(name, search) })
	if search != "" {
		if len(names) == 0 {
			return
		}
		imgui.PushIDStr("searching") // so that a search leaves the groups as it found them
		defer imgui.PopID()
	}
	wanted := ""
	if len(s.unfolding) > len(parent) && s.unfolding.HasPrefix(parent) {
		imgui.SetNextItemOpen(true)
		wanted, s.unfolding = s.unfolding[len(parent)], nil
	}
	imgui.PushStyleColorU32(imgui.ColHeader, 0)
	icon := iconOf(parent)
	open := widget.IconFold("group/"+parent.String(), &icon.Icon, icon.tint, label, widget.Count(len(names)), openAtFirst || search != "", widget.SmallSize())
	imgui.PopStyleColor()
	widget.AtRight(widget.SmallSize())
	if widget.Small("add/"+parent.String(), widget.IconAdd, "Add to "+label) {
		add()
	}
	if !open {
		return
	}
	imgui.IndentV(widget.Px(24))
	for _, name := range names {
		s.entryRow(parent.Child(name), name, tintedIcon{icon.Icon, widget.Fade(icon.tint, 0.6)})
		if name == wanted {
			widget.ScrollIntoView()
		}
		s.entryMenu(parent.Child(name))
	}
	imgui.UnindentV(widget.Px(24))
}

// entryRow selects an entry by a click, and frames it by a double click.
func (s *Shell) entryRow(entry document.Path, label string, icon tintedIcon) {
	if widget.IconRow("entry/"+entry.String(), icon.Icon, icon.tint, label, slices.Equal(s.ed.Selection().Path, entry)) {
		s.show(entry)
	}
	if imgui.IsItemHovered() && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) {
		s.activate(entry)
	}
}

func (s *Shell) activate(entry document.Path) {
	switch entry[0] {
	case document.Scenes.Key:
		s.openScene(entry.Last())
	case document.Takes.Key:
		s.ed.Play(entry.Last())
	default:
		s.frameSelection()
	}
}

// entryMenu gives the last widget the menu of a definition or a named entry.
func (s *Shell) entryMenu(entry document.Path) {
	if !imgui.BeginPopupContextItemV("menu/"+entry.String(), imgui.PopupFlagsMouseButtonRight) {
		return
	}
	var items giu.Layout
	for _, action := range s.entryActions(entry) {
		items = append(items, giu.MenuItem(action.name).OnClick(action.run), mark("menu/"+action.name))
	}
	items.Build()
	imgui.EndPopup()
}

func (s *Shell) entryActions(entry document.Path) []command {
	open := func(verb string) command { return command{name: verb, run: func() { s.activate(entry) }} }
	var own []command
	if len(entry) == 2 {
		own = map[string][]command{
			document.Scenes.Key: {open("Open")},
			document.Takes.Key: {
				open("Play"), {name: "Compare", run: func() { s.ed.CompareTake(entry.Last()) }}, {name: "Sweep", run: func() { s.sweepTake(entry.Last()) }},
			},
		}[entry[0]]
	}
	return append(own, []command{
		{name: "Duplicate", run: func() { s.duplicate(entry) }},
		{name: "Rename", run: func() {
			s.askForName("Rename", "Rename", entry.Last(), func(name string) error { return s.rename(entry, name) })
		}},
		{name: "Delete", run: func() { s.askToDelete(entry) }},
	}...)
}

func (s *Shell) duplicate(entry document.Path) {
	if twin, err := s.ed.Duplicate(entry); err == nil {
		s.show(twin)
	}
}

// selectedEntry reports whether the selection can be duplicated or deleted. A picked agent cannot: that would be its whole archetype.
func (s *Shell) selectedEntry() bool {
	selection := s.ed.Selection()
	return len(selection.Path) > 1 && !editor.IsMeshObject(selection.Path) && (selection.Actor == 0 || selection.Path[0] != document.Archetypes.Key)
}

func (s *Shell) rename(entry document.Path, name string) error {
	err := s.ed.Rename(entry, name)
	if err == nil && slices.Equal(entry, document.Path{document.Montages.Key, s.timeline.Montage}) {
		s.timeline.Montage = name
	}
	return err
}

// starter returns what a new entry under a path is called, and the value that it starts with.
func (s *Shell) starter(parent document.Path) (string, schema.Value) {
	value, here := schema.Table(), schema.Point(s.floorAt(s.viewport.camera.Focus))
	switch parent[0] {
	case "spawners":
		if kinds := s.ed.Rules().Kinds.Sorted; len(kinds) > 0 { // which is what none would mean, less plainly
			value = value.With("archetype", schema.Text(kinds[0].Name))
		}
		return "spawner", value.With("center", here)
	case "targets", "emitters":
		return strings.TrimSuffix(parent[0], "s"), value.With("position", here)
	case "lines":
		return "line", value.With("from", schema.Point(here.Point().Sub(geom.Vec3{X: 2}))).With("to", schema.Point(here.Point().Add(geom.Vec3{X: 2})))
	case "towers":
		here = schema.Point(s.freeSpot())
		for _, kind := range s.ed.Rules().Kinds.Sorted {
			if kind.Look.Model == "tower" {
				return "tower", value.With("archetype", schema.Text(kind.Name)).With("position", here)
			}
		}
		return "tower", value.With("position", here)
	}
	for _, table := range document.Tables {
		if slices.Equal(parent, document.Path{table.Key}) {
			return table.Noun, value
		}
	}
	nouns := map[string]string{"sections": "section", "notifies": "notify", "windows": "window"}
	if noun := nouns[parent.Last()]; noun != "" && parent[0] == document.Montages.Key {
		return noun, value
	}
	return "attribute", value
}
