//go:build cgo

package palette

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sahilm/fuzzy"
)

// closeness is how well an item matches a query. Lower is better.
type closeness int

const (
	exact closeness = iota
	startOfWord
	endOfPlace
	allWords
)

// normalize lets "max_agents", "Max Agents" and "settings.max_agents" meet. It puts a space before each word.
func normalize(text string) string {
	var words strings.Builder
	words.Grow(len(text) + 1)
	inWord := false
	for _, letter := range text {
		switch {
		case letter == ':' || letter == '…':
		case letter == '_' || letter == '.' || unicode.IsSpace(letter):
			inWord = false
		default:
			if !inWord {
				words.WriteByte(' ')
			}
			words.WriteRune(unicode.ToLower(letter))
			inWord = true
		}
	}
	return words.String()
}

// candidate is an item, with its name and its place normalized.
type candidate struct {
	*Item
	name, place string
}

func candidatesOf(items []Item) []candidate {
	candidates := make([]candidate, len(items))
	for i := range items {
		candidates[i] = candidate{&items[i], normalize(items[i].Name), normalize(items[i].Place)}
	}
	return candidates
}

// match ranks one item. Within one closeness, a higher score is better.
type match struct {
	item      *Item
	closeness closeness
	score     int
}

// search returns what matches a normalized query, best first.
func search(all []candidate, query string) []*Item {
	all = slices.Clip(all)
	spaced, words := query+" ", strings.Fields(query)
	for _, c := range all {
		if c.Settings != nil && strings.Contains(spaced, c.name) && strings.Contains(spaced, c.name+" ") {
			all = append(all, candidatesOf(c.Settings())...)
		}
	}
	matches := matching(all, func(c candidate) (match, bool) { return c.matchWords(query, words) })
	if len(matches) == 0 {
		letters := []rune(strings.Join(words, ""))
		matches = matching(all, func(c candidate) (match, bool) { return c.matchLetters(letters) })
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(a.closeness, b.closeness), b.score-a.score) })
	found := make([]*Item, len(matches))
	for i, m := range matches {
		found[i] = m.item
	}
	return found
}

func matching(all []candidate, try func(candidate) (match, bool)) (matches []match) {
	for _, c := range all {
		if m, found := try(c); found {
			matches = append(matches, m)
		}
	}
	return matches
}

func (c candidate) matchWords(query string, words []string) (match, bool) {
	missing := func(word string) bool { return !strings.Contains(c.name, word) && !strings.Contains(c.place, word) }
	m := match{item: c.Item}
	if c.Idle {
		m.score = -1
	}
	switch {
	case slices.ContainsFunc(words, missing):
		return m, false
	case c.name == query || c.place == query && !c.IsCommand:
		m.closeness = exact
	case strings.Contains(c.name, query):
		m.closeness = startOfWord
	case strings.HasSuffix(c.place, query):
		m.closeness = endOfPlace
	default:
		m.closeness = allWords
	}
	return m, true
}

// matchLetters is the last resort, for a query that no item has all the words of.
func (c candidate) matchLetters(letters []rune) (match, bool) {
	if !abbreviates(letters, c.name) && !abbreviates(letters, c.place) {
		return match{}, false
	}
	loose := fuzzy.Find(string(letters), []string{strings.TrimSpace(c.name), strings.TrimSpace(c.place)})
	if len(loose) == 0 {
		return match{}, false
	}
	return match{item: c.Item, score: loose[0].Score}, true
}

// abbreviates reports whether some letters can be taken in order from a text, with each word that gives any giving its first.
func abbreviates(letters []rune, text string) bool {
	if !strings.ContainsRune(text, letters[len(letters)-1]) {
		return false
	}
	reached := make([]bool, len(letters)+1) // how many of the letters the words so far can give
	reached[0] = true
	for word := range strings.FieldsSeq(text) {
		for from := len(letters) - 1; from >= 0; from-- {
			if !reached[from] || !strings.HasPrefix(word, string(letters[from])) {
				continue
			}
			next := from
			for _, letter := range word {
				if next < len(letters) && letter == letters[next] {
					next++
					reached[next] = true
				}
			}
		}
	}
	return reached[len(letters)]
}
