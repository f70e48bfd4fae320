package rules

import (
	"fmt"
	"maps"
	"slices"

	"swarmlab/sim/def"
)

// Attribute is an index into Attributes.Names. It may differ from one Set to the next.
type Attribute int8

// The attributes that every Set has, and the absence of one.
const (
	NoAttribute Attribute = iota - 1
	Health
	Speed
)

// Limits on attributes. Only those whose base can change take room in every actor.
const (
	maxAttributes = 64
	MaxStores     = 12
)

// Attributes lists the attributes of all sets together.
type Attributes struct {
	Names []string
	// Store is where an actor keeps each attribute's base, or -1 if nothing can change it.
	Store []int8
}

// Find returns the attribute with a name, or NoAttribute.
func (a *Attributes) Find(name string) Attribute { return Attribute(slices.Index(a.Names, name)) }

// Value is one attribute as a Kind has it.
type Value struct {
	Defined bool
	Full    bool // the base starts at Max
	Base    float32
	Min     float32
	Max     Attribute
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

// assignStores gives each attribute whose base can change a slot in the actors' storage.
func (c *compiler) assignStores() {
	c.markBaseStored(Health)
	a, next := &c.set.Attributes, int8(0)
	for attribute, name := range a.Names {
		if a.Store[attribute] < 0 {
			continue
		}
		if next == MaxStores {
			c.fail(c.declaration(name), fmt.Sprintf("at most %d attributes can be changed by damage, costs, and instant or periodic effects; %s is one too many",
				MaxStores, name))
			return
		}
		a.Store[attribute] = next
		next++
	}
}

// declaration returns the path of an attribute in the first set that has it.
func (c *compiler) declaration(name string) path {
	for _, setName := range slices.Sorted(maps.Keys(c.project.Attributes)) {
		if _, found := (*c.project.Attributes[setName])[name]; found {
			return path{"attributes", setName, name}
		}
	}
	return path{"attributes"}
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
	c.checkClamps(kind, at.key("attributes"))
	c.defenses(kind)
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
	kind.Defenses = make([]Defense, len(c.damageTypes))
	for i, value := range kind.Values {
		if value.Def == nil {
			continue
		}
		attribute := Attribute(i)
		for damageType := range c.damageTypes {
			defense := &kind.Defenses[damageType]
			tag := c.damageTypes[damageType : damageType+1]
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
