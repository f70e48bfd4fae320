//go:build cgo

package widget

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
)

const (
	spotlightSeconds = 3
	// spotlightFrames is long enough for a tab to come forward, its folds to open and its height to be known.
	spotlightFrames = 6
)

// spotlight is the row that the user has just been led to.
type spotlight struct {
	name  string
	frame int32
	time  float64
}

var spot spotlight

// Spotlight leads the user to the row of a key path: its folds open, it scrolls into view, and it is lit for a moment.
func Spotlight(name string) { spot = spotlight{name, imgui.FrameCount(), imgui.Time()} }

func (s spotlight) arriving() bool {
	return s.name != "" && imgui.FrameCount() <= s.frame+spotlightFrames
}

// LeadsTo reports whether the spotlight is on its way to a key path, or to something under it.
func LeadsTo(name string) bool { return spot.arriving() && strings.HasPrefix(spot.name+".", name+".") }

// Spot is called before a row is built, and lights it if it has the spotlight.
func Spot(name string) {
	if name != spot.name || imgui.Time() > spot.time+spotlightSeconds {
		return
	}
	at := imgui.CursorScreenPos()
	row := imgui.Rect{Min: at.Sub(Size(4, 2)), Max: at.Add(V(imgui.ContentRegionAvail().X+Px(2), imgui.FrameHeight()+Px(2)))}
	if spot.arriving() {
		imgui.SetScrollFromPosYFloatV(at.Y-imgui.WindowPos().Y, 0.4)
	}
	strength := float32(min(spot.time+spotlightSeconds-imgui.Time(), 1))
	imgui.WindowDrawList().AddRectFilledV(row.Min, row.Max, Fade(Accent, 0.25*strength), Px(4), 0)
	imgui.WindowDrawList().AddRectV(row.Min, row.Max, Fade(Accent, strength), Px(4), 0, Px(1))
	MarkArea("spotlight/"+name, row)
}
