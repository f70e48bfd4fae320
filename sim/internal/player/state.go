package player

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/digest"
	"swarmlab/sim/rules"
)

// State is the part of a Player that a snapshot holds.
type State struct {
	Held   []HeldKey // in the order that they were pressed
	aim    geom.Vec3
	aiming bool // until then the hero aims straight ahead
	move   geom.Vec2
}

// HeldKey is an ability whose key is down.
type HeldKey struct {
	Ability rules.Index
	TriedAt montage.Time // when it was pressed, or last repeated
}

// CopyFrom makes a deep copy in s's own memory.
func (s *State) CopyFrom(from *State) {
	held := buffer.Copied(s.Held, from.Held)
	*s = *from
	s.Held = held
}

// Size returns the bytes that the state's slices hold, with or without their spare room.
func (s *State) Size(spare bool) int { return buffer.Size(s.Held, spare) }

// Hash adds the state to a hash.
func (s *State) Hash(h *digest.Hasher) {
	h.Floats(s.move.X, s.move.Z)
	h.Point(s.aim)
	h.Bools(s.aiming)
	for _, key := range s.Held {
		h.Ability(key.Ability)
		h.Times(key.TriedAt)
	}
}
