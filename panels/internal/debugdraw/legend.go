//go:build cgo

package debugdraw

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// LegendEntry explains one colour or shape.
type LegendEntry struct {
	Icon  widget.Icon
	Color widget.Color
	Text  string
}

// Shapes for legends.
var (
	Square  = widget.Icon{Fills: [][]float32{{-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9}}}
	Diamond = widget.Icon{Fills: [][]float32{{0, -1, 1, 0, 0, 1, -1, 0}}}
	Stroke  = widget.Icon{Strokes: [][]float32{{-1, 0, 1, 0}}}
	Ledge   = widget.Icon{Strokes: [][]float32{{-1, -0.8, 0.4, -0.8, 0.4, 1}}}
	Ring    = widget.Icon{Arcs: [][5]float32{{0, 0, 0.9, 0, 1}}}
)

// Legend is a list of entries.
type Legend []LegendEntry

// Add appends an entry.
func (l *Legend) Add(icon widget.Icon, color widget.Color, text string) {
	*l = append(*l, LegendEntry{icon, color, text})
}

// Draw draws the legend from its top left corner. It returns where the box ends.
func (l Legend) Draw(corner imgui.Vec2) (right float32) {
	line := imgui.FontSize() + widget.Px(3)
	size := widget.V(0, float32(len(l))*line+widget.Px(9))
	for _, entry := range l {
		size.X = max(size.X, widget.Width(entry.Text)+widget.Px(36))
	}
	imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Fade(widget.Night, 0.85), widget.Px(6), 0)
	for i, entry := range l {
		at := corner.Add(widget.V(widget.Px(8), widget.Px(6)+float32(i)*line))
		entry.Icon.Draw(at.Add(widget.V(widget.Px(6), imgui.FontSize()/2)), widget.Px(5.5), entry.Color)
		widget.Draw(at.Add(widget.Size(19, 0)), widget.Ink, entry.Text)
	}
	return corner.X + size.X
}

// Label draws a line of text on a dark background, so that it reads over the scene.
func Label(at imgui.Vec2, color widget.Color, text string) {
	padding := widget.Size(3, 1)
	end := at.Add(widget.V(widget.Width(text), imgui.FontSize()))
	imgui.WindowDrawList().AddRectFilledV(at.Sub(padding), end.Add(padding), widget.Fade(widget.Night, 0.75), widget.Px(3), 0)
	widget.Draw(at, color, text)
}
