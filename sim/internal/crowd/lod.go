package crowd

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/view"
)

// tiers is the settings for level of detail, in the form that is cheapest to test.
type tiers struct {
	full, reduced float32 // squared distances
	pushGains     [view.Tiers]float32
	// A number n is a multiple of an interval when n*magic, in 64 bits, is at most magic-1.
	magic [view.Tiers]uint64
}

func (c *Crowd) deriveTiers() {
	lod, t := &c.env.Rules.Settings.LOD, &c.tiers
	t.full, t.reduced = math.MaxFloat32, math.MaxFloat32
	if lod.Enabled {
		reduced := max(lod.ReducedDistance, lod.FullDistance)
		t.full, t.reduced = lod.FullDistance*lod.FullDistance, reduced*reduced
	}
	for tier, interval := range [view.Tiers]int{1, lod.ReducedInterval, lod.CheapInterval} {
		// A push that stands for longer must be gentler, or it overshoots.
		t.pushGains[tier] = pushGain * 3 / float32(2+interval)
		t.magic[tier] = math.MaxUint64/uint64(interval) + 1
	}
}

func (t *tiers) at(squared float32) int {
	switch {
	case squared > t.reduced:
		return view.TierCheap
	case squared > t.full:
		return view.TierReduced
	}
	return view.TierFull
}

// TierOf goes by an agent's distance to its target, or with none, to the nearest.
func (c *Crowd) TierOf(row int32) int {
	if c.streamsMeet && c.actors.Footing[row].Waypoint >= actors.WaryTick {
		return view.TierFull
	}
	at := c.actors.Position[row]
	target := &c.targets.ByRef[c.actors.Focus[row].Target]
	if !target.Present {
		_, squared := c.targets.NearestActive(at)
		return c.tiers.at(squared)
	}
	return c.tiers.at(target.SquaredTo(at))
}

// turn is an agent that steers in this tick.
type turn struct {
	offset uint16 // of its row in its chunk
	tier   uint16
}

// turnsIn lists the agents of a chunk that steer in this tick. Their ids stagger them evenly.
func (c *Crowd) turnsIn(chunk int, turns *[table.ChunkRows]turn) []turn {
	from, to := c.actors.Chunk(chunk)
	identities := c.actors.Identity[from:to]
	switch awake := c.SleepTicks() == neverSleeps; {
	case awake && !c.env.Rules.Settings.LOD.Enabled:
		return c.dueAmong(identities, view.TierFull, turns)
	case awake && !c.streamsMeet && c.isAllCheap(chunk):
		return c.dueAmong(identities, view.TierCheap, turns)
	}
	positions := c.actors.Position[from:to][:len(identities)]
	foci := c.actors.Focus[from:to][:len(identities)]
	count := uint(0)
	tick := uint32(c.env.Tick)
	asleep := c.SleepTicks()
	snapshots := c.snapshots
	tiers := &c.tiers
	for i := range identities {
		who := &identities[i]
		if who.Role != actors.Agent || asleep != neverSleeps && c.updateDormancy(int32(from+i), asleep) {
			continue
		}
		var tier int
		if c.streamsMeet && c.actors.Footing[from+i].Waypoint >= actors.WaryTick {
			c.actors.Footing[from+i].Waypoint -= actors.WaryTick
			tier = view.TierFull
		} else if target := &snapshots[foci[i].Target]; target.Present {
			tier = tiers.at(target.SquaredTo(positions[i]))
		} else {
			tier = c.TierOf(int32(from + i))
		}
		turns[count%table.ChunkRows] = turn{uint16(i), uint16(tier)}
		count += due(who.ID.Index+tick, tiers.magic[tier])
	}
	return turns[:count]
}

// due returns 1 if a number is a multiple of magic's interval. That cannot be predicted, so it is counted and not branched on.
func due(n uint32, magic uint64) uint {
	if uint64(n)*magic <= magic-1 {
		return 1
	}
	return 0
}

// dueAmong is turnsIn for actors that are all in one tier.
func (c *Crowd) dueAmong(identities []actors.Identity, tier uint16, turns *[table.ChunkRows]turn) []turn {
	count, tick, magic := uint(0), uint32(c.env.Tick), c.tiers.magic[tier]
	if c.env.Vector {
		return turns[:dueKernel(identities, turn{tier: tier}, tick, magic, turns)]
	}
	for i := range identities {
		if who := &identities[i]; who.Role == actors.Agent {
			turns[count%table.ChunkRows] = turn{uint16(i), tier}
			count += due(who.ID.Index+tick, magic)
		}
	}
	return turns[:count]
}

// isAllCheap reports whether a chunk's bounding box is in the Cheap tier of every target.
func (c *Crowd) isAllCheap(chunk int) bool {
	low, high := c.grid.Bounds(chunk)
	for i := range c.targets.ByRef {
		q := &c.snapshots[i]
		nearest := geom.Vec3{X: geom.Clamp(q.Position.X, low.X, high.X), Z: geom.Clamp(q.Position.Z, low.Z, high.Z)}
		if q.Present && q.SquaredTo(nearest) <= c.tiers.reduced {
			return false
		}
	}
	return len(c.targets.Active) > 0
}
