package sim

import (
	"math"

	"swarmlab/sim/view"
)

// tiers is the settings for level of detail, in the form that is cheapest to test.
type tiers struct {
	full, reduced float32 // squared distances
	intervals     [view.Tiers]uint32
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
	t.intervals = [view.Tiers]uint32{1, uint32(lod.ReducedInterval), uint32(lod.CheapInterval)}
	for tier, interval := range t.intervals {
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
	positions, foci := w.actors.position[from:to][:len(identities)], w.actors.focus[from:to][:len(identities)]
	count, tick, asleep, quarries, tiers := 0, uint32(w.tick), w.sleepTicks(), w.quarries, &w.tiers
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
		// Whose turn it is cannot be predicted, so this is written to compile without a branch.
		turns[count%chunkRows] = turn{uint16(i), uint8(tier)}
		due, magic := 0, tiers.magic[tier]
		if uint64(who.id.index+tick)*magic <= magic-1 {
			due = 1
		}
		count += due
	}
	return turns[:count]
}
