//go:build cgo

package command

import (
	"cmp"

	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// Items lays out commands with our own names as the items and submenus of a menu.
func Items(commands []Command) giu.Layout {
	var layout giu.Layout
	for _, c := range commands {
		layout = append(layout, ui.If(c.Separated, giu.Separator()), item(c), ui.Mark("menu/"+c.Name))
	}
	return layout
}

func item(c Command) giu.Widget {
	if c.Choices != nil {
		return giu.Menu(c.Name).Enabled(c.IsEnabled()).Layout(Choices(c.Choices))
	}
	return giu.MenuItem(c.Name).Shortcut(c.Keys).Enabled(c.IsEnabled()).Selected(c.IsChecked()).OnClick(c.Run)
}

// Choices fills a submenu or a popup. The names may be a user's. list is called only while the menu is open.
func Choices(list func() []Command) giu.Widget {
	return ui.Lazy(func() giu.Layout {
		choices := list()
		width := widget.Px(120)
		for _, c := range choices {
			width = max(width, widget.Width(c.Name)+widget.Width(c.Keys)+widget.Px(40))
		}
		width = min(width, widget.Px(600))

		layout := giu.Layout{ui.MinWidth(width)}
		for _, c := range choices {
			layout = append(layout, ui.If(c.Separated, giu.Separator()), ui.Choice{
				Name: cmp.Or(c.Mark, "menu/"+c.Name), Label: c.Name, Keys: c.Keys, Width: width,
				Checked: c.IsChecked(), Enabled: c.IsEnabled(), OnClick: c.Run,
			})
		}
		return layout
	})
}
