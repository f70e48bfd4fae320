package rules

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/sim/def"
)

// Tags is a set of the tags that have a bit. Holding a tag holds its
// parents too, so State.Burning satisfies a query for State.
type Tags uint64

// maxBits is how many tags have a bit. In a project that grants more, those that are
// tested come first, and the rest are looked for by name among whatever grants an actor its tags.
const maxBits = 63

// ungrantedTag stands for a required tag that nothing grants. No actor has it, so the requirement always fails.
const ungrantedTag Tags = 1 << maxBits

// TagBits gives tags that can be granted their bits.
type TagBits struct {
	Names []string        // by bit
	bits  map[string]Tags // by tag as it is granted
	own   map[string]Tags // by every granted tag and parent in lower case; 0 for one without a bit
}

// Holding returns the bits that an actor gets from holding a tag: the tag's own, and those of its parents.
func (t *TagBits) Holding(tag string) Tags { return t.bits[tag] }

// Filter is a test of an actor's tags.
type Filter struct {
	All, None Tags
	Named     *NamedTags // nil unless it also tests tags that have no bit
}

// NamedTags is the part of a Filter that tests tags by name.
type NamedTags struct{ All, None []string }

// Passes reports whether an actor with these tags meets the filter's bits.
func (f Filter) Passes(held Tags) bool { return held&f.All == f.All && held&f.None == 0 }

// Includes reports whether one of some tags is a query, or lies under it.
func Includes(tags []string, query string) bool {
	return slices.ContainsFunc(tags, func(tag string) bool { return matches(tag, query) })
}

// matches reports whether tag is query, or lies under it. Letter case is ignored.
func matches(tag, query string) bool {
	if len(tag) > len(query) && tag[len(query)] == '.' {
		tag = tag[:len(query)]
	}
	return strings.EqualFold(tag, query)
}

func anyMatches(tags, queries []string) bool {
	return slices.ContainsFunc(queries, func(query string) bool { return Includes(tags, query) })
}

// tagsInUse lists the tags that anything grants, and those that anything tests an actor for.
func (c *compiler) tagsInUse() (granted, tested []string) {
	tested = slices.Clone(c.project.Scene.Hero.StoppedBy)
	for _, movement := range c.project.Movements {
		tested = append(tested, movement.StoppedBy...)
	}
	for _, archetype := range c.project.Archetypes {
		granted = append(granted, archetype.Tags...)
	}
	for _, d := range c.project.Effects {
		granted = append(granted, d.Grants...)
		tested = append(append(tested, d.Requires...), d.BlockedBy...)
	}
	for _, d := range c.project.Abilities {
		granted = append(granted, d.OwnedTags...)
		tested = append(tested, slices.Concat(d.Requires, d.BlockedBy, d.InterruptedBy, d.TargetRequires, d.TargetBlockedBy)...)
		for _, rule := range slices.Concat(d.LevelTags, d.CostLevelTags) {
			tested = append(tested, rule.Tag)
		}
		if launches(d) {
			granted = append(granted, def.Airborne)
		}
	}
	for _, m := range c.project.Montages {
		for _, window := range m.Windows {
			granted = append(granted, window.Tag)
		}
	}
	slices.Sort(granted)
	return slices.DeleteFunc(slices.Compact(granted), func(tag string) bool { return tag == "" }), tested
}

func launches(d *def.Ability) bool {
	return slices.ContainsFunc(d.Actions, func(a def.Action) bool { return !(Magnitude{Magnitude: a.Launch}).isZero() })
}

// lineage lists a tag's parents, outermost first, and then the tag.
func lineage(tag string) (names []string) {
	for end := range len(tag) {
		if tag[end] == '.' {
			names = append(names, tag[:end])
		}
	}
	return append(names, tag)
}

// numberTags gives bits to the tags that anything grants.
func (c *compiler) numberTags() {
	granted, tested := c.tagsInUse()
	t := &c.set.Tags
	t.bits, t.own = map[string]Tags{}, map[string]Tags{}
	for _, tag := range granted {
		for _, name := range lineage(tag) {
			if _, seen := t.own[strings.ToLower(name)]; !seen {
				t.own[strings.ToLower(name)] = 0
				t.Names = append(t.Names, name)
			}
		}
	}
	if len(t.Names) > maxBits {
		tests := map[string]int{}
		for _, tag := range tested {
			tests[strings.ToLower(tag)]++
		}
		slices.SortStableFunc(t.Names, func(a, b string) int { return tests[strings.ToLower(b)] - tests[strings.ToLower(a)] })
		t.Names = t.Names[:maxBits]
	}
	for bit, name := range t.Names {
		t.own[strings.ToLower(name)] = 1 << bit
	}
	for _, tag := range granted {
		for _, name := range lineage(tag) {
			t.bits[tag] |= t.own[strings.ToLower(name)]
		}
	}
}

func (c *compiler) heldTags(tags []string) Tags {
	var held Tags
	for _, tag := range tags {
		held |= c.set.Tags.Holding(tag)
	}
	return held
}

// queries returns the bits that test for some tags, and the names of those that are granted and have no bit.
func (c *compiler) queries(tags []string) (bits Tags, named []string) {
	for _, tag := range tags {
		bit, granted := c.set.Tags.own[strings.ToLower(tag)]
		if granted && bit == 0 {
			named = append(named, tag)
		}
		bits |= bit
	}
	return bits, named
}

// noneOf returns the filter that an actor fails by holding any of some tags.
func (c *compiler) noneOf(tags ...string) Filter { return c.filter(nil, nil, tags) }

// filter compiles a pair of tag lists. requiresAt is the path of the first.
func (c *compiler) filter(requiresAt path, requires, blockedBy []string) Filter {
	var f Filter
	var named NamedTags
	f.All, named.All = c.queries(requires)
	f.None, named.None = c.queries(blockedBy)
	if len(named.All)+len(named.None) > 0 {
		f.Named = &named
	}
	for _, tag := range requires {
		if _, granted := c.set.Tags.own[strings.ToLower(tag)]; tag != "" && !granted {
			f.All |= ungrantedTag
			c.warn(requiresAt, fmt.Sprintf("nothing grants %s, so this is never met", tag))
		}
	}
	return f
}
