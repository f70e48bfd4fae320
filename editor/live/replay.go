package live

import (
	"slices"
	"time"

	"swarmlab/montage"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// comboGap is how long after its last swing a combo is over. A press within it belongs to the same combo.
const comboGap = montage.Second * 3 / 4

// maxComboTicks starts a new combo when a held key has kept one going for this long.
const maxComboTicks = 1 << 12

// combo is the latest run of chained abilities, with all that it takes to play it again.
type combo struct {
	before    *sim.Snapshot // nil until the player has begun one
	take      def.Take      // ticks count from the world's start
	recording bool
	active    int // chaining abilities that have started and not ended
	idleSince int
	trace     Trace
}

// playback is input that is played in place of the player's.
type playback struct {
	take   *def.Take
	again  func(*loop)
	chains bool // it is a replay, which lasts for as long as its combo does under the new timing
}

func chains(set *rules.Set, ability string) bool {
	a := set.Abilities.Named(ability)
	return a != nil && len(a.Chains) > 0
}

// Replay restores the world to just before the last combo, and plays the same
// input under the current definitions. With no combo yet it plays fallback, if that is not nil.
func (r *Runner) Replay(fallback *def.Take) {
	r.do(func(l *loop) {
		if l.combo.before != nil {
			l.replayCombo()
		} else if fallback != nil {
			l.playTake(fallback)
		}
	})
}

// Play plays a take in a new world.
func (r *Runner) Play(take *def.Take) {
	r.do(func(l *loop) {
		l.combo.before = nil // it was of the world that this replaces
		l.playTake(take)
	})
}

// SetLooping makes a replay or a take start again when it ends.
func (r *Runner) SetLooping(looping bool) { r.do(func(l *loop) { l.looping = looping }) }

func (l *loop) playTake(take *def.Take) {
	if l.world == nil {
		return
	}
	l.restart()
	l.playback = &playback{take: take, again: func(l *loop) { l.playTake(take) }}
	l.combo.begin(0)
}

func (l *loop) replayCombo() {
	c := &l.combo
	l.world.Restore(c.before)
	l.world.Apply(l.current.rules, l.current.surface)
	l.playback, l.due = &playback{take: &c.take, again: (*loop).replayCombo, chains: true}, time.Now()
	l.input = l.input[:0]
	c.begin(l.world.Tick())
}

func (c *combo) begin(tick int) {
	c.recording, c.active, c.idleSince = false, 0, tick
	c.trace.restart()
}

// beforeStep keeps a snapshot when the player is about to begin a combo, and then its input.
func (l *loop) beforeStep(input []def.Input) {
	c, tick := &l.combo, l.world.Tick()
	if l.playback != nil {
		return
	}
	if !c.recording && slices.ContainsFunc(input, func(in def.Input) bool { return chains(l.current.rules, in.Press) }) {
		if c.before == nil {
			c.before = new(sim.Snapshot)
		}
		l.world.Save(c.before)
		c.begin(tick)
		c.recording, c.take.Input = true, c.take.Input[:0]
	}
	if c.recording {
		for _, in := range input {
			in.Tick = tick
			c.take.Input = append(c.take.Input, in)
		}
		c.take.Ticks = tick + 1
	}
}

// note follows a step's events while a combo is recorded or played.
func (c *combo) note(input []def.Input, w *sim.World, set *rules.Set) {
	for _, e := range w.Events() {
		if e.Kind == sim.AbilityStart && chains(set, e.Name) {
			c.active++
		} else if e.Kind == sim.AbilityEnd && chains(set, e.Name) {
			c.active = max(c.active-1, 0)
		}
	}
	if c.active > 0 {
		c.idleSince = w.Tick()
	}
	c.trace.note(input, w.Events(), w.Tick()-1, set)
}

func (l *loop) afterStep() {
	c, tick := &l.combo, l.world.Tick()
	over := montage.Time(tick-c.idleSince)*l.world.StepLength() >= comboGap
	if c.recording && (over || tick-c.before.Tick() >= maxComboTicks) {
		c.recording = false
	}
	p := l.playback
	if p == nil || tick < p.take.Ticks || p.chains && !over && tick < p.take.Ticks+maxComboTicks/16 {
		return
	}
	if l.looping {
		p.again(l)
	} else {
		l.endPlayback()
	}
}

// endPlayback hands control back, with the hero standing still and no key held.
func (l *loop) endPlayback() {
	l.playback, l.input = nil, append(l.input[:0], def.Input{Move: new(geom.Vec2)})
	for _, ability := range l.current.rules.Abilities.Sorted {
		l.input = append(l.input, def.Input{Release: ability.Name})
	}
}
