//go:build cgo

package palette

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// resultList draws a page of what was found, and moves through it by the keys and the wheel.
type resultList struct {
	items       []*Item
	chosen, top int        // the row that Enter takes, and the first that is shown
	end         imgui.Vec2 // the bottom left of the last row
}

// chosenItem is nil if nothing was found.
func (l *resultList) chosenItem() *Item {
	if len(l.items) == 0 {
		return nil
	}
	return l.items[l.chosen]
}

func (l *resultList) widget(onClick func()) giu.Widget {
	return giu.Custom(func() {
		size := widget.V(imgui.ContentRegionAvail().X, imgui.FontSize()+widget.Px(11))
		rows := min(max(int((ui.ScreenSize().Y-widget.Px(80))/size.Y), 1), maxRows)
		l.move(rows)
		l.end = imgui.CursorScreenPos()
		for i := l.top; i < min(l.top+rows, len(l.items)); i++ {
			if l.buildRow(i, l.end, size) {
				onClick()
			}
			l.end.Y += size.Y
		}
	})
}

func (l *resultList) move(rows int) {
	steps := map[giu.Key]int{giu.KeyDown: 1, giu.KeyUp: -1, giu.KeyPageDown: rows, giu.KeyPageUp: -rows}
	for key, step := range steps {
		if giu.IsKeyPressed(key) {
			l.chosen = max(min(l.chosen+step, len(l.items)-1), 0)
			l.top = min(max(l.top, l.chosen-rows+1), l.chosen)
		}
	}
	l.top = max(min(l.top-int(3*imgui.CurrentIO().MouseWheel()), len(l.items)-rows), 0)
	l.chosen = min(max(l.chosen, l.top), l.top+rows-1)
}

func (l *resultList) buildRow(index int, corner, size imgui.Vec2) (clicked bool) {
	clicked = widget.Area(fmt.Sprint("palette/row/", index), corner, size, imgui.ButtonFlagsMouseButtonLeft)
	if clicked {
		l.chosen = index
	}
	if index == l.chosen {
		imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Chosen, widget.Px(4), 0)
	} else if imgui.IsItemHovered() {
		imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Raised, widget.Px(4), 0)
	}
	drawItem(*l.items[index], corner, size)
	return clicked
}

func drawItem(item Item, corner, size imgui.Vec2) {
	color := widget.Ink
	if item.Disabled {
		color = widget.Dim
		item.Icon.Tint = widget.Dim
		item.Value = "not available now"
	}
	if item.Idle {
		color = widget.Dim
		item.Value = "no effect · " + item.Value
	}
	item.Icon.Draw(corner.Add(widget.V(widget.Px(15), size.Y/2)), widget.Px(5.5), item.Icon.Tint)
	top := corner.Y + (size.Y-imgui.FontSize())/2
	left, right := corner.X+widget.Px(30), corner.X+size.X-widget.Px(8)
	if item.Keys != "" {
		right -= widget.DrawKeys(widget.V(right, corner.Y+size.Y/2), item.Keys) + widget.Px(8)
	}
	value := widget.Fit(item.Value, size.X/4)
	widget.DrawRight(widget.V(right, top), widget.Mix(color, widget.Accent, 0.5), value)
	right -= widget.Width(value) + widget.Px(12)
	name := widget.Fit(item.Name, right-left)
	widget.Draw(widget.V(left, top), color, name)
	left += widget.Width(name) + widget.Px(10)
	if right-left > widget.Px(30) {
		widget.Draw(widget.V(left, top), widget.Fade(widget.Ink, 0.55), widget.Fit(item.Place, right-left))
	}
}
