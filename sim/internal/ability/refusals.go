package ability

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/montage"
	"swarmlab/sim/rules"
)

// blockedReason is the latest text for a blocked ability, kept so that mashing a blocked key allocates nothing.
type blockedReason struct {
	rules *rules.Set
	by    rules.Tags
	text  string
}

// explain puts a refusal into words.
func (sys *System) explain(why refusal, row int32, ability *rules.Ability) string {
	tags := sys.actors.Status[row].Tags
	switch why {
	case refusedDead:
		return "the owner is dead"
	case refusedBlocked:
		last, by := &sys.blocked, tags&ability.Owner.None
		if last.rules != sys.env.Rules || last.by != by {
			*last = blockedReason{sys.env.Rules, by, "blocked by " + strings.Join(sys.tagNames(by), " and ")}
		}
		return last.text
	case refusedRequires:
		held := sys.tagNames(tags)
		missing := slices.DeleteFunc(slices.Clone(ability.Def.Requires), func(tag string) bool {
			return slices.ContainsFunc(held, func(name string) bool { return strings.EqualFold(name, tag) })
		})
		return "requires " + strings.Join(missing, " and ")
	case refusedCooldown:
		left, _ := sys.effects.CooldownLeft(row, ability)
		return fmt.Sprintf("on cooldown for %.2f s more", max(left.Seconds(), 0.01))
	case refusedCost:
		return fmt.Sprintf("costs %g %s, and the owner has %.4g", sys.cost(row, ability, tags, sys.levelOf(row, ability)),
			ability.Def.CostAttribute, sys.effects.Current(row, ability.CostAttribute))
	}
	return ""
}

func (sys *System) tagNames(tags rules.Tags) []string {
	var names []string
	for bit, name := range sys.env.Rules.Tags.Names {
		if tags>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// explainMiss says by how much a press missed its chain window.
func (sys *System) explainMiss(chain *rules.Chain, wait montage.Time, pressed *rules.Ability) string {
	switch {
	case chain == nil || wait == 0:
		return ""
	case wait < 0:
		return fmt.Sprintf("; %s too late for the window %s", frames(-wait/sys.env.Step+1), chain.Window)
	}
	early := wait - montage.Seconds(pressed.Def.InputBuffer)
	return fmt.Sprintf("; %s too early for the window %s and its buffer", frames((early+sys.env.Step-1)/sys.env.Step), chain.Window)
}

func frames(n montage.Time) string {
	if n == 1 {
		return "1 frame"
	}
	return fmt.Sprintf("%d frames", n)
}
