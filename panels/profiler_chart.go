//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/profile"
	"swarmlab/panels/widget"
	"swarmlab/sim"
)

// The number of steps that the chart can span.
const leastSpan, usualSpan, mostSpan = 20, 300, 6000

// stepChart is which of the recorded steps the Profiler shows.
type stepChart struct {
	span float64 // 0 for usualSpan
	back float64 // steps from its right edge to the latest
}

func (c *stepChart) width() int { return int(cmp.Or(c.span, usualSpan)) }

func (c *stepChart) shown(steps []profile.Step) []profile.Step {
	end := len(steps) - min(int(c.back), max(len(steps)-c.width(), 0))
	return steps[max(end-c.width(), 0):end]
}

// worstOf returns the slowest step of each group, so that no spike is lost when a bar stands for several.
// Groups go by tick, so that their members stay together as the chart scrolls.
func worstOf(steps []profile.Step, group int) (worst []int) {
	for i := range steps {
		if last := len(worst) - 1; i == 0 || steps[i].Tick/group != steps[i-1].Tick/group {
			worst = append(worst, i)
		} else if steps[i].Total > steps[worst[last]].Total {
			worst[last] = i
		}
	}
	return worst
}

func budgetColor(spent, budget float64) widget.Color {
	switch {
	case spent > budget:
		return widget.Bad
	case spent > budget/2:
		return widget.Caution
	}
	return widget.Good
}

func (s *Shell) buildStepChart(size imgui.Vec2) {
	chart := &s.profiler.chart
	corner := imgui.CursorScreenPos()
	list := imgui.WindowDrawList()
	clicked := widget.Area("profiler/chart", corner, size, imgui.ButtonFlagsMouseButtonLeft)
	dragged := imgui.CurrentIO().MouseDragMaxDistanceSqr()[0] > 9
	hovered := imgui.IsItemHovered()
	perStep := size.X / float32(chart.width())
	s.steerChart(perStep, (corner.X+size.X-imgui.MousePos().X)/size.X, dragged)

	steps := s.capture()
	budget := s.stepBudget()
	line := imgui.FontSize() + widget.Px(4)
	group := int(math.Ceil(float64(widget.Px(2) / perStep)))
	bars, top := worstOf(steps, group), 0.0
	for _, i := range bars {
		top = max(top, ms(steps[i].Total)*1.08)
	}
	if budget < 2.5*top {
		top = max(top, budget*1.08)
	}
	list.AddRectFilledV(corner, corner.Add(size), widget.Night, widget.Px(4), 0)
	floor := corner.Y + size.Y - line
	height := size.Y - 2*line
	width := perStep * float32(group)
	leftOf := func(i int) float32 { return corner.X + size.X - float32(len(steps)-i)*perStep }
	// The pointer takes the tallest bar near it, because a spike is one thin bar.
	pointed := -1
	for _, i := range bars {
		left := leftOf(i)
		bar := imgui.Rect{Min: widget.V(left, floor-max(height*float32(ms(steps[i].Total)/top), 1)), Max: widget.V(min(left+max(width-1, 1), corner.X+size.X), floor)}
		list.AddRectFilled(bar.Min, bar.Max, budgetColor(ms(steps[i].Total), budget))
		if widget.Recording() {
			widget.MarkArea(fmt.Sprint("profiler/tick/", steps[i].Tick), bar)
		}
		if x, reach := imgui.MousePos().X, max(widget.Px(5)-width, 0); hovered && x >= left-reach && x < left+width+reach && (pointed < 0 || steps[i].Total > steps[pointed].Total) {
			pointed = i
		}
	}
	note := fmt.Sprintf("top %.3g ms", top)
	if y := floor - height*float32(budget/top); budget <= top {
		list.AddLine(widget.V(corner.X, y), widget.V(corner.X+size.X, y), widget.Fade(widget.Ink, 0.6))
	} else {
		note += ", far under budget"
	}
	inset, room := widget.Size(6, 2), size.X-widget.Px(12)
	widget.Draw(corner.Add(inset), widget.Dim, widget.Fit(note, room))
	widget.Draw(widget.V(corner.X, floor).Add(inset), widget.Dim, widget.Fit(s.captureNote(), room))
	if pointed < 0 || dragged && imgui.IsItemActive() {
		return
	}
	list.AddRectFilled(widget.V(leftOf(pointed)-1, floor-height), widget.V(leftOf(pointed)+width, floor), widget.Fade(widget.White, 0.25))
	widget.Tooltip(describeStep(&steps[pointed]), "Click to go to this tick. Scroll to zoom, and drag to pan.")
	if clicked && !dragged {
		s.goToTick(steps[pointed].Tick)
	}
}

// steerChart zooms about the pointer, which is a share of the chart from its right edge, and pans.
func (s *Shell) steerChart(perStep, pointer float32, dragged bool) {
	chart, io := &s.profiler.chart, imgui.CurrentIO()
	if imgui.IsItemHovered() && io.MouseWheel() != 0 {
		before := float64(chart.width())
		chart.span = min(max(before*math.Pow(0.8, float64(io.MouseWheel())), leastSpan), mostSpan)
		if s.profiler.frozen != nil {
			chart.back += (before - chart.span) * float64(pointer)
		}
	}
	if imgui.IsItemActive() && dragged {
		s.freezeProfiler(true)
		chart.back += float64(io.MouseDelta().X / perStep)
	}
	chart.back = max(min(chart.back, float64(len(s.recordedSteps())-chart.width())), 0)
}

func (s *Shell) captureNote() string {
	p := &s.profiler
	note := widget.Plural(p.summary.Steps, "step") + " at " + short(p.summary.Agents)
	if b := p.baseline; b != nil {
		return note + "; baseline " + widget.Count(b.Steps) + " at " + short(b.Agents)
	}
	return note + " agents"
}

// describeStep names a step's dearest systems.
func describeStep(step *profile.Step) string {
	text := fmt.Sprintf("Tick %s: %.3f ms", widget.Count(step.Tick), ms(step.Total))
	if !step.Detailed {
		return text
	}
	systems := sim.Systems()
	order := make([]int, len(systems))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(step.Systems[b], step.Systems[a]) })
	for _, i := range order[:3] {
		text += fmt.Sprintf("\n%s %.3f ms", systems[i].Name, ms(step.Systems[i]))
	}
	return text
}
