//go:build cgo

// Package debugdraw gathers the lines and fills that panels draw in the world, and draws labels and legends over the viewport.
package debugdraw

import (
	"swarmlab/panels/widget"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// List is the shapes of one frame. Each is added in the current Color.
type List struct {
	Lines []render.Line
	Fills []render.Fill
	Color widget.Color
}

// lift keeps shapes that lie on the floor from flickering with it.
var lift = geom.Vec3{Y: 0.06}

// Path joins some points.
func (l *List) Path(points ...geom.Vec3) {
	color := widget.ToView(l.Color)
	for i := 1; i < len(points); i++ {
		l.Lines = append(l.Lines, render.Line{From: points[i-1].Add(lift), To: points[i].Add(lift), Color: color, OnTop: true})
	}
}

// Triangle fills a triangle, with an opacity for each corner.
func (l *List) Triangle(a, b, c geom.Vec3, opacity [3]float32) {
	corners := [3]geom.Vec3{a.Add(lift), b.Add(lift), c.Add(lift)}
	l.Fills = append(l.Fills, render.Fill{Corners: corners, Opacity: opacity, Color: widget.ToView(l.Color)})
}

// Arc draws some degrees of a circle, centred on a direction, and returns its ends.
func (l *List) Arc(center geom.Vec3, radius float32, direction geom.Vec2, degrees float32) (first, last geom.Vec3) {
	return l.ellipticalArc(center, geom.Vec2{X: radius, Z: radius}, direction, degrees)
}

func (l *List) ellipticalArc(center geom.Vec3, radii, direction geom.Vec2, degrees float32) (first, last geom.Vec3) {
	steps := max(int(degrees/6), 2)
	points := make([]geom.Vec3, steps+1)
	for i := range points {
		unit := direction.Turn(geom.Heading(degrees * (float32(i)/float32(steps) - 0.5)))
		points[i] = center.Add(geom.Vec3{X: unit.X * radii.X, Z: unit.Z * radii.Z})
	}
	l.Path(points...)
	return points[0], points[steps]
}

// Ellipse draws a level ellipse.
func (l *List) Ellipse(center geom.Vec3, radii geom.Vec2) {
	l.ellipticalArc(center, radii, geom.Vec2{Z: 1}, 360)
}

// Circle draws a level circle.
func (l *List) Circle(center geom.Vec3, radius float32) {
	l.Ellipse(center, geom.Vec2{X: radius, Z: radius})
}

// Polygon is a circle of at most 12 sides, for shapes that every agent has.
func (l *List) Polygon(center geom.Vec3, radius float32, sides int) {
	var corners [13]geom.Vec3
	for i := range sides + 1 {
		corners[i] = center.Add(geom.Heading(360 * float32(i) / float32(sides)).Scale(radius).At(0))
	}
	l.Path(corners[:sides+1]...)
}

// Box draws the edges of an axis-aligned box.
func (l *List) Box(low, high geom.Vec3) {
	corners := []geom.Vec2{low.Flat(), {X: high.X, Z: low.Z}, high.Flat(), {X: low.X, Z: high.Z}}
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		l.Path(next.At(low.Y), corner.At(low.Y), corner.At(high.Y), next.At(high.Y))
	}
}

// Arrow draws a level arrow with one barb.
func (l *List) Arrow(from geom.Vec3, by geom.Vec2) {
	tip := from.Add(by.At(0))
	back := by.Limit(0.8).Scale(-0.3)
	l.Path(from, tip, tip.Add(back.Add(back.Side().Scale(0.6)).At(0)))
}

// Reaches outlines the areas that an ability covers.
func (l *List) Reaches(reaches []view.Reach) {
	for _, r := range reaches {
		if r.Width > 0 {
			side := r.Direction.Side().Scale(r.Width / 2).At(0)
			end := r.At.Add(r.Direction.Scale(r.Radius).At(0))
			l.Path(r.At.Add(side), end.Add(side), end.Sub(side), r.At.Sub(side), r.At.Add(side))
			continue
		}
		first, last := l.Arc(r.At, r.Radius, r.Direction, r.Angle)
		if r.Angle < 360 {
			l.Path(first, r.At, last)
		}
	}
}
