package ability

import (
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// refusal is why an ability cannot start.
type refusal uint8

const (
	allowed refusal = iota
	refusedDead
	refusedBlocked
	refusedRequires
	refusedCooldown
	refusedCost
)

// Activate turns the tick's requests into casts: the player's, then those that actors make by themselves.
// placed has the rows of the towers and the targets.
func (sys *System) Activate(input []def.Input, placed []int32) {
	hero := sys.actors.HeroRow()
	if hero != actors.NoRow {
		sys.keepPassives(hero)
		sys.readKeys(hero, input)
		sys.followChains(hero)
		sys.repeatHeld(hero)
	}
	sys.useAutomatic(placed)
	for index := range sys.casts.Items {
		if c := &sys.casts.Items[index]; c.owner.Index != 0 {
			sys.noteRelease(c)
			sys.endIfOver(castIndex(index)) // also ends those that another cast's event or montage has finished
		}
	}
}

// check returns whether an actor with these tags can start an ability now.
func (sys *System) check(row int32, ability *rules.Ability, tags rules.Tags, level int) refusal {
	switch {
	case sys.actors.IsDeadHero(row):
		return refusedDead
	case tags&ability.Owner.None != 0:
		return refusedBlocked
	case !ability.Owner.Passes(tags):
		return refusedRequires
	case sys.effects.OnCooldown(row, ability):
		return refusedCooldown
	case sys.cost(row, ability, tags, level) > sys.effects.Current(row, ability.CostAttribute):
		return refusedCost
	}
	return allowed
}

func (sys *System) cost(row int32, ability *rules.Ability, tags rules.Tags, level int) float32 {
	if ability.CostAttribute == rules.NoAttribute {
		return 0
	}
	return float32(sys.effects.OwnersMagnitude(&ability.Cost, rules.ChooseLevel(ability.CostLevels, tags, level), row))
}

func (sys *System) levelOf(row int32, ability *rules.Ability) int {
	return rules.ChooseLevel(ability.Levels, sys.actors.Status[row].Tags, ability.Def.Level)
}

// tryStart starts an ability at the level that its owner's tags choose, if it can.
func (sys *System) tryStart(row int32, ability *rules.Ability, c cast) refusal {
	level := sys.levelOf(row, ability)
	why := sys.check(row, ability, sys.actors.Status[row].Tags, level)
	if why == allowed {
		c.level = uint8(level)
		sys.commit(row, ability, c)
	}
	return why
}

// commit pays an ability's cost, starts its cooldown, and begins it.
func (sys *System) commit(row int32, ability *rules.Ability, c cast) {
	tags := sys.actors.Status[row].Tags
	if cost := sys.cost(row, ability, tags, int(c.level)); cost > 0 {
		sys.effects.ChangeBase(row, sys.actors.Kind(row), ability.CostAttribute, def.Add, -cost, 1)
		sys.effects.CheckDeath(row)
	}
	sys.effects.StartCooldown(row, ability, rules.ChooseLevel(ability.CostLevels, tags, int(c.level)))
	sys.startCast(row, ability, c)
}

// keepPassives starts the hero's passives that are not active, and ends those that are no longer listed.
func (sys *System) keepPassives(hero int32) {
	for index := sys.actors.Status[hero].Casts; index != 0; {
		c := &sys.casts.Items[index]
		older := c.older
		if c.passive && !slices.Contains(sys.env.Rules.Passives, sys.env.Rules.Abilities.At(c.ability)) {
			sys.endCast(index, endCancelled)
		}
		index = older
	}
	for _, ability := range sys.env.Rules.Passives {
		if sys.findCast(hero, ability) == 0 {
			sys.tryStart(hero, ability, cast{passive: true, aim: sys.player.Aim(hero)})
		}
	}
}
