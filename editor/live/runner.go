// Package live runs a world on its own goroutine, in step with the clock.
//
// A Runner's methods belong to one other goroutine, the editor's, and none but
// Wait and Close blocks it: they queue work that is done between two steps. Lockstep changes that.
package live

import (
	"math"
	"slices"
	"sort"
	"sync"
	"time"

	"swarmlab/editor/history"
	"swarmlab/editor/profile"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Runner is the editor's handle on the simulation's goroutine.
type Runner struct {
	loop  *loop
	wake  chan struct{}
	ended chan struct{}
	front *Update // the editor's own

	mu       sync.Mutex
	commands []func(*loop)
	edit     *history.Definitions // the latest that has not been applied; earlier ones are skipped
	bots     []string             // the names in the latest edit
	ready    *Update
	fresh    bool // ready is newer than front
	news     News
	cutAt    int // news from this tick on is of a future that a rewind has discarded
	onPanic  func()
	replies  []func()
	lockstep bool // commands stay in the queue until they are released
	released bool
}

// News is what each step leaves, oldest first. Unlike an Update, none of it is skipped.
type News struct {
	Events []sim.Event
	Steps  []profile.Step
}

// cut drops the news of a tick and of later ones.
func (n *News) cut(tick int) {
	n.Events = n.Events[:sort.Search(len(n.Events), func(i int) bool { return n.Events[i].Tick >= tick })]
	n.Steps = n.Steps[:sort.Search(len(n.Steps), func(i int) bool { return n.Steps[i].Tick >= tick })]
}

func (r *Runner) cutNews(tick int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.news.cut(tick)
	r.cutAt = min(r.cutAt, tick)
}

// Start begins the goroutine, with no world until Reset. Close ends it.
func Start(workers int) *Runner {
	r := &Runner{wake: make(chan struct{}, 1), ended: make(chan struct{}), front: new(Update), ready: new(Update), cutAt: math.MaxInt}
	r.loop = &loop{runner: r, workers: workers, speed: 1, stopAt: -1, seeking: -1, back: new(Update)}
	r.loop.history.SetBudget(history.DefaultBudget)
	go func() {
		defer close(r.ended)
		defer r.reportPanic()
		r.loop.run()
	}()
	return r
}

// OnPanic sets what the simulation's goroutine calls if it panics, before the program dies.
func (r *Runner) OnPanic(call func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.onPanic = call
}

func (r *Runner) reportPanic() {
	if fault := recover(); fault != nil {
		if call := r.onPanic; call != nil { // unlocked, because the panic may have left the lock held
			call()
		}
		panic(fault)
	}
}

// Close ends the goroutine and its world.
func (r *Runner) Close() {
	r.do(func(l *loop) { l.closing = true })
	r.release()
	<-r.ended
}

func (r *Runner) do(command func(*loop)) {
	r.mu.Lock()
	r.commands = append(r.commands, command)
	r.edit = nil // a later edit must not overtake this command
	r.mu.Unlock()
	r.wakeLoop()
}

func (r *Runner) wakeLoop() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Poll returns the latest update, which is valid until the next Poll, and
// appends the news since the last. It also runs the callbacks that are due.
func (r *Runner) Poll(news *News) *Update {
	if r.holdsCommands() {
		r.Wait()
	}
	r.mu.Lock()
	if r.fresh {
		r.front, r.ready = r.ready, r.front
		r.fresh = false
	}
	news.cut(r.cutAt)
	r.cutAt = math.MaxInt
	news.Events = append(news.Events, r.news.Events...)
	r.news.Events = r.news.Events[:0]
	news.Steps = append(news.Steps, r.news.Steps...)
	r.news.Steps = r.news.Steps[:0]
	replies := r.replies
	r.replies = nil
	r.mu.Unlock()
	r.wakeLoop()
	for _, reply := range replies {
		reply()
	}
	return r.front
}

// Wait blocks until all that was asked for is done, and the next Poll shows it.
func (r *Runner) Wait() {
	done := make(chan struct{})
	r.do(func(l *loop) {
		l.finishSeek()
		l.publish()
		close(done)
	})
	r.release()
	<-done
}

// Reset replaces the world with a new one, at tick 0.
func (r *Runner) Reset(set *rules.Set, surface *nav.Map) {
	r.do(func(l *loop) {
		before := l.current.Rules
		l.current = history.Definitions{Rules: set, Surface: surface}
		l.followBot(before)
		l.combo = combo{}
		l.restart()
	})
}

// Apply hands edited definitions to the running world.
func (r *Runner) Apply(set *rules.Set, surface *nav.Map) {
	r.mu.Lock()
	// A renamed bot is known by its definition, so that edit must reach the loop apart from those around it.
	bots := set.BotNames()
	sameBots := slices.Equal(bots, r.bots)
	r.bots = bots
	if r.edit != nil && sameBots {
		*r.edit = history.Definitions{Rules: set, Surface: surface}
	} else {
		edit := &history.Definitions{Rules: set, Surface: surface}
		r.edit = nil
		if sameBots {
			r.edit = edit
		}
		r.commands = append(r.commands, func(l *loop) { l.apply(*edit) })
	}
	r.mu.Unlock()
	r.wakeLoop()
}

// SetPaused stops or resumes the clock. Running in the past resumes from there.
func (r *Runner) SetPaused(paused bool) {
	r.do(func(l *loop) {
		l.paused = paused
		l.stopAt = -1
		l.due = time.Now()
		if l.running() { // now, because the next command in the queue may pause again
			l.resume()
		}
	})
}

// RunUntil runs by the clock, and pauses before a tick.
func (r *Runner) RunUntil(tick int) {
	r.do(func(l *loop) {
		l.paused = false
		l.stopAt = tick
		l.due = time.Now()
	})
}

// SetSpeed sets how many simulated seconds should pass in a real one.
func (r *Runner) SetSpeed(speed float64) {
	r.do(func(l *loop) {
		l.speed = speed
		l.due = time.Now()
	})
}

// Advance pauses, and runs some ticks as fast as it can. In the past it moves on through history.
func (r *Runner) Advance(ticks int) {
	r.do(func(l *loop) {
		l.paused = true
		l.finishSeek()
		if l.history.InPast() {
			l.seeking = l.world.Tick() + ticks
			return
		}
		for i := 0; i < ticks && l.world != nil; i++ {
			l.step()
		}
	})
}

// Send queues the player's input for the next step. A press or a move ends any playback, and takes over from a bot.
func (r *Runner) Send(input def.Input) {
	r.do(func(l *loop) {
		if input.Press != "" || input.Move != nil && *input.Move != (geom.Vec2{}) {
			l.takeOver()
		}
		if l.playback == nil && l.pilot.bot == nil {
			l.input = append(l.input, input)
		}
	})
}

// Act does the part of an input that is not the hero's at once. Poll then tells heard how many agents heard it.
func (r *Runner) Act(input def.Input, heard func(agents int)) {
	r.reply(func(l *loop) func() {
		l.resume()
		agents := l.history.Act(l.world, input)
		return func() { heard(agents) }
	})
}

// Ask runs a query between two steps, if there is a world. It must change nothing. The function that
// the query returns, if any, is then run by Poll.
func (r *Runner) Ask(query func(*sim.World) func()) {
	r.reply(func(l *loop) func() { return query(l.world) })
}

func (r *Runner) reply(query func(*loop) func()) {
	r.do(func(l *loop) {
		if l.world == nil {
			return
		}
		if reply := query(l); reply != nil {
			r.mu.Lock()
			r.replies = append(r.replies, reply)
			r.mu.Unlock()
		}
	})
}

// Watch says what updates should carry beside the frame.
type Watch struct {
	Actor sim.ID
	Hero  bool // report on the hero, in place of Actor

	Cells   CellWatch
	Agents  AgentWatch
	Overlay OverlayWatch
	Parts   bool // some steps time their passes and archetypes
}

// SetWatch changes what updates carry.
func (r *Runner) SetWatch(watch Watch) {
	r.do(func(l *loop) {
		l.watch = watch
		if l.world != nil {
			l.world.Follow(watch.Actor)
		}
	})
}
