package live

// Lockstep takes the world off the clock for good, so that nothing depends on how long anything takes.
// Commands then wait for the next Poll, which blocks until they are done, and a running world moves only by RunTicks.
func (r *Runner) Lockstep() {
	r.mu.Lock()
	r.lockstep = true
	r.mu.Unlock()
	r.Wait()
}

// RunTicks takes the steps that the clock would, up to some number. A paused world takes none.
func (r *Runner) RunTicks(ticks int) {
	r.do(func(l *loop) {
		for i := 0; i < ticks && l.running(); i++ {
			l.resume()
			if l.world.Tick() == l.stopAt {
				l.paused = true
				return
			}
			l.step()
		}
	})
}

func (r *Runner) holdsCommands() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.lockstep && len(r.commands) > 0
}

// release lets the loop take the commands that lockstep has held.
func (r *Runner) release() {
	r.mu.Lock()
	r.released = true
	r.mu.Unlock()
	r.wakeLoop()
}

// offTheClock reports whether no step is due by the clock, so that nothing need be put off to keep up with it.
func (l *loop) offTheClock() bool { return l.paused || l.lockstep }
