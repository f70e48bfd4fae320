package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Tags is a set of the tags that actors can hold. Holding a tag holds its
// parents too, so State.Burning satisfies a query for State.
type Tags uint64

// maxTags limits the tags that can be granted, parents included. Tags that only describe are free.
const maxTags = 63

// ungrantedTag stands for a required tag that nothing grants. No actor has it, so the requirement always fails.
const ungrantedTag Tags = 1 << maxTags

// TagBits gives each tag that can be granted its bit.
type TagBits struct {
	Names []string // by bit
	bits  map[string]Tags
}

// Holding returns the bits that an actor gets from holding a tag: the tag's own, and those of its parents.
func (t *TagBits) Holding(tag string) Tags { return t.bits[tag] }

// Filter is a test of an actor's tags.
type Filter struct{ All, None Tags }

// Passes reports whether an actor with these tags meets the filter.
func (f Filter) Passes(held Tags) bool { return held&f.All == f.All && held&f.None == 0 }

// matches reports whether tag is query, or lies under it. Letter case is ignored.
func matches(tag, query string) bool {
	if len(tag) > len(query) && tag[len(query)] == '.' {
		tag = tag[:len(query)]
	}
	return strings.EqualFold(tag, query)
}

func anyMatches(tags, queries []string) bool {
	return slices.ContainsFunc(tags, func(tag string) bool {
		return slices.ContainsFunc(queries, func(query string) bool { return matches(tag, query) })
	})
}

// numberTags gives bits to the tags that anything grants.
func (c *compiler) numberTags() {
	granted := map[string]path{}
	grant := func(at path, tags ...string) {
		for _, tag := range tags {
			if _, seen := granted[tag]; !seen && tag != "" {
				granted[tag] = at
			}
		}
	}
	for _, kind := range c.set.Kinds.Sorted {
		grant(path{"archetypes", kind.Name, "tags"}, c.project.Archetypes[kind.Name].Tags...)
	}
	for _, effect := range c.set.Effects.Sorted {
		grant(path{"effects", effect.Name, "grants"}, effect.Def.Grants...)
	}
	for _, ability := range c.set.Abilities.Sorted {
		grant(path{"abilities", ability.Name, "owned_tags"}, ability.Def.OwnedTags...)
	}
	for _, m := range c.set.Montages.Sorted {
		for name, window := range m.Def.Windows {
			grant(path{"montages", m.Name, "windows", name, "tag"}, window.Tag)
		}
	}

	t := &c.set.Tags
	t.bits = map[string]Tags{}
	for _, tag := range slices.Sorted(maps.Keys(granted)) {
		for end := range len(tag) + 1 {
			if end < len(tag) && tag[end] != '.' {
				continue
			}
			if c.tagBit(tag[:end]) == 0 {
				if len(t.Names) == maxTags {
					c.fail(granted[tag], fmt.Sprintf("a project can grant at most %d different tags, parents included", maxTags))
					return
				}
				t.Names = append(t.Names, tag[:end])
			}
			t.bits[tag] |= c.tagBit(tag[:end])
		}
	}
}

// tagBit returns the one bit that a query tests, or 0 if nothing grants the tag.
func (c *compiler) tagBit(tag string) Tags {
	for bit, name := range c.set.Tags.Names {
		if strings.EqualFold(name, tag) {
			return 1 << bit
		}
	}
	return 0
}

func (c *compiler) heldTags(tags []string) Tags {
	var held Tags
	for _, tag := range tags {
		held |= c.set.Tags.Holding(tag)
	}
	return held
}

func (c *compiler) anyOf(tags []string) Tags {
	var bits Tags
	for _, tag := range tags {
		bits |= c.tagBit(tag)
	}
	return bits
}

// filter compiles a pair of tag lists. requiresAt is the path of the first.
func (c *compiler) filter(requiresAt path, requires, blockedBy []string) Filter {
	f := Filter{All: c.anyOf(requires), None: c.anyOf(blockedBy)}
	for _, tag := range requires {
		if tag != "" && c.tagBit(tag) == 0 {
			f.All |= ungrantedTag
			c.warn(requiresAt, fmt.Sprintf("nothing grants %s, so this is never met", tag))
		}
	}
	return f
}
