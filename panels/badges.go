//go:build cgo

package panels

import (
	"github.com/AllenDang/cimgui-go/imgui"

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

func (s *Shell) badges() []badge {
	badges := []badge{{widget.IconCursor, widget.Accent, "EDIT"}}
	if s.viewport.playing {
		badges[0] = badge{widget.IconSword, widget.Good, "PLAY · Esc leaves"}
	}
	if s.ed.Recording() {
		badges = append(badges, badge{widget.IconRecord, widget.Bad, "RECORDING · F9 ends"})
	}
	if s.inPast() {
		badges = append(badges, badge{widget.IconBack, widget.Caution, "PAST"})
	} else if s.ed.Transport().Paused {
		badges = append(badges, badge{widget.IconPause, widget.Caution, "PAUSED"})
	}
	if s.viewport.figure.scrub.Montage != "" {
		badges = append(badges, badge{widget.IconTracks, widget.Cyan, "POSED · Esc leaves"})
	}
	if s.ed.World().Replaying {
		badges = append(badges, badge{widget.IconReplay, widget.Violet, "REPLAY"})
	}
	return badges
}

// afterBadges is where the viewport's top line goes on.
func (s *Shell) afterBadges() imgui.Vec2 {
	at := s.viewport.area.Min.Add(widget.Size(18, 8))
	for _, b := range s.badges() {
		at.X += b.width()
	}
	return at
}

// buildBadge says in one strip which mode is on, and frames the viewport in Play mode.
func (s *Shell) buildBadge() {
	v, drawList, height := &s.viewport, imgui.WindowDrawList(), imgui.FrameHeight()
	if v.playing {
		drawList.AddRectV(v.area.Min, v.area.Max, widget.Good, 0, 0, widget.Px(3))
	}
	corner := v.area.Min.Add(widget.Size(8, 8))
	drawList.AddRectFilledV(corner, s.afterBadges().Add(widget.V(-widget.Px(8), height)), widget.Fade(widget.Night, 0.88), height/2, 0)
	at := corner.Add(widget.V(0, height/2))
	for _, b := range s.badges() {
		b.icon.Draw(at.Add(widget.Size(14, 0)), widget.Px(4.5), b.color)
		widget.InCaption(func() { widget.Draw(at.Add(widget.V(widget.Px(23), -imgui.FontSize()/2)), b.color, b.text) })
		at.X += b.width()
	}
	below := corner.Add(widget.V(0, height+widget.Px(6)))
	if overlay := s.ed.World().Overlay; overlay != nil {
		drawLegend(below, overlayLegend(overlay))
	} else if s.showsCells() && !v.playing {
		drawLegend(below, s.legend())
	} else if s.showsSenses() {
		drawLegend(below, stateLegend())
	}
}
