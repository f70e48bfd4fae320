package rehearsal

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// The names of what a rehearsal adds to a project. No file can have them, because of the slash.
const (
	dummyName   = "preview/dummy"
	abilityName = "preview/ability"
)

// stage compiles the project with a scene of its own: the actor at the origin, facing +Z, and the dummy ahead of it.
// It returns the name of the ability that plays the montage.
func stage(set *rules.Set, setup Setup) (staged *rules.Set, ability string, err error) {
	p := *set.Project
	settings := *p.Settings
	settings.MaxAgents, settings.Dormancy.Enabled, settings.LOD.Enabled = 1, false, false
	p.Settings = &settings
	p.Scene = &def.Scene{Manager: set.Scene.Manager, Visuals: set.Scene.Visuals, Hero: set.Scene.Hero}
	p.Scene.Manager.InitializeOnOpen, p.Scene.Manager.HoldAgents = true, false
	p.Scene.Visuals.Reserve = 0
	p.Archetypes = map[string]*def.Archetype{}

	ability = cmp.Or(setup.Ability, abilityName)
	reach := reachOf(set, setup, ability)
	p.Abilities, p.Effects = reach.abilities, reach.effects
	p.Abilities[ability] = unconditional(p.Abilities[ability], setup)
	placeActor(&p, set, setup, ability)
	if setup.Distance > 0 {
		placeDummy(&p, setup, p.Abilities[ability].TargetRequires)
	}
	staged, problems := rules.Compile(&p, rules.NewIndexes())
	for _, problem := range problems {
		if !problem.Warning {
			return nil, "", errors.New(problem.Message)
		}
	}
	return staged, ability, nil
}

// unconditional returns a copy of an ability that starts at once at the setup's level, plays once, and summons nobody.
// With no ability, it makes one that only plays the montage.
func unconditional(original *def.Ability, setup Setup) *def.Ability {
	a := def.Ability{Montages: []string{setup.Montage}, Ends: def.EndsEvent, EndEvent: def.MontageEnd}
	if original != nil {
		a = *original
	}
	a.Level, a.LevelTags = max(setup.Level, 1), nil
	a.Requires, a.BlockedBy, a.CostAttribute = nil, nil, ""
	a.Chains, a.RepeatInterval = nil, 0
	a.Trigger, a.Range, a.MinRange = def.NoTrigger, 2*MaxDistance, 0
	if setup.Archetype != "" {
		a.Trigger = def.OnSpawn
	}
	a.Actions = slices.Clone(a.Actions)
	for i := range a.Actions {
		a.Actions[i].Summon = ""
	}
	return &a
}

// listeners keeps those of an actor's other abilities that do nothing until a montage sends an event.
func listeners(p *def.Project, names []string, played string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		a := p.Abilities[name]
		if a == nil || name == played {
			return true
		}
		actsAlone := slices.ContainsFunc(a.Actions, func(action def.Action) bool { return action.When != def.WhenEvent })
		waits := a.Trigger == def.NoTrigger && len(a.Montages)+len(a.Holds) == 0 && !actsAlone
		return a.Trigger != def.OnEvent && !waits
	})
}

func placeActor(p *def.Project, set *rules.Set, setup Setup, ability string) {
	hero := &p.Scene.Hero
	hero.Enabled, hero.Position = setup.Archetype == "", geom.Vec3{}
	hero.Passives = listeners(p, hero.Passives, ability)
	if hero.Enabled {
		return
	}
	// An elite fights as one of the crowd does, and reports its montage.
	actor := *set.Project.Archetypes[setup.Archetype]
	actor.Elite, actor.Behavior, actor.Perception = true, "", ""
	actor.Abilities = append(listeners(p, actor.Abilities, ability), ability)
	p.Archetypes[setup.Archetype] = &actor
	p.Scene.Spawners = spawnerOf(setup.Archetype, geom.Vec3{}, 0)
}

// placeDummy adds an actor of the other side, as wide as the hero, with the tags that the ability asks of a victim. It cannot die.
func placeDummy(p *def.Project, setup Setup, tags []string) {
	attributes := map[string]*def.AttributeSet{dummyName: {def.Health: {Base: 1e6, Min: 1}}}
	maps.Copy(attributes, p.Attributes)
	p.Attributes = attributes
	radius, at := p.Scene.Hero.Radius, geom.Vec3{Z: setup.Distance}
	p.Archetypes[dummyName] = &def.Archetype{
		Radius: radius, Mass: new(float32(1)),
		Attributes: []string{dummyName}, Tags: tags, Fit: def.Fit{Scale: 1},
	}
	if setup.Archetype == "" {
		p.Scene.Spawners = spawnerOf(dummyName, at, 180)
	} else {
		p.Scene.Targets = map[string]def.Target{dummyName: {Enabled: true, Position: at, Radius: radius, Archetype: dummyName}}
	}
}

func spawnerOf(archetype string, at geom.Vec3, yaw float32) map[string]def.Spawner {
	return map[string]def.Spawner{
		archetype: {Archetype: archetype, Mode: def.SpawnOnce, Count: 1, Shape: def.AreaBox, Center: at, Size: &geom.Vec3{}, Yaw: &yaw},
	}
}
