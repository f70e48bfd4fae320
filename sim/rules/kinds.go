package rules

import (
	"fmt"
	"math"
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func (c *compiler) archetype(kind *Kind) {
	d, at := c.project.Archetypes[kind.Name], path{"archetypes", kind.Name}
	kind.Look = view.Kind{Model: c.project.Scene.Visuals.Model, Color: ParseColor(d.Color), Radius: d.Radius}
	if kind.Sounds = d.Sounds; d.Model != nil && *d.Model != "" {
		kind.Look.Model = *d.Model
	}
	if movement := c.project.Movements[d.Movement]; movement != nil {
		kind.Movement = *movement
	}
	if behavior := c.project.Behaviors[d.Behavior]; behavior != nil {
		kind.Behavior = *behavior
	}
	if !c.project.Scene.Manager.Avoidance {
		kind.Behavior.PersonalSpace.Enabled = false
	}
	kind.Senses = c.senses(d.Perception)
	kind.StoppedBy = c.anyOf(kind.Movement.StoppedBy)
	kind.Tags, kind.TagNames = c.holding(d.Tags), d.Tags
	kind.Abilities = resolve(&c.set.Abilities, d.Abilities)
	c.values(kind, at, d.Attributes, d.Overrides)

	c.set.BodyRadius = max(c.set.BodyRadius, d.Radius)
	if space := kind.Behavior.PersonalSpace; space.Enabled {
		c.set.PersonalSpace = max(c.set.PersonalSpace, space.Radius)
	}
}

func (c *compiler) hero() {
	d, s := &c.project.Scene.Hero, c.set
	kind := &Kind{
		Entry:     Entry{heroName, HeroKind},
		Look:      view.Kind{Radius: d.Radius},
		Sounds:    def.Sounds{Hit: "hit"},
		Movement:  def.Movement{Speed: def.Range{Min: d.Speed, Max: d.Speed}},
		StoppedBy: c.anyOf(d.StoppedBy),
	}
	c.values(kind, path{"hero"}, d.Attributes, d.Overrides)
	s.Kinds.byIndex[HeroKind] = kind
	s.BodyRadius = max(s.BodyRadius, d.Radius)
	s.Passives = resolve(&s.Abilities, d.Passives)

	owners := map[string]string{}
	for _, ability := range s.Abilities.Sorted {
		for _, key := range ability.Def.Keys {
			if other, taken := owners[key]; taken && other != ability.Name {
				c.warn(path{"abilities", ability.Name, "keys"}, fmt.Sprintf("%s is also the key of %s, so one press starts both", key, other))
			}
			owners[key] = ability.Name
		}
		if len(ability.Def.Keys) > 0 {
			s.Bound = append(s.Bound, ability)
		}
	}
	slices.SortStableFunc(s.Bound, func(a, b *Ability) int { return barOrder(a) - barOrder(b) })
}

// barOrder puts mouse buttons first, then digits, then letters.
func barOrder(a *Ability) int {
	if key := a.Def.Keys[0]; key != "mouse_left" && key != "mouse_right" {
		return int(key[0])
	}
	return 0
}

func (c *compiler) checkScene() {
	total := 0
	for _, spawner := range c.set.Spawners.Sorted {
		at := path{"spawners", spawner.Name}
		switch {
		case spawner.Kind == nil:
			c.warn(at.key("archetype"), "there is no archetype for it to spawn")
		case spawner.Kind.Behavior.FollowPath.Enabled && len(spawner.Waypoints) == 0:
			c.warn(at.key("waypoints"), spawner.Kind.Name+" follows a path, and there is none")
		}
		total += spawner.Population()
	}
	if limit := c.set.Settings.MaxAgents; total > limit {
		c.warn(path{"settings", "max_agents"}, fmt.Sprintf("the spawners ask for %d agents, and only %d are allowed", total, limit))
	}
	for _, tower := range c.set.Towers.Sorted {
		if c.project.Scene.Towers[tower.Name].Archetype == "" {
			c.warn(path{"towers", tower.Name, "archetype"}, "it names no archetype, so nothing stands there")
		}
	}
}

// Population returns the most agents that the spawner keeps alive.
func (s *Spawner) Population() int {
	switch {
	case s.Kind == nil:
		return 0
	case s.Mode == def.SpawnContinuous:
		return s.Cap
	}
	return s.Count
}

// RingInner is where a ring-shaped area starts, as a share of its radius.
const RingInner = 0.8

func (s *Spawner) halfSize() geom.Vec3 {
	if s.Size != nil {
		return s.Size.Scale(0.5)
	}
	area := float32(s.Population())
	var half float32
	switch s.Shape {
	case def.AreaBox:
		half = geom.Sqrt(area) / 2
	case def.AreaRing:
		half = geom.Sqrt(area / (math.Pi * (1 - RingInner*RingInner)))
	default:
		half = geom.Sqrt(area/math.Pi + float32(s.KeepClear*s.KeepClear))
	}
	return geom.Vec3{X: half, Z: half}
}

// Point draws a place in the spawner's area, or on its rim.
func (s *Spawner) Point(random geom.Random, onRim bool) geom.Vec3 {
	var unit geom.Vec2
	switch {
	case s.Shape == def.AreaBox:
		unit = geom.Vec2{X: geom.Lerp(-1, 1, random.Fraction()), Z: geom.Lerp(-1, 1, random.With(1).Fraction())}
		if onRim {
			unit = unit.Scale(1 / max(geom.Abs(unit.X), geom.Abs(unit.Z), 1e-3))
		}
	case onRim:
		unit = random.InRing(0.95, 1)
	case s.Shape == def.AreaRing:
		unit = random.InRing(RingInner, 1)
	default:
		unit = random.InRing(0, 1)
	}
	return s.Center.Add(geom.Vec3{X: float32(unit.X * s.Half.X), Z: float32(unit.Z * s.Half.Z)})
}
