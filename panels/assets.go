//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// buildAssets lists the project's definitions.
func (s *Shell) buildAssets() {
	widget.Search("assets/search", &s.assets, -1)
	imgui.BeginChildStr("list") // so that the search stays in view
	defer imgui.EndChild()
	top := imgui.CursorPosY()
	for _, table := range document.Tables {
		parent := document.Path{table.Key}
		s.entryGroup(schema.Title(table.Folder), parent, s.ed.Document().Names(table), s.assets, false, func() { s.askToCreate(parent) })
	}
	if imgui.CursorPosY() == top {
		widget.Wrapped(widget.Dim, "Nothing has that name.")
	}
}
