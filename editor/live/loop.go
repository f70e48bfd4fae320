package live

import (
	"slices"
	"time"

	"swarmlab/editor/history"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/view"
)

// dropOldest bounds a list that waits for a Poll, so that it cannot grow while nobody polls.
func dropOldest[T any](queue []T) []T {
	const most = 1 << 15
	if len(queue) > most {
		return slices.Delete(queue, 0, most/2)
	}
	return queue
}

// cheapPack is the cost under which a frame is packed after every step, and
// not only once the last has been taken. That keeps small worlds' pictures fresh.
const cheapPack = 500 * time.Microsecond

// loop is all that belongs to the simulation's goroutine.
type loop struct {
	runner  *Runner
	workers int
	world   *sim.World
	current history.Definitions // the latest, which the world has unless it is in the past
	closing bool

	paused bool
	stopAt int // a tick to pause before, or -1
	speed  float64
	due    time.Time // of the next step

	lockstep bool // only commands move the world

	history    history.History
	seeking    int // the tick that the world is on its way to, or -1
	recordFrom int
	soughtAt   time.Time
	atPresent  *CombatReport // as of the latest tick, for while the world is in the past

	input    []def.Input
	played   *def.Take // by PlayFrom, for as long as the world has had no other input
	playback *playback
	pilot    pilot
	joined   []def.Input // the step's input, with the bot's
	combo    combo
	looping  bool
	game     game

	watch     Watch
	performer performer
	cells     cellCache
	field     shownField
	overlay   overlayCache
	back      *Update
	changed   bool // since the last update
	steppedAt time.Time
	steps     int // in all
	packCost  time.Duration
	meter     meter
}

func (l *loop) run() {
	timer := time.NewTimer(0)
	l.meter.start()
	for {
		l.runCommands()
		if l.closing {
			break
		}
		if l.lockstep {
			<-l.runner.wake
			continue
		}
		l.paused = l.paused || l.world != nil && l.world.Tick() == l.stopAt
		l.advance()
		if l.world != nil && l.meter.roll(l.current.Rules.Scene.Manager.TimingWindow) {
			l.changed = true
		}
		if l.changed && !l.hidesSeek() && (l.packCost < cheapPack || !l.runner.hasFresh()) {
			l.publish()
		}
		l.meter.charge(&l.meter.open.Other)
		l.sleep(timer)
		l.meter.charge(&l.meter.open.Idle)
	}
	if l.world != nil {
		l.world.Close()
	}
}

// advance moves the world on, if it is seeking, hurrying to a take's start, or due a step by the clock.
func (l *loop) advance() {
	if l.running() {
		l.resume()
	}
	switch {
	case l.seeking >= 0:
		l.seekSome()
	case !l.running():
	case l.hurries():
		l.step()
		l.due = time.Now()
	case l.game.paces:
	case !time.Now().Before(l.due):
		l.step()
		// Time that is lost beyond the cap is given up, and the world runs slow.
		behind := time.Duration(l.current.Rules.Settings.MaxCatchUp) * l.interval()
		l.due = l.due.Add(l.interval())
		if time.Since(l.due) > behind {
			l.due = time.Now().Add(-behind)
		}
	}
}

func (l *loop) running() bool { return l.world != nil && !l.paused }

// hurries reports whether a take is on its way to its start.
func (l *loop) hurries() bool { return l.playback != nil && l.world.Tick() < l.playback.take.Start }

// interval is the real time between two steps.
func (l *loop) interval() time.Duration {
	return time.Duration(l.world.StepLength().Seconds() / l.speed * float64(time.Second))
}

func (l *loop) sleep(timer *time.Timer) {
	if l.seeking >= 0 {
		return
	}
	if !l.running() || l.game.paces && !l.hurries() {
		<-l.runner.wake
	} else if wait := time.Until(l.due); wait > 0 {
		timer.Reset(wait)
		select {
		case <-timer.C:
		case <-l.runner.wake:
		}
	}
}

func (l *loop) runCommands() {
	r := l.runner
	r.mu.Lock()
	var commands []func(*loop)
	if !r.lockstep || r.released {
		commands = r.commands
		r.commands, r.edit = nil, nil
	}
	r.released = false
	l.lockstep = r.lockstep
	r.mu.Unlock()
	for _, command := range commands {
		command(l)
		l.changed = true
	}
}

func (r *Runner) hasFresh() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.fresh
}

func (l *loop) restart() {
	if l.world != nil {
		l.world.Close()
	}
	l.world = sim.New(l.current.Rules, l.current.Surface, sim.Options{Workers: l.workers, AfterSystem: l.meter.clock.AfterSystem})
	l.world.Follow(l.watch.Actor)
	l.begin(nil)
}

// begin starts afresh from the world as it is, which some input has led to.
func (l *loop) begin(earlier []def.Input) {
	l.input = l.input[:0]
	l.playback = nil
	l.played = nil
	l.pilot.turns = nil
	if l.pilot.ofTake {
		l.pilot = pilot{}
	}
	l.performer = performer{latest: map[string]view.Performance{}}
	l.seeking = -1
	l.due = time.Now()
	l.history.Begin(l.world, l.current, earlier)
	l.runner.cutNews(0)
	l.recordFrom = l.world.Tick()
}

func (l *loop) apply(edit history.Definitions) {
	l.combo.trace.Edited = l.combo.trace.Edited || edit != l.current
	before := l.current.Rules
	l.current = edit
	l.followBot(before)
	if l.world != nil && !l.history.InPast() {
		l.history.Apply(l.world, edit)
	}
}

func (l *loop) step() {
	input := l.input
	if l.playback != nil {
		input = l.playback.take.At(l.world.Tick())
	}
	l.beforeStep(input)
	given := len(input)
	l.pilot.note(l.world.Tick())
	if l.pilot.bot != nil {
		l.joined = append(append(l.joined[:0], input...), l.pilot.bot.Input(l.world)...)
		input = l.joined
	}
	l.world.Probe().TimeAgents = l.watch.Overlay.Measure == OverlayCost
	l.meter.clock.Split = l.watch.Parts
	timed := l.meter.step(l.world, input, l.current.Rules.Scene.Manager.StepTimings)
	l.history.SteppedWithBot(l.world, input[:given], input[given:])
	l.steppedAt = time.Now()
	l.steps++
	l.changed = true

	r := l.runner
	r.mu.Lock()
	r.news.Events = append(dropOldest(r.news.Events), l.world.Events()...)
	r.news.Steps = append(dropOldest(r.news.Steps), *timed)
	r.mu.Unlock()
	if l.pilot.bot == nil && (l.combo.recording || l.combo.finishing || l.playback != nil) {
		l.combo.note(input, l.world, l.current.Rules)
	}
	l.input = l.input[:0]
	l.afterStep()
}
