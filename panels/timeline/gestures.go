//go:build cgo

package timeline

import (
	"fmt"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
)

// part is where a marker is held.
type part uint8

const (
	whole part = iota
	startEdge
	endEdge
)

// grip is a part of a marker. The zero value is none.
type grip struct {
	marker *marker
	part   part
}

type action uint8

const (
	nothing action = iota
	moving
	boxing
	scrubbing
	drawing
	panning
)

// gesture is the press that is in progress.
type gesture struct {
	does    action
	moved   bool // far enough to be a drag
	from    imgui.Vec2
	held    marker // as it was at the press, like all of carried
	part    part
	carried []marker
	lane    lane // that is drawn in
}

func between(a, b imgui.Vec2) imgui.Rect {
	return imgui.Rect{Min: widget.V(min(a.X, b.X), min(a.Y, b.Y)), Max: widget.V(max(a.X, b.X), max(a.Y, b.Y))}
}

// gripAt returns what is under a point. Points and edges come before bodies, and the nearest of them wins.
func (p *Panel) gripAt(at imgui.Vec2) grip {
	var found grip
	reach := widget.Px(5)
	least := float32(math.MaxFloat32)
	offer := func(m *marker, where part, distance float32) {
		if distance <= least {
			found, least = grip{m, where}, distance
		}
	}
	for i := range p.sheet.markers {
		m := &p.sheet.markers[i]
		r := p.axes.rect(m)
		if at.Y < r.Min.Y || at.Y >= r.Max.Y || at.X < r.Min.X-reach || at.X > r.Max.X+reach {
			continue
		}
		if m.kind == notifyKind || m.kind >= keyKind {
			offer(m, whole, geom.Abs(at.X-(r.Min.X+r.Max.X)/2))
			continue
		}
		offer(m, whole, 2*reach)
		if m.kind == windowKind || m.kind == segmentKind && m.clip > 0 {
			for where, seconds := range []float64{startEdge: m.start, endEdge: m.end}[startEdge:] {
				if distance := geom.Abs(at.X - p.axes.x(m.lane.real(seconds))); distance <= reach {
					if at.X < r.Min.X || at.X > r.Max.X { // of two edges that meet, the one on the pointer's side wins
						distance++
					}
					offer(m, startEdge+part(where), distance)
				}
			}
		}
	}
	return found
}

// interact makes the tracks a widget and carries out its gestures. It returns what the pointer is over.
func (p *Panel) interact() grip {
	v := &p.axes
	g := &p.gesture
	io := imgui.CurrentIO()
	pointer := imgui.MousePos()
	widget.Area("timeline/tracks", widget.V(v.start, v.top), widget.V(v.width, v.bottom-v.top), imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonMiddle)
	widget.MarkArea("timeline/ruler", imgui.Rect{Min: widget.V(v.start, v.top), Max: widget.V(v.start+v.width, v.top+widget.Px(10))})
	var hovered grip
	if imgui.IsItemHovered() && g.does == nothing {
		hovered = p.gripAt(pointer)
		if wheel := io.MouseWheel(); wheel != 0 {
			v.zoom(wheel, pointer.X)
		}
		if imgui.IsMouseReleased(imgui.MouseButtonRight) {
			p.openMenu(hovered, pointer)
		}
		p.explain(hovered)
	}
	switch {
	case imgui.IsItemActivated():
		p.press(hovered, pointer)
	case imgui.IsItemActive():
		offset := pointer.Sub(g.from)
		g.moved = g.moved || max(geom.Abs(offset.X), geom.Abs(offset.Y)) > widget.Px(2)
		if g.moved {
			p.pull(pointer)
		}
	case g.does != nothing:
		p.letGo(pointer, imgui.IsMouseReleased(imgui.MouseButtonLeft))
	}
	return hovered
}

func (p *Panel) explain(hovered grip) {
	m := hovered.marker
	if m == nil {
		return
	}
	if hovered.part != whole || m.start == m.end {
		imgui.SetMouseCursor(imgui.MouseCursorResizeEW)
	}
	seconds := hovered.time()
	widget.Tooltip(fmt.Sprintf("%s: %.4g s", hovered.label(), seconds), m.warning, "Drag it. Ctrl inverts snapping, and Shift poses the hero as you go.")
}

func (g grip) time() float64 {
	if g.part == endEdge {
		return g.marker.end
	}
	return g.marker.start
}

func (g grip) label() string { return g.marker.label + [...]string{"", " Start", " End"}[g.part] }

func adding() bool { return imgui.CurrentIO().KeyCtrl() || imgui.CurrentIO().KeyShift() }

func (p *Panel) press(on grip, pointer imgui.Vec2) {
	g, v := &p.gesture, &p.axes
	*g = gesture{does: boxing, from: pointer}
	switch m := on.marker; {
	case imgui.IsMouseDown(imgui.MouseButtonMiddle):
		g.does = panning
	case m != nil:
		g.does = moving
		g.held = *m
		g.part = on.part
		g.carried = []marker{*m}
		if on.part == whole && p.selected[m.id] {
			g.carried = nil
			for _, each := range p.selection() {
				g.carried = append(g.carried, *each)
			}
		}
	case pointer.Y < v.ruler:
		g.does, g.moved = scrubbing, true
		p.pull(pointer)
	case v.kindAt(pointer.Y) == keyKind:
		g.does, g.lane = drawing, *p.sheet.laneAt(v.time(pointer.X))
	}
}

func (p *Panel) pull(pointer imgui.Vec2) {
	g, v := &p.gesture, &p.axes
	switch g.does {
	case panning:
		v.pan(imgui.CurrentIO().MouseDelta().X)
	case scrubbing:
		l := p.sheet.laneAt(v.time(pointer.X))
		p.scrubTo(l, p.snap(l, l.local(v.time(pointer.X)), nil))
	case drawing:
		p.drawLunge(pointer)
	case moving:
		held, l := grip{&g.held, g.part}, g.held.lane
		to := p.snap(l, held.time()+l.local(v.time(pointer.X))-l.local(v.time(g.from.X)), g.carried)
		if !p.selected[g.held.id] && g.held.kind != lengthKind {
			p.selected = map[string]bool{g.held.id: true}
		}
		edit := shifted(g.carried, g.part, (to-held.time())/l.Def.Rate)
		if g.held.kind == keyKind && len(g.carried) == 1 {
			edit = edit.Then(setting(g.held.entry, "distance", p.distanceAt(g.held.distance, pointer)))
		}
		p.drag("Move "+held.label(), edit)
		if imgui.CurrentIO().KeyShift() {
			p.scrubTo(l, to)
		}
	}
}

// letGo ends a gesture. It was cancelled unless the button has just been released.
func (p *Panel) letGo(pointer imgui.Vec2, released bool) {
	g := p.gesture
	p.gesture = (gesture{})
	if !released || g.does == scrubbing || g.moved && g.does != boxing {
		return
	}
	if !adding() || p.selected == nil {
		p.selected = map[string]bool{}
	}
	if g.does == moving && g.held.kind != lengthKind {
		p.selected[g.held.id] = !p.selected[g.held.id]
	}
	box := between(g.from, pointer)
	for i := 0; i < len(p.sheet.markers) && g.moved; i++ {
		m := &p.sheet.markers[i]
		if r := p.axes.rect(m); m.kind != lengthKind && r.Max.X >= box.Min.X && r.Min.X <= box.Max.X && r.Max.Y > box.Min.Y && r.Min.Y < box.Max.Y {
			p.selected[m.id] = true
		}
	}
}

// snap rounds a montage time to a frame, or to a marker that is as near. Markers that are being carried count only where they began.
func (p *Panel) snap(l *lane, seconds float64, carried []marker) float64 {
	seconds = max(seconds, 0)
	if p.freehand != imgui.CurrentIO().KeyCtrl() {
		return math.Round(seconds*1000) / 1000
	}
	pixel := p.axes.span * l.Def.Rate / float64(p.axes.width)
	best := math.Round(seconds/l.frame) * l.frame
	least := max(math.Abs(best-seconds), min(5*pixel, l.frame/2)) + 1e-4
	offer := func(m *marker) {
		for _, at := range [...]float64{m.start, m.end} {
			if distance := math.Abs(at - seconds); m.lane.Name == l.Name && distance < least {
				best, least = at, distance
			}
		}
	}
	moves := map[string]bool{}
	for i := range carried {
		moves[carried[i].id] = true
		offer(&carried[i])
	}
	for i := range p.sheet.markers {
		// A section ends where the next starts, which may be the one that is moving.
		if m := &p.sheet.markers[i]; !moves[m.id] && (m.kind != sectionKind || len(carried) == 0 || carried[0].kind != sectionKind && carried[0].kind != lengthKind) {
			offer(m)
		}
	}
	return best
}

// distanceAt returns the root motion that the pointer asks for, having begun at some distance.
func (p *Panel) distanceAt(began float64, pointer imgui.Vec2) float64 {
	_, perMetre := p.axes.ground()
	if rise := float64((p.gesture.from.Y - pointer.Y) / perMetre); math.Abs(rise) > 0.05 {
		return math.Round((began+rise)*20) / 20
	}
	return began
}

// drawLunge replaces the curve between the press and the pointer with one straight run.
func (p *Panel) drawLunge(pointer imgui.Vec2) {
	l, v := &p.gesture.lane, &p.axes
	from := p.snap(l, l.local(v.time(p.gesture.from.X)), nil)
	to := max(p.snap(l, l.local(v.time(pointer.X)), nil), from+l.frame)
	p.drag("Draw root motion", lunge(l, from, to, p.distanceAt(l.Travel(from), pointer)))
}
