package rules

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/view"
)

// MaxCaptures limits the attributes of its source that one effect reads. They
// are read at application and kept, because the source may die first.
const MaxCaptures = 2

// maxFollowUps limits how many effects one application can lead to.
const maxFollowUps = 256

// Input is what a Magnitude multiplies its curve by.
type Input uint8

// The inputs.
const (
	NoInput Input = iota
	Caller
	Source
	Target
)

// Magnitude is a def.Magnitude with its attribute resolved.
type Magnitude struct {
	def.Magnitude
	Input   Input
	Reads   Attribute
	Capture int // for an effect's Source input: its place in Effect.Captures
}

// isZero reports whether it is 0 at every level.
func (m Magnitude) isZero() bool {
	return !slices.ContainsFunc(m.Levels, func(level float64) bool { return level != 0 })
}

// Effect is a def.Effect with its names resolved.
type Effect struct {
	Entry
	Def               *def.Effect
	Instant, Timed    bool
	Stacked           bool
	Period            montage.Time // 0 for none
	Duration, Damage  Magnitude
	DamageType        int
	Modifiers         []Modifier
	Modifies          uint64 // the Bit of each Attribute whose current value it changes while it stays
	Captures          []Attribute
	Grants            Tags
	Filter            Filter
	Removes           []*Effect
	Applies, OnExpiry []*Effect
	Cue               *Cue
	Look              view.Looks
	Number            view.NumberStyle
}

// needsAmount reports whether its caller sets its damage or one of its modifiers.
func (e *Effect) needsAmount() bool {
	return e.Damage.Input == Caller || slices.ContainsFunc(e.Modifiers, func(m Modifier) bool { return m.Amount.Input == Caller })
}

// Modifier is a def.Modifier with its attribute resolved.
type Modifier struct {
	Attribute Attribute
	Op        string
	Amount    Magnitude
}

var (
	inputs  = map[string]Input{def.FromCaller: Caller, def.FromSource: Source, def.FromTarget: Target}
	looks   = map[string]view.Looks{"burning": view.Burning, "chilled": view.Chilled, "frozen": view.Frozen}
	numbers = map[string]view.NumberStyle{"plain": view.PlainNumber, "burn": view.BurnNumber}
)

func (c *compiler) magnitude(d def.Magnitude) Magnitude {
	return Magnitude{Magnitude: d, Input: inputs[d.From], Reads: c.set.Attributes.Find(d.Attribute)}
}

func (c *compiler) effect(e *Effect) {
	d, at := e.Def, path{"effects", e.Name}
	magnitude := func(at path, d def.Magnitude) Magnitude {
		m := c.magnitude(d)
		if m.Input != Source {
			return m
		}
		m.Capture = slices.Index(e.Captures, m.Reads)
		if m.Capture < 0 {
			m.Capture = len(e.Captures)
			e.Captures = append(e.Captures, m.Reads)
		}
		if m.Capture >= MaxCaptures {
			c.fail(at, fmt.Sprintf("an effect can read at most %d attributes of its source", MaxCaptures))
		}
		return m
	}
	e.Instant = d.Lasts == def.Instant
	e.Timed = d.Lasts == def.Timed
	e.Stacked = d.Stacking == def.Stacked
	e.Period = periodOf(d)
	e.Duration = magnitude(at.key("duration"), d.Duration)
	e.Damage = magnitude(at.key("damage"), d.Damage)
	e.DamageType = slices.Index(c.set.notes.damageTypes, d.DamageType)
	if e.DamageType < 0 {
		e.DamageType = len(c.set.notes.damageTypes)
		c.set.notes.damageTypes = append(c.set.notes.damageTypes, d.DamageType)
	}
	for i, modifier := range d.Modifiers {
		attribute := c.set.Attributes.Find(modifier.Attribute)
		if attribute == NoAttribute {
			continue
		}
		amount := magnitude(at.item("modifiers", i).key("amount"), modifier.Amount)
		e.Modifiers = append(e.Modifiers, Modifier{attribute, modifier.Op, amount})
		if e.Instant || e.Period > 0 {
			c.markBaseStored(attribute)
		} else {
			e.Modifies |= attribute.Bit()
		}
	}
	e.Grants = c.heldTags(d.Grants)
	e.Filter = c.filter(at.key("requires"), d.Requires, d.BlockedBy)
	for _, other := range c.set.Effects.Sorted {
		if len(d.Removes) == 0 {
			break
		}
		if anyMatches(other.Def.Tags, d.Removes) || anyMatches(other.Def.Grants, d.Removes) {
			e.Removes = append(e.Removes, other)
		}
	}
	e.Applies = resolve(&c.set.Effects, d.Applies)
	if e.Timed {
		e.OnExpiry = resolve(&c.set.Effects, d.OnExpiry)
	}
	e.Cue = c.set.Cues.Named(d.Cue)
	e.Look = looks[d.Look]
	e.Number = numbers[d.Number]
}

func periodOf(d *def.Effect) montage.Time {
	if d.Period == nil || d.Lasts == def.Instant {
		return 0
	}
	return montage.Seconds(*d.Period)
}

// checkEffectLoops refuses effects that set each other off without end, or in a flood.
func (c *compiler) checkEffectLoops() {
	totals := map[*Effect]int{} // how many applications each finished effect leads to
	var stack []*Effect
	var visit func(e *Effect) int
	visit = func(e *Effect) int {
		if total, done := totals[e]; done {
			return total
		}
		stack = append(stack, e)
		total := 1
		for i, next := range slices.Concat(e.Applies, e.OnExpiry) {
			at := path{"effects", e.Name, "applies"}
			if i >= len(e.Applies) {
				at[2] = "on_expiry"
			}
			if start := slices.Index(stack, next); start >= 0 {
				var names []string
				for _, link := range stack[start:] {
					names = append(names, link.Name)
				}
				c.fail(at, "effects trigger each other without end: "+strings.Join(append(names, next.Name), " → "))
				continue
			}
			total += visit(next)
			if total > maxFollowUps {
				c.fail(at, fmt.Sprintf("one application leads to more than %d others", maxFollowUps))
				total = 1
				break
			}
		}
		stack = stack[:len(stack)-1]
		totals[e] = total
		return total
	}
	for _, e := range c.fresh.effects {
		visit(e)
	}
}
