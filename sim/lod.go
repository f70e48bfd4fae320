package sim

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// tiers is the settings for level of detail, in the form that is cheapest to test.
type tiers struct {
	full, reduced float32 // squared distances
	pushGains     [view.Tiers]float32
	// A number n is a multiple of an interval when n*magic, in 64 bits, is at most magic-1.
	magic [view.Tiers]uint64
}

func (w *World) deriveTiers() {
	lod, t := &w.rules.Settings.LOD, &w.tiers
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

// tierOf goes by an agent's distance to its target, or with none, to the nearest.
func (w *World) tierOf(row int32) int {
	at, target := w.actors.position[row], &w.quarries[w.actors.focus[row].target]
	if !target.present {
		_, squared := w.nearestActive(at)
		return w.tiers.at(squared)
	}
	return w.tiers.at(target.squaredTo(at))
}

// turn is an agent that steers in this tick.
type turn struct {
	offset uint16 // of its row in its chunk
	tier   uint8
}

// turnsIn lists the agents of a chunk that steer in this tick. Their ids stagger them evenly.
func (w *World) turnsIn(chunk int, turns *[chunkRows]turn) []turn {
	from, to := w.chunk(chunk)
	identities := w.actors.identity[from:to]
	if w.sleepTicks() == neverSleeps && w.isAllCheap(chunk) {
		return w.tiers.dueAmong(identities, view.TierCheap, uint32(w.tick), turns)
	}
	positions, foci := w.actors.position[from:to][:len(identities)], w.actors.focus[from:to][:len(identities)]
	count, tick, asleep, quarries, tiers := uint(0), uint32(w.tick), w.sleepTicks(), w.quarries, &w.tiers
	for i := range identities {
		who := &identities[i]
		if who.role != roleAgent || asleep != neverSleeps && w.dozes(int32(from+i), asleep) {
			continue
		}
		var tier int
		if target := &quarries[foci[i].target]; target.present {
			tier = tiers.at(target.squaredTo(positions[i]))
		} else {
			tier = w.tierOf(int32(from + i))
		}
		turns[count%chunkRows] = turn{uint16(i), uint8(tier)}
		count += due(who.id.index+tick, tiers.magic[tier])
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
func (t *tiers) dueAmong(identities []identity, tier uint8, tick uint32, turns *[chunkRows]turn) []turn {
	count, magic := uint(0), t.magic[tier]
	for i := range identities {
		if who := &identities[i]; who.role == roleAgent {
			turns[count%chunkRows] = turn{uint16(i), tier}
			count += due(who.id.index+tick, magic)
		}
	}
	return turns[:count]
}

// isAllCheap reports whether a chunk's bounding box is in the Cheap tier of every target.
func (w *World) isAllCheap(chunk int) bool {
	b := &w.grid.boxes[chunk]
	for i := range w.quarries {
		q := &w.quarries[i]
		nearest := geom.Vec3{X: geom.Clamp(q.position.X, b.low.X, b.high.X), Z: geom.Clamp(q.position.Z, b.low.Z, b.high.Z)}
		if q.present && q.squaredTo(nearest) <= w.tiers.reduced {
			return false
		}
	}
	return len(w.active) > 0
}
