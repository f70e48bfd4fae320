//go:build cgo

package timeline

import (
	"slices"

	"swarmlab/sim/rules"
)

// comboStep is one montage of a combo, with the ability that plays it and the level at which it does.
type comboStep struct {
	*rules.Montage
	ability *rules.Ability // nil if none does
	level   int
}

// chainOf lists an ability's steps with those of its branches. For a branch, that is the chain which leads to it.
func chainOf(set *rules.Set, ability *rules.Ability) (steps []comboStep) {
	if ability == nil {
		return nil
	}
	family := branchesOf(ability)
	for _, other := range set.Abilities.Sorted {
		if wider := branchesOf(other); len(wider) > len(family) && slices.Contains(wider, ability) {
			family = wider
		}
	}
	for _, member := range family {
		for i, m := range member.Montages {
			steps = append(steps, comboStep{m, member, i + 1})
		}
	}
	return steps
}

// branchesOf returns an ability, and then all that its chains can lead to.
func branchesOf(ability *rules.Ability) []*rules.Ability {
	family := []*rules.Ability{ability}
	for i := 0; i < len(family); i++ {
		for _, chain := range family[i].Chains {
			if !slices.Contains(family, chain.Ability) {
				family = append(family, chain.Ability)
			}
		}
	}
	return family
}
