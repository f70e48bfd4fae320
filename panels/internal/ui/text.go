//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// TextWidget shows text as it is.
type TextWidget struct {
	color   widget.Color
	text    string
	show    func(widget.Color, string)
	aligned bool
	mark    string
	tips    []string
}

// Text is one line.
func Text(color widget.Color, text string) *TextWidget {
	return &TextWidget{color: color, text: text, show: widget.Text}
}

// Label is one line, level with the text of the buttons beside it.
func Label(color widget.Color, text string) *TextWidget { return Text(color, text).Aligned() }

// Wrapped is text that wraps at the panel's edge.
func Wrapped(color widget.Color, text string) *TextWidget {
	return &TextWidget{color: color, text: text, show: widget.Wrapped}
}

// Bold is one line in the bold font.
func Bold(color widget.Color, text string) *TextWidget {
	return &TextWidget{color: color, text: text, show: widget.Bold}
}

// Fitted is one line, shortened to the room that is left.
func Fitted(color widget.Color, text string) *TextWidget {
	return &TextWidget{color: color, text: text, show: func(color widget.Color, text string) {
		widget.Text(color, widget.Fit(text, imgui.ContentRegionAvail().X))
	}}
}

// RightAligned is one line at the right edge of its cell or window.
func RightAligned(color widget.Color, text string) *TextWidget {
	return &TextWidget{color: color, text: text, show: func(color widget.Color, text string) {
		imgui.SetCursorPosX(imgui.CursorPosX() + max(imgui.ContentRegionAvail().X-widget.Width(text), 0))
		widget.Text(color, text)
	}}
}

// Heading starts a group within a panel.
func Heading(text string) *TextWidget {
	return &TextWidget{text: text, show: func(_ widget.Color, text string) { widget.Heading(text) }}
}

// Fact is one line of read-only information: a label, and its value in the second column.
func Fact(label string, color widget.Color, value string) *TextWidget {
	return &TextWidget{color: color, text: value, show: func(color widget.Color, value string) {
		column := ValueColumn()
		widget.Text(widget.Ink, widget.Fit(label, column-imgui.CursorPosX()-widget.Px(4)))
		imgui.SameLineV(column, 0)
		widget.Wrapped(color, value)
	}}
}

// ValueColumn returns where the second column of a panel starts, from the window's left edge.
func ValueColumn() float32 { return min(imgui.WindowWidth()*0.46, widget.Px(200)) }

// NoneIf says "none" in place of an empty list.
func NoneIf(empty bool) giu.Layout { return If(empty, Text(widget.Dim, "none")) }

// Aligned lowers the text to the level of the buttons on its line.
func (t *TextWidget) Aligned() *TextWidget {
	t.aligned = true
	return t
}

// Mark names the text, as widget.Mark does.
func (t *TextWidget) Mark(name string) *TextWidget {
	t.mark = name
	return t
}

// Tip sets the paragraphs of the tooltip.
func (t *TextWidget) Tip(paragraphs ...string) *TextWidget {
	t.tips = paragraphs
	return t
}

// Build implements giu.Widget.
func (t *TextWidget) Build() {
	if t.aligned {
		imgui.AlignTextToFramePadding()
	}
	t.show(t.color, t.text)
	if t.mark != "" {
		widget.Mark(t.mark)
	}
	showTips(t.tips)
}

func showTips(paragraphs []string) {
	if len(paragraphs) > 0 {
		widget.Tooltip(paragraphs...)
	}
}

// TintedIcon is an icon with its colour.
type TintedIcon struct {
	widget.Icon
	Tint widget.Color
}

// Bullet draws an icon at the start of the next line of text. It takes no room.
func Bullet(icon widget.Icon, color widget.Color) giu.Widget {
	return giu.Custom(func() {
		middle := imgui.CursorScreenPos().Add(widget.V(widget.Px(7), imgui.FontSize()/2))
		icon.Draw(middle, widget.Px(6), color)
	})
}

// KeyCap draws a shortcut at the right of a column of a scaled width, and moves the next widget past it.
func KeyCap(keys string, width float32) giu.Widget {
	return giu.Custom(func() {
		widget.DrawKeys(imgui.CursorScreenPos().Add(widget.V(width, imgui.FontSize()/2)), keys)
		imgui.SetCursorPosX(imgui.CursorPosX() + width + widget.Px(8))
	})
}
