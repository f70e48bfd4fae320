package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/nav"
)

func (c *Crowd) probeOf(row int32, radius float32, heading geom.Vec2) spatial.Probe {
	return spatial.Probe{Key: c.grid.Key(row), At: c.actors.Position[row], Radius: radius, Heading: heading, Coincident: spatial.Unfelt}
}

// feelAll answers most probes at once, where the processor can. Each must go through feel afterwards.
func (c *Crowd) feelAll(probes []spatial.Probe) {
	if c.env.Vector {
		c.grid.SumAll(probes)
	}
}

// feel completes the answer to a probe. On a route, only those with right of way count as ahead.
func (c *Crowd) feel(p *spatial.Probe, row int32, way routing.Way) {
	if p.Coincident == spatial.Unfelt || way != (routing.Way{}) && p.Ahead > 0 {
		if way == (routing.Way{}) {
			c.grid.Sum(p, nil)
		} else {
			c.grid.Sum(p, func(other int32) bool { return c.hasRightOfWay(way, other, row) })
		}
	}
	if p.Coincident > 1 {
		p.Push = p.Push.Add(c.ownDirection(row))
	}
}

// hasRightOfWay reports whether one actor is further along the route than
// another. Were both to give way, they would stand in an arch across a door.
func (c *Crowd) hasRightOfWay(way routing.Way, row, over int32) bool {
	a, cell := c.actors, c.actors.Footing[row].Cell
	if cell == nav.NoCell {
		return true
	}
	first, second := way.Cost(cell), way.Cost(a.Footing[over].Cell)
	return first < second || first == second && a.Identity[row].ID.Index < a.Identity[over].ID.Index
}
