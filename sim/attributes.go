package sim

import (
	"swarmlab/sim/def"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// maxReadDepth cuts off modifiers that read the attribute they modify, by way of any others.
const maxReadDepth = 3

// base returns an attribute before lasting modifiers and clamps.
func (w *World) base(row int32, kind *rules.Kind, attribute rules.Attribute, depth int) float32 {
	v := &w.actors.Vitals[row]
	if store := w.env.Rules.Attributes.Store[attribute]; store >= 0 && v.Written>>store&1 != 0 {
		return v.Base[store]
	}
	value := &kind.Values[attribute]
	switch {
	case attribute == rules.Speed:
		return w.actors.Identity[row].Drawn(kind.Movement.Speed, actors.DrawSpeed)
	case value.Full:
		return w.read(row, kind, value.Max, depth)
	}
	return value.Base
}

// current returns an attribute as gameplay sees it, or 0 if the actor lacks it.
func (w *World) current(row int32, attribute rules.Attribute) float32 {
	return w.read(row, w.kindOf(row), attribute, 0)
}

func (w *World) read(row int32, kind *rules.Kind, attribute rules.Attribute, depth int) float32 {
	if attribute == rules.NoAttribute || !kind.Values[attribute].Defined {
		return 0
	}
	value := w.base(row, kind, attribute, depth)
	if w.actors.Status[row].Modified>>attribute&1 != 0 && depth < maxReadDepth {
		value, _ = w.modify(row, kind, attribute, value, depth+1)
	}
	rule := &kind.Values[attribute]
	return clamp(value, rule.Min, w.ceiling(row, kind, rule, depth))
}

// attributeLimit keeps compounding multipliers finite.
const attributeLimit = 1e12

// ceiling returns the most that one of an actor's attributes can be.
func (w *World) ceiling(row int32, kind *rules.Kind, rule *rules.Value, depth int) float32 {
	switch {
	case rule.Max == rules.NoAttribute:
		return attributeLimit
	case w.env.Rules.Attributes.Store[rule.Max] < 0 && w.actors.Status[row].Modified>>uint8(rule.Max)&1 == 0 && rule.Max != rules.Speed:
		// Every blow comes through here, and a max is nearly always the kind's own constant.
		constant := &kind.Values[rule.Max]
		return clamp(constant.Base, constant.Min, attributeLimit)
	}
	return w.read(row, kind, rule.Max, depth)
}

// clamp lets the floor win over the ceiling, and over infinity times zero.
func clamp(value, floor, ceiling float32) float32 {
	if value > ceiling {
		value = ceiling
	}
	if value >= floor {
		return value
	}
	return floor
}

// modify applies the actor's lasting modifiers to a base value, and reports whether an override won.
func (w *World) modify(row int32, kind *rules.Kind, attribute rules.Attribute, base float32, depth int) (float32, bool) {
	scale := float32(1)
	for t, effect := range w.effectsOn(row) {
		if effect.Modifies>>attribute&1 == 0 {
			continue
		}
		for i := len(effect.Modifiers) - 1; i >= 0; i-- { // backward, like the list, so that the latest override wins
			modifier := &effect.Modifiers[i]
			if modifier.Attribute != attribute {
				continue
			}
			amount := float32(w.effectMagnitude(&modifier.Amount, &t.application, row, kind, depth))
			if modifier.Op == def.Override {
				return amount, true
			}
			if modifier.Op == def.Add {
				base = combine(base, def.Add, amount, t.stacks)
			} else {
				scale = combine(scale, def.Multiply, amount, t.stacks)
			}
		}
	}
	return float32(base * scale), false
}

// combine applies one modifier to a value, once for each stack.
func combine(value float32, op string, amount float32, stacks uint8) float32 {
	switch op {
	case def.Add:
		return value + float32(amount*float32(stacks))
	case def.Multiply:
		for range stacks {
			value = float32(value * amount)
		}
		return value
	}
	return amount
}

// changeBase applies a modifier to a base value, and returns the change that the clamps allowed.
func (w *World) changeBase(row int32, kind *rules.Kind, attribute rules.Attribute, op string, amount float32, stacks uint8) float32 {
	rule := &kind.Values[attribute]
	if !rule.Defined {
		return 0
	}
	ceiling := w.ceiling(row, kind, rule, 0)
	before := clamp(w.base(row, kind, attribute, 0), rule.Min, ceiling)
	after := clamp(combine(before, op, amount, stacks), rule.Min, ceiling)
	if after == before {
		return 0
	}
	v, store := &w.actors.Vitals[row], w.env.Rules.Attributes.Store[attribute]
	v.Base[store], v.Written = after, v.Written|1<<store
	if attribute == rules.Speed || w.actors.Status[row].Modified>>rules.Speed&1 != 0 {
		w.refreshSpeed(row, kind)
	}
	return after - before
}

// refresh derives an actor's tags, looks and speed from its effects and casts. Call it when those change.
func (w *World) refresh(row int32) {
	s, kind := &w.actors.Status[row], w.kindOf(row)
	s.Modified, s.Looks = 0, 0
	for _, effect := range w.effectsOn(row) {
		s.Modified, s.Looks = s.Modified|effect.Modifies, s.Looks|uint8(effect.Look)
	}
	s.Tags = w.tagsWithout(row, 0)
	w.refreshSpeed(row, kind)
}

func (w *World) refreshSpeed(row int32, kind *rules.Kind) {
	// maxSpeed, in m/s, keeps a runaway multiplier from throwing actors out of the world.
	const maxSpeed = 1000
	speed := min(w.read(row, kind, rules.Speed, 0), maxSpeed)
	if w.actors.Status[row].Tags&kind.StoppedBy != 0 {
		speed = 0
	}
	w.actors.Intent[row].Speed = speed
}

// tagsWithout returns the tags that an actor would hold without one of its casts.
func (w *World) tagsWithout(row int32, except castIndex) rules.Tags {
	s, tags := &w.actors.Status[row], w.kindOf(row).Tags
	for t, effect := range w.effectsOn(row) {
		if except == 0 || t.heldBy != except {
			tags |= effect.Grants
		}
	}
	for index := s.Casts; index != 0; index = w.casts.Items[index].older {
		if index == except {
			continue
		}
		c := &w.casts.Items[index]
		tags |= w.env.Rules.Abilities.At(c.ability).Owned
		for window := range c.player.Open() {
			tags |= w.env.Rules.Tags.Holding(window.Tag)
		}
	}
	return tags
}
