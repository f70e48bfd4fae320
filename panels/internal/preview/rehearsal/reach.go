package rehearsal

import (
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// reach is the abilities and effects that a rehearsal can come to use. A project may have thousands more, which need not be compiled.
type reach struct {
	abilities map[string]*def.Ability
	effects   map[string]*def.Effect
}

func reachOf(set *rules.Set, setup Setup, played string) reach {
	r := reach{map[string]*def.Ability{}, map[string]*def.Effect{}}
	own := set.Passives
	if kind := set.Kinds.Named(setup.Archetype); kind != nil {
		own = kind.Abilities
	}
	for _, a := range append(slices.Clip(own), set.Abilities.Named(played)) {
		r.addAbility(a)
	}
	return r
}

func (r reach) addAbility(a *rules.Ability) {
	if a == nil || r.abilities[a.Name] != nil {
		return
	}
	r.abilities[a.Name] = a.Def
	r.addEffects(a.Holds...)
	for i := range a.Actions {
		for _, application := range slices.Concat(a.Actions[i].Effects, a.Actions[i].FirstHitEffects) {
			r.addEffects(application.Effect)
		}
	}
	for _, chain := range a.Chains {
		r.addAbility(chain.Ability)
	}
}

func (r reach) addEffects(effects ...*rules.Effect) {
	for _, e := range effects {
		if r.effects[e.Name] == nil {
			r.effects[e.Name] = e.Def
			r.addEffects(slices.Concat(e.Applies, e.OnExpiry)...)
		}
	}
}
