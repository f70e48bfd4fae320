package rules

import (
	"cmp"
	"fmt"
	"slices"
)

// Chain is a def.Chain with its ability resolved.
type Chain struct {
	Window    string
	Ability   *Ability
	Level     int
	FromLevel int // 0 for every level
}

// Leaves reports whether one of an ability's chains can be followed from a level.
func (a *Ability) Leaves(chain *Chain, level int) bool {
	m := a.MontageAt(level)
	if m == nil || chain.FromLevel != 0 && chain.FromLevel != min(level, len(a.Montages)) {
		return false
	}
	_, hasWindow := m.Def.Windows[chain.Window]
	return hasWindow
}

// LevelAfter returns the level at which a chain starts the next move, or 0 if that ability chooses its own.
func (a *Ability) LevelAfter(chain *Chain, level int) int {
	if chain.Level == 0 && chain.Ability == a {
		return level%max(len(a.Montages), 1) + 1
	}
	return chain.Level
}

// chainsIn reports whether a chain can be followed in a window of one of the ability's montages.
func (a *Ability) chainsIn(m *Montage, window string) bool {
	return slices.ContainsFunc(a.Chains, func(c Chain) bool {
		return c.Window == window && (c.FromLevel == 0 || c.FromLevel <= len(a.Montages) && a.Montages[c.FromLevel-1] == m)
	})
}

func (c *compiler) chains(a *Ability) {
	at := path{"abilities", a.Name}
	for i, chain := range a.Def.Chains {
		next := cmp.Or(c.set.Abilities.Named(chain.Ability), a)
		a.Chains = append(a.Chains, Chain{chain.Window, next, chain.Level, chain.FromLevel})
		if c.earlier == nil { // otherwise it is known, and next may be shared
			a.inCombo, next.inCombo = true, true
		}
		if chain.FromLevel > len(a.Montages) {
			c.warn(at.item("chains", i).key("from_level"), fmt.Sprintf("the ability has no montage for level %d, so this chain is never followed", chain.FromLevel))
		}
	}
	if len(a.Chains) > MaxActions {
		c.fail(at.key("chains"), fmt.Sprintf("an ability can have at most %d chains", MaxActions))
	}
}
