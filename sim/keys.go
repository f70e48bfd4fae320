package sim

import (
	"fmt"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// steerPlayer takes the tick's aim and movement, before anything that tracks the aim acts.
func (w *World) steerPlayer() {
	for _, input := range w.scratch.input {
		if input.Aim != nil && isNumber(input.Aim.Len()) {
			w.player.aim, w.player.aiming = *input.Aim, true
		}
		if input.Move != nil && isNumber(input.Move.Len()) {
			w.player.move = *input.Move
		}
	}
}

func (w *World) readKeys(hero int32) {
	for _, input := range w.scratch.input {
		if input.Press != "" {
			w.press(hero, input.Press)
		}
		if ability := w.env.Rules.Abilities.Named(input.Release); ability != nil {
			w.player.held = slices.DeleteFunc(w.player.held, func(key heldKey) bool { return key.ability == ability.Index })
		}
	}
}

// Holds reports whether an ability's key has been pressed and not released.
func (w *World) Holds(ability string) bool {
	a := w.env.Rules.Abilities.Named(ability)
	return a != nil && w.holds(a.Index)
}

func (w *World) holds(ability rules.Index) bool {
	return slices.ContainsFunc(w.player.held, func(key heldKey) bool { return key.ability == ability })
}

// press chains to an ability, keeps the press for a window that is about to open, or starts it afresh.
func (w *World) press(hero int32, name string) {
	ability := w.env.Rules.Abilities.Named(name)
	if ability == nil {
		w.emit(Event{Kind: AbilityRefused, Name: name, Reason: "there is no such ability"})
		return
	}
	if !w.holds(ability.Index) {
		w.player.held = append(w.player.held, heldKey{ability.Index, w.env.Now()})
	}
	index, chain, wait := w.chainTo(hero, ability)
	var why refusal
	switch {
	case chain != nil && wait == 0:
		why = w.followChain(hero, index, chain)
	case chain != nil && wait > 0 && wait <= montage.Seconds(ability.Def.InputBuffer):
		w.casts.Items[index].buffered = ability.Index
	default:
		why = w.tryStart(hero, ability, cast{aim: w.heroAim(hero)})
	}
	if why != allowed {
		w.emit(Event{Kind: AbilityRefused, Name: name, Reason: w.explain(why, hero, ability) + w.explainMiss(chain, wait, ability)})
	}
}

// explainMiss says by how much a press missed its chain window.
func (w *World) explainMiss(chain *rules.Chain, wait montage.Time, pressed *rules.Ability) string {
	switch {
	case chain == nil || wait == 0:
		return ""
	case wait < 0:
		return fmt.Sprintf("; %s too late for the window %s", frames(-wait/w.env.Step+1), chain.Window)
	}
	early := wait - montage.Seconds(pressed.Def.InputBuffer)
	return fmt.Sprintf("; %s too early for the window %s and its buffer", frames((early+w.env.Step-1)/w.env.Step), chain.Window)
}

func frames(n montage.Time) string {
	if n == 1 {
		return "1 frame"
	}
	return fmt.Sprintf("%d frames", n)
}

// chainTo finds the hero's chain that leads to an ability, and the wait for its
// window. An open window is preferred, then the next to open, then one that has closed.
func (w *World) chainTo(hero int32, ability *rules.Ability) (from castIndex, found *rules.Chain, wait montage.Time) {
	for index := w.actors.Status[hero].Casts; index != 0; index = w.casts.Items[index].older {
		c := &w.casts.Items[index]
		chains := w.env.Rules.Abilities.At(c.ability).Chains
		for i := range chains {
			until, exists := c.untilChain(chains, i)
			if exists && chains[i].Ability == ability && (found == nil || until >= 0 && (wait < 0 || until < wait)) {
				from, found, wait = index, &chains[i], until
			}
		}
	}
	return from, found, wait
}

// untilChain is Player.Until, except that a window shorter than a tick is open for the tick that it falls in.
func (c *cast) untilChain(chains []rules.Chain, i int) (montage.Time, bool) {
	if c.opened>>i&1 != 0 {
		return 0, true
	}
	return c.player.Until(chains[i].Window)
}

func (w *World) noteChainWindow(c *cast, window string) {
	for i, chain := range w.env.Rules.Abilities.At(c.ability).Chains {
		if chain.Window == window {
			c.opened |= 1 << i
		}
	}
}

// followChains takes a buffered press or a held key into a window that is open.
func (w *World) followChains(hero int32) {
	for index := w.actors.Status[hero].Casts; index != 0; index = w.casts.Items[index].older {
		c := &w.casts.Items[index]
		chains := w.env.Rules.Abilities.At(c.ability).Chains
		for i := range chains {
			chain := &chains[i]
			if until, exists := c.untilChain(chains, i); !exists || until != 0 || c.startedAt == w.env.Now() {
				continue
			}
			if (c.buffered == chain.Ability.Index || w.holds(chain.Ability.Index)) && w.followChain(hero, index, chain) == allowed {
				return
			}
		}
	}
}

// followChain ends a cast and starts the next move, unless that would be refused even with the cast gone.
func (w *World) followChain(hero int32, index castIndex, chain *rules.Chain) refusal {
	c, next := &w.casts.Items[index], chain.Ability
	level, pinned := chain.Level, true
	if level == 0 && next.Index == c.ability {
		level = int(c.level)%max(len(next.Montages), 1) + 1
	} else if level == 0 {
		level, pinned = w.levelOf(hero, next), false
	}
	why := w.check(hero, next, w.tagsWithout(hero, index), level)
	if why == allowed {
		w.endCast(index, endChained)
		w.commit(hero, next, cast{level: uint8(level), pinned: pinned, aim: w.heroAim(hero)})
	}
	return why
}

// repeatHeld tries held keys again. These tries are not presses, so their refusals go unreported.
func (w *World) repeatHeld(hero int32) {
	for i := range w.player.held {
		key := &w.player.held[i]
		ability := w.env.Rules.Abilities.At(key.ability)
		interval := montage.Seconds(ability.Def.RepeatInterval)
		if interval > 0 && w.env.Now()-key.triedAt >= interval && w.tryStart(hero, ability, cast{aim: w.heroAim(hero)}) == allowed {
			key.triedAt = w.env.Now()
		}
	}
}

// noteRelease tells a cast once that its key is up. All but the hero let go at once.
func (w *World) noteRelease(c *cast) {
	if !c.released && !c.passive && (!w.isHero(c) || !w.holds(c.ability)) {
		c.released = true
		w.trigger(c, def.WhenRelease, "")
	}
}
