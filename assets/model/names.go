package model

import (
	"regexp"
	"slices"
	"strings"
)

var wordPattern = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// HasWord reports whether a word of a name, such as 1H_Sword or RightHand, starts with one of some stems.
func HasWord(name string, stems ...string) bool {
	return slices.ContainsFunc(wordPattern.FindAllString(name, -1), func(word string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(strings.ToLower(word), stem) })
	})
}

// Likeliest returns the shortest name with the earliest stem that any has, so that Idle wins over Jump_Idle. It is empty for none.
func Likeliest(names []string, stems ...string) string {
	for _, stem := range stems {
		best := ""
		for _, name := range names {
			if HasWord(name, stem) && (best == "" || len(name) < len(best)) {
				best = name
			}
		}
		if best != "" {
			return best
		}
	}
	return ""
}

// ClipNames lists the clips' names.
func (m *Model) ClipNames() []string {
	names := make([]string, len(m.Clips))
	for i, clip := range m.Clips {
		names[i] = clip.Name
	}
	return names
}

// MeshNames lists the meshes' names, each once.
func (m *Model) MeshNames() []string {
	names := make([]string, len(m.Parts))
	for i := range names {
		names[i] = m.Parts[i].Name
	}
	return slices.Compact(names) // one node's parts are together
}
