package ability

import (
	"swarmlab/montage"
	"swarmlab/sim/rules"
)

// chainTo finds the hero's chain that leads to an ability, and the wait for its
// window. An open window is preferred, then the next to open, then one that has closed.
func (sys *System) chainTo(hero int32, ability *rules.Ability) (from castIndex, found *rules.Chain, wait montage.Time) {
	for index, c := range sys.castsOf(hero) {
		chains := sys.env.Rules.Abilities.At(c.ability).Chains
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

func (sys *System) noteChainWindow(c *cast, window string) {
	for i, chain := range sys.env.Rules.Abilities.At(c.ability).Chains {
		if chain.Window == window {
			c.opened |= 1 << i
		}
	}
}

// followChains takes a buffered press or a held key into a window that is open.
func (sys *System) followChains(hero int32) {
	for index, c := range sys.castsOf(hero) {
		chains := sys.env.Rules.Abilities.At(c.ability).Chains
		for i := range chains {
			chain := &chains[i]
			if until, exists := c.untilChain(chains, i); !exists || until != 0 || c.startedAt == sys.env.Now() {
				continue
			}
			if (c.buffered == chain.Ability.Index || sys.player.Holds(chain.Ability.Index)) && sys.followChain(hero, index, chain) == allowed {
				return
			}
		}
	}
}

// followChain ends a cast and starts the next move, unless that would be refused even with the cast gone.
func (sys *System) followChain(hero int32, index castIndex, chain *rules.Chain) refusal {
	c, next := &sys.casts.Items[index], chain.Ability
	level, pinned := chain.Level, true
	if level == 0 && next.Index == c.ability {
		level = int(c.level)%max(len(next.Montages), 1) + 1
	} else if level == 0 {
		level, pinned = sys.levelOf(hero, next), false
	}
	why := sys.check(hero, next, sys.effects.TagsWithout(hero, index), level)
	if why == allowed {
		sys.endCast(index, endChained)
		sys.commit(hero, next, cast{level: uint8(level), pinned: pinned, aim: sys.player.Aim(hero)})
	}
	return why
}
