//go:build cgo

// Package assets is the Assets panel, which lists the project's definitions.
package assets

import (
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/entries"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// Title names the panel's window.
const Title = "Assets"

// Panel is the Assets panel.
type Panel struct {
	Editor *editor.Editor
	List   *entries.List

	search string
}

// ClearSearch shows every definition again.
func (p *Panel) ClearSearch() { p.search = "" }

// Layout returns the panel's widgets for this frame.
func (p *Panel) Layout() giu.Layout {
	return giu.Layout{
		ui.Search("assets/search", &p.search, -1),
		ui.Child("list").Layout(ui.Lazy(p.groups)), // a child, so that the search stays in view
	}
}

func (p *Panel) groups() giu.Layout {
	var layout giu.Layout
	for _, table := range document.Tables {
		group := entries.Group{
			Label:  schema.Title(table.Folder),
			Parent: document.Path{table.Key},
			Names:  p.Editor.Document().Names(table),
		}
		layout = append(layout, p.List.Group(group, p.search)...)
	}
	if len(layout) == 0 {
		return giu.Layout{ui.Wrapped(widget.Dim, "Nothing has that name.")}
	}
	return layout
}
