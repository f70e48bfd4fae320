package sim

import (
	"math"

	"swarmlab/sim/geom"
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
func (w *World) rushAll(from int, batch []turn, probes *[steerBatch]probe) (rest []turn) {
	var rushing [steerBatch]struct {
		turn
		*rush
	}
	a, count := &w.actors, 0
	identities := a.identity[from:]
	positions, foci, keys := a.position[from:][:len(identities)], a.focus[from:][:len(identities)], w.grid.keys[from:][:len(identities)]
	rushes, quarries, followed := w.rushes, w.quarries, int(w.followed.row)-from
	rest = batch[:0]
	for _, t := range batch {
		i := int(t.offset)
		r, target, at := &rushes[identities[i].kind], &quarries[foci[i].target], &positions[i]
		x, z := target.position.X-at.X, target.position.Z-at.Z
		squared := float32(x*x) + float32(z*z)
		if !r.able || !target.present || target.field != nil || squared <= r.beyond*r.beyond || i == followed {
			rest = append(rest, t)
			continue
		}
		p, inverse := &probes[count%steerBatch], 1/geom.Sqrt(squared)
		p.key, p.at.X, p.at.Y, p.at.Z, p.radius, p.coincident = keys[i], at.X, at.Y, at.Z, r.radius, unfelt
		p.heading.X, p.heading.Z = x*inverse, z*inverse
		rushing[count%steerBatch].turn, rushing[count%steerBatch].rush = t, r
		count++
	}
	w.feelAll(probes[:count])
	intents := a.intent[from:]
	for n := range rushing[:count] {
		agent, p := &rushing[n], &probes[n]
		if p.coincident != 1 {
			w.feel(p, int32(from+int(agent.offset)), route{})
		}
		approach := p.heading.Scale(agent.weight).Scale(1 - heldBy(p.ahead))
		space := p.push.Scale(agent.pushWeight * w.tiers.pushGains[agent.tier])
		intent := &intents[agent.offset]
		intent.desired, intent.heading = asDesire(approach.Add(space)), p.heading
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
