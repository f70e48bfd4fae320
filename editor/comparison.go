package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"swarmlab/editor/history"
	"swarmlab/editor/trial"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/view"
)

// Comparison is one fight, as it goes under the definitions of when it was chosen and under the current ones.
type Comparison struct {
	Take          string         // empty for a stretch of history
	From, To      int            // ticks
	Before, After *trial.Outcome // nil until each has been played
	Stale         bool           // After is of an earlier edit

	fight     trial.Fight
	setup     *setup
	written   schema.Value        // the take, as fight has it
	seen      *document.Document  // in which written was last looked for
	asked     history.Definitions // of the latest run
	running   *work
	watched   *def.Take         // that the world was last given
	recording history.Recording // of a stretch
	toWatch   bool              // as soon as the fight is ready
}

// Title names the fight.
func (c *Comparison) Title() string {
	if c.Take != "" {
		return c.Take
	}
	return fmt.Sprintf("ticks %d to %d", c.From, c.To)
}

// Working reports whether the fight is being simulated. c may be nil.
func (c *Comparison) Working() bool { return c != nil && c.running != nil }

// Progress returns the share of that which is done.
func (c *Comparison) Progress() float32 { return c.running.done() }

// Comparison returns the fight that is being compared, or nil.
func (e *Editor) Comparison() *Comparison { return e.comparison }

// StopComparing ends the comparison.
func (e *Editor) StopComparing() {
	if e.comparison.Working() {
		e.comparison.running.cancel()
	}
	e.comparison = nil
}

// CompareTake plays a take again after each edit from now on.
func (e *Editor) CompareTake(name string) {
	e.withTake(name, func(take *def.Take) {
		c := &Comparison{Take: name, From: take.Start, To: take.Ticks, setup: &setup{take: take, since: e.doc}, written: e.doc.Value(document.Takes.Key, name)}
		_, on := e.under(c.setup)
		e.compare(c, func(ctx context.Context) (*sim.Snapshot, *def.Take, error) {
			start, err := trial.LeadIn(ctx, take, on, e.workers)
			return start, take, err
		})
	})
}

// CompareStretch plays the ticks of history from one up to another again after each edit from now on.
func (e *Editor) CompareStretch(from, to int) {
	visit := e.stage.visit
	e.runner.Stretch(from, to, func(stretch *history.Stretch) {
		if stretch == nil {
			_ = e.fail(errors.New("history holds none of those ticks"))
		} else if visit == e.stage.visit {
			e.compare(&Comparison{From: from, To: to, setup: e.playing, recording: stretch.Recording()}, func(ctx context.Context) (*sim.Snapshot, *def.Take, error) {
				return stretch.Open(ctx, e.workers)
			})
		}
	})
}

// compare plays the fight that open gives, for Before. Edits wait for that, and do not cancel it.
func (e *Editor) compare(c *Comparison, open func(context.Context) (*sim.Snapshot, *def.Take, error)) {
	e.StopComparing()
	e.comparison = c
	_, on := e.under(c.setup)
	e.simulate(c, on, func(ctx context.Context, w *work) func() {
		start, take, err := open(ctx)
		if err != nil {
			return nil
		}
		fight := trial.Fight{Take: take, Start: start, Watched: true}
		outcome, _ := fight.Play(ctx, on, e.workers, w.setProgress) // it fails only when cancelled
		return func() { c.fight, c.Before, c.After, c.From, c.To = fight, outcome, outcome, fight.From(), take.Ticks }
	})
}

// simulate runs a job in the background in place of the comparison's last. What it returns runs in Poll, unless it has been replaced.
func (e *Editor) simulate(c *Comparison, on history.Definitions, job func(context.Context, *work) func()) {
	if c.Working() {
		c.running.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	w := &work{cancel: cancel}
	c.running, c.asked = w, on
	e.running.Go(func() {
		defer e.rescueOnPanic()
		finish := job(ctx, w)
		e.mail.post(func() {
			cancel()
			if e.comparison == c && c.running == w {
				c.running = nil
				finish()
			}
		})
	})
}

// followComparison plays the fight again if the definitions or the take have changed.
func (e *Editor) followComparison() {
	c := e.comparison
	if c == nil || c.Before == nil {
		return
	}
	_, on := e.under(c.setup)
	changed := on != c.asked
	if c.Take != "" && c.seen != e.doc {
		c.seen = e.doc
		e.followRename(c)
		written := e.doc.Value(document.Takes.Key, c.Take)
		switch take, err := e.doc.Take(c.Take); {
		case err != nil:
			e.StopComparing()
			return
		case written.Equal(c.written):
		case !beginAlike(take, c.fight.Take):
			e.CompareTake(c.Take)
			return
		default:
			c.written = written
			c.fight.Take = take
			c.To = take.Ticks
			changed = true
		}
	}
	if fight := c.fight; changed {
		c.Stale = true
		e.simulate(c, on, func(ctx context.Context, w *work) func() {
			outcome, _ := fight.Play(ctx, on, e.workers, w.setProgress)
			return func() { c.After, c.Stale = outcome, false }
		})
	}
	if c.toWatch {
		e.watchComparison()
	}
}

// followRename finds a take that has gone under another name, by what it holds.
func (e *Editor) followRename(c *Comparison) {
	names := e.doc.Names(document.Takes)
	same := slices.IndexFunc(names, func(name string) bool { return e.doc.Value(document.Takes.Key, name).Equal(c.written) })
	if same >= 0 && !slices.Contains(names, c.Take) {
		c.Take = names[same]
	}
}

// beginAlike reports whether two takes are the same up to their start.
func beginAlike(a, b *def.Take) bool {
	same := func(x, y *int) bool { return x == y || x != nil && y != nil && *x == *y }
	return a.Start == b.Start && a.Start < a.Ticks && a.Scene == b.Scene && same(a.Seed, b.Seed) && same(a.Agents, b.Agents)
}

// Rebase makes the latest outcome the one that later edits are compared with.
func (e *Editor) Rebase() {
	if c := e.comparison; c != nil && !c.Stale {
		c.Before = c.After
	}
}

// watchComparison plays the fight in the viewport, as soon as it is ready.
func (e *Editor) watchComparison() {
	c := e.comparison
	c.toWatch = c.Before == nil
	if !c.toWatch {
		e.CueComparison()
		e.SetPaused(false)
	}
}

// CueComparison puts the world at the start of a fight that has its Before, under the current definitions. It leaves the clock as it is.
func (e *Editor) CueComparison() {
	c := e.comparison
	e.playing, c.watched = c.setup, c.fight.Take
	e.applyToWorld()
	if c.fight.Start == nil {
		e.started, _ = e.forWorld()
	}
	e.runner.PlayFrom(c.fight.Start, c.fight.Take)
}

// IsWatching reports whether the world's run is of the compared fight.
func (e *Editor) IsWatching() bool {
	return e.comparison != nil && e.comparison.watched != nil && e.comparison.watched == e.update.Played
}

// KeepCompared adds the compared stretch of history to the project as a take.
func (e *Editor) KeepCompared() {
	c := e.comparison
	if c == nil || c.Before == nil {
		return
	}
	if name := e.keepTake(c.recording); name != "" {
		c.Take, c.written = name, e.doc.Value(document.Takes.Key, name)
		c.fight.Take, _ = e.doc.Take(name)
	}
}

// Ghost returns the hero and its waves as they were before, at the tick that is shown. It is
// nil unless the world is playing the compared fight, and something has changed.
func (e *Editor) Ghost() *view.Outline {
	if c := e.comparison; e.IsWatching() && c.Before != c.After {
		return c.Before.GhostAt(e.update.Tick)
	}
	return nil
}
