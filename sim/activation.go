package sim

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/montage"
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

// activateAbilities turns the tick's requests into casts: the player's, then those that actors make by themselves.
func (w *World) activateAbilities() {
	hero := w.actors.HeroRow()
	if hero != actors.NoRow {
		w.keepPassives(hero)
		w.readKeys(hero)
		w.followChains(hero)
		w.repeatHeld(hero)
	}
	w.useAutomatic()
	for index := range w.casts.Items {
		if c := &w.casts.Items[index]; c.owner.Index != 0 {
			w.noteRelease(c)
			w.endIfOver(castIndex(index)) // also ends those that another cast's event or montage has finished
		}
	}
}

// check returns whether an actor with these tags can start an ability now.
func (w *World) check(row int32, ability *rules.Ability, tags rules.Tags, level int) refusal {
	switch {
	case w.isDeadHero(row):
		return refusedDead
	case tags&ability.Owner.None != 0:
		return refusedBlocked
	case !ability.Owner.Passes(tags):
		return refusedRequires
	case w.findCooldown(row, ability) != 0:
		return refusedCooldown
	case w.cost(row, ability, tags, level) > w.current(row, ability.CostAttribute):
		return refusedCost
	}
	return allowed
}

func (w *World) isDeadHero(row int32) bool {
	return w.actors.Identity[row].Role == actors.Hero && w.actors.Status[row].Dying
}

func (w *World) cost(row int32, ability *rules.Ability, tags rules.Tags, level int) float32 {
	if ability.CostAttribute == rules.NoAttribute {
		return 0
	}
	return float32(w.ownersMagnitude(&ability.Cost, rules.ChooseLevel(ability.CostLevels, tags, level), row))
}

func (w *World) levelOf(row int32, ability *rules.Ability) int {
	return rules.ChooseLevel(ability.Levels, w.actors.Status[row].Tags, ability.Def.Level)
}

// tryStart starts an ability at the level that its owner's tags choose, if it can.
func (w *World) tryStart(row int32, ability *rules.Ability, c cast) refusal {
	level := w.levelOf(row, ability)
	why := w.check(row, ability, w.actors.Status[row].Tags, level)
	if why == allowed {
		c.level = uint8(level)
		w.commit(row, ability, c)
	}
	return why
}

// commit pays an ability's cost, starts its cooldown, and begins it.
func (w *World) commit(row int32, ability *rules.Ability, c cast) {
	tags := w.actors.Status[row].Tags
	if cost := w.cost(row, ability, tags, int(c.level)); cost > 0 {
		w.changeBase(row, w.kindOf(row), ability.CostAttribute, def.Add, -cost, 1)
		w.checkDeath(row)
	}
	if level := rules.ChooseLevel(ability.CostLevels, tags, int(c.level)); w.ownersMagnitude(&ability.Cooldown, level, row) > 0 {
		index := w.addTimer(row, timer{application: application{level: uint8(level)}, definition: ability.Index, cooldown: true})
		w.reschedule(row, index, w.env.Tick+1)
	}
	w.startCast(row, ability, c)
}

// blockedReason is the latest of its kind, kept so that mashing a blocked key allocates nothing.
type blockedReason struct {
	rules *rules.Set
	by    rules.Tags
	text  string
}

// explain words a refusal.
func (w *World) explain(why refusal, row int32, ability *rules.Ability) string {
	tags := w.actors.Status[row].Tags
	switch why {
	case refusedDead:
		return "the owner is dead"
	case refusedBlocked:
		last, by := &w.scratch.blocked, tags&ability.Owner.None
		if last.rules != w.env.Rules || last.by != by {
			*last = blockedReason{w.env.Rules, by, "blocked by " + strings.Join(w.tagNames(by), " and ")}
		}
		return last.text
	case refusedRequires:
		held := w.tagNames(tags)
		missing := slices.DeleteFunc(slices.Clone(ability.Def.Requires), func(tag string) bool {
			return slices.ContainsFunc(held, func(name string) bool { return strings.EqualFold(name, tag) })
		})
		return "requires " + strings.Join(missing, " and ")
	case refusedCooldown:
		left, _ := w.cooldownLeft(row, ability)
		return fmt.Sprintf("on cooldown for %.2f s more", max(left.Seconds(), 0.01))
	case refusedCost:
		return fmt.Sprintf("costs %g %s, and the owner has %.4g", w.cost(row, ability, tags, w.levelOf(row, ability)),
			ability.Def.CostAttribute, w.current(row, ability.CostAttribute))
	}
	return ""
}

func (w *World) tagNames(tags rules.Tags) []string {
	var names []string
	for bit, name := range w.env.Rules.Tags.Names {
		if tags>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (w *World) cooldownLeft(row int32, ability *rules.Ability) (left, whole montage.Time) {
	index := w.findCooldown(row, ability)
	if index == 0 {
		return 0, 0
	}
	t := &w.timers.Items[index]
	end := w.endOf(row, t)
	return max(end-w.env.Now(), 0), end - t.appliedAt
}

// keepPassives starts the hero's passives that are not active, and ends those that are no longer listed.
func (w *World) keepPassives(hero int32) {
	for index := w.actors.Status[hero].Casts; index != 0; {
		c := &w.casts.Items[index]
		older := c.older
		if c.passive && !slices.Contains(w.env.Rules.Passives, w.env.Rules.Abilities.At(c.ability)) {
			w.endCast(index, endCancelled)
		}
		index = older
	}
	for _, ability := range w.env.Rules.Passives {
		if w.findCast(hero, ability) == 0 {
			w.tryStart(hero, ability, cast{passive: true, aim: w.heroAim(hero)})
		}
	}
}
