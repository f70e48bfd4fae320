//go:build cgo

package panels

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
)

type legendEntry struct {
	icon  widget.Icon
	color widget.Color
	text  string
}

var (
	square  = widget.Icon{Fills: [][]float32{{-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9}}}
	diamond = widget.Icon{Fills: [][]float32{{0, -1, 1, 0, 0, 1, -1, 0}}}
	stroke  = widget.Icon{Strokes: [][]float32{{-1, 0, 1, 0}}}
	ledge   = widget.Icon{Strokes: [][]float32{{-1, -0.8, 0.4, -0.8, 0.4, 1}}}
)

// legend explains the gizmos of the view that is on.
func (s *Shell) legend() []legendEntry {
	walkable := legendEntry{square, widget.Good, "Walkable"}
	cutOff := legendEntry{diamond, widget.Pink, "Cut off from the goal"}
	var entries []legendEntry
	switch cells := s.ed.World().Cells; {
	case s.gizmos.view == live.ViewHeat && cells != nil:
		for _, share := range []float32{0, 0.5, 1} {
			entries = append(entries, legendEntry{square, widget.FromView(live.Heat(share)), fmt.Sprintf("Cost %.0f", share*cells.MaxCost)})
		}
		entries = append(entries, legendEntry{stroke, widget.Dim, fmt.Sprintf("A contour every %g", cells.Contour)}, cutOff)
	case s.gizmos.view == live.ViewIslands:
		entries = append(entries, legendEntry{widget.IconGrid, widget.Violet, "One colour an island"})
	case s.gizmos.view == live.ViewDrops && cells != nil:
		entries = append(entries, legendEntry{ledge, widget.Caution, widget.Plural(len(cells.Drops), "one-way link")}, walkable, cutOff)
	default:
		entries = append(entries, walkable, cutOff, legendEntry{widget.IconGo, widget.Cyan, "Way to the goal"})
	}
	entries = append(entries, legendEntry{widget.IconRemove, widget.Bad, "Blocked"}, legendEntry{widget.IconTarget, widget.Caution, "Goal: drag it"})
	if cells := s.ed.World().Cells; cells != nil && cells.Stride > 1 {
		entries = append(entries, legendEntry{widget.IconGrid, widget.Dim, fmt.Sprintf("1 cell in %d; zoom in", cells.Stride*cells.Stride)})
	}
	return entries
}

func drawLegend(corner imgui.Vec2, entries []legendEntry) {
	line := imgui.FontSize() + widget.Px(3)
	size := widget.V(0, float32(len(entries))*line+widget.Px(9))
	for _, entry := range entries {
		size.X = max(size.X, widget.Width(entry.text)+widget.Px(36))
	}
	imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Fade(widget.Night, 0.85), widget.Px(6), 0)
	for i, entry := range entries {
		at := corner.Add(widget.V(widget.Px(8), widget.Px(6)+float32(i)*line))
		entry.icon.Draw(at.Add(widget.V(widget.Px(6), imgui.FontSize()/2)), widget.Px(5.5), entry.color)
		widget.Draw(at.Add(widget.Size(19, 0)), widget.Ink, entry.text)
	}
}
