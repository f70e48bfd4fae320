package rules

import (
	"fmt"
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// heroName is the hero's name among the targets, where its index is 0.
const heroName = "hero"

// MaxActiveTargets limits the targets that are chased at once, each with its goal fields.
const MaxActiveTargets = 16

// Quarry is a compiled target: something in the scene that agents chase, including the hero.
type Quarry struct {
	Entry
	def.Target
	Kind *Kind
}

// Emitter is a def.Emitter with its targets resolved.
type Emitter struct {
	Entry
	def.Emitter
	Rides *Quarry // the target that it is attached to, or nil
	Tells *Quarry // the target that its noise reveals, or nil for a decoy
}

// Senses is a compiled perception profile.
type Senses struct {
	def.Perception
	Name   string
	Cosine float32 // of half the field of view
}

// targets lists the hero and the scene's own targets as one table.
func (c *compiler) targets() {
	s, scene := c.set, c.project.Scene
	plain := &Kind{
		Entry: Entry{"target", TargetKind},
		Look:  view.Kind{Model: "walker", Color: ParseColor("#f2c14b"), Radius: 0.7},
		Body:  standardBody,
	}
	c.values(plain, nil, nil, nil)
	s.Kinds.byIndex[TargetKind] = plain
	declare(c, &s.Targets, "targets", scene.Targets, func(e Entry, d def.Target) Quarry {
		if kind := s.Kinds.Named(d.Archetype); kind != nil {
			return Quarry{e, d, kind}
		}
		return Quarry{e, d, plain}
	})
	if scene.Hero.Enabled {
		hero := &Quarry{
			Entry{heroName, 0},
			def.Target{Enabled: true, Position: scene.Hero.Position, Radius: scene.Hero.Radius},
			s.Kinds.At(HeroKind),
		}
		s.Targets.byIndex[0], s.Targets.byName[heroName] = hero, 0
		s.Targets.Sorted = append([]*Quarry{hero}, s.Targets.Sorted...)
	}
	declare(c, &s.Emitters, "emitters", scene.Emitters, func(e Entry, d def.Emitter) Emitter {
		emitter := Emitter{e, d, s.Targets.Named(d.AttachTo), s.Targets.Named(d.AttractTo)}
		if d.AttractTo == "" {
			emitter.Tells = emitter.Rides
		}
		return emitter
	})
}

func (c *compiler) perception(name string) *Senses {
	d := c.project.Perceptions[name]
	if d == nil {
		return nil
	}
	return &Senses{*d, name, geom.Heading(d.Sight.FieldOfView / 2).Z}
}

// summariseSwarm notes which features the scene's agents use, so that a step can skip the others.
func (c *compiler) summariseSwarm() {
	c.countKinds()
	s, approaches := c.set, false
	for _, spawner := range s.Homes {
		if spawner.Kind == nil {
			continue
		}
		if spawner != spawner.Kind.Summons {
			s.SpawnCenters = append(s.SpawnCenters, spawner.Center)
		}
		approach := spawner.Kind.Behavior.Approach
		approaches = approaches || approach.Enabled && spawner.Population() > 0
		if approach.Enabled && approach.MaxAttackers > 0 {
			s.QueueReach = max(s.QueueReach, approach.StandOff+approach.WaitDistance)
		}
		s.Perceives = s.Perceives || spawner.Kind.Senses != nil
	}
	for _, kind := range s.Kinds.Sorted {
		spawned := slices.ContainsFunc(s.Homes, func(spawner *Spawner) bool { return spawner.Kind == kind })
		if spawned && kind.Senses != nil && !kind.Behavior.Approach.Enabled {
			c.warn(path{"archetypes", kind.Name, "perception"},
				"its behavior has Approach & Press off, so it notices and forgets but does not react")
		}
	}
	enabled := 0
	for _, target := range s.Targets.Sorted {
		if target.Enabled {
			enabled++
		}
	}
	s.GoalFields = min(enabled, s.Scene.Manager.MaxActiveTargets)
	if enabled == 0 && approaches {
		c.warn(path{"targets"}, "there is no target, so the swarm has nothing to approach")
	}
	if m := s.Scene.Manager; m.ImmediateRetargetDistanceFactor >= m.TargetSwitchDistanceFactor {
		c.warn(path{"manager", "immediate_retarget_distance_factor"},
			fmt.Sprintf("it is clamped to the switch factor of %v, so every switch is immediate and the retarget interval does nothing",
				m.TargetSwitchDistanceFactor))
	}
	for _, emitter := range s.Emitters.Sorted {
		if emitter.AttachTo != "" && (emitter.Rides == nil || !emitter.Rides.Enabled) {
			c.warn(path{"emitters", emitter.Name, "attach_to"}, emitter.AttachTo+" is switched off, so this makes no noise")
		}
	}
}
