package schema

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Suggest returns "; did you mean …?" with the known word that is nearest to a wrong one, or nothing if none is near.
func Suggest(wrong string, known []string) string {
	wrong = truncated(wrong)
	best := ""
	least := min(utf8.RuneCountInString(wrong)/3+2, max(utf8.RuneCountInString(wrong), 1))
	for _, word := range known {
		if distance := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(word)); distance < least {
			best, least = word, distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + strconv.Quote(best) + "?"
}

// SuggestOrList is Suggest, but lists the known words when none is near.
func SuggestOrList(wrong string, known []string) string {
	const most = 30
	if suggestion := Suggest(wrong, known); suggestion != "" || len(known) == 0 {
		return suggestion
	}
	if len(known) > most {
		known = append(known[:most:most], "…")
	}
	return "; the choices are " + strings.Join(known, ", ")
}
