//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

var sceneTables = []string{"spawners", "targets", "emitters", "towers", "lines"}

// buildOutliner lists what is in the open scene.
func (s *Shell) buildOutliner() {
	doc := s.ed.Document()
	if scenes := doc.Names(document.Scenes); len(scenes) > 1 {
		picker := widget.Picker{Options: func() []string { return scenes }, Label: func(name string) string { return "Scene: " + name }}
		if name, changed := picker.Combo("outliner/scene", doc.Scene(), imgui.ContentRegionAvail().X); changed {
			s.openScene(name)
		}
	}
	widget.Search("outliner/search", &s.outliner, -widget.SmallSize())
	widget.Beside()
	if widget.Small("outliner/add", widget.IconAdd, "Add to the scene") {
		imgui.OpenPopupStr("add")
	}
	if imgui.BeginPopup("add") {
		for _, table := range sceneTables {
			noun, _ := s.starter(document.Path{table})
			giu.Layout{giu.MenuItem(schema.Title(noun)).OnClick(func() { s.askToCreate(document.Path{table}) }), mark("menu/" + schema.Title(noun))}.Build()
		}
		imgui.Separator()
		s.buildPieceMenu()
		imgui.EndPopup()
	}
	if widget.Matches("hero", s.outliner) {
		imgui.IndentV(widget.Px(16))
		s.entryRow(editor.HeroPath, map[bool]string{true: "Hero", false: "Hero (off)"}[s.ed.Rules().Scene.Hero.Enabled], iconOf(editor.HeroPath))
		imgui.UnindentV(widget.Px(16))
	}
	for _, table := range sceneTables {
		if path, names := (document.Path{table}), doc.Value(table).Keys; len(names) > 0 {
			s.entryGroup(schema.Title(table), path, names, s.outliner, true, func() { s.askToCreate(path) })
		}
	}
	s.buildLevelTree()
}
