//go:build cgo

package viewport

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/widget"
)

// badge is a word on the state of the viewport.
type badge struct {
	icon  widget.Icon
	color widget.Color
	text  string
}

func (b badge) width() (width float32) {
	widget.InCaption(func() { width = widget.Width(b.text) + widget.Px(31) })
	return width
}

// Badges says in the viewport's top left corner which mode is on, with a legend below. It is a giu.Widget.
type Badges struct {
	Editor  *editor.Editor
	View    *projection.View
	Playing func() bool
	Posed   func() bool               // the timeline's playhead poses the hero
	Legends []func() debugdraw.Legend // the first that is not empty is shown

	legendRight float32
}

// LegendRight returns where the legend ended when it was last drawn, or 0 if there was none.
func (bs *Badges) LegendRight() float32 { return bs.legendRight }

func (bs *Badges) list() []badge {
	list := []badge{{widget.IconCursor, widget.Accent, "EDIT"}}
	if bs.Playing() {
		list[0] = badge{widget.IconSword, widget.Good, "PLAY · Esc leaves"}
	}
	if bs.Editor.Recording() {
		list = append(list, badge{widget.IconRecord, widget.Bad, "RECORDING · F9 ends"})
	}
	if bs.Editor.World().InPast {
		list = append(list, badge{widget.IconBack, widget.Caution, "PAST"})
	} else if bs.Editor.Transport().Paused {
		list = append(list, badge{widget.IconPause, widget.Caution, "PAUSED"})
	}
	if bs.Posed() {
		list = append(list, badge{widget.IconTracks, widget.Cyan, "POSED · Esc leaves"})
	}
	if world := bs.Editor.World(); world.Bot != "" && !world.InPast {
		text := "BOT " + widget.Fit(world.Bot, widget.Px(120))
		if bs.Playing() {
			text += " · any key takes over"
		}
		list = append(list, badge{widget.IconBot, widget.Cyan, text})
	} else if world.Replaying {
		list = append(list, badge{widget.IconReplay, widget.Violet, "REPLAY"})
	}
	return list
}

// End returns where the viewport's top line goes on after the badges.
func (bs *Badges) End() imgui.Vec2 {
	at := bs.View.Area.Min.Add(widget.Size(18, 8))
	for _, b := range bs.list() {
		at.X += b.width()
	}
	return at
}

// Build implements giu.Widget. In Play mode it also draws a border round the viewport.
func (bs *Badges) Build() {
	area, list, height := bs.View.Area, imgui.WindowDrawList(), imgui.FrameHeight()
	if bs.Playing() {
		list.AddRectV(area.Min, area.Max, widget.Good, 0, 0, widget.Px(3))
	}
	corner := area.Min.Add(widget.Size(8, 8))
	list.AddRectFilledV(corner, bs.End().Add(widget.V(-widget.Px(8), height)), widget.Fade(widget.Night, 0.88), height/2, 0)
	at := corner.Add(widget.V(0, height/2))
	for _, b := range bs.list() {
		b.icon.Draw(at.Add(widget.Size(14, 0)), widget.Px(4.5), b.color)
		widget.InCaption(func() { widget.Draw(at.Add(widget.V(widget.Px(23), -imgui.FontSize()/2)), b.color, b.text) })
		at.X += b.width()
	}
	bs.legendRight = 0
	for _, offered := range bs.Legends {
		if legend := offered(); len(legend) > 0 {
			bs.legendRight = legend.Draw(corner.Add(widget.V(0, height+widget.Px(6))))
			break
		}
	}
}
