//go:build cgo

// Package palette is the popup that finds any command, definition or setting by name.
package palette

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// Chord opens the palette, from inside a field too.
const Chord = imgui.KeyChord(imgui.ModCtrl | imgui.KeyP)

const (
	popupID = "palette"
	hint    = "Find a command, a definition or a setting"
	maxRows = 12
)

// Palette is the popup.
type Palette struct {
	Items func() []Item // called each time that it opens

	opening bool
	all     []Item
	field   queryField
	results resultList
}

// Open shows the palette, with an empty query, when it is next built.
func (p *Palette) Open() {
	*p = Palette{Items: p.Items, opening: true, all: p.Items()}
	p.search()
}

// Opening reports whether Open has been called in this frame.
func (p *Palette) Opening() bool { return p.opening }

// Query returns what has been typed.
func (p *Palette) Query() string { return p.field.text }

// Found returns what matches the query, best first.
func (p *Palette) Found() []Item { return p.results.items }

func (p *Palette) search() { p.results = resultList{items: search(p.all, p.field.text)} }

// Layout must be built outside any window.
func (p *Palette) Layout() giu.Layout {
	if p.opening {
		giu.OpenPopup(popupID)
		p.opening = false
	}
	if !ui.IsPopupOpen(popupID) {
		*p = Palette{Items: p.Items}
		return nil
	}
	var chosen func()
	choose := func() {
		if item := p.results.chosenItem(); item != nil && !item.Disabled {
			chosen = item.Run
			giu.CloseCurrentPopup()
		}
	}
	popup := func(inside giu.Widget) giu.Widget {
		const flags = giu.WindowFlagsNoMove | giu.WindowFlagsNoScrollbar | giu.WindowFlagsNoScrollWithMouse
		return giu.Popup(popupID).Flags(flags).Layout(inside)
	}
	screen := ui.ScreenSize()
	width := min(widget.Px(680), screen.X)
	return giu.Layout{
		ui.PlaceNextWindow(widget.V((screen.X-width)/2, widget.Px(3)), widget.V(0, 0)),
		ui.LimitNextWindow(width, screen.Y),
		ui.Framed(ui.Colored(giu.StyleColorBorder, widget.Chosen), popup,
			p.field.widget(p.search),
			p.results.widget(choose),
			ui.Lazy(p.footer),
			onEnter(choose),
		),
		// What was chosen runs outside the popup, because it may open another.
		ui.Lazy(func() giu.Layout { return giu.Layout{giu.Custom(chosen)} }),
	}
}

func (p *Palette) footer() giu.Layout {
	text := "Nothing has that name. Try fewer letters."
	if count := len(p.results.items); count > 0 {
		const keys = "   ·   ↑ ↓ choose   ·   Enter opens   ·   Esc closes"
		text = widget.Count(p.results.chosen+1) + " of " + widget.Count(count) + keys
	}
	return giu.Layout{ui.MoveTo(p.results.end.Add(widget.Size(8, 5))), ui.Text(widget.Dim, text)}
}
