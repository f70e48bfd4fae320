package sim

import (
	"unsafe"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/measure"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/internal/targeting"
)

// Snapshot is the whole state of a world between two steps, row order included,
// with the rules and the map that it had. The zero value is ready for Save.
type Snapshot struct {
	state
	env         env.State
	actors      actors.Snapshot
	projectiles table.Copy
	targets     targeting.State
	routes      routing.State
	lines       measure.Lines
}

// Tick returns the tick that runs next after a Restore.
func (s *Snapshot) Tick() int { return s.env.Tick }

// Bytes returns the memory that a snapshot holds, apart from its rules and its map.
func (s *Snapshot) Bytes() int {
	return s.size(true) + s.routes.Size(true) + s.lines.Size(true) + s.actors.Size() + s.projectiles.Size()
}

// SnapshotBytes returns about how much memory a Save into a new snapshot would take.
func (w *World) SnapshotBytes() int {
	bytes := w.state.size(false) + w.routes.Size(false) + w.lines.Size(false) + w.actors.Size() + w.projectiles.Size()
	return bytes + bytes/50
}

// size adds up the slices that can be large, with or without their spare room.
func (s *state) size(spare bool) int {
	bytes := int(unsafe.Sizeof(*s)) + s.timers.Size(spare) + s.casts.Size(spare) + s.victims.Size(spare) +
		buffer.Size(s.waves, spare) + buffer.Size(s.impacts, spare) + buffer.Size(s.population.away, spare)
	for _, list := range s.victims.Items {
		bytes += buffer.Size(list, spare)
	}
	return bytes
}

// Save copies the world into a snapshot, reusing the snapshot's memory.
func (w *World) Save(into *Snapshot) {
	into.copyFrom(&w.state)
	into.env = w.env.State
	into.lines.CopyFrom(&w.lines)
	into.routes.CopyFrom(&w.routes.State)
	into.targets.CopyFrom(&w.targets.State)
	w.actors.Save(&into.actors)
	w.projectiles.Save(&into.projectiles)
}

// Restore makes the world what it was at a Save, of this world or another.
// That includes the rules: call Apply afterwards to go on under newer ones.
func (w *World) Restore(from *Snapshot) {
	w.copyFrom(&from.state)
	same := w.env.Rules == from.env.Rules && w.env.Surface == from.env.Surface && w.env.Step == from.env.Step
	w.env.State = from.env
	w.lines.CopyFrom(&from.lines)
	w.routes.Wait()
	w.routes.CopyFrom(&from.routes)
	w.targets.CopyFrom(&from.targets)
	if same {
		w.makeRoom()
	} else {
		w.adopt(w.env.Rules, w.env.Surface)
	}
	w.actors.Restore(&from.actors)
	w.projectiles.Restore(&from.projectiles)
	w.routes.Resume()
	w.targets.Locate()
	w.out.events, w.out.reported = w.out.events[:0], 0
	w.show.clear()
	w.followed = followed{id: w.followed.id}
}

// copyFrom makes a deep copy in s's own memory.
func (s *state) copyFrom(from *state) {
	own := *s
	*s = *from
	s.player.held = buffer.Copied(own.player.held, from.player.held)
	s.population.spawners = buffer.Copied(own.population.spawners, from.population.spawners)
	s.population.away = buffer.Copied(own.population.away, from.population.away)
	s.towers = buffer.Copied(own.towers, from.towers)
	s.emitters = buffer.Copied(own.emitters, from.emitters)
	s.timers.Pool = own.timers.CopyOf(&from.timers.Pool)
	s.casts = own.casts.CopyOf(&from.casts)
	s.waves = buffer.Copied(own.waves, from.waves)
	s.impacts = buffer.Copied(own.impacts, from.impacts)
	s.victims = own.victims.copyOf(&from.victims)
}
