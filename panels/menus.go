//go:build cgo

package panels

import (
	"cmp"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

var menuTitles = []string{"File", "Edit", "World", "View", "Help"}

// buildMenus is the window's top line: the product's name, the menus, the way into the palette, and the project.
func (s *Shell) buildMenus() {
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, widget.Size(7, 5))
	open := imgui.BeginMainMenuBar()
	imgui.PopStyleVar()
	if !open {
		return
	}
	defer imgui.EndMainMenuBar()
	middle := imgui.WindowHeight() / 2
	drawLogo(widget.V(widget.Px(18), middle), widget.Px(9))
	widget.InBold(func() {
		widget.Draw(widget.V(widget.Px(33), middle-imgui.FontSize()/2), widget.Ink, "Swarmlab")
		imgui.SetCursorPosX(widget.Px(48) + widget.Width("Swarmlab"))
	})
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, widget.Size(8, 6))
	for _, title := range menuTitles {
		if imgui.BeginMenu(title) {
			s.buildMenu(title)
			imgui.EndMenu()
		}
		widget.Mark("menu/" + title)
	}
	imgui.PopStyleVar()

	width := widget.Px(380)
	left := max((imgui.WindowWidth()-width)/2, imgui.CursorPosX()+widget.Px(8))
	width = min(width, imgui.WindowWidth()-left-widget.Px(8))
	if width > widget.Px(90) {
		s.buildPaletteButton(widget.V(left, middle-widget.Px(9)), widget.V(width, widget.Px(20)))
	}
	if room := imgui.WindowWidth() - left - width - widget.Px(24); room > widget.Px(60) {
		color, text := widget.Dim, s.ed.Title()
		if s.ed.Dirty() {
			color, text = widget.Caution, text+" · unsaved"
		}
		widget.DrawRight(widget.V(imgui.WindowWidth()-widget.Px(10), middle-imgui.FontSize()/2), color, widget.Fit(text, room))
	}
}

func drawLogo(middle imgui.Vec2, radius float32) {
	corner := widget.V(radius, radius)
	imgui.WindowDrawList().AddRectFilledV(middle.Sub(corner), middle.Add(corner), widget.RGB(0x7450e6), radius/2, 0)
	widget.IconBat.Draw(middle, radius*0.66, widget.White)
}

func (s *Shell) buildMenu(title string) {
	for _, c := range s.commands {
		if c.menu != title {
			continue
		}
		if c.starts {
			imgui.Separator()
		}
		if c.choices == nil {
			giu.MenuItem(c.name).Shortcut(c.keys).Enabled(c.isEnabled()).Selected(c.isChecked()).OnClick(c.run).Build()
		} else if imgui.BeginMenuV(c.name, c.isEnabled()) {
			buildChoices(c.choices())
			imgui.EndMenu()
		}
		widget.Mark("menu/" + c.name)
	}
}

// buildChoices fills a submenu. Its rows draw their own text, which can be a user's.
func buildChoices(choices []command) {
	width := widget.Px(120)
	for _, c := range choices {
		width = max(width, widget.Width(c.name)+widget.Width(c.keys)+widget.Px(40))
	}
	width = min(width, widget.Px(600))
	imgui.SetCursorPosY(imgui.CursorPosY() - imgui.CurrentStyle().ItemSpacing().Y)
	imgui.Dummy(widget.V(width, 0))
	for _, c := range choices {
		if c.starts {
			imgui.Separator()
		}
		var icon widget.Icon
		if c.isChecked() {
			icon = widget.IconCheck
		}
		at := imgui.CursorScreenPos()
		imgui.BeginDisabledV(!c.isEnabled())
		chosen := widget.IconRow(cmp.Or(c.mark, "menu/"+c.name), icon, widget.Accent, c.name, false)
		imgui.EndDisabled()
		widget.DrawRight(at.Add(widget.V(width, 0)), widget.Dim, c.keys)
		if chosen {
			c.run()
		}
	}
}

func mark(name string) giu.Widget { return giu.Custom(func() { widget.Mark(name) }) }
