package live

import (
	"time"

	"swarmlab/editor/history"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/view"
)

// Update is what the editor knows of the world.
type Update struct {
	view.Frame
	OwnKinds   int // of Kinds; any after those are copies of them, in the colour of a state
	HasWorld   bool
	Totals     sim.Totals
	Steps      int // in all, through resets and replays
	Replaying  bool
	Report     *view.Report   // on the watched actor; nil if there is none
	Cells      *Cells         // nil if none are watched; the pointer changes when they do
	Overlay    *Overlay       // likewise
	Glimpses   []view.Glimpse // of the watched agents
	Route      []geom.Vec3    // from the watched point toward the goal; never changed
	Surface    *nav.Map       // as the watched archetype meets it; nil if there is none
	Goal       nav.Cell       // that the field leads to
	Trace      Trace          // of the latest combo
	Timing     Timing
	History    history.Span
	RecordFrom int
	InPast     bool
	On         history.Definitions // that the world has at its tick
	Seeking    int                 // the tick that the world is on its way to, or -1
	Played     *def.Take           // by PlayFrom, unless the player has taken over
	Bot        string              // that plays the hero; empty for none
	LastBot    string              // that plays, or that has played and can be given the hero back

	// Who plays the watched montage now, and who was last seen to. Neither is ever the hero.
	Performance, LastPerformance view.Performance

	StepLength float64 // simulated seconds
	paused     bool
	steppedAt  time.Time
	interval   time.Duration
}

// Blend returns how much of the next step's real time has passed, from 0 to 1. It is false while paused.
func (u *Update) Blend() (float32, bool) {
	if u.paused || u.interval == 0 {
		return 0, false
	}
	return min(float32(time.Since(u.steppedAt))/float32(u.interval), 1), true
}

func (l *loop) publish() {
	if l.world == nil {
		return
	}
	start := time.Now()
	u := l.back
	w := l.world
	w.Pack(&u.Frame)
	u.HasWorld = true
	u.Totals = w.Totals()
	u.Steps = l.steps
	u.Replaying = l.playback != nil && !l.history.InPast()
	l.history.Describe(&u.History)
	u.On = l.history.Definitions()
	u.InPast = l.history.InPast()
	u.Seeking = l.seeking
	u.Played = l.played
	u.Bot, u.LastBot = l.pilot.playing(), l.pilot.chosen
	u.RecordFrom = l.recordFrom
	u.StepLength = w.StepLength().Seconds()
	u.paused = l.offTheClock()
	u.steppedAt = l.steppedAt
	u.interval = l.interval()
	u.Trace = l.combo.trace.copyInto(u.Trace)
	u.Timing = l.meter.latest
	watched := l.watch.Actor
	if l.watch.Hero {
		watched = w.Hero()
	}
	u.Report = w.Inspect(watched)
	fillAgentGizmos(u, w, l.watch.Agents)
	l.performer.fill(u, l)
	l.cells.fill(u, l)
	l.overlay.fill(u, l)

	r := l.runner
	r.mu.Lock()
	l.back = r.ready
	r.ready = u
	r.fresh = true
	r.mu.Unlock()
	l.changed = false
	l.packCost = time.Since(start)
}
