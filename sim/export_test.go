package sim

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// KindOf returns the definition that an actor runs on.
func (w *World) KindOf(id ID) *rules.Kind { return w.kindOf(w.actors.Row(actors.Numbered(uint64(id)))) }

// StepRuntime runs a tick of the ability runtime alone, on the grid of the last whole step.
func (w *World) StepRuntime() {
	w.beginOutput()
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
		ids = append(ids, ID(w.towers[tower.Index].id.Number()))
	}
	return ids
}

// DisableFastPath makes every agent go through all of the steering passes, until the rules next change.
func (w *World) DisableFastPath() { w.crowd.DisableFastPath() }
