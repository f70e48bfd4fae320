//go:build cgo

// Package outliner is the Outliner panel, which lists what is in the open scene and shows its level as a tree.
package outliner

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/entries"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

// Title names the panel's window.
const Title = "Outliner"

// Panel is the Outliner.
type Panel struct {
	Editor      *editor.Editor
	List        *entries.List
	Actions     *entries.Actions
	FreeSpot    func() geom.Vec3 // where a new piece goes
	OpenScene   func(name string)
	ImportLevel func()
	DrawLink    func()

	search    string
	tree      hierarchy
	selected  lineage
	extraRows int             // that the user has asked for under each node
	dragged   []document.Path // what is being dragged in the tree
}

// ClearSearch shows the whole scene again.
func (p *Panel) ClearSearch() { p.search = "" }

// Layout returns the panel's widgets for this frame.
func (p *Panel) Layout() giu.Layout {
	return giu.Layout{
		ui.Sized(p.scenePicker),
		ui.Search("outliner/search", &p.search, -widget.SmallSize()),
		ui.Gap(0),
		ui.SmallButton("outliner/add", widget.IconAdd, "Add to the scene").Opens("add"),
		giu.Popup("add").Layout(ui.Lazy(p.addMenu)),
		ui.Child("list").Layout(ui.Lazy(p.sceneEntries), ui.Lazy(p.levelTree), p.List.End()), // a child, so that the search stays in view
	}
}

func (p *Panel) scenePicker(room imgui.Vec2) giu.Layout {
	doc := p.Editor.Document()
	scenes := doc.Names(document.Scenes)
	picker := widget.Picker{Options: ui.Options(scenes...), Label: func(name string) string { return "Scene: " + name }}
	picker.NewLabel, picker.New = "New Scene…", p.Actions.Creator(document.Path{document.Scenes.Key})
	return ui.If(len(scenes) > 1, ui.Combo("outliner/scene", picker, doc.Scene(), room.X).OnChange(p.OpenScene))
}

func (p *Panel) addMenu() giu.Layout {
	var layout giu.Layout
	for _, table := range entries.SceneTables {
		parent := document.Path{table}
		layout = append(layout, ui.MenuItem(schema.Title(entries.Noun(parent)), "", true, func() { p.Actions.AskToCreate(parent) }))
	}
	return append(layout, ui.MenuItem("Draw A Link", "L", true, p.DrawLink), giu.Separator(), p.pieceMenu())
}

func (p *Panel) sceneEntries() giu.Layout {
	hero := "Hero"
	if !p.Editor.Rules().Scene.Hero.Enabled {
		hero = "Hero (off)"
	}
	layout := ui.If(widget.Matches("hero", p.search),
		ui.Indent(16, p.List.Row(editor.HeroPath, hero, entries.Icon(editor.HeroPath))),
	)
	if set := p.Editor.Rules(); set.HasOutcome && widget.Matches("encounter", p.search) {
		entry := document.Path{"encounter"}
		layout = append(layout, ui.Indent(16, p.List.Row(entry, "Encounter", entries.Icon(entry))))
	}
	for _, table := range entries.SceneTables {
		if names := p.Editor.Document().Value(table).Keys; len(names) > 0 {
			group := entries.Group{Label: schema.Title(table), Parent: document.Path{table}, Names: names, OpenAtFirst: true}
			layout = append(layout, p.List.Group(group, p.search))
		}
	}
	return layout
}
