package rules

import (
	"fmt"
	"maps"
	"slices"

	"swarmlab/sim/def"
)

// Attribute is an index into Attributes.Names. It may differ from one Set to the next.
type Attribute int16

// The attributes that every Set has, and the absence of one.
const (
	NoAttribute Attribute = iota - 1
	Health
	Speed
)

// Limits on attributes. Only those whose base can change take room, and only in the actors that have them.
const (
	maxAttributes = 1024
	MaxStores     = 12 // the room in every actor
	MaxChanging   = 64 // for one kind; an actor gets the room past MaxStores when it first needs it
)

// Attributes lists the attributes of all sets together.
type Attributes struct {
	Names []string
	// Store is -1 for an attribute whose base nothing can change. Value.Store says where a kind keeps the others.
	Store []int8
}

// Bit returns the bit that stands for an attribute in a summary of attributes. Attributes may share one.
func (a Attribute) Bit() uint64 { return 1 << (a & 63) }

// Find returns the attribute with a name, or NoAttribute.
func (a *Attributes) Find(name string) Attribute { return Attribute(slices.Index(a.Names, name)) }

// Value is one attribute as a Kind has it.
type Value struct {
	Defined bool
	Full    bool // the base starts at Max
	Base    float32
	Min     float32
	Max     Attribute
	Store   int8           // where an actor keeps its base once that has changed, or -1 if nothing can change it
	Def     *def.Attribute // nil for Speed
}

// Defense lists the attributes that reduce one type of damage before it reaches a kind's health.
type Defense struct{ Resistances, Shields []Attribute }

func (c *compiler) numberAttributes() {
	a := &c.set.Attributes
	a.Names = []string{Health: def.Health, Speed: def.Speed}
	for _, setName := range slices.Sorted(maps.Keys(c.project.Attributes)) {
		for _, name := range slices.Sorted(maps.Keys(*c.project.Attributes[setName])) {
			at := path{"attributes", setName, name}
			switch {
			case name == def.Speed:
				c.fail(at, "speed is built in: its base comes from the archetype's movement, or from hero.speed")
			case a.Find(name) != NoAttribute:
			case len(a.Names) == maxAttributes:
				c.fail(at, fmt.Sprintf("a project can have at most %d different attributes", maxAttributes))
			default:
				a.Names = append(a.Names, name)
			}
		}
	}
	slices.Sort(a.Names[Speed+1:])
	a.Store = slices.Repeat([]int8{-1}, len(a.Names))
}

// markBaseStored notes that something changes an attribute's base, so that each actor has to store it.
func (c *compiler) markBaseStored(attribute Attribute) {
	if attribute != NoAttribute {
		c.set.Attributes.Store[attribute] = 0
	}
}

// assignStores gives each attribute whose base can change a slot in the storage of the kinds that have it. Health is in slot 0.
func (c *compiler) assignStores() {
	c.markBaseStored(Health)
	a := &c.set.Attributes
	for _, kind := range c.set.Kinds.byIndex {
		if kind == nil {
			continue
		}
		next := int8(0)
		for attribute := range kind.Values {
			value := &kind.Values[attribute]
			value.Store = -1
			if !value.Defined || a.Store[attribute] < 0 {
				continue
			}
			if next == MaxChanging {
				at := path{"archetypes", kind.Name, "attributes"}
				if kind.Index == HeroKind {
					at = path{"hero", "attributes"}
				}
				c.fail(at, fmt.Sprintf("an actor can have at most %d attributes that are changed by damage, costs, and instant or periodic effects; %s is one too many",
					MaxChanging, a.Names[attribute]))
				break
			}
			value.Store = next
			next++
		}
	}
}

// values merges a kind's sets and overrides. A later set replaces an earlier one's attribute.
func (c *compiler) values(kind *Kind, at path, sets []string, overrides map[string]float32) {
	all := &c.set.Attributes
	kind.Values = make([]Value, len(all.Names))
	for _, setName := range sets {
		set := c.project.Attributes[setName]
		if set == nil {
			continue
		}
		for name, d := range *set {
			if attribute := all.Find(name); attribute != NoAttribute {
				kind.Values[attribute] = Value{
					Defined: true,
					Full:    d.StartsFull && d.Max != "",
					Base:    d.Base,
					Min:     d.Min,
					Max:     all.Find(d.Max),
					Def:     &d,
				}
			}
		}
	}
	kind.Values[Speed] = Value{Defined: true, Max: NoAttribute}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		attribute := all.Find(name)
		if attribute == NoAttribute || kind.Values[attribute].Def == nil {
			c.warn(at.key("overrides", name), "none of its attribute sets has "+name+", so this does nothing")
			continue
		}
		kind.Values[attribute].Base = overrides[name]
		kind.Values[attribute].Full = false
	}
	c.checkOverrides(kind, at.key("overrides"), overrides)
	c.checkClamps(kind, at.key("attributes"))
	c.defenses(kind)
}

// checkOverrides warns of an override that its attribute's maximum cuts down.
func (c *compiler) checkOverrides(kind *Kind, at path, overrides map[string]float32) {
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		attribute := c.set.Attributes.Find(name)
		if attribute == NoAttribute || kind.Values[attribute].Def == nil || kind.Values[attribute].Max == NoAttribute {
			continue
		}
		if limit := kind.Values[kind.Values[attribute].Max]; limit.Defined && !limit.Full && overrides[name] > limit.Base {
			c.warn(at.key(name), fmt.Sprintf("it is held to %s, which is %g; override that in its place", kind.Values[attribute].Def.Max, limit.Base))
		}
	}
}

func (c *compiler) checkClamps(kind *Kind, at path) {
	names := c.set.Attributes.Names
	for attribute, value := range kind.Values {
		if !value.Defined || value.Max == NoAttribute {
			continue
		}
		if limit := kind.Values[value.Max]; !limit.Defined {
			c.fail(at, fmt.Sprintf("%s is clamped to %s, which none of these sets has", names[attribute], names[value.Max]))
		} else if limit.Max != NoAttribute {
			c.fail(at, fmt.Sprintf("%s is clamped to %s, which must not have a max of its own", names[attribute], names[value.Max]))
		}
	}
}

func (c *compiler) defenses(kind *Kind) {
	kind.Defenses = make([]Defense, len(c.set.notes.damageTypes))
	for i, value := range kind.Values {
		if value.Def == nil {
			continue
		}
		attribute := Attribute(i)
		for damageType := range c.set.notes.damageTypes {
			defense := &kind.Defenses[damageType]
			tag := c.set.notes.damageTypes[damageType : damageType+1]
			if anyMatches(tag, value.Def.Resists) {
				defense.Resistances = append(defense.Resistances, attribute)
			}
			if anyMatches(tag, value.Def.Absorbs) {
				defense.Shields = append(defense.Shields, attribute)
				c.markBaseStored(attribute)
			}
		}
		if len(value.Def.Absorbs) > 0 {
			kind.Shields = append(kind.Shields, attribute)
		}
	}
}
