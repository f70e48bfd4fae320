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

// Likeliest guesses a name from some stems, given best first. It takes the first stem that any name has, and returns
// the shortest such name, so that Idle wins over Jump_Idle. It returns "" if no name matches.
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
