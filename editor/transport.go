package editor

import (
	"errors"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// Transport is how the world's clock runs.
type Transport struct {
	Paused  bool
	Speed   float64
	Looping bool // replays start again when they end
}

// The limits of Transport.Speed.
const (
	MinSpeed = 0.1
	MaxSpeed = 4
)

// comboTake is what Replay plays before any combo has been played.
const comboTake = "combo"

// Transport returns how the clock runs.
func (e *Editor) Transport() Transport { return e.transport }

// SetPaused stops or resumes the clock.
func (e *Editor) SetPaused(paused bool) {
	e.transport.Paused = paused
	e.runner.SetPaused(paused)
}

// SetSpeed sets the simulated seconds in a real one.
func (e *Editor) SetSpeed(speed float64) {
	e.transport.Speed = min(max(speed, MinSpeed), MaxSpeed)
	e.runner.SetSpeed(e.transport.Speed)
}

// SetLooping makes replays start again when they end.
func (e *Editor) SetLooping(looping bool) {
	e.transport.Looping = looping
	e.runner.SetLooping(looping)
}

// Advance pauses, and runs some ticks.
func (e *Editor) Advance(ticks int) {
	e.transport.Paused = true
	e.runner.Advance(ticks)
}

// RunUntil runs by the clock up to a tick, and is paused from then on.
func (e *Editor) RunUntil(tick int) {
	e.transport.Paused = true
	e.runner.RunUntil(tick)
}

// Reset starts the scene again from tick 0.
func (e *Editor) Reset() {
	e.playing = nil
	if !e.stage.resetNext { // or it is about to anyway, once its level is ready
		e.started = e.doc
		e.runner.Reset(e.rules, e.stage.surface)
		e.Select(e.selection.Path)
	}
}

// applyToWorld passes the latest definitions on, unless the world is waiting for its level.
func (e *Editor) applyToWorld() {
	if !e.stage.resetNext {
		_, on := e.forWorld()
		e.runner.Apply(on.Rules, on.Surface)
	}
}

// AwaitsReset reports whether a setting has changed since the world was made.
func (e *Editor) AwaitsReset(path document.Path) bool {
	return e.started != nil && !e.playing.holds(e.doc, path) && !e.started.Value(path...).Equal(e.doc.Value(path...))
}

// Initialize starts the spawners of a scene that does not start them by itself.
func (e *Editor) Initialize() { e.runner.Act(def.Input{Initialize: true}, func(int) {}) }

// Send gives the player's input to the hero.
func (e *Editor) Send(input def.Input) { e.runner.Send(input) }

// Replay plays, under the current definitions, the fight that is being compared, or else the last combo, or before there is one, the take "combo".
func (e *Editor) Replay() {
	if e.comparison != nil {
		e.watchComparison()
		return
	}
	take, err := e.doc.Take(comboTake)
	if err != nil && len(e.update.Trace.Swings) == 0 {
		_ = e.fail(errors.New(`nothing to replay: play a combo first, or add a take named "combo"`))
		return
	}
	e.runner.Replay(take)
	e.SetPaused(false)
}

// Presets are the populations that the toolbar offers.
var Presets = []int{2_000, 10_000, 50_000, 100_000, 200_000, 1_000_000}

// SetPopulation sets the count of the spawner main, and makes room for it.
func (e *Editor) SetPopulation(count int) error {
	e.playing = nil // a take's count gives way, even if the document's stays the same
	defer e.applyToWorld()
	edit := Setting(document.PopulationPath, schema.Number(float64(count)))
	if count > e.rules.Settings.MaxAgents {
		edit = edit.Then(Setting(document.Path{"settings", "max_agents"}, schema.Number(float64(count))))
	}
	return e.Do("Set the population", edit)
}
