package sim

import (
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

type castIndex = uint32

// Why an ability or a montage ended.
const (
	endFinished    = "finished"
	endChained     = "chained"
	endCancelled   = "cancelled"
	endTimeout     = "timeout"
	endDied        = "died"
	endCompleted   = "completed"
	endInterrupted = "interrupted"
)

// cast is an ability while it is active. Only startCast takes from the pool of
// casts, so a pointer to one holds until an ability starts.
type cast struct {
	owner     actors.ID // zero in a free cast
	older     castIndex
	ability   rules.Index
	level     uint8 // as it started; a tag may choose another for each delivery
	pinned    bool  // a chain set the level
	passive   bool
	released  bool
	heardEnd  bool // its end event has come
	startedAt montage.Time
	aim       geom.Vec3 // as it started
	target    actors.ID // whom it was started at, if its owner started it by itself

	montage  rules.Index
	player   montage.Player
	buffered rules.Index // the ability of a press that waits for its chain window
	opened   uint64      // a bit for each chain whose window opened in this tick

	actions [rules.MaxActions]actionState
}

func (w *World) isHero(c *cast) bool { return c.owner == w.actors.Hero }

// startCast begins an ability that has been paid for.
func (w *World) startCast(row int32, ability *rules.Ability, c cast) {
	w.cancelFor(row, ability)
	index, s := w.casts.Take(), &w.actors.Status[row]
	c.owner = w.actors.Identity[row].ID
	c.ability = ability.Index
	c.startedAt = w.env.Now()
	c.older = s.Casts
	w.casts.Items[index], s.Casts = c, index
	started := &w.casts.Items[index]
	if w.isHero(started) {
		w.emit(Event{Kind: AbilityStart, Name: ability.Name})
	}
	w.refresh(row)
	for _, effect := range ability.Holds {
		w.applyEffect(effect, &application{source: c.owner, from: w.actors.Identity[row].Kind, level: c.level, heldBy: index}, row)
	}
	w.trigger(started, def.WhenStart, "")
	if m := ability.MontageAt(int(c.level)); m != nil {
		w.play(started, row, m)
	}
	w.continueCast(index)
}

// cancelFor ends the owner's casts that a starting ability cancels.
func (w *World) cancelFor(row int32, ability *rules.Ability) {
	for index := w.actors.Status[row].Casts; index != 0 && len(ability.Cancels) > 0; {
		other := &w.casts.Items[index]
		older := other.older
		if slices.Contains(ability.Cancels, w.env.Rules.Abilities.At(other.ability)) {
			w.endCast(index, endCancelled)
		}
		index = older
	}
}

// play starts a montage, in place of the one in its slot.
func (w *World) play(c *cast, row int32, m *rules.Montage) {
	for index := w.actors.Status[row].Casts; index != 0; index = w.casts.Items[index].older {
		if other := &w.casts.Items[index]; other.player.Playing() && w.env.Rules.Montages.At(other.montage).Def.Slot == m.Def.Slot {
			w.stopMontage(other)
			w.hear(other, def.MontageEnd)
		}
	}
	c.montage, c.player = m.Index, montage.Play(m.Timeline)
	if w.isHero(c) {
		w.emit(Event{Kind: MontageStart, Name: m.Name})
	}
	w.advanceMontage(c, 0)
}

func (w *World) advanceCasts() {
	w.findDefenders()
	for index := range w.casts.Items {
		c := &w.casts.Items[index]
		if c.owner.Index == 0 {
			continue
		}
		ability := w.env.Rules.Abilities.At(c.ability)
		if ability.Duration > 0 && w.env.Now()-c.startedAt >= ability.Duration {
			reason := endTimeout
			if ability.Def.Ends == def.EndsDuration {
				reason = endFinished
			}
			w.endCast(castIndex(index), reason)
			continue
		}
		c.opened = 0
		w.advanceMontage(c, w.env.Step)
		w.continueCast(castIndex(index))
	}
}

// continueCast runs the actions that are due, and ends the cast if it is over.
func (w *World) continueCast(index castIndex) {
	w.runActions(&w.casts.Items[index])
	w.endIfOver(index)
}

func (w *World) endIfOver(index castIndex) {
	c := &w.casts.Items[index]
	ability := w.env.Rules.Abilities.At(c.ability)
	if ends := ability.Def.Ends; c.heardEnd || ends == def.EndsRelease && c.released || ends == def.EndsDone && c.done(ability) {
		w.endCast(index, endFinished)
	}
}

// endCast ends a cast, after the actions that wait for that.
func (w *World) endCast(index castIndex, reason string) {
	c := &w.casts.Items[index]
	row := w.actors.Row(c.owner)
	w.trigger(c, def.WhenEnd, "")
	w.dropCast(index, reason)
	w.checkDeath(row) // what it held may have been all that kept its owner alive
}

// dropCast removes a cast with its montage, tags and held effects.
func (w *World) dropCast(index castIndex, reason string) {
	c := &w.casts.Items[index]
	row := w.actors.Row(c.owner)
	w.stopMontage(c)
	for i := range c.actions {
		w.stopAction(&c.actions[i])
	}
	if w.isHero(c) {
		w.emit(Event{Kind: AbilityEnd, Name: w.env.Rules.Abilities.At(c.ability).Name, Reason: reason})
	}
	link := &w.actors.Status[row].Casts
	for *link != index {
		link = &w.casts.Items[*link].older
	}
	*link, *c = c.older, cast{}
	w.casts.Give(index)
	w.dropTimers(row, func(t *timer) bool { return t.heldBy == index })
	w.refresh(row)
}

func (w *World) findCast(row int32, ability *rules.Ability) castIndex {
	for index := w.actors.Status[row].Casts; index != 0; index = w.casts.Items[index].older {
		if w.casts.Items[index].ability == ability.Index {
			return index
		}
	}
	return 0
}

// hear gives a gameplay event to one cast.
func (w *World) hear(c *cast, event string) {
	w.trigger(c, def.WhenEvent, event)
	if d := w.env.Rules.Abilities.At(c.ability).Def; d.Ends == def.EndsEvent && d.EndEvent == event {
		c.heardEnd = true
	}
}

// send gives a montage's event to the cast that plays it, and to the owner's
// casts that have no montage. Two montages can so use one name without crosstalk.
func (w *World) send(from *cast, event string) {
	for index := w.actors.Status[w.actors.Row(from.owner)].Casts; index != 0; index = w.casts.Items[index].older {
		if c := &w.casts.Items[index]; c == from || c.montage == 0 {
			w.hear(c, event)
		}
	}
}
