package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/timing"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Nearly all of a huge swarm is far from its target, and heading for it. For those agents most of a decision
// is known beforehand, and this file is what is left of steerFully. A test holds it to the same bits.

// fastKind is what the fast path needs to know of a kind.
type fastKind struct {
	beyond             float32 // the squared distance from the target past which it takes the fast path
	weight, pushWeight float32
	class              uint16
}

// never is beyond any squared distance.
const never = 3e38

func (c *Crowd) newFastKind(kind *rules.Kind) fastKind {
	b := &kind.Behavior
	if !b.Approach.Enabled || !b.PersonalSpace.Enabled || b.FollowPath.Enabled || kind.Senses != nil {
		return fastKind{beyond: never}
	}
	// From here on it neither slows nor flanks.
	beyond := max(b.Approach.StandOff+b.Approach.WaitDistance+directWithin, flankWithin) + 1
	return fastKind{beyond * beyond, b.Approach.Weight, b.PersonalSpace.Weight, c.env.Terrain.ClassOf[kind.Index]}
}

// DisableFastPath makes every agent go through all of the steering passes, until the rules next change.
func (c *Crowd) DisableFastPath() {
	for i := range c.fastKinds {
		c.fastKinds[i].beyond = never
	}
}

// batch is the memory in which some agents of a chunk steer together.
type batch struct {
	probes [spatial.Batch]spatial.Probe
	turns  [spatial.Batch]turn // of the probes
	scales [spatial.Batch]float32
	watch  timing.Watch
}

// aimFar fills a probe for each agent that can take the fast path. It returns how many, and the turns of the rest, in the memory of turns.
func (c *Crowd) aimFar(from int, turns []turn, b *batch) (count int, rest []turn) {
	a := c.actors
	identities := a.Identity[from:]
	positions, foci, keys := a.Position[from:][:len(identities)], a.Focus[from:][:len(identities)], c.grid.Keys()[from:][:len(identities)]
	kinds, snapshots, followed, routed := c.fastKinds, c.snapshots, int(c.followed.row)-from, c.env.Surface != nil
	var headings [spatial.Batch]nav.Heading
	if routed {
		c.readHeadings(from, turns, &headings)
	}
	rest = turns[:0]
	for n, t := range turns {
		i := int(t.offset)
		index, target, at := identities[i].Kind, &snapshots[foci[i].Target], &positions[i]
		x, z := target.Position.X-at.X, target.Position.Z-at.Z
		squared, p := float32(x*x)+float32(z*z), &b.probes[count%spatial.Batch]
		if squared <= kinds[index].beyond || !target.Present || i == followed {
			rest = append(rest, t)
			continue
		}
		if routed {
			heading := headings[n%spatial.Batch]
			if heading <= nav.Arrived {
				rest = append(rest, t)
				continue
			}
			p.Heading = heading.Vector()
		} else {
			p.Heading.X, p.Heading.Z, b.scales[count%spatial.Batch] = x, z, squared
		}
		p.At.X, p.At.Y, p.At.Z, p.Key, p.Kind = at.X, at.Y, at.Z, keys[i], index
		b.turns[count%spatial.Batch] = t
		count++
	}
	if !routed {
		c.inverseRoots(&b.scales, count)
		for n := range b.probes[:count] {
			p, inverse := &b.probes[n], b.scales[n]
			p.Heading.X, p.Heading.Z = p.Heading.X*inverse, p.Heading.Z*inverse
		}
	}
	return count, rest
}

// readHeadings looks up the way to each agent's target. In a loop of their own, the waits for memory overlap.
func (c *Crowd) readHeadings(from int, turns []turn, headings *[spatial.Batch]nav.Heading) {
	identities := c.actors.Identity[from:]
	foci, footings := c.actors.Focus[from:][:len(identities)], c.actors.Footing[from:][:len(identities)]
	var guide routing.Guide
	kind, target := rules.HeroKind, actors.TargetRef(0)
	for n, t := range turns {
		i := int(t.offset)
		if identities[i].Kind != kind || foci[i].Target != target {
			kind, target = identities[i].Kind, foci[i].Target
			guide = c.snapshots[target].guides[c.fastKinds[kind].class]
		}
		if guide.Leads() {
			headings[n%spatial.Batch] = guide.At(footings[i].Cell)
		}
	}
}

// settleFar turns the answered probes of the fast path into intents.
func (c *Crowd) settleFar(from, count int, b *batch) {
	intents, kinds, routed := c.actors.Intent[from:], c.fastKinds, c.env.Surface != nil
	probes := b.probes[:count]
	for n := range probes {
		if p := &probes[n]; isJostled(p) {
			c.jostle(int32(from+int(b.turns[n].offset)), p, c.manyTargets)
		}
	}
	for n := range probes {
		p, t := &probes[n], b.turns[n%spatial.Batch]
		kind := &kinds[p.Kind]
		held, push := heldBy(p.Ahead), p.Push
		if routed {
			push = widened(p, held)
		}
		approach, space := p.Heading.Scale(kind.weight).Scale(1-held), push.Scale(kind.pushWeight*c.tiers.pushGains[t.tier])
		p.Push = approach.Add(space)
		b.scales[n%spatial.Batch] = atLeastOne(p.Push.Dot(p.Push))
	}
	c.inverseRoots(&b.scales, count)
	for n := range probes {
		p, intent := &probes[n], &intents[b.turns[n%spatial.Batch].offset]
		intent.Desired, intent.Heading = limited(p.Push, b.scales[n%spatial.Batch]), p.Heading
	}
}

// inverseRoots replaces each of the first numbers of a batch with one over its square root.
func (c *Crowd) inverseRoots(numbers *[spatial.Batch]float32, count int) {
	if c.env.Vector {
		inverseRootsKernel(numbers, count)
		return
	}
	for i, n := range numbers[:count] {
		numbers[i] = 1 / geom.Sqrt(n)
	}
}
