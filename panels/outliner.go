//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// buildOutliner lists what is in the open scene.
func (s *Shell) buildOutliner() {
	doc := s.ed.Document()
	if scenes := doc.Names(document.Scenes); len(scenes) > 1 {
		picker := widget.Picker{Options: func() []string { return scenes }, Label: func(name string) string { return "Scene: " + name }}
		if name, changed := picker.Combo("outliner/scene", doc.Scene(), imgui.ContentRegionAvail().X); changed {
			_ = s.ed.OpenScene(name)
		}
	}
	widget.Search("outliner/search", &s.outliner, -1)
	if widget.Matches("hero", s.outliner) {
		at := imgui.CursorScreenPos()
		imgui.IndentV(widget.Px(24))
		s.entryRow(editor.HeroPath, "Hero")
		imgui.UnindentV(widget.Px(24))
		widget.IconSword.Draw(at.Add(widget.V(widget.Px(12), imgui.FontSize()/2)), widget.Px(5), widget.Dim)
	}
	for _, table := range []string{"spawners", "targets", "emitters", "towers"} {
		path := document.Path{table}
		s.entryGroup(schema.Title(table), path, doc.Value(table).Keys, s.outliner, true, func() { s.askToCreate(path) })
	}
	s.buildLevelTree()
}
