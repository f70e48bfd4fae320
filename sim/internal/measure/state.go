package measure

import (
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/digest"
)

// State is the part of Lines that a snapshot holds.
type State struct {
	tallies []tally // by the line's index
}

// CopyFrom makes a deep copy of the counts in s's own memory.
func (s *State) CopyFrom(from *State) { s.tallies = buffer.Copied(s.tallies, from.tallies) }

// Size returns the bytes that the counts hold, with or without their spare room.
func (s *State) Size(spare bool) int { return buffer.Size(s.tallies, spare) }

// Hash adds the counts to a hash.
func (s *State) Hash(h *digest.Hasher) {
	for _, line := range h.Rules.Lines.Sorted {
		t := &s.tallies[line.Index]
		h.Ints(t.first, t.total.Forward, t.total.Back)
		for _, second := range t.bySecond {
			h.Ints(second.Forward, second.Back)
		}
	}
}
