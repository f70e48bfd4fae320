package audio

import (
	"swarmlab/editor/camera"
	"swarmlab/editor/live"
	"swarmlab/projects/sounds"
)

// In simulated seconds.
const (
	longestFrame  = 2   // more than this between two frames is a jump ahead
	recentSeconds = 0.1 // after a jump, only sounds this young are played
)

// cursor is how far the world has been heard.
type cursor struct {
	following   bool
	tick, steps int
}

// advance returns the first tick whose sounds are new, and whether the world got here other than by running.
func (c *cursor) advance(world *live.Update) (from int, jumped bool) {
	last := *c
	*c = cursor{true, world.Tick, world.Steps}
	steps := world.Steps - last.steps
	switch {
	case !last.following:
		return world.Tick, false
	case world.Tick-last.tick == steps && float64(steps)*world.StepLength <= longestFrame:
		return last.tick, false
	}
	// A replay's first swing may have begun in the few steps since it rewound.
	return world.Tick - min(steps, int(recentSeconds/world.StepLength)), true
}

// Hear takes in the world once a frame: it plays what has begun since the last, and follows the loops.
func (m *Mixer) Hear(world *live.Update, listener camera.Camera, bank sounds.Bank) {
	from, jumped := m.cursor.advance(world)
	m.mu.Lock()
	defer m.mu.Unlock()
	if jumped {
		m.stopShots()
	}
	for _, s := range world.Sounds {
		if s.Tick >= from {
			m.addToBurst(bank.Clip(s.Name), s.Count, spatialGain(listener, s))
		}
	}
	m.followLoops(world.Loops, listener, bank)
}

// Hush takes the place of Hear in a frame in which the world is not to be heard. Its
// voices fade out within milliseconds, and what happens meanwhile is never played.
func (m *Mixer) Hush(world *live.Update) {
	m.cursor.advance(world)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stopShots()
	m.releaseAll(looping)
}
