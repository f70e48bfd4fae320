package sim

import "swarmlab/sim/rules"

// KindOf returns the definition that an actor runs on.
func (w *World) KindOf(id ID) *rules.Kind { return w.kindOf(w.ids.row(id.private())) }

// StepRuntime runs a tick of the ability runtime alone, on the grid of the last whole step.
func (w *World) StepRuntime() {
	w.beginOutput()
	for _, system := range systems {
		if system.Abilities {
			system.run(w)
		}
	}
	w.tick++
}

// Towers returns the IDs of the scene's towers.
func (w *World) Towers() []ID {
	var ids []ID
	for _, tower := range w.rules.Towers.Sorted {
		ids = append(ids, w.towers[tower.Index].id.public())
	}
	return ids
}

// NeverRush makes every agent go through all of the steering passes, until the rules next change.
func (w *World) NeverRush() { clear(w.rushes) }
