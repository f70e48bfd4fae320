package sim

import (
	"encoding/binary"
	"math"

	"github.com/cespare/xxhash/v2"

	"swarmlab/sim/geom"
)

// Hash sums up the simulated state. Definitions count by name and not by index,
// so a project gives the same hash after it is saved and opened again.
func (w *World) Hash() uint64 {
	h := hasher{digest: xxhash.New()}
	h.ints(w.tick, w.totals.Hits, w.totals.Kills)
	for _, g := range w.goals {
		h.ints(int(g.current), int(g.next))
	}
	for _, spot := range w.spotGoals {
		h.ints(int(spot.cell))
	}
	for _, emitter := range w.rules.Emitters.Sorted {
		h.ints(int(w.emitters[emitter.Index].soundedAt))
	}
	h.floats(float32(w.totals.DamageDealt), float32(w.totals.DamageTaken), w.player.move.X, w.player.move.Z)
	h.point(w.player.aim)
	for _, key := range w.player.held {
		h.text(w.rules.Abilities.At(key.ability).Name)
	}
	for _, spawner := range w.rules.Spawners.Sorted {
		s := &w.population.spawners[spawner.Index]
		h.ints(s.alive, s.spawned, s.away, s.returning, int(s.draws))
	}
	for row := range int32(w.actors.len) {
		w.hashActor(&h, row)
	}
	for _, v := range w.waves {
		h.point(v.origin)
		h.floats(v.front, v.direction.X, v.direction.Z, float32(len(w.victims.items[v.victims])))
	}
	for _, blast := range w.impacts {
		h.point(blast.at)
		h.ints(int(blast.landAt))
	}
	for _, f := range w.projectiles.flights {
		h.point(f.position)
		h.floats(f.direction.X, f.direction.Z, f.left)
	}
	h.flush()
	// These columns have no padding and hold no indexes.
	a := &w.actors
	for _, column := range [][]byte{asBytes(a.position), asBytes(a.motion), asBytes(a.intent), asBytes(a.footing), asBytes(a.vitals)} {
		h.write(column)
	}
	return h.digest.Sum64()
}

func (w *World) hashActor(h *hasher, row int32) {
	s := &w.actors.status[row]
	h.ints(int(w.actors.identity[row].id.public()), int(s.tags))
	h.text(w.kindOf(row).Name)
	h.text(w.targetName(w.actors.focus[row].target))
	h.ints(int(w.actors.focus[row].idleTicks))
	if w.hears(row) {
		m := &w.actors.mind[row]
		h.floats(m.awareness, m.decoyStrength)
		h.point(m.spot.at)
		h.point(m.decoy.at)
		h.ints(int(m.state), int(m.field), int(m.calledAt))
	}
	for index := s.timers; index != 0; index = w.timers.items[index].older {
		t := &w.timers.items[index]
		if t.cooldown {
			h.text(w.rules.Abilities.At(t.definition).Name)
		} else {
			h.text(w.rules.Effects.At(t.definition).Name)
		}
		h.ints(int(t.appliedAt), int(t.tickedAt), int(t.stacks), int(t.level))
		h.floats(t.caller, t.captured[0], t.captured[1])
	}
	for index := s.casts; index != 0; index = w.casts.items[index].older {
		c := &w.casts.items[index]
		h.text(w.rules.Abilities.At(c.ability).Name)
		h.ints(int(c.startedAt), int(c.level), int(c.player.Time()))
	}
	if len(h.pending) > 1<<16 {
		h.flush()
	}
}

// hasher gathers small values into large writes.
type hasher struct {
	digest  *xxhash.Digest
	pending []byte
}

func (h *hasher) ints(values ...int) {
	for _, v := range values {
		h.pending = binary.LittleEndian.AppendUint64(h.pending, uint64(v))
	}
}

func (h *hasher) floats(values ...float32) {
	for _, v := range values {
		h.pending = binary.LittleEndian.AppendUint32(h.pending, math.Float32bits(v))
	}
}

func (h *hasher) point(p geom.Vec3) { h.floats(p.X, p.Y, p.Z) }
func (h *hasher) text(s string)     { h.pending = append(append(h.pending, s...), 0) }
func (h *hasher) write(b []byte)    { _, _ = h.digest.Write(b) } // it cannot fail

func (h *hasher) flush() {
	h.write(h.pending)
	h.pending = h.pending[:0]
}
