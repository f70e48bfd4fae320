package crowd

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/rules"
)

// Nearly all of a huge swarm is far from its target, in the open, and heading straight for it. For
// those agents most of a decision is known beforehand, and this file is what is left of plan,
// giveWay and settle. A test holds it to the same bits.

// rush is what that takes of a kind.
type rush struct {
	able           bool    // its only passes that can act then are Approach & Press and Personal Space
	beyond         float32 // metres from the target past which it neither slows nor flanks
	weight, radius float32
	pushWeight     float32
}

func newRush(kind *rules.Kind) rush {
	b := &kind.Behavior
	return rush{
		able:   b.Approach.Enabled && b.PersonalSpace.Enabled && !b.FollowPath.Enabled && kind.Senses == nil,
		beyond: max(b.Approach.StandOff+b.Approach.WaitDistance+standOffEase, flankWithin) + 1,
		weight: b.Approach.Weight, radius: b.PersonalSpace.Radius, pushWeight: b.PersonalSpace.Weight,
	}
}

// rushAll steers the agents of a batch that are rushing, and returns the turns of the rest, in the batch's memory.
func (c *Crowd) rushAll(from int, batch []turn, probes *[steerBatch]spatial.Probe) (rest []turn) {
	var rushing [steerBatch]struct {
		turn
		*rush
	}
	a, count := c.actors, 0
	identities := a.Identity[from:]
	positions, foci := a.Position[from:][:len(identities)], a.Focus[from:][:len(identities)]
	rushes, quarries, followed := c.rushes, c.quarries, int(c.followed.row)-from
	rest = batch[:0]
	for _, t := range batch {
		i := int(t.offset)
		r, target, at := &rushes[identities[i].Kind], &quarries[foci[i].Target], &positions[i]
		x, z := target.Position.X-at.X, target.Position.Z-at.Z
		squared := float32(x*x) + float32(z*z)
		if !r.able || !target.Present || target.Field != nil || squared <= r.beyond*r.beyond || i == followed {
			rest = append(rest, t)
			continue
		}
		p, inverse := &probes[count%steerBatch], 1/geom.Sqrt(squared)
		p.Key, p.At.X, p.At.Y, p.At.Z, p.Radius, p.Coincident = c.grid.Key(int32(from+i)), at.X, at.Y, at.Z, r.radius, spatial.Unfelt
		p.Heading.X, p.Heading.Z = x*inverse, z*inverse
		rushing[count%steerBatch].turn, rushing[count%steerBatch].rush = t, r
		count++
	}
	c.feelAll(probes[:count])
	intents := a.Intent[from:]
	for n := range rushing[:count] {
		agent, p := &rushing[n], &probes[n]
		if p.Coincident != 1 {
			c.feel(p, int32(from+int(agent.offset)), routing.Way{})
		}
		approach := p.Heading.Scale(agent.weight).Scale(1 - heldBy(p.Ahead))
		space := p.Push.Scale(agent.pushWeight * c.tiers.pushGains[agent.tier])
		intent := &intents[agent.offset]
		intent.Desired, intent.Heading = asDesire(approach.Add(space)), p.Heading
	}
	return rest
}

// asDesire limits a sum of passes to top speed, or makes it nothing if it is too little to move for.
func asDesire(sum geom.Vec2) geom.Vec2 {
	squared := sum.Dot(sum)
	// In a crowd neither test can be predicted, so both are written to compile without a branch.
	scale := math.Float32bits(1 / geom.Sqrt(max(squared, 1)))
	if squared < restBelow*restBelow {
		scale = 0
	}
	return sum.Scale(math.Float32frombits(scale)).Add(geom.Vec2{}) // adding nothing turns -0 into 0
}

// NeverRush makes every agent go through all of the steering passes, until the rules next change.
func (c *Crowd) NeverRush() { clear(c.rushes) }
