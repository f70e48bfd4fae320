//go:build cgo

// Package problems is the Problems panel, which lists what is wrong with the project.
package problems

import (
	"strconv"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/form"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// Title names the panel's window.
const Title = "Problems"

// Panel is the Problems panel.
type Panel struct {
	Editor          *editor.Editor
	RendererProblem func() string // empty while the viewport can be drawn
	ShowSetting     func(document.Path)
}

// Count returns how many problems the panel lists.
func (p *Panel) Count() int {
	count := len(p.Editor.Problems())
	if p.RendererProblem() != "" {
		count++
	}
	return count
}

// Layout returns the panel's widgets for this frame.
func (p *Panel) Layout() giu.Layout {
	renderer := p.RendererProblem()
	layout := giu.Layout{
		ui.If(p.Count() == 0, ui.Text(widget.Dim, "No problems.")),
		ui.If(renderer != "", ui.Wrapped(widget.Bad, renderer).Mark("problem/renderer")),
	}
	for i, problem := range p.Editor.Problems() {
		item := ui.Item("problem/"+strconv.Itoa(i), problem.String()).Tip(problem.Message)
		if p.canShow(problem.Path) {
			item.Tip(problem.Message, "Click to show the setting.").OnClick(func() { p.ShowSetting(problem.Path) })
		}
		layout = append(layout, ui.Bullet(widget.IconAlert, form.ProblemColor(problem)), ui.Indent(22, item))
	}
	return layout
}

// canShow is false for a problem with no key, and for one in a new file that could not be loaded.
func (p *Panel) canShow(path document.Path) bool {
	// Default settings have no file, and are still shown.
	return len(path) > 0 && (path[0] == "settings" || p.Editor.Document().FileAt(path) != "")
}
