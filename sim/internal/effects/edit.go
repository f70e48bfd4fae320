package effects

import (
	"slices"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// DropDeleted removes an actor's effects and cooldowns that new rules have no lasting definition for. The old rules are still in force.
func (sys *System) DropDeleted(row int32, set *rules.Set) {
	sys.dropTimers(row, func(t *timer) bool {
		if t.cooldown {
			return set.Abilities.At(t.definition) == nil
		}
		effect := set.Effects.At(t.definition)
		return effect == nil || effect.Instant
	})
}

// FollowRules brings every timer up to date with the rules that have just replaced old.
func (sys *System) FollowRules(old *rules.Set) {
	for row := range int32(sys.actors.Len) {
		for index := sys.actors.Status[row].Timers; index != 0; index = sys.timers.Items[index].older {
			if t := &sys.timers.Items[index]; !t.cooldown {
				effect := sys.env.Rules.Effects.At(t.definition)
				sys.recapture(t, old)
				t.stacks = uint8(min(int(t.stacks), effect.Def.StackLimit))
				// A period that was shortened or added does not make up for the past.
				if effect.Period > 0 {
					t.tickedAt = max(t.tickedAt, sys.env.Now()-sys.env.Step-effect.Period+1)
				}
			}
			sys.reschedule(row, index, sys.env.Tick)
		}
		sys.refreshSpeed(row, sys.actors.Kind(row))
	}
}

// MoveStores puts each actor's changed base values where the new rules keep them.
func (sys *System) MoveStores(set *rules.Set) {
	was, is := &sys.env.Rules.Attributes, &set.Attributes
	if slices.Equal(was.Names, is.Names) && slices.Equal(was.Store, is.Store) {
		return
	}
	type transfer struct{ from, to int8 }
	var transfers []transfer
	for attribute, name := range was.Names {
		if same := is.Find(name); same != rules.NoAttribute && was.Store[attribute] >= 0 && is.Store[same] >= 0 {
			transfers = append(transfers, transfer{was.Store[attribute], is.Store[same]})
		}
	}
	for row, old := range sys.actors.Vitals {
		var moved actors.Vitals
		for _, t := range transfers {
			moved.Base[t.to] = old.Base[t.from]
			moved.Written |= old.Written >> t.from & 1 << t.to
		}
		sys.actors.Vitals[row] = moved
	}
}

// recapture reads the attributes of an effect's source that an edit has made it depend on.
func (sys *System) recapture(t *timer, old *rules.Set) {
	had, values := old.Effects.At(t.definition).Captures, t.captured
	for i, attribute := range sys.env.Rules.Effects.At(t.definition).Captures {
		if attribute == rules.NoAttribute {
			t.captured[i] = 0
		} else if kept := slices.Index(had, old.Attributes.Find(sys.env.Rules.Attributes.Names[attribute])); kept >= 0 {
			t.captured[i] = values[kept]
		} else {
			t.captured[i] = sys.SourceAttribute(t.Source, t.From, attribute)
		}
	}
}
