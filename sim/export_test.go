package sim

import (
	"swarmlab/sim/rules"
)

// KindOf returns the definition that an actor runs on.
func (w *World) KindOf(id ID) *rules.Kind { return w.actors.Kind(w.actors.Row(id.internal())) }

// StepRuntime runs a tick of the ability runtime alone, on the grid of the last whole step.
func (w *World) StepRuntime() {
	w.log.DropReported()
	for _, system := range systems {
		if system.Abilities {
			system.run(w)
		}
	}
	w.env.Tick++
}

// Towers returns the IDs of the scene's towers.
func (w *World) Towers() []ID {
	var ids []ID
	for _, tower := range w.env.Rules.Towers.Sorted {
		ids = append(ids, w.Placed("towers", tower.Name))
	}
	return ids
}

// DisableFastPath makes every agent go through all of the steering passes, until the rules next change.
func (w *World) DisableFastPath() { w.crowd.DisableFastPath() }
