package cli

import (
	"context"
	"fmt"
	"math"
	"time"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

type route struct{ from, to geom.Vec3 }

type routeResult struct {
	Reachable bool     `json:"reachable"`
	Cost      *float32 `json:"cost"`   // nil if it is not reachable
	Length    *float32 `json:"length"` // planar metres; nil likewise
	FieldMS   float64  `json:"field_ms"`

	points []geom.Vec3
}

func (r routeResult) String() string {
	if !r.Reachable {
		return fmt.Sprintf("reachable false, field_ms %.1f", r.FieldMS)
	}
	return fmt.Sprintf("reachable true, cost %.3f, length %.3f, field_ms %.1f", *r.Cost, *r.Length, r.FieldMS)
}

func (p *program) measureRoutes(ctx context.Context, surface *nav.Map, routes []route) ([]routeResult, error) {
	solving := p.startProgress("Solving routes")
	defer solving.clear()
	results := make([]routeResult, len(routes))
	var field nav.Field
	for i := 0; i < len(routes) && ctx.Err() == nil; i++ {
		results[i] = measureRoute(surface, &field, routes[i])
		solving.show(float32(i+1) / float32(len(routes)))
	}
	return results, ctx.Err()
}

func measureRoute(surface *nav.Map, field *nav.Field, r route) routeResult {
	goal := floorAt(surface, r.to)
	began := time.Now()
	field.Solve(surface, goal)
	result := routeResult{FieldMS: milliseconds(time.Since(began))}
	start, at := surface.Move(floorAt(surface, r.from), r.from, geom.Vec2{})
	result.points, result.Reachable = field.Trace(nil, at)
	if !result.Reachable {
		return result
	}
	var length float64
	for i := 1; i < len(result.points); i++ {
		leg := result.points[i].Sub(result.points[i-1])
		length += math.Hypot(float64(leg.X), float64(leg.Z))
	}
	result.Cost = new(field.Cost(start))
	result.Length = new(float32(length))
	return result
}

// floorAt returns the floor that a point stands on. If the floor in its column is
// missing or on another storey, it returns the nearest cell.
func floorAt(surface *nav.Map, point geom.Vec3) nav.Cell {
	cell := surface.Locate(point)
	if own := surface.Base().Locate(point); surface.Covered(own) {
		cell = surface.Fit(own) // the nearest floor may be through a wall
	}
	if cell == nav.NoCell || geom.Abs(surface.Center(cell).Y-point.Y) > surface.Settings().MaxStepHeight {
		return surface.Nearest(point)
	}
	return cell
}
