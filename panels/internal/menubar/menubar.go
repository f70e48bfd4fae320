//go:build cgo

// Package menubar is the window's top line: the product's name, the menus, the way into the palette, and the project's name.
package menubar

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

var titles = []string{"File", "Edit", "World", "View", "Help"}

// Bar is the menu bar.
type Bar struct {
	Editor       *editor.Editor
	Commands     []command.Command
	SearchButton func(corner, size imgui.Vec2) giu.Widget
}

// Layout must be built outside any window.
func (b *Bar) Layout() giu.Layout {
	var menus giu.Layout
	for _, title := range titles {
		items := ui.Lazy(func() giu.Layout { return command.Items(b.commandsIn(title)) })
		menus = append(menus, giu.Menu(title).Layout(items), ui.Mark("menu/"+title))
	}
	bar := func(inside giu.Widget) giu.Widget { return giu.MainMenuBar().Layout(inside) }
	return giu.Layout{
		ui.Framed(giu.Style().SetStyle(giu.StyleVarFramePadding, widget.Px(7), widget.Px(5)), bar,
			giu.Custom(drawLogo),
			giu.Style().SetStyle(giu.StyleVarItemSpacing, widget.Px(8), widget.Px(6)).To(menus),
			ui.Lazy(b.searchAndTitle),
		),
	}
}

func (b *Bar) commandsIn(menu string) []command.Command {
	return slices.DeleteFunc(slices.Clone(b.Commands), func(c command.Command) bool { return c.Menu != menu || c.Name == "" })
}

// searchAndTitle fills what the menus leave, and drops each part that has no room.
func (b *Bar) searchAndTitle() giu.Layout {
	width := widget.Px(380)
	left := max((ui.WindowWidth()-width)/2, ui.CursorX()+widget.Px(8))
	width = min(width, ui.WindowWidth()-left-widget.Px(8))
	room := ui.WindowWidth() - left - width - widget.Px(24)
	return giu.Layout{
		ui.If(width > widget.Px(90), b.SearchButton(widget.V(left, middle()-widget.Px(9)), widget.V(width, widget.Px(20)))),
		ui.If(room > widget.Px(60), giu.Custom(func() { drawProjectName(b.Editor, room) })),
	}
}
