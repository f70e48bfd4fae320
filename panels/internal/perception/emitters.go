//go:build cgo

package perception

import (
	"fmt"

	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

func (p *Panel) emitters() giu.Layout {
	var layout giu.Layout
	for _, emitter := range p.Editor.Rules().Emitters.Sorted {
		layout = append(layout, ui.Heading("Emitter "+emitter.Name), p.emitButton(emitter, "perception"))
	}
	return layout
}

// EmitterDetails is what the Inspector shows of a selected emitter, above its settings.
func (p *Panel) EmitterDetails(selected document.Path) giu.Layout {
	if len(selected) != 2 || selected[0] != "emitters" {
		return nil
	}
	emitter := p.Editor.Rules().Emitters.Named(selected.Last())
	return giu.Layout{
		p.emitButton(emitter, "inspector"),
		ui.If(!p.Editor.Rules().Perceives,
			ui.Wrapped(widget.Caution, "Only agents with a perception profile hear, and this scene has none.")),
		ui.If(emitter.WallOcclusion != "none" && p.Editor.Surface() == nil,
			ui.Wrapped(widget.Caution, "There is no baked level to take walls from, so the noise carries its whole radius.")),
	}
}

// emitButton shows Emit Now and what the last noise did. Its widgets are marked under a panel's name.
func (p *Panel) emitButton(emitter *rules.Emitter, panel string) giu.Widget {
	result := ui.Text(widget.Dim, "It has not sounded yet.")
	for _, now := range p.Editor.World().Emitters {
		if now.Name == emitter.Name && now.Sounded {
			text := fmt.Sprintf("Reached %s, %.1f s ago", widget.Plural(now.Reached, "agent"), now.Ago)
			result = ui.Wrapped(widget.Ink, text).Mark(fmt.Sprintf("%s/reached/%d", panel, now.Reached))
		}
	}
	emit := func() { p.Editor.Emit(emitter.Name) }
	return giu.Row(ui.Button(panel+"/emit/"+emitter.Name, "Emit Now").Lit(true).Enabled(emitter.Enabled).OnClick(emit), result)
}
