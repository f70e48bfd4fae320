package profile

import (
	"cmp"
	"slices"
)

// Part is one pass's or one archetype's share of a system's processor time. The passes of a
// system add up to 1. Its archetypes add up to less where some work is for none of them.
type Part struct {
	System    string
	Name      string
	Archetype bool
	Share     float64
}

// sumParts sums up the steps that were split.
func sumParts(steps []Step) (parts []Part) {
	spent := map[Part]int64{}
	totals := map[string]int64{}
	for i := range steps {
		if steps[i].Parts == nil {
			continue
		}
		for _, part := range *steps[i].Parts {
			spent[Part{System: part.System, Name: part.Name, Archetype: part.Archetype}] += part.Nanoseconds
			if !part.Archetype {
				totals[part.System] += part.Nanoseconds
			}
		}
	}
	for part, nanoseconds := range spent {
		part.Share = float64(nanoseconds) / float64(totals[part.System])
		parts = append(parts, part)
	}
	slices.SortFunc(parts, func(a, b Part) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Name, b.Name), cmp.Compare(a.System, b.System))
	})
	return parts
}

// PartsOf returns the passes or the archetypes of one system, largest first.
func (s *Summary) PartsOf(system string, archetypes bool) []Part {
	return slices.DeleteFunc(slices.Clone(s.Parts), func(p Part) bool { return p.System != system || p.Archetype != archetypes })
}
