//go:build cgo

package stats

import (
	"fmt"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/stats/frametime"
	"swarmlab/panels/widget"
)

func drawBackground(area imgui.Rect) {
	imgui.WindowDrawList().AddRectFilledV(area.Min, area.Max, widget.Fade(widget.Night, 0.93), widget.Px(6), 0)
}

// column draws lines of text and small charts, one under another.
type column struct {
	at    imgui.Vec2 // the top left of the next
	width float32
}

func (c *column) line(label string, color widget.Color, value string) {
	widget.Draw(c.at, widget.Dim, label)
	widget.DrawRight(c.at.Add(widget.V(c.width, 0)), color, value)
	c.at.Y += imgui.FontSize()
}

// graph draws a bar for each recent frame, against a line at 60 frames a second.
func (c *column) graph(frames []time.Duration) {
	const smooth = time.Second / 60
	list := imgui.WindowDrawList()
	height, step := widget.Px(20), c.width/frametime.Kept
	left, right := c.at.X, c.at.X+c.width
	bottom := c.at.Y + widget.Px(4) + height
	top := float32(max(slices.Max(frames), 2*smooth))
	list.AddRectFilled(widget.V(left, bottom-height), widget.V(right, bottom), widget.Fade(widget.Raised, 0.6))
	for i, frame := range frames {
		color := widget.Good
		if frame > 2*smooth {
			color = widget.Caution
		}
		x := right - float32(len(frames)-i)*step
		list.AddRectFilled(widget.V(x, bottom-height*float32(frame)/top), widget.V(x+step, bottom), widget.Fade(color, 0.8))
	}
	y := bottom - height*float32(smooth)/top
	list.AddLine(widget.V(left, y), widget.V(right, y), widget.Fade(widget.Ink, 0.5))
	c.at.Y = bottom
}

// share is one row of where a thread's time goes.
type share struct {
	name  string
	spent time.Duration
	color widget.Color
}

// thread shows one thread's shares of a total, scaled so that they add up to one frame.
func (c *column) thread(name string, frame, total time.Duration, shares []share) {
	list := imgui.WindowDrawList()
	widget.Draw(c.at, widget.Ink, name)
	widget.DrawRight(c.at.Add(widget.V(c.width, 0)), widget.Dim, "of a frame")
	c.at.Y += imgui.FontSize() + widget.Px(2)
	x := c.at.X
	for _, part := range shares {
		width := c.width * float32(part.spent) / float32(total)
		list.AddRectFilled(widget.V(x, c.at.Y), widget.V(x+width, c.at.Y+widget.Px(5)), part.color)
		x += width
	}
	c.at.Y += widget.Px(7)
	for _, part := range shares {
		fraction := float64(part.spent) / float64(total)
		list.AddRectFilled(c.at.Add(widget.Size(0, 4)), c.at.Add(widget.Size(7, 11)), part.color)
		widget.DrawRight(c.at.Add(widget.V(c.width-widget.Px(42), 0)), widget.Ink, fmt.Sprintf("%.2f ms", fraction*ms(frame)))
		c.line("   "+part.name, widget.Ink, fmt.Sprintf("%.0f%%", fraction*100))
	}
}
