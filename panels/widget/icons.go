//go:build cgo

package widget

import "github.com/AllenDang/cimgui-go/imgui"

// Icon is a small drawing in a square from -1 to 1, with y down.
type Icon struct {
	Fills   [][]float32 // convex polygons, clockwise, as x, y, x, y…
	Strokes [][]float32
	Arcs    [][5]float32 // x, y, radius, and the angles from and to, in turns
}

// The icons.
var (
	IconPlay   = Icon{Fills: [][]float32{{-0.7, -1, 1, 0, -0.7, 1}}}
	IconPause  = Icon{Fills: [][]float32{box(-0.8, -0.9, -0.2, 0.9), box(0.2, -0.9, 0.8, 0.9)}}
	IconStep   = Icon{Fills: [][]float32{{-0.9, -0.9, 0.4, 0, -0.9, 0.9}, box(0.5, -0.9, 0.9, 0.9)}}
	IconRewind = Icon{Fills: [][]float32{{0.9, 0.9, -0.4, 0, 0.9, -0.9}, box(-0.9, -0.9, -0.5, 0.9)}}
	IconReplay = Icon{Arcs: [][5]float32{{0, 0.05, 0.85, -0.36, 0.42}}, Fills: [][]float32{{-1.1, -1.15, -0.1, -0.2, -1.1, -0.1}}}
	IconLoop   = Icon{Arcs: [][5]float32{{-0.55, 0, 0.55, 0, 1}, {0.55, 0, 0.55, 0, 1}}}
	IconHold   = Icon{Strokes: [][]float32{{0, -1, 0, 1}, {-0.87, -0.5, 0.87, 0.5}, {-0.87, 0.5, 0.87, -0.5}}}
	IconAdd    = Icon{Strokes: [][]float32{{-1, 0, 1, 0}, {0, -1, 0, 1}}}
	IconRemove = Icon{Strokes: [][]float32{{-0.8, -0.8, 0.8, 0.8}, {-0.8, 0.8, 0.8, -0.8}}}
	IconUp     = Icon{Strokes: [][]float32{{-0.9, 0.45, 0, -0.45, 0.9, 0.45}}}
	IconDown   = Icon{Strokes: [][]float32{{-0.9, -0.45, 0, 0.45, 0.9, -0.45}}}
	IconGo     = Icon{Strokes: [][]float32{{-1, 0, 0.9, 0}, {0.1, -0.8, 0.9, 0, 0.1, 0.8}}}
	IconCurve  = Icon{Strokes: [][]float32{{-1, -1, -1, 1, 1, 1}, {-0.6, 0.5, 0.1, 0.1, 0.9, -0.9}}}
	IconBars   = Icon{Fills: [][]float32{box(-1, 0.1, -0.5, 1), box(-0.25, -1, 0.25, 1), box(0.5, -0.4, 1, 1)}}
	IconGrid   = Icon{Fills: [][]float32{box(-1, -1, -0.15, -0.15), box(0.15, -1, 1, -0.15), box(-1, 0.15, -0.15, 1), box(0.15, 0.15, 1, 1)}}
	IconCursor = Icon{Fills: [][]float32{{-0.7, -1, 0.8, 0.3, -0.7, 0.9}}, Strokes: [][]float32{{0, 0.3, 0.4, 1.1}}}
	IconSword  = Icon{Strokes: [][]float32{{-0.9, 0.9, 0.95, -0.95}, {-0.85, 0.05, -0.05, 0.85}}}
	IconFolder = Icon{Fills: [][]float32{box(-1, -0.8, -0.1, -0.4), box(-1, -0.5, 1, 0.8)}}
	IconFile   = Icon{Strokes: [][]float32{{-0.7, -0.9, 0.2, -0.9, 0.7, -0.4, 0.7, 0.9, -0.7, 0.9, -0.7, -0.9}}}
	IconAlert  = Icon{Strokes: [][]float32{{0, -1, 1.05, 0.9, -1.05, 0.9, 0, -1}, {0, -0.25, 0, 0.5}}}
	IconMove   = Icon{Strokes: [][]float32{{-1, 0, 1, 0}, {0, -1, 0, 1}, {-0.35, -0.65, 0, -1, 0.35, -0.65}, {0.65, -0.35, 1, 0, 0.65, 0.35}}}
	IconScale  = Icon{Strokes: [][]float32{{-0.4, 0.4, 0.9, -0.9}, {0.1, -0.9, 0.9, -0.9, 0.9, -0.1}}, Fills: [][]float32{box(-1, 0.2, -0.2, 1)}}
	IconEye    = Icon{Arcs: [][5]float32{{0, 0.85, 1.55, -0.405, -0.095}, {0, -0.85, 1.55, 0.095, 0.405}, {0, 0, 0.2, 0, 1}}}
	IconShut   = Icon{Arcs: [][5]float32{{0, -0.95, 1.55, 0.095, 0.405}}}
	IconRight  = Icon{Strokes: [][]float32{{-0.45, -0.9, 0.45, 0, -0.45, 0.9}}}
	IconTarget = Icon{Arcs: [][5]float32{{0, 0, 0.9, 0, 1}, {0, 0, 0.25, 0, 1}}}
)

// ShapeIcons stand for an ability on the HUD, by the shape of its first delivery.
var ShapeIcons = map[string]Icon{
	"":           IconRemove,
	"self":       {Strokes: [][]float32{{-0.8, 0.1, 0, -0.8, 0.8, 0.1}, {-0.8, 0.9, 0, 0, 0.8, 0.9}}},
	"circle":     {Arcs: [][5]float32{{0, 0, 1, 0, 1}, {0, 0, 0.55, 0, 1}, {0, 0, 0.1, 0, 1}}},
	"arc":        {Strokes: [][]float32{{-0.77, -0.55, 0, 1, 0.77, -0.55}}, Arcs: [][5]float32{{0, 1, 1.75, -0.322, -0.178}}},
	"line":       {Fills: [][]float32{box(-0.2, -1, 0.2, 1)}},
	"nearest":    IconTarget,
	"wave":       {Arcs: [][5]float32{{0, 0.9, 1.6, -0.37, -0.13}, {0, 0.9, 1.05, -0.37, -0.13}, {0, 0.9, 0.5, -0.37, -0.13}}},
	"impacts":    {Arcs: [][5]float32{{-0.45, 0.5, 0.45, 0, 1}}, Strokes: [][]float32{{-0.1, 0.1, 0.9, -0.9}, {-0.55, -0.2, 0, -0.8}, {0.25, 0.6, 0.85, 0.05}}},
	"chain":      {Strokes: [][]float32{{0.5, -1, -0.55, 0.1, 0.5, -0.05, -0.5, 1}}},
	"field":      {Arcs: [][5]float32{{0, 0, 1, 0, 0.5}, {-0.25, 0, 0.75, 0.5, 1}, {0, 0, 0.5, 0, 0.5}, {-0.25, 0, 0.25, 0.5, 1}}},
	"projectile": {Strokes: [][]float32{{0, -0.4, 0, -1}, {0, 0.4, 0, 1}, {-0.4, 0, -1, 0}, {0.4, 0, 1, 0}, {0.3, 0.3, 0.7, 0.7}, {-0.3, 0.3, -0.7, 0.7}, {0.3, -0.3, 0.7, -0.7}, {-0.3, -0.3, -0.7, -0.7}}},
}

func box(left, top, right, bottom float32) []float32 {
	return []float32{left, top, right, top, right, bottom, left, bottom}
}

// Draw draws the icon about a middle, radius to each side.
func (icon Icon) Draw(middle imgui.Vec2, radius float32, color Color) {
	const turn = 6.2831855
	drawList, thickness := imgui.WindowDrawList(), max(Px(1.4), radius/6)
	trace := func(points []float32) {
		for i := 0; i < len(points); i += 2 {
			drawList.PathLineTo(middle.Add(V(points[i], points[i+1]).Mul(radius)))
		}
	}
	for _, polygon := range icon.Fills {
		trace(polygon)
		drawList.PathFillConvex(color)
	}
	for _, line := range icon.Strokes {
		trace(line)
		drawList.PathStrokeV(color, 0, thickness)
	}
	for _, arc := range icon.Arcs {
		drawList.PathArcTo(middle.Add(V(arc[0], arc[1]).Mul(radius)), arc[2]*radius, arc[3]*turn, arc[4]*turn)
		drawList.PathStrokeV(color, 0, thickness)
	}
}
