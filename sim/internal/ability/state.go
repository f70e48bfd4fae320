package ability

import (
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/digest"
)

// State is the part of a System that a snapshot holds.
type State struct {
	casts buffer.Pool[cast]
}

// CopyFrom makes a deep copy in s's own memory.
func (s *State) CopyFrom(from *State) { s.casts = s.casts.CopyOf(&from.casts) }

// Size returns the bytes that the state's slices hold, with or without their spare room.
func (s *State) Size(spare bool) int { return s.casts.Size(spare) }

// HashActor adds an actor's casts to a hash.
func (sys *System) HashActor(h *digest.Hasher, row int32) {
	for index := sys.actors.Status[row].Casts; index != 0; index = sys.casts.Items[index].older {
		c := &sys.casts.Items[index]
		h.Text(sys.env.Rules.Abilities.At(c.ability).Name)
		h.Ints(int(c.startedAt), int(c.level), int(c.player.Time()))
	}
}
