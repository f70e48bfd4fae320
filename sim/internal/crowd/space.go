package crowd

import (
	"math"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/spatial"
)

const (
	// yieldAt is how far into personal space the neighbours ahead must come, in
	// total and as a share of its radius, to stop an agent's advance. Because the
	// advance fades to nothing, pressure does not add up over the depth of a crowd.
	yieldAt = 0.22
	// pushGain turns overlap into a share of top speed, at weight 1.
	pushGain = 1.3
	// keepRight is how hard an agent steps aside from oncoming ones, once they are brushAt into its personal space.
	keepRight, brushAt = 0.36, 0.018
	// pressOn is how much of the hold of its own stream each unit of oncoming push takes away. The
	// edge of a lane then keeps moving, where it would otherwise stop and let the other lane close on it.
	pressOn = 8
	// waryTicks is how long an agent that has met an oncoming one steers every tick. Two that close on each other would pass between their turns.
	waryTicks = 30
	// crushedAt is the hold from which an agent on a path has run into its own queue between two turns, and is wary too.
	crushedAt = 2.5 * yieldAt
	// pathCreep is the share of its advance that an agent on a path keeps on open ground, short of that, so that a
	// column does not queue at each waypoint. On a level it would pack the queue at a door.
	pathCreep = 0.5
	// widenGain is how much more a sideways push counts for an agent that is slowed on a route. A stream then spreads before it queues.
	widenGain = 14
)

func (c *Crowd) probeOf(row int32, heading geom.Vec2) spatial.Probe {
	return spatial.Probe{At: c.actors.Position[row], Heading: heading, Key: c.grid.Keys()[row], Kind: c.actors.Identity[row].Kind}
}

// giveWay is the Personal Space pass.
func (c *Crowd) giveWay(d *decision, p *spatial.Probe, shoves *shoveQueue) (tookPart bool) {
	if !d.kind.Behavior.PersonalSpace.Enabled {
		return false
	}
	if isJostled(p) {
		c.jostle(d.row, p, c.manyTargets || d.path != (geom.Vec2{}), shoves)
	}
	if d.path != (geom.Vec2{}) && p.Ahead > crushedAt {
		c.makeWary(d.row)
	}
	held, push := heldBy(p.Ahead), p.Push
	if d.path != (geom.Vec2{}) && c.env.Surface == nil && p.Ahead <= crushedAt {
		held = min(held, 1-pathCreep)
	}
	if d.closesOn != nil && c.env.Surface != nil && !d.closesOn.IsWithin(p.At, flankWithin) {
		push = widened(p, held)
	}
	d.space = push.Scale(d.kind.Behavior.PersonalSpace.Weight * c.tiers.pushGains[d.turn.tier])
	d.approach, d.path, d.idle = d.approach.Scale(1-held), d.path.Scale(1-held), d.idle.Scale(1-held)
	d.held = held
	return true
}

// heldBy returns the share of a move that the neighbours in its way take from it.
func heldBy(ahead float32) float32 {
	return math.Float32frombits(min(math.Float32bits(ahead*(1/yieldAt)), oneBits))
}

// widened returns a probe's push with more of its sideways part. One that is held in full gets no more, so that it can come to rest.
func widened(p *spatial.Probe, held float32) geom.Vec2 {
	side := p.Heading.Side()
	return p.Push.Add(side.Scale(widenGain * p.Push.Dot(side) * held * (1 - held)))
}

func isJostled(p *spatial.Probe) bool {
	return p.Coincident || p.Oncoming > 0 || p.Overlap != (geom.Vec2{})
}

// jostle handles what is rare among an agent's neighbours, and folds it into the probe's push and hold.
// With passing, those that it meets head on are going somewhere else.
func (c *Crowd) jostle(row int32, p *spatial.Probe, passing bool, shoves *shoveQueue) {
	if p.Coincident {
		p.Push = p.Push.Add(c.ownDirection(row))
	}
	if passing && p.Oncoming > 0 {
		c.keepLane(row, p)
	} else {
		// They are closing on one place from two sides, and each gives way by half.
		p.Ahead += float32(p.Oncoming * 0.5)
	}
	if p.Overlap != (geom.Vec2{}) {
		shoves.add(row, p.Overlap, c.actors.Motion)
	}
}

// keepLane steps an agent to its right of oncoming ones. All do the same, and so sort themselves into lanes.
func (c *Crowd) keepLane(row int32, p *spatial.Probe) {
	c.makeWary(row)
	p.Push = p.Push.Add(p.Heading.Side().Scale(-keepRight / brushAt * min(p.Oncoming, brushAt)))
	p.Ahead = max(p.Ahead-float32(pressOn*p.Oncoming), 0)
}

// makeWary has an agent steer in every tick for a while, whatever its tier.
func (c *Crowd) makeWary(row int32) {
	footing := &c.actors.Footing[row]
	footing.Waypoint = footing.Waypoint%actors.WaryTick + waryTicks*actors.WaryTick
}

// ownDirection parts agents that stand on one point.
func (c *Crowd) ownDirection(row int32) geom.Vec2 {
	return c.env.Seed.With(c.actors.Identity[row].ID.Number()).With(uint64(c.env.Tick)).Direction()
}
