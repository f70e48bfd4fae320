package effects

import (
	"swarmlab/sim/internal/digest"
)

// State is the part of a System that a snapshot holds.
type State struct {
	Applied int // effects, since tick 0
	timers  timerWheel
}

// CopyFrom makes a deep copy in s's own memory.
func (s *State) CopyFrom(from *State) {
	pool := s.timers.CopyOf(&from.timers.Pool)
	*s = *from
	s.timers.Pool = pool
}

// Size returns the bytes that the state's slices hold, with or without their spare room.
func (s *State) Size(spare bool) int { return s.timers.Size(spare) }

// HashActor adds an actor's timers to a hash.
func (sys *System) HashActor(h *digest.Hasher, row int32) {
	for index := sys.actors.Status[row].Timers; index != 0; index = sys.timers.Items[index].older {
		t := &sys.timers.Items[index]
		if t.cooldown {
			h.Text(sys.env.Rules.Abilities.At(t.definition).Name)
		} else {
			h.Text(sys.env.Rules.Effects.At(t.definition).Name)
		}
		h.Ints(int(t.appliedAt), int(t.tickedAt), int(t.stacks), int(t.Level))
		h.Floats(t.Caller, t.captured[0], t.captured[1])
	}
}
