package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/spatial"
)

const (
	// yieldAt is how far into personal space the neighbours ahead must come, in
	// total and as a share of its radius, to stop an agent's advance. Because the
	// advance fades to nothing, pressure does not add up over the depth of a crowd.
	yieldAt = 0.22
	// pushGain turns overlap into a share of top speed, at weight 1.
	pushGain = 1.3
	// shoveGain turns the depth to which a heavier body overlaps an agent into knockback.
	shoveGain = 3
)

var keepRight, oncomingHold float32 = 2, 1

func (c *Crowd) probeOf(row int32, heading geom.Vec2) spatial.Probe {
	return spatial.Probe{At: c.actors.Position[row], Heading: heading, Key: c.grid.Keys()[row], Kind: c.actors.Identity[row].Kind}
}

// giveWay is the Personal Space pass.
func (c *Crowd) giveWay(row int32, d *decision, p *spatial.Probe, tier uint8) {
	if isJostled(p) {
		c.jostle(row, p)
	}
	d.space = p.Push.Scale(d.behavior.PersonalSpace.Weight * c.tiers.pushGains[tier])
	held := heldBy(p.Ahead)
	d.approach, d.path, d.idle = d.approach.Scale(1-held), d.path.Scale(1-held), d.idle.Scale(1-held)
	if target := d.closesOn; target != nil && held > 0 && target.IsWithin(p.At, flankWithin) {
		d.sidestep = c.sidestep(row, target, d.heading).Scale(held * d.behavior.Approach.Weight)
	}
}

// heldBy returns the share of a move that the neighbours in its way take from it.
func heldBy(ahead float32) float32 { return min(float32(ahead*(1/yieldAt)), 1) }

func isJostled(p *spatial.Probe) bool {
	return p.Coincident || p.Oncoming > 0 || p.Overlap != (geom.Vec2{})
}

// jostle handles what is rare among an agent's neighbours, and folds it into the probe's push and hold.
func (c *Crowd) jostle(row int32, p *spatial.Probe) {
	if p.Coincident {
		p.Push = p.Push.Add(c.ownDirection(row))
	}
	// All who meet head on step to the same hand, and so sort themselves into lanes.
	p.Push = p.Push.Add(p.Heading.Side().Scale(-keepRight * min(p.Oncoming, yieldAt)))
	p.Ahead += float32(oncomingHold * p.Oncoming)
	if depth := p.Overlap.Len(); depth > 0 {
		// Knockback moves even an agent that is slow, stunned or held up. It is topped up, so it cannot pile up.
		m, out := &c.actors.Motion[row], p.Overlap.Scale(1/depth)
		m.Shove = m.Shove.Add(out.Scale(max(float32(shoveGain*depth)-m.Shove.Dot(out), 0)))
	}
}

// ownDirection parts agents that stand on one point.
func (c *Crowd) ownDirection(row int32) geom.Vec2 {
	return c.env.Seed.With(c.actors.Identity[row].ID.Number()).With(uint64(c.env.Tick)).Direction()
}
