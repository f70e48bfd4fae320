package sim

import (
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/digest"
)

// Hash sums up the simulated state. Definitions count by name and not by index,
// so a project gives the same hash after it is saved and opened again.
func (w *World) Hash() uint64 {
	h := digest.New()
	h.Ints(w.env.Tick, w.totals.Hits, w.totals.Kills)
	w.routes.Hash(h)
	w.lines.Hash(h, &w.env)
	for _, emitter := range w.env.Rules.Emitters.Sorted {
		h.Ints(int(w.emitters[emitter.Index].soundedAt))
	}
	h.Floats(float32(w.totals.DamageDealt), float32(w.totals.DamageTaken), w.player.move.X, w.player.move.Z)
	h.Point(w.player.aim)
	for _, key := range w.player.held {
		h.Text(w.env.Rules.Abilities.At(key.ability).Name)
	}
	for _, spawner := range w.env.Rules.Spawners.Sorted {
		s := &w.population.spawners[spawner.Index]
		h.Ints(s.alive, s.spawned, s.away, s.returning, int(s.draws))
	}
	for row := range int32(w.actors.Len) {
		w.hashActor(h, row)
	}
	for _, v := range w.waves {
		h.Point(v.origin)
		h.Floats(v.front, v.direction.X, v.direction.Z, float32(len(w.victims.Items[v.victims])))
	}
	for _, blast := range w.impacts {
		h.Point(blast.at)
		h.Ints(int(blast.landAt))
	}
	for _, f := range w.projectiles.flights {
		h.Point(f.position)
		h.Floats(f.direction.X, f.direction.Z, f.left)
	}
	// These columns have no padding and hold no indexes.
	a := w.actors
	for _, column := range [][]byte{buffer.Bytes(a.Position), buffer.Bytes(a.Motion), buffer.Bytes(a.Intent), buffer.Bytes(a.Footing), buffer.Bytes(a.Vitals)} {
		h.Write(column)
	}
	return h.Sum()
}

func (w *World) hashActor(h *digest.Hasher, row int32) {
	s := &w.actors.Status[row]
	h.Ints(int(ID(w.actors.Identity[row].ID.Number())), int(s.Tags))
	h.Text(w.kindOf(row).Name)
	h.Text(w.targets.Name(w.actors.Focus[row].Target))
	h.Ints(int(w.actors.Focus[row].IdleTicks))
	if w.hears(row) {
		m := &w.actors.Mind[row]
		h.Floats(m.Awareness, m.DecoyStrength)
		h.Point(m.Spot.At)
		h.Point(m.Decoy.At)
		h.Ints(int(m.State), int(m.Field), int(m.CalledAt))
	}
	for index := s.Timers; index != 0; index = w.timers.Items[index].older {
		t := &w.timers.Items[index]
		if t.cooldown {
			h.Text(w.env.Rules.Abilities.At(t.definition).Name)
		} else {
			h.Text(w.env.Rules.Effects.At(t.definition).Name)
		}
		h.Ints(int(t.appliedAt), int(t.tickedAt), int(t.stacks), int(t.level))
		h.Floats(t.caller, t.captured[0], t.captured[1])
	}
	for index := s.Casts; index != 0; index = w.casts.Items[index].older {
		c := &w.casts.Items[index]
		h.Text(w.env.Rules.Abilities.At(c.ability).Name)
		h.Ints(int(c.startedAt), int(c.level), int(c.player.Time()))
	}
}
