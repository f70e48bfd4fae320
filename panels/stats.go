//go:build cgo

package panels

import (
	"fmt"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/live"
	"swarmlab/panels/widget"
	"swarmlab/render"
	"swarmlab/sim/view"
)

const (
	graphFrames = 120

	statsWidth, statsMargin = 262, 8
)

// frameMeter measures the window's thread.
type frameMeter struct {
	drawing time.Duration // this frame's call to the painter
	drawn   render.Stats

	open, latest frameSums
	steps        int // the world's count at the last frame
	recent       []time.Duration
	window       time.Duration // that latest averages over
}

// frameSums adds up frames. Upload, effects, ui and rendering add up to total.
type frameSums struct {
	frames, steps                         int
	total, upload, effects, ui, rendering time.Duration
}

func (m *frameMeter) end(building, showing, sound time.Duration, steps int) {
	o, total := &m.open, building+showing
	o.frames, o.steps, o.total = o.frames+1, o.steps+steps-m.steps, o.total+total
	o.upload += m.drawn.Upload
	o.effects += m.drawn.Effects + sound
	o.ui += building - m.drawing - sound
	o.rendering += showing + m.drawing - m.drawn.Upload - m.drawn.Effects
	m.steps = steps
	m.drawing = 0
	m.drawn.Upload = 0
	m.drawn.Effects = 0
	m.recent = append(m.recent[max(len(m.recent)+1-graphFrames, 0):], total)
	if o.total >= m.window {
		m.latest, m.open = m.open, frameSums{}
	}
}

// Measured reports whether the stats overlay has figures for both threads yet.
func (s *Shell) Measured() bool { return s.frames.latest.frames > 0 && s.ed.World().Timing.Span > 0 }

// share is one row of where the frame goes.
type share struct {
	name  string
	spent time.Duration
	color widget.Color
}

// statsPen writes the overlay's lines downward.
type statsPen struct {
	at    imgui.Vec2
	width float32
}

func (p *statsPen) line(label string, color widget.Color, value string) {
	widget.Draw(p.at, widget.Dim, label)
	widget.DrawRight(p.at.Add(widget.V(p.width, 0)), color, value)
	p.at.Y += imgui.FontSize()
}

// statsArea is the overlay's place, in the viewport's top right corner. It takes two columns if one is too tall.
func (s *Shell) statsArea() imgui.Rect {
	v, width, margin := &s.viewport, widget.Px(statsWidth), widget.Px(statsMargin)
	counts := 7*imgui.FontSize() + widget.Px(24)
	threads := 10*imgui.FontSize() + widget.Px(24) + imgui.FrameHeight()
	size := widget.V(width+2*margin, counts+threads+2.5*margin)
	if size.Y+margin > v.size().Y {
		size = widget.V(2*width+4*margin, threads+2*margin)
	}
	corner := widget.V(v.area.Max.X-size.X-margin, v.area.Min.Y+margin)
	return imgui.Rect{Min: corner, Max: corner.Add(size)}
}

func (s *Shell) buildStats() {
	area := s.statsArea()
	width := widget.Px(statsWidth)
	margin := widget.Px(statsMargin)
	corner, size := area.Min.Add(widget.V(margin, margin)), area.Max.Sub(area.Min)
	imgui.WindowDrawList().AddRectFilledV(area.Min, area.Max, widget.Fade(widget.Night, 0.93), widget.Px(6), 0)
	imgui.SetCursorScreenPos(area.Min)
	imgui.Dummy(size)
	widget.Mark("stats")
	s.buildCompareButton(area)
	s.buildSystemInfo(area)

	pen := &statsPen{corner, width}
	if !s.Measured() {
		pen.line("Measuring…", widget.Ink, "")
		return
	}
	s.drawCounts(pen)
	pen.at.Y += margin / 2
	if size.X > 2*width {
		pen.at = corner.Add(widget.V(width+2*margin, 0))
	}
	f, timing := &s.frames.latest, &s.ed.World().Timing
	frame := f.total / time.Duration(f.frames)
	stepping := []share{{"Ability runtime", timing.Abilities, widget.Caution}, {"Swarm logic", timing.Swarm, widget.Good}}
	if timing.Steps > 0 && !timing.Detailed {
		stepping = []share{{"Steps (timings off)", timing.Swarm + timing.Abilities, widget.Good}}
	}
	pen.thread("Simulation thread", frame, timing.Span, append(stepping, share{"Frames, edits, history", timing.Other, widget.Violet}, share{"Idle", timing.Idle, widget.Hovered}))
	pen.at.Y += widget.Px(4)
	pen.thread("Window thread", frame, f.total, []share{
		{"Crowd upload", f.upload, widget.Cyan}, {"Effects and sound", f.effects, widget.Pink},
		{"UI", f.ui, widget.Accent}, {"Rendering and waiting", f.rendering, widget.Dim},
	})
}

func (s *Shell) drawCounts(pen *statsPen) {
	world, f := s.ed.World(), &s.frames.latest
	census, timing := &world.Census, &world.Timing
	pen.line("Agents · dormant", widget.Ink, widget.Count(census.Agents)+" · "+short(census.Dormant))
	pen.line("Full · reduced · cheap", widget.Ink, triple(census.ByTier[view.TierFull], census.ByTier[view.TierReduced], census.ByTier[view.TierCheap]))
	pen.line("Burning · chilled · stunned", widget.Ink, triple(census.Burning, census.Chilled, census.Frozen))
	pen.line("Kills · effects a second", widget.Ink, fmt.Sprintf("%s · %s", widget.Count(world.Totals.Kills), short(int(float64(timing.Effects)/timing.Span.Seconds()))))
	color, pace := paceOf(timing, s.ed.Transport().Speed, s.ed.Transport().Paused)
	pen.line("Step", color, pace)
	gpu := "not reported"
	if s.frames.drawn.GPUReported {
		gpu = fmt.Sprintf("%.2f ms", ms(s.frames.drawn.GPU))
	}
	pen.line("Steps a frame · GPU", widget.Ink, fmt.Sprintf("%.1f · %s", float64(f.steps)/float64(f.frames), gpu))
	pen.line("Frame", widget.Ink, fmt.Sprintf("%.1f ms · %.0f FPS", ms(f.total)/float64(f.frames), float64(f.frames)/f.total.Seconds()))
	pen.graph(s.frames.recent)
}

// paceOf words the step's cost, with the real speed if the simulation cannot keep up.
func paceOf(timing *live.Timing, speed float64, paused bool) (widget.Color, string) {
	actual := timing.Simulated / timing.Span.Seconds()
	switch busy := timing.Idle < timing.Span/10; {
	case timing.Steps == 0:
		return widget.Dim, "paused"
	case !paused && busy && actual < speed*0.95:
		return widget.Caution, fmt.Sprintf("%.2f ms · running at %.2f×", ms(timing.Step()), actual)
	}
	return widget.Ink, fmt.Sprintf("%.2f ms", ms(timing.Step()))
}

func triple(a, b, c int) string { return short(a) + " · " + short(b) + " · " + short(c) }

func short(n int) string {
	if n >= 10_000 {
		return fmt.Sprintf("%dK", (n+500)/1000)
	}
	return widget.Count(n)
}

// graph draws a bar for each recent frame, against a line at 60 frames a second.
func (p *statsPen) graph(frames []time.Duration) {
	const smooth = time.Second / 60
	drawList, height := imgui.WindowDrawList(), widget.Px(20)
	bottom, step := p.at.Y+widget.Px(4)+height, p.width/graphFrames
	top := float32(max(slices.Max(frames), 2*smooth))
	drawList.AddRectFilled(widget.V(p.at.X, bottom-height), widget.V(p.at.X+p.width, bottom), widget.Fade(widget.Raised, 0.6))
	for i, frame := range frames {
		color, x := widget.Good, p.at.X+p.width-float32(len(frames)-i)*step
		if frame > 2*smooth {
			color = widget.Caution
		}
		drawList.AddRectFilled(widget.V(x, bottom-height*float32(frame)/top), widget.V(x+step, bottom), widget.Fade(color, 0.8))
	}
	y := bottom - height*float32(smooth)/top
	drawList.AddLine(widget.V(p.at.X, y), widget.V(p.at.X+p.width, y), widget.Fade(widget.Ink, 0.5))
	p.at.Y = bottom
}

// thread shows one thread's shares of a frame, which add up to that frame.
func (p *statsPen) thread(name string, frame, total time.Duration, shares []share) {
	drawList := imgui.WindowDrawList()
	widget.Draw(p.at, widget.Ink, name)
	widget.DrawRight(p.at.Add(widget.V(p.width, 0)), widget.Dim, "of a frame")
	p.at.Y += imgui.FontSize() + widget.Px(2)
	x := p.at.X
	for _, part := range shares {
		width := p.width * float32(part.spent) / float32(total)
		drawList.AddRectFilled(widget.V(x, p.at.Y), widget.V(x+width, p.at.Y+widget.Px(5)), part.color)
		x += width
	}
	p.at.Y += widget.Px(7)
	for _, part := range shares {
		fraction := float64(part.spent) / float64(total)
		drawList.AddRectFilled(p.at.Add(widget.Size(0, 4)), p.at.Add(widget.Size(7, 11)), part.color)
		widget.DrawRight(p.at.Add(widget.V(p.width-widget.Px(42), 0)), widget.Ink, fmt.Sprintf("%.2f ms", fraction*ms(frame)))
		p.line("   "+part.name, widget.Ink, fmt.Sprintf("%.0f%%", fraction*100))
	}
}
