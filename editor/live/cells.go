package live

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/view"
)

// Limits on the gizmos. Past the first, which counts one storey, one mark stands for several cells.
const maxMarks, maxDrops = 64_000, 4000

// The ways to show a map's cells.
const (
	ViewCells   = "cells"
	ViewHeat    = "cost_heat_map"
	ViewIslands = "islands"
	ViewDrops   = "one_way_links"
)

// CellWatch asks for the map's gizmos.
type CellWatch struct {
	View      string
	Target    string // whose field is shown; empty for the first that is active
	Archetype string // as which the level is shown; empty for any that the bake allows for
	Congested bool   // the field is the one that agents follow, and not the empty level's
	Around    geom.Vec3
	Radius    float32 // metres; 0 for no cells

	Tracing   bool
	TraceFrom geom.Vec3
}

// Cells is the gizmos round a point. It never changes.
type Cells struct {
	Marks  []view.CellMark
	Drops  [][2]geom.Vec3
	Size   float32 // a mark's side, in metres
	Stride int     // the cells along that side

	MaxCost, Contour float32 // of a heat map: its hottest value, and the cost between two lines
}

// cellCache rebuilds the gizmos and the route only when the map, the field or the request changes.
type cellCache struct {
	surface *nav.Map
	version int // of the field
	watch   CellWatch
	cells   *Cells
	route   []geom.Vec3
}

func (c *cellCache) fill(u *Update, l *loop) {
	watch := l.watch.Cells
	route := l.world.Route(watch.Target, watch.Archetype)
	if !watch.Congested {
		route = route.Empty()
	}
	var field *nav.Field
	if watch.Radius > 0 || watch.Tracing {
		field = l.field.of(route, l)
	}
	old := *c
	surface := route.Surface
	c.surface = surface
	c.version = l.field.version
	c.watch = watch
	otherField := surface != old.surface || c.version != old.version
	if otherField || watch.View != old.watch.View || watch.Around != old.watch.Around || watch.Radius != old.watch.Radius {
		c.cells = nil
		if surface != nil && watch.Radius > 0 {
			c.cells = markCells(surface, field, watch)
		}
	}
	if otherField || watch != old.watch {
		c.route = nil
		if field != nil && watch.Tracing {
			c.route, _ = field.Trace(nil, watch.TraceFrom)
		}
	}
	u.Surface = surface
	u.Goal = route.Goal()
	u.Cells = c.cells
	u.Route = c.route
}

// markCells builds the gizmos. field may be nil.
func markCells(surface *nav.Map, field *nav.Field, watch CellWatch) *Cells {
	low, high := surface.Bounds()
	area := min(math.Pi*watch.Radius*watch.Radius, (high.X-low.X)*(high.Z-low.Z))
	stride := int(geom.Sqrt(area/maxMarks)/surface.CellSize()) + 1
	cells := &Cells{Size: surface.CellSize() * float32(stride), Stride: stride}
	cells.Marks = make([]view.CellMark, 0, int(area/(cells.Size*cells.Size)))
	var costs []float32
	surface.VisitSparse(watch.Around, watch.Radius, stride, func(cell nav.Cell, at geom.Vec3) {
		mark := view.CellMark{Center: at}
		cost := float32(-1)
		switch {
		case cell == nav.NoCell:
			mark.State = view.CellBlocked
		case watch.View == ViewIslands:
			mark.State = view.CellTinted
			mark.Tint = islandTint(surface.Island(cell))
		case field == nil:
		case !field.Reachable(cell):
			mark.State = view.CellCutOff
		case watch.View != ViewDrops:
			mark.Direction = field.Direction(cell, at.Flat())
			cost = field.Cost(cell)
		}
		cells.Marks = append(cells.Marks, mark)
		if watch.View == ViewHeat {
			costs = append(costs, cost)
			cells.MaxCost = max(cells.MaxCost, cost)
		}
	})
	cells.paintHeat(costs)
	if watch.View == ViewDrops {
		surface.VisitDrops(watch.Around, watch.Radius, func(from, to geom.Vec3) {
			if len(cells.Drops) < maxDrops {
				cells.Drops = append(cells.Drops, [2]geom.Vec3{from, to})
			}
		})
	}
	return cells
}

// paintHeat tints each mark that has a cost, and darkens those on a contour.
func (c *Cells) paintHeat(costs []float32) {
	c.Contour = 1
	for i := 0; c.Contour < max(c.MaxCost/14, 6*c.Size); i++ {
		c.Contour *= [...]float32{2, 2.5, 2}[i%3]
	}
	for i, cost := range costs {
		if cost < 0 {
			continue
		}
		color := Heat(cost / max(c.MaxCost, 1e-3))
		if cost > c.Size && float32(math.Mod(float64(cost), float64(c.Contour))) < c.Size {
			color = view.Color{R: color.R * 0.35, G: color.G * 0.35, B: color.B * 0.35}
		}
		c.Marks[i].State = view.CellTinted
		c.Marks[i].Tint = tint(color)
	}
}

// heatRamp darkens as it goes, so that it reads without telling hues apart.
var heatRamp = [...]view.Color{
	{R: 1, G: 0.95, B: 0.55},
	{R: 1, G: 0.62, B: 0.25},
	{R: 0.85, G: 0.28, B: 0.35},
	{R: 0.48, G: 0.16, B: 0.55},
	{R: 0.14, G: 0.14, B: 0.45},
}

// Heat returns the heat map's colour, from 0 at the goal to 1 at the highest cost.
func Heat(share float32) view.Color {
	place := geom.Clamp(share, 0, 0.999) * float32(len(heatRamp)-1)
	a := heatRamp[int(place)]
	b := heatRamp[int(place)+1]
	t := place - float32(int(place))
	return view.Color{R: geom.Lerp(a.R, b.R, t), G: geom.Lerp(a.G, b.G, t), B: geom.Lerp(a.B, b.B, t)}
}

// islandTint steps round the hues by the golden angle, so that neighbouring numbers differ most.
func islandTint(island int) [3]uint8 {
	channel := func(offset float32) float32 { return 0.6 + 0.38*geom.Heading(float32(island%360)*137.5+offset).Z }
	return tint(view.Color{R: channel(140), G: channel(20), B: channel(260)})
}

func tint(c view.Color) [3]uint8 {
	return [3]uint8{uint8(c.R * 255), uint8(c.G * 255), uint8(c.B * 255)}
}
