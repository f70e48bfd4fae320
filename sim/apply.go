package sim

import (
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Apply swaps in edited rules and a map, which may be nil, between two steps.
// The rules must have been compiled with the same indexes as the old ones.
//
// Living actors, their effects and their casts carry on under the new
// definitions. Whatever was deleted ends at once. The seed and the tick rate
// stay as they were until a new world is made.
func (w *World) Apply(set *rules.Set, surface *nav.Map) {
	old, oldSurface := w.rules, w.surface
	var unmoved []rules.Index
	if surface != oldSurface {
		unmoved = w.targetsAtStart()
	}
	if set != old {
		w.forgetLostTargets(set)
		w.dropDeleted(set)
		w.retargetMontages(set)
		w.moveStores(set)
	}
	w.adopt(set, surface)
	if set != old {
		w.emit(Event{Kind: Edit, Name: "definitions"})
		w.followRules(old)
		w.trimSurplus()
		w.placeTowers()
	}
	if w.surface != oldSurface {
		w.emit(Event{Kind: Edit, Name: "map"})
		w.reground()
		w.returnToStart(unmoved)
		w.resetSpots()
	} else if set.Settings.Grounding && !old.Settings.Grounding {
		w.reground()
	}
	w.placeHero()
	w.placeTargets(old, w.surface != oldSurface)
}

// adopt sets the rules and the map, and derives what follows from them.
func (w *World) adopt(set *rules.Set, surface *nav.Map) {
	if w.rules, w.surface = set, surface; !set.Scene.Nav.Enabled {
		w.surface = nil
	}
	w.population.spawners = grown(w.population.spawners, set.Spawners.Len())
	w.towers = grown(w.towers, set.Towers.Len())
	w.targets, w.emitters = grown(w.targets, set.Targets.Len()), grown(w.emitters, set.Emitters.Len())
	w.quarries = grown(w.quarries, len(w.targets)+1)
	w.out.hits.counts = grown(w.out.hits.counts, set.Abilities.Len())
	w.out.deaths.counts = grown(w.out.deaths.counts, set.Kinds.Len())
	w.actors.keepMinds(set.Perceives)
	w.deriveTiers()
	w.gaits, w.rushes = resized(w.gaits, set.Kinds.Len()), resized(w.rushes, set.Kinds.Len())
	for _, kind := range set.Kinds.Sorted {
		w.gaits[kind.Index], w.rushes[kind.Index] = newGait(&kind.Movement, w.dt()), newRush(kind)
	}
}

// kindUnder returns the kind that an actor has under some rules, or nil if it has no place in them.
func kindUnder(set *rules.Set, who *identity) *rules.Kind {
	switch who.role {
	case roleAgent:
		if spawner := set.Spawners.At(who.home); spawner != nil {
			return spawner.Kind
		}
	case roleTower:
		if tower := set.Towers.At(who.home); tower != nil {
			return tower.Kind
		}
	case roleTarget:
		if target := set.Targets.At(who.home); target != nil && target.Enabled {
			return target.Kind
		}
	case roleHero:
		return set.Kinds.At(rules.HeroKind)
	}
	return nil
}

// dropDeleted ends, under the old rules, all that the new ones have no definition for.
func (w *World) dropDeleted(set *rules.Set) {
	for index := range w.casts.items {
		c := &w.casts.items[index]
		if c.owner.index == 0 {
			continue
		}
		ability, who := set.Abilities.At(c.ability), &w.actors.identity[w.ids.row(c.owner)]
		if kind := kindUnder(set, who); ability == nil || kind == nil ||
			who.role != roleHero && !slices.Contains(kind.Abilities, ability) ||
			!sameOutline(w.rules.Abilities.At(c.ability), ability) {
			w.dropCast(castIndex(index), endCancelled)
		} else if c.player.Playing() && set.Montages.At(c.montage) == nil {
			w.stopMontage(c)
			c.heardEnd = ability.Def.Ends == def.EndsEvent
		}
	}
	var homeless []int32
	for row := range int32(w.actors.len) {
		who := &w.actors.identity[row]
		if kindUnder(set, who) == nil {
			homeless = append(homeless, row)
			continue
		}
		w.dropTimers(row, func(t *timer) bool {
			if t.cooldown {
				return set.Abilities.At(t.definition) == nil
			}
			effect := set.Effects.At(t.definition)
			return effect == nil || effect.Instant
		})
	}
	w.removeActors(homeless)
	w.forgetDeletedHomes(set)
	w.player.held = slices.DeleteFunc(w.player.held, func(key heldKey) bool { return set.Abilities.At(key.ability) == nil })
}

// forgetDeletedHomes lets a spawner or tower start afresh if its deletion is undone.
func (w *World) forgetDeletedHomes(set *rules.Set) {
	for index := range w.towers {
		if kindUnder(set, &identity{role: roleTower, home: rules.Index(index)}) == nil {
			w.towers[index] = towerSite{}
		}
	}
	for index := range w.population.spawners {
		if kindUnder(set, &identity{role: roleAgent, home: rules.Index(index)}) == nil {
			w.population.spawners[index].spawned = 0
		}
	}
}

// sameOutline reports whether a cast's progress still means the same after an
// edit. If not, the cast is cancelled; a passive then starts again by itself.
func sameOutline(a, b *rules.Ability) bool {
	sameHolds := slices.EqualFunc(a.Holds, b.Holds, func(x, y *rules.Effect) bool { return x.Index == y.Index && x.Instant == y.Instant })
	return sameHolds && (a.Def.Range == 0) == (b.Def.Range == 0) && slices.EqualFunc(a.Def.Actions, b.Def.Actions, func(x, y def.Action) bool {
		return x.When == y.When && x.Shape == y.Shape && x.Window == y.Window && (x.Interval > 0) == (y.Interval > 0)
	})
}

func (w *World) retargetMontages(set *rules.Set) {
	for index := range w.casts.items {
		if c := &w.casts.items[index]; c.player.Playing() {
			w.scratch.marks = c.player.Retarget(w.scratch.marks[:0], set.Montages.At(c.montage).Timeline)
			w.fireMarks(c)
		}
	}
}

// moveStores puts each actor's changed base values where the new rules keep them.
func (w *World) moveStores(set *rules.Set) {
	was, is := &w.rules.Attributes, &set.Attributes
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
	for row, old := range w.actors.vitals {
		var moved vitals
		for _, t := range transfers {
			moved.base[t.to] = old.base[t.from]
			moved.written |= old.written >> t.from & 1 << t.to
		}
		w.actors.vitals[row] = moved
	}
}

// followRules brings all that actors derive from their definitions up to date.
func (w *World) followRules(old *rules.Set) {
	for row := range int32(w.actors.len) {
		who := &w.actors.identity[row]
		if kind := kindUnder(w.rules, who); kind.Index != who.kind {
			who.kind, w.actors.vitals[row] = kind.Index, vitals{}
		}
		if w.refresh(row); w.actors.hasMinds && w.kindOf(row).Senses == nil {
			w.actors.mind[row] = mind{}
		}
	}
	w.unsettled = true // an agent that has lost its profile needs a target
	for row := range int32(w.actors.len) {
		for index := w.actors.status[row].timers; index != 0; index = w.timers.items[index].older {
			if t := &w.timers.items[index]; !t.cooldown {
				effect := w.rules.Effects.At(t.definition)
				w.recapture(t, old)
				t.stacks = uint8(min(int(t.stacks), effect.Def.StackLimit))
				// A period that was shortened or added does not make up for the past.
				if effect.Period > 0 {
					t.tickedAt = max(t.tickedAt, w.now()-w.step-effect.Period+1)
				}
			}
			w.reschedule(row, index, w.tick)
		}
		w.refreshSpeed(row, w.kindOf(row))
	}
}

// recapture reads the attributes of an effect's source that an edit has made it depend on.
func (w *World) recapture(t *timer, old *rules.Set) {
	had, values := old.Effects.At(t.definition).Captures, t.captured
	for i, attribute := range w.rules.Effects.At(t.definition).Captures {
		if attribute == rules.NoAttribute {
			t.captured[i] = 0
		} else if kept := slices.Index(had, old.Attributes.Find(w.rules.Attributes.Names[attribute])); kept >= 0 {
			t.captured[i] = values[kept]
		} else {
			t.captured[i] = w.sourceAttribute(t.source, t.from, attribute)
		}
	}
}

// reground stands all but the towers on the map.
func (w *World) reground() {
	a := &w.actors
	for row := range int32(a.len) {
		if a.identity[row].role == roleTower {
			continue
		}
		height := a.position[row].Y
		if a.footing[row].cell, a.position[row] = w.ground(a.position[row]); w.floats(row) {
			a.position[row].Y = height
		}
	}
}
