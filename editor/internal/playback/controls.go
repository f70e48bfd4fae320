package playback

import (
	"cmp"

	"swarmlab/editor/history"
	"swarmlab/editor/internal/notice"
	"swarmlab/editor/live"
	"swarmlab/editor/profile"
	"swarmlab/sim"
	"swarmlab/sim/def"
)

// The limits of Clock.Speed.
const (
	MinSpeed = 0.1
	MaxSpeed = 4
)

// The limits of the memory that history may be given, in MiB.
const (
	MinHistoryMB = 16
	MaxHistoryMB = 65_536
)

// Clock is how the world's clock runs. It has the fields of editor.Transport, which describes them.
type Clock struct {
	Paused  bool
	Speed   float64
	Looping bool
}

// Controls runs, steers and observes the world.
// The Editor embeds it, so each of its exported methods is public API. Give Driver those that should not be.
type Controls struct {
	runner  *live.Runner
	notices *notice.Board

	update        *live.Update
	news          live.News
	clock         Clock
	watch         live.Watch
	recording     bool
	stopping      bool // the latest request of the clock was SetPaused(true)
	historyBudget int  // bytes
}

// World returns the latest state of the running world. It is valid until the next Poll.
func (c *Controls) World() *live.Update { return c.update }

// Events returns the latest events, oldest first.
func (c *Controls) Events() []sim.Event { return c.news.Events }

// ClearEvents forgets the events so far.
func (c *Controls) ClearEvents() { c.news.Events = c.news.Events[:0] }

// Steps returns the timings of the latest steps, oldest first. They are valid until the next Poll.
func (c *Controls) Steps() []profile.Step { return c.news.Steps }

// ClearSteps forgets the timings so far.
func (c *Controls) ClearSteps() { c.news.Steps = c.news.Steps[:0] }

// SetPaused stops or resumes the clock.
func (c *Controls) SetPaused(paused bool) {
	c.clock.Paused = paused
	c.stopping = paused
	c.runner.SetPaused(paused)
}

// Stopping reports whether the world has been paused, but World is not yet the tick that it stops at.
func (c *Controls) Stopping() bool {
	_, running := c.update.Blend()
	return c.stopping && running
}

// SetSpeed sets the simulated seconds in a real one.
func (c *Controls) SetSpeed(speed float64) {
	c.clock.Speed = min(max(speed, MinSpeed), MaxSpeed)
	c.runner.SetSpeed(c.clock.Speed)
}

// SetLooping makes replays start again when they end.
func (c *Controls) SetLooping(looping bool) {
	c.clock.Looping = looping
	c.runner.SetLooping(looping)
}

// Advance pauses, and runs some ticks.
func (c *Controls) Advance(ticks int) {
	c.clock.Paused = true
	c.runner.Advance(ticks)
}

// RunUntil runs by the clock up to a tick, and is paused from then on.
func (c *Controls) RunUntil(tick int) {
	c.clock.Paused = true
	c.stopping = false
	c.runner.RunUntil(tick)
}

// Seek pauses, and shows a tick of the run so far. Unpausing then resumes from there.
func (c *Controls) Seek(tick int) {
	c.clock.Paused = true
	c.runner.Seek(tick)
}

// SetHistoryMB sets the memory that history may take. 0 is the default.
func (c *Controls) SetHistoryMB(mebibytes int) {
	mebibytes = cmp.Or(mebibytes, history.DefaultBudget>>20)
	bytes := min(max(mebibytes, MinHistoryMB), MaxHistoryMB) << 20
	if bytes != c.historyBudget {
		c.historyBudget = bytes
		c.runner.SetHistoryBudget(bytes)
	}
}

// Initialize starts the spawners of a scene that does not start them by itself.
func (c *Controls) Initialize() { c.runner.Act(def.Input{Initialize: true}, func(int) {}) }

// Send gives the player's input to the hero.
func (c *Controls) Send(input def.Input) { c.runner.Send(input) }

// Recording reports whether a take is being recorded.
func (c *Controls) Recording() bool { return c.recording }

// StartRecording marks the start of a take. All input since the last reset is kept in any case.
func (c *Controls) StartRecording() {
	c.recording = true
	c.runner.MarkStart()
}
