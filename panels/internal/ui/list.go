//go:build cgo

package ui

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// ItemWidget is a line of a list that can be chosen. It is marked under its name.
type ItemWidget struct {
	show                   func(selected bool) (clicked bool)
	selected               bool
	tips                   []string
	onClick, onDoubleClick func()
}

// Item has a label.
func Item(name, label string) *ItemWidget {
	return &ItemWidget{show: func(selected bool) bool { return widget.Row(name, label, selected) }}
}

// IconItem has an icon and a label.
func IconItem(name string, icon TintedIcon, label string) *ItemWidget {
	return &ItemWidget{show: func(selected bool) bool {
		return widget.IconRow(name, icon.Icon, icon.Tint, label, selected)
	}}
}

// TableItem is the first cell of a table's row, and makes the whole row clickable.
// id tells it from other rows. label must be our own text.
func TableItem(name string, id int, label string) *ItemWidget {
	return &ItemWidget{show: func(selected bool) bool {
		clicked := imgui.SelectableBoolV(fmt.Sprint(label, "##", id), selected, imgui.SelectableFlagsSpanAllColumns, widget.V(0, 0))
		widget.Mark(name)
		return clicked
	}}
}

// Selected highlights the line.
func (i *ItemWidget) Selected(selected bool) *ItemWidget {
	i.selected = selected
	return i
}

// Tip sets the paragraphs of the tooltip.
func (i *ItemWidget) Tip(paragraphs ...string) *ItemWidget {
	i.tips = paragraphs
	return i
}

// OnClick sets what a click calls.
func (i *ItemWidget) OnClick(run func()) *ItemWidget {
	i.onClick = run
	return i
}

// OnDoubleClick sets what the second press of a double click calls.
func (i *ItemWidget) OnDoubleClick(run func()) *ItemWidget {
	i.onDoubleClick = run
	return i
}

// Build implements giu.Widget.
func (i *ItemWidget) Build() {
	clicked := i.show(i.selected)
	showTips(i.tips)
	if i.onClick != nil && clicked {
		i.onClick()
	}
	if i.onDoubleClick != nil && imgui.IsItemHovered() && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) {
		i.onDoubleClick()
	}
}

// MenuItem is giu's, marked as "menu/LABEL". label must be our own text.
func MenuItem(label, keys string, enabled bool, run func()) giu.Layout {
	return giu.Layout{giu.MenuItem(label).Shortcut(keys).Enabled(enabled).OnClick(run), Mark("menu/" + label)}
}

// Choice is a line of a menu whose text may be a user's.
type Choice struct {
	Name, Label, Keys string
	Checked, Enabled  bool
	Width             float32 // of the menu; Keys ends there
	OnClick           func()
}

// Build implements giu.Widget.
func (c Choice) Build() {
	var icon widget.Icon
	if c.Checked {
		icon = widget.IconCheck
	}
	at := imgui.CursorScreenPos()
	imgui.BeginDisabledV(!c.Enabled)
	clicked := widget.IconRow(c.Name, icon, widget.Accent, c.Label, false)
	imgui.EndDisabled()
	widget.DrawRight(at.Add(widget.V(c.Width, 0)), widget.Dim, c.Keys)
	if clicked {
		c.OnClick()
	}
}

// MinWidth widens a popup that sizes itself, without taking a line.
func MinWidth(width float32) giu.Widget {
	return giu.Custom(func() {
		imgui.SetCursorPosY(imgui.CursorPosY() - imgui.CurrentStyle().ItemSpacing().Y)
		imgui.Dummy(widget.V(width, 0))
	})
}

// LongTable is a scrolling table that makes only the rows in view, where giu.Table needs them all.
type LongTable struct {
	ID      string
	Columns []*giu.TableColumnWidget
	Rows    int
	Row     func(index int) *giu.TableRowWidget
	Scroll  func(TableScroll) // called after the rows are built
}

// Build implements giu.Widget.
func (t LongTable) Build() {
	if !imgui.BeginTableV(t.ID, int32(len(t.Columns)), imgui.TableFlagsScrollY|imgui.TableFlagsRowBg, widget.V(0, 0), 0) {
		return
	}
	defer imgui.EndTable()
	imgui.TableSetupScrollFreeze(0, 1)
	for _, column := range t.Columns {
		column.BuildTableColumn()
	}
	imgui.TableHeadersRow()
	clipper := imgui.NewListClipper()
	defer clipper.Destroy()
	clipper.Begin(int32(t.Rows))
	for clipper.Step() {
		for i := clipper.DisplayStart(); i < clipper.DisplayEnd(); i++ {
			t.Row(int(i)).BuildTableRow()
		}
	}
	clipper.End()
	t.Scroll(TableScroll{})
}

// TableScroll moves the view of the LongTable that is being built.
type TableScroll struct{}

// AtEnd reports whether the last row is in view.
func (TableScroll) AtEnd() bool { return imgui.ScrollY() >= imgui.ScrollMaxY() }

// ToEnd brings the last row into view.
func (TableScroll) ToEnd() { imgui.SetScrollHereYV(1) }

// ToRow puts a row at the top.
func (TableScroll) ToRow(row int) {
	imgui.SetScrollYFloat(float32(row) * (imgui.FontSize() + 2*imgui.CurrentStyle().CellPadding().Y))
}
