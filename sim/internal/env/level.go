package env

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Chest is how far above the floor deliveries and lines of sight run.
var Chest = geom.Vec3{Y: 1}

// IsClear reports whether nothing stands between two actors' places. Without a map nothing does.
func (e *Env) IsClear(from, to geom.Vec3) bool {
	return e.Surface == nil || e.Surface.Clear(from.Add(Chest), to.Add(Chest)) == 1
}

// Ground returns the walkable place nearest to a point, or without a map the point itself.
func (e *Env) Ground(p geom.Vec3) (nav.Cell, geom.Vec3) {
	if e.Surface == nil {
		return nav.NoCell, p
	}
	return e.Surface.Ground(p)
}

// WalksStraight reports whether no wall or storey lies between two points.
func (e *Env) WalksStraight(cell nav.Cell, from, to geom.Vec3) bool {
	_, end := e.Surface.Move(cell, from, to.Flat().Sub(from.Flat()))
	return end.Flat().Sub(to.Flat()).Len() <= e.Surface.CellSize() && geom.Abs(end.Y-to.Y) < actors.Storey
}

// FitsStraight reports whether an agent of some kind can walk straight until it touches a point, without sliding along a wall.
func (e *Env) FitsStraight(kind *rules.Kind, cell nav.Cell, from, to geom.Vec3) bool {
	surface, way := e.Terrain.Of(kind.Index), to.Flat().Sub(from.Flat())
	if surface != e.Surface {
		if !e.WalksStraight(cell, from, to) {
			return false
		}
		way = way.Sub(way.Limit(kind.Body.Radius))
	}
	_, end := surface.Move(cell, from, way)
	return end.Flat().Sub(from.Flat().Add(way)).Len() <= surface.CellSize()/8 && geom.Abs(end.Y-to.Y) < actors.Storey+kind.Body.Radius
}
