//go:build cgo

// Package palette is the popup that finds any command, definition or setting by name.
package palette

import (
	"slices"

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
	Commands func() []Item // called each time that it opens
	Project  func() []Item // called when the first letter is typed

	opening  bool
	commands []Item
	all      []candidate
	isLarge  bool // some settings are found only with their entry's name
	field    queryField
	results  resultList
}

// Open shows the palette, with an empty query, when it is next built.
func (p *Palette) Open() {
	*p = Palette{Commands: p.Commands, Project: p.Project, opening: true, commands: p.Commands()}
	p.search()
}

// Opening reports whether Open has been called in this frame.
func (p *Palette) Opening() bool { return p.opening }

// Query returns what has been typed.
func (p *Palette) Query() string { return p.field.text }

// Found returns what matches the query, best first.
func (p *Palette) Found() []*Item { return p.results.items }

// search lists the commands while the query is empty.
func (p *Palette) search() {
	p.results = resultList{}
	query := normalize(p.field.text)
	if query == "" {
		for i := range p.commands {
			p.results.items = append(p.results.items, &p.commands[i])
		}
		return
	}
	if p.all == nil {
		p.all = slices.Concat(candidatesOf(p.commands), candidatesOf(p.Project()))
		p.isLarge = slices.ContainsFunc(p.all, func(c candidate) bool { return c.Settings != nil })
	}
	p.results.items = search(p.all, query)
}

// Layout must be built outside any window.
func (p *Palette) Layout() giu.Layout {
	if p.opening {
		giu.OpenPopup(popupID)
		p.opening = false
	}
	if !ui.IsPopupOpen(popupID) {
		*p = Palette{Commands: p.Commands, Project: p.Project}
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
	if p.isLarge {
		text += "\nThis project is large. If a setting is not listed, add the whole name of what it belongs to."
	}
	return giu.Layout{ui.MoveTo(p.results.end.Add(widget.Size(8, 5))), ui.Text(widget.Dim, text)}
}
