package editor

import (
	"fmt"

	"swarmlab/editor/live"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// TellHash puts the world's hash in a notice, so that two runs can be compared.
func (e *Editor) TellHash() {
	e.runner.Ask(func(w *sim.World) func() {
		text := fmt.Sprintf("At tick %d the state hash is %016x.", w.Tick(), w.Hash())
		return func() { e.Tell(text) }
	})
}

// WatchCells says which of the map's gizmos World should carry.
func (e *Editor) WatchCells(cells live.CellWatch) {
	// Small moves of the camera keep the gizmos that there are.
	if old := e.watch.Cells; cells.Around.Flat().Sub(old.Around.Flat()).Len() <= cells.Radius/16 || cells.Radius == 0 {
		cells.Around = old.Around
	}
	if cells != e.watch.Cells {
		e.watch.Cells = cells
		e.runner.SetWatch(e.watch)
	}
}

// WatchAgents says which agents World should carry glimpses of.
func (e *Editor) WatchAgents(agents live.AgentWatch) {
	if agents != e.watch.Agents {
		e.watch.Agents = agents
		e.runner.SetWatch(e.watch)
	}
}

// WatchOverlay says which overlay World should carry.
func (e *Editor) WatchOverlay(overlay live.OverlayWatch) {
	if old := e.watch.Overlay; overlay.Around.Flat().Sub(old.Around.Flat()).Len() <= overlay.Radius/8 || overlay.Measure == "" {
		overlay.Around = old.Around
	}
	if overlay != e.watch.Overlay {
		e.watch.Overlay = overlay
		e.runner.SetWatch(e.watch)
	}
}

// WatchParts says whether Steps should split the large systems by pass and by archetype.
func (e *Editor) WatchParts(on bool) {
	if on != e.watch.Parts {
		e.watch.Parts = on
		e.runner.SetWatch(e.watch)
	}
}

// Emit sounds one of the scene's emitters now, and tells how many heard it.
func (e *Editor) Emit(emitter string) {
	e.runner.Act(def.Input{Emit: emitter}, func(reached int) { e.tellReached(emitter, reached) })
}

// Decoy makes a noise at a point, and tells how many heard it.
func (e *Editor) Decoy(at geom.Vec3, radius float32) {
	e.runner.Act(def.Input{Decoy: &at, DecoyRadius: radius}, func(reached int) { e.tellReached("The noise", reached) })
}

func (e *Editor) tellReached(noise string, agents int) {
	e.Tell(fmt.Sprintf("%s reached %d of the agents", noise, agents))
}
