package sim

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

// DisableFastPath makes every agent go through all of the steering passes, until the rules next change.
func (w *World) DisableFastPath() { w.crowd.DisableFastPath() }
