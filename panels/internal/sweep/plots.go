//go:build cgo

package sweep

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/trial"
	"swarmlab/panels/internal/format"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

// plotGrid fills the room that is left with a plot of each measure against the setting.
type plotGrid struct {
	result  *editor.SweepResult
	current schema.Value // of the setting
	use     func(value float64)
}

// Build implements giu.Widget.
func (g plotGrid) Build() {
	corner, room, gap := imgui.CursorScreenPos(), imgui.ContentRegionAvail(), widget.Px(5)
	across := min(max(int((room.X+gap)/widget.Px(118)), 1), len(trial.Measures))
	down := (len(trial.Measures) + across - 1) / across
	size := widget.V(max((room.X+gap)/float32(across)-gap, 1), max((room.Y+gap)/float32(down)-gap-1, widget.Px(84)))
	for i := range trial.Measures {
		offset := widget.V(float32(i%across)*(size.X+gap), float32(i/across)*(size.Y+gap))
		g.buildPlot(i, corner.Add(offset), size)
	}
}

func (g plotGrid) buildPlot(index int, corner, size imgui.Vec2) {
	line, pad := imgui.FontSize(), widget.Px(7)
	p := plot{
		measure: trial.Measures[index], curve: g.result.Curves[index],
		first: min(g.result.From, g.result.To), last: max(g.result.From, g.result.To),
		left: corner.X + pad, right: corner.X + size.X - pad,
		top: corner.Y + 2*line + pad, bottom: corner.Y + size.Y - line - pad,
	}
	list := imgui.WindowDrawList()
	clicked := widget.Area("sweep/plot/"+p.measure.Name, corner, size, imgui.ButtonFlagsMouseButtonLeft)
	list.AddRectFilledV(corner, corner.Add(size), widget.Night, widget.Px(4), 0)
	p.drawLabels(corner.Y, p.bottom+pad-widget.Px(2))
	if now := g.current; now.Type == schema.NumberType && now.Number >= p.first && now.Number <= p.last {
		x := p.at(now.Number, 0).X
		list.AddLine(widget.V(x, p.top-widget.Px(3)), widget.V(x, p.bottom+widget.Px(3)), widget.Caution)
	}
	nearest := p.curve.Points[p.drawCurve()]
	if !imgui.IsItemHovered() {
		return
	}
	list.AddCircleFilled(p.at(nearest.Value, nearest.Mean), widget.Px(4), widget.White)
	widget.Tooltip(
		fmt.Sprintf("%s at %g: %s", p.measure.Name, nearest.Value, p.spell(nearest.Mean)),
		fmt.Sprintf("From %s to %s over the seeds.", p.spell(nearest.Low), p.spell(nearest.High)),
		"Click to use this value.",
	)
	if clicked {
		g.use(nearest.Value)
	}
}

// plot is one measure's curve, with its place on the screen.
type plot struct {
	measure                  trial.Measure
	curve                    trial.Curve
	first, last              float64 // values of the setting
	left, right, top, bottom float32
}

func (p *plot) spell(measured float64) string { return format.Measure(p.measure, measured) }

func (p *plot) at(value, measured float64) imgui.Vec2 {
	x := p.left + (p.right-p.left)*share(value, p.first, p.last)
	y := p.bottom - (p.bottom-p.top)*share(measured, p.curve.Low, p.curve.High)
	return widget.V(x, y)
}

func share(n, low, high float64) float32 {
	if high == low {
		return 0.5
	}
	return float32((n - low) / (high - low))
}

func (p *plot) drawLabels(titleY, axisY float32) {
	spread := p.spell(p.curve.Low)
	if p.curve.High != p.curve.Low {
		spread += " to " + p.spell(p.curve.High)
	}
	width := p.right - p.left
	widget.Draw(widget.V(p.left, titleY+widget.Px(2)), widget.Ink, widget.Fit(p.measure.Name, width))
	widget.Draw(widget.V(p.left, titleY+imgui.FontSize()+widget.Px(1)), widget.Dim, widget.Fit(spread, width))
	widget.Draw(widget.V(p.left, axisY), widget.Dim, fmt.Sprintf("%.4g", p.first))
	widget.DrawRight(widget.V(p.right, axisY), widget.Dim, fmt.Sprintf("%.4g", p.last))
}

// drawCurve draws the mean inside the band of the seeds, and returns the index of the drawn point nearest the pointer.
func (p *plot) drawCurve() (nearest int) {
	list, points, pointerX := imgui.WindowDrawList(), p.curve.Points, imgui.MousePos().X
	width, radius := p.right-p.left, widget.Size(2.5, 2.5)
	fromPointer := func(i int) float32 { return geom.Abs(p.at(points[i].Value, 0).X - pointerX) }
	stride := len(points)/max(int(width), 1) + 1 // one for each pixel is enough
	for i := 0; i < len(points); i += stride {
		from, to := points[max(i-stride, 0)], points[i]
		mean := p.at(to.Value, to.Mean)
		list.AddQuadFilled(
			p.at(from.Value, from.High), p.at(to.Value, to.High), p.at(to.Value, to.Low), p.at(from.Value, from.Low),
			widget.Fade(widget.Accent, 0.25),
		)
		list.AddLineV(p.at(from.Value, from.Mean), mean, widget.Accent, widget.Px(1.5))
		if float32(len(points))*widget.Px(6) < width {
			list.AddCircleFilled(mean, radius.X, widget.Accent)
		}
		if widget.Recording() {
			name := fmt.Sprint("sweep/point/", p.measure.Name, "/", to.Value)
			widget.MarkArea(name, imgui.Rect{Min: mean.Sub(radius), Max: mean.Add(radius)})
		}
		if fromPointer(i) < fromPointer(nearest) {
			nearest = i
		}
	}
	return nearest
}
