//go:build cgo

package panels

import (
	"fmt"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/trial"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
)

// buildSweepPlots draws each measure against the setting, side by side.
func (s *Shell) buildSweepPlots(result *editor.SweepResult) {
	widget.Text(widget.Dim, widget.Fit(fmt.Sprintf("%s by %s. The band spans %s; click a point to use its value.",
		result.Take, result.Key, widget.Plural(result.Seeds, "seed")), imgui.ContentRegionAvail().X))
	corner := imgui.CursorScreenPos()
	room := imgui.ContentRegionAvail()
	gap := widget.Px(5)
	across := min(max(int((room.X+gap)/widget.Px(118)), 1), len(trial.Measures))
	down := (len(trial.Measures) + across - 1) / across
	size := widget.V(max((room.X+gap)/float32(across)-gap, 1), max((room.Y+gap)/float32(down)-gap-1, widget.Px(84)))
	for i, m := range trial.Measures {
		s.buildSweepPlot(result, m, result.Curves[i], corner.Add(widget.V(float32(i%across)*(size.X+gap), float32(i/across)*(size.Y+gap))), size)
	}
}

func (s *Shell) buildSweepPlot(result *editor.SweepResult, m trial.Measure, curve trial.Curve, corner, size imgui.Vec2) {
	list, line, pad := imgui.WindowDrawList(), imgui.FontSize(), widget.Px(7)
	clicked := widget.Area("sweep/plot/"+m.Name, corner, size, imgui.ButtonFlagsMouseButtonLeft)
	list.AddRectFilledV(corner, corner.Add(size), widget.Night, widget.Px(4), 0)
	left := corner.X + pad
	right := corner.X + size.X - pad
	top := corner.Y + 2*line + pad
	bottom := corner.Y + size.Y - line - pad
	first, last := min(result.From, result.To), max(result.From, result.To)
	share := func(n, low, high float64) float32 {
		if high == low {
			return 0.5
		}
		return float32((n - low) / (high - low))
	}
	at := func(value, measured float64) imgui.Vec2 {
		return widget.V(left+(right-left)*share(value, first, last), bottom-(bottom-top)*share(measured, curve.Low, curve.High))
	}
	spread := amount(m, curve.Low, false)
	if curve.High != curve.Low {
		spread += " to " + amount(m, curve.High, false)
	}
	widget.Draw(widget.V(left, corner.Y+widget.Px(2)), widget.Ink, widget.Fit(m.Name, right-left))
	widget.Draw(widget.V(left, corner.Y+line+widget.Px(1)), widget.Dim, widget.Fit(spread, right-left))
	widget.Draw(widget.V(left, bottom+pad-widget.Px(2)), widget.Dim, fmt.Sprintf("%.4g", first))
	widget.DrawRight(widget.V(right, bottom+pad-widget.Px(2)), widget.Dim, fmt.Sprintf("%.4g", last))
	if now := s.ed.Document().Value(result.Key...); now.Type == schema.NumberType && now.Number >= first && now.Number <= last {
		x := at(now.Number, 0).X
		list.AddLine(widget.V(x, top-widget.Px(3)), widget.V(x, bottom+widget.Px(3)), widget.Caution)
	}

	points, nearest := curve.Points, 0
	stride := len(points)/max(int(right-left), 1) + 1 // one for each pixel is enough
	for i := 0; i < len(points); i += stride {
		p, previous := points[i], points[max(i-stride, 0)]
		list.AddQuadFilled(at(previous.Value, previous.High), at(p.Value, p.High), at(p.Value, p.Low), at(previous.Value, previous.Low), widget.Fade(widget.Accent, 0.25))
		list.AddLineV(at(previous.Value, previous.Mean), at(p.Value, p.Mean), widget.Accent, widget.Px(1.5))
		middle, radius := at(p.Value, p.Mean), widget.Size(2.5, 2.5)
		if float32(len(points))*widget.Px(6) < right-left {
			list.AddCircleFilled(middle, radius.X, widget.Accent)
		}
		if widget.Recording() {
			widget.MarkArea(fmt.Sprint("sweep/point/", m.Name, "/", p.Value), imgui.Rect{Min: middle.Sub(radius), Max: middle.Add(radius)})
		}
		if x := imgui.MousePos().X; math.Abs(float64(middle.X-x)) < math.Abs(float64(at(points[nearest].Value, 0).X-x)) {
			nearest = i
		}
	}
	if p := points[nearest]; imgui.IsItemHovered() {
		list.AddCircleFilled(at(p.Value, p.Mean), widget.Px(4), widget.White)
		widget.Tooltip(fmt.Sprintf("%s at %g: %s", m.Name, p.Value, amount(m, p.Mean, false)),
			fmt.Sprintf("From %s to %s over the seeds.", amount(m, p.Low, false), amount(m, p.High, false)), "Click to use this value.")
		if clicked {
			_ = s.ed.Set(result.Key, schema.Number(p.Value))
		}
	}
}
