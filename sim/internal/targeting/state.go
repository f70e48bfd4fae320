package targeting

import (
	"swarmlab/montage"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/digest"
	"swarmlab/sim/rules"
)

// State is the part of Targets that a snapshot holds.
type State struct {
	Sites []Site // by the target's index
	// Slots has a new number for each time that a target becomes active, and 0 where it is free.
	Slots [rules.MaxActiveTargets]uint32

	activations uint32
	unsettled   bool // the active targets have changed since agents last chose
}

// Site is the state of one of the scene's targets. The hero has one too, but keeps its ID and its restart elsewhere.
type Site struct {
	ID     actors.ID
	DiedAt montage.Time
	Slot   uint8 // 1 more than its place in Slots, while it is active
}

// CopyFrom makes a deep copy in s's own memory.
func (s *State) CopyFrom(from *State) {
	sites := buffer.Copied(s.Sites, from.Sites)
	*s = *from
	s.Sites = sites
}

// Size returns the bytes that the state's slices hold, with or without their spare room.
func (s *State) Size(spare bool) int { return buffer.Size(s.Sites, spare) }

// Hash adds the state to a hash.
func (s *State) Hash(h *digest.Hasher) {
	for _, target := range h.Rules.Targets.Sorted {
		site := &s.Sites[target.Index]
		site.ID.Hash(h)
		h.Times(site.DiedAt)
		h.Bytes(site.Slot)
	}
	digest.Column(h, s.Slots[:])
	h.Ints(int(s.activations))
	h.Bools(s.unsettled)
}
