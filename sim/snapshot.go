package sim

import "unsafe"

// Snapshot is the whole state of a world between two steps, row order included,
// with the rules and the map that it had. The zero value is ready for Save.
type Snapshot struct {
	state
	actors, projectiles tableCopy
}

// Tick returns the tick that runs next after a Restore.
func (s *Snapshot) Tick() int { return s.tick }

// Bytes returns the memory that a snapshot holds, apart from its rules and its map.
func (s *Snapshot) Bytes() int { return s.size(true) + s.actors.size() + s.projectiles.size() }

// SnapshotBytes returns about how much memory a Save into a new snapshot would take.
func (w *World) SnapshotBytes() int {
	bytes := w.state.size(false) + w.actors.size() + w.projectiles.size()
	return bytes + bytes/50
}

// size adds up the slices that can be large, with or without their spare room.
func (s *state) size(spare bool) int {
	bytes := int(unsafe.Sizeof(*s)) + s.ids.size(spare) + s.timers.size(spare) + s.casts.size(spare) + s.victims.size(spare) +
		sizeOf(s.waves, spare) + sizeOf(s.impacts, spare) + sizeOf(s.population.away, spare)
	for _, list := range s.victims.items {
		bytes += sizeOf(list, spare)
	}
	return bytes
}

func (p *pool[T]) size(spare bool) int { return sizeOf(p.items, spare) + sizeOf(p.free, spare) }

func sizeOf[T any](s []T, spare bool) int {
	if spare {
		s = s[:cap(s)]
	}
	return len(asBytes(s))
}

// Save copies the world into a snapshot, reusing the snapshot's memory.
func (w *World) Save(into *Snapshot) {
	into.copyFrom(&w.state)
	w.actors.save(&into.actors)
	w.projectiles.save(&into.projectiles)
}

// Restore makes the world what it was at a Save, of this world or another.
// That includes the rules: call Apply afterwards to go on under newer ones.
func (w *World) Restore(from *Snapshot) {
	w.copyFrom(&from.state)
	w.adopt(w.rules, w.surface)
	w.actors.restore(&from.actors)
	w.projectiles.restore(&from.projectiles)
	w.resumeSolvers()
	w.resumeSpots()
	w.locateTargets()
	w.out.events, w.out.reported = w.out.events[:0], 0
	w.show.clear()
	w.followed = followed{id: w.followed.id}
}

// copyFrom makes a deep copy in s's own memory.
func (s *state) copyFrom(from *state) {
	own := *s
	*s = *from
	s.ids.pool = own.ids.copyOf(&from.ids.pool)
	s.player.held = copied(own.player.held, from.player.held)
	s.population.spawners = copied(own.population.spawners, from.population.spawners)
	s.population.away = copied(own.population.away, from.population.away)
	s.towers = copied(own.towers, from.towers)
	s.targets = copied(own.targets, from.targets)
	s.emitters = copied(own.emitters, from.emitters)
	s.timers.pool = own.timers.copyOf(&from.timers.pool)
	s.casts = own.casts.copyOf(&from.casts)
	s.waves = copied(own.waves, from.waves)
	s.impacts = copied(own.impacts, from.impacts)
	s.victims = own.victims.copyOf(&from.victims)
}
