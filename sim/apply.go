package sim

import (
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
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
	old, oldSurface := w.env.Rules, w.env.Surface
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
	classes := w.env.Terrain.ClassOf
	newMaps, newStops := w.adopt(set, surface)
	resized := w.env.Surface != nil && set != old && (!slices.Equal(classes, w.env.Terrain.ClassOf) || changesKinds(old, set))
	if set != old {
		w.emit(Event{Kind: Edit, Name: "definitions"})
		w.followRules(old)
		w.trimSurplus()
		w.placeTowers()
	}
	if w.env.Surface != oldSurface {
		w.emit(Event{Kind: Edit, Name: "map"})
	}
	if newMaps || resized || set.Settings.Grounding && !old.Settings.Grounding {
		w.reground()
	}
	if w.env.Surface != oldSurface {
		w.returnToStart(unmoved)
	}
	if newMaps || resized {
		w.resetSpots()
	}
	if newMaps || newStops {
		w.routes.Restart(oldSurface == nil || w.env.Surface == nil || oldSurface.Base() != w.env.Surface.Base())
	}
	w.placeHero()
	w.placeTargets(old, newMaps || newStops)
}

// adopt sets the rules and the map, and derives what follows from them.
// It reports whether the maps that agents walk on have changed, and whether their waypoints have.
func (w *World) adopt(set *rules.Set, surface *nav.Map) (newMaps, newStops bool) {
	w.env.Rules, w.env.Surface = set, surface
	if !set.Scene.Nav.Enabled {
		w.env.Surface = nil
	}
	newMaps = w.env.Terrain.Adopt(set, w.env.Surface)
	newStops = w.routes.Adopt()
	w.makeRoom()
	w.crowd.Adopt()
	return newMaps, newStops
}

// makeRoom grows the state to the definitions of the rules.
func (w *World) makeRoom() {
	set := w.env.Rules
	w.population.spawners = buffer.Grown(w.population.spawners, set.Spawners.Len())
	w.towers = buffer.Grown(w.towers, set.Towers.Len())
	w.emitters = buffer.Grown(w.emitters, set.Emitters.Len())
	w.targets.Adopt()
	w.lines.Adopt(&w.env)
	w.out.hits.counts = buffer.Grown(w.out.hits.counts, set.Abilities.Len())
	w.out.deaths.counts = buffer.Grown(w.out.deaths.counts, set.Kinds.Len())
	w.actors.KeepMinds(set.Perceives)
}

// changesKinds reports whether some spawner's agents become another archetype under new rules.
func changesKinds(old, set *rules.Set) bool {
	return slices.ContainsFunc(set.Spawners.Sorted, func(spawner *rules.Spawner) bool {
		was := old.Spawners.At(spawner.Index)
		return was != nil && was.Kind != nil && spawner.Kind != nil && was.Kind.Index != spawner.Kind.Index
	})
}

// kindUnder returns the kind that an actor has under some rules, or nil if it has no place in them.
func kindUnder(set *rules.Set, who *actors.Identity) *rules.Kind {
	switch who.Role {
	case actors.Agent:
		if spawner := set.Spawners.At(who.Home); spawner != nil {
			return spawner.Kind
		}
	case actors.Tower:
		if tower := set.Towers.At(who.Home); tower != nil {
			return tower.Kind
		}
	case actors.Target:
		if target := set.Targets.At(who.Home); target != nil && target.Enabled {
			return target.Kind
		}
	case actors.Hero:
		return set.Kinds.At(rules.HeroKind)
	}
	return nil
}

// dropDeleted ends, under the old rules, all that the new ones have no definition for.
func (w *World) dropDeleted(set *rules.Set) {
	for index := range w.casts.Items {
		c := &w.casts.Items[index]
		if c.owner.Index == 0 {
			continue
		}
		ability := set.Abilities.At(c.ability)
		who := &w.actors.Identity[w.actors.Row(c.owner)]
		if kind := kindUnder(set, who); ability == nil || kind == nil ||
			who.Role != actors.Hero && !slices.Contains(kind.Abilities, ability) ||
			!sameOutline(w.env.Rules.Abilities.At(c.ability), ability) {
			w.dropCast(castIndex(index), endCancelled)
		} else if c.player.Playing() && set.Montages.At(c.montage) == nil {
			w.stopMontage(c)
			c.heardEnd = ability.Def.Ends == def.EndsEvent
		}
	}
	var homeless []int32
	for row := range int32(w.actors.Len) {
		who := &w.actors.Identity[row]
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
		if kindUnder(set, &actors.Identity{Role: actors.Tower, Home: rules.Index(index)}) == nil {
			w.towers[index] = towerSite{}
		}
	}
	for index := range w.population.spawners {
		if kindUnder(set, &actors.Identity{Role: actors.Agent, Home: rules.Index(index)}) == nil {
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
	for index := range w.casts.Items {
		if c := &w.casts.Items[index]; c.player.Playing() {
			w.scratch.marks = c.player.Retarget(w.scratch.marks[:0], set.Montages.At(c.montage).Timeline)
			w.fireMarks(c)
		}
	}
}

// moveStores puts each actor's changed base values where the new rules keep them.
func (w *World) moveStores(set *rules.Set) {
	was, is := &w.env.Rules.Attributes, &set.Attributes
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
	for row, old := range w.actors.Vitals {
		var moved actors.Vitals
		for _, t := range transfers {
			moved.Base[t.to] = old.Base[t.from]
			moved.Written |= old.Written >> t.from & 1 << t.to
		}
		w.actors.Vitals[row] = moved
	}
}

// followRules brings all that actors derive from their definitions up to date.
func (w *World) followRules(old *rules.Set) {
	for row := range int32(w.actors.Len) {
		who := &w.actors.Identity[row]
		if kind := kindUnder(w.env.Rules, who); kind.Index != who.Kind {
			who.Kind, w.actors.Vitals[row] = kind.Index, actors.Vitals{}
		}
		w.refresh(row)
		if w.actors.HasMinds && w.kindOf(row).Senses == nil {
			w.actors.Mind[row] = actors.Mind{}
		}
	}
	w.targets.Unsettle() // an agent that has lost its profile needs a target
	for row := range int32(w.actors.Len) {
		for index := w.actors.Status[row].Timers; index != 0; index = w.timers.Items[index].older {
			if t := &w.timers.Items[index]; !t.cooldown {
				effect := w.env.Rules.Effects.At(t.definition)
				w.recapture(t, old)
				t.stacks = uint8(min(int(t.stacks), effect.Def.StackLimit))
				// A period that was shortened or added does not make up for the past.
				if effect.Period > 0 {
					t.tickedAt = max(t.tickedAt, w.env.Now()-w.env.Step-effect.Period+1)
				}
			}
			w.reschedule(row, index, w.env.Tick)
		}
		w.refreshSpeed(row, w.kindOf(row))
	}
}

// recapture reads the attributes of an effect's source that an edit has made it depend on.
func (w *World) recapture(t *timer, old *rules.Set) {
	had, values := old.Effects.At(t.definition).Captures, t.captured
	for i, attribute := range w.env.Rules.Effects.At(t.definition).Captures {
		if attribute == rules.NoAttribute {
			t.captured[i] = 0
		} else if kept := slices.Index(had, old.Attributes.Find(w.env.Rules.Attributes.Names[attribute])); kept >= 0 {
			t.captured[i] = values[kept]
		} else {
			t.captured[i] = w.sourceAttribute(t.source, t.from, attribute)
		}
	}
}

// reground stands all but the towers on the map.
func (w *World) reground() {
	a := w.actors
	for row := range int32(a.Len) {
		if a.Identity[row].Role == actors.Tower {
			continue
		}
		height := a.Position[row].Y
		a.Footing[row].Cell, a.Position[row] = w.env.Terrain.Ground(&a.Identity[row], a.Position[row])
		if w.crowd.Floats(row) {
			a.Position[row].Y = height
		}
	}
}
