package tomltext

import (
	"slices"
	"strings"
)

// Outline says where in a text the entries of one long table lie, so that an edit need not scan those that it leaves alone.
// It never changes.
type Outline struct {
	table   []string
	entries []outlineEntry // in the text's order
}

// outlineEntry is an entry that is spelled in one place: as one section, or as one inline table.
type outlineEntry struct {
	name    string
	end     int
	follows bool // it is spelled as the entry before it is, and only blanks and comments lie between the two
}

// NewOutline scans a text for the entries of the table at a path.
func NewOutline(text string, table []string) Outline {
	var entries []outlineEntry
	places := map[string]int{}
	var last *node // the last entry, while nothing else has come after it
	nodes, end := scan(text), 0
	for i := range nodes {
		n := &nodes[i]
		switch {
		case n.whole.from < end: // inside the last entry
		case len(n.path) <= len(table) || !n.isUnder(table):
			last = nil
		case len(n.path) > len(table)+1:
			places[n.path[len(table)]] += 2
			last = nil
		default:
			places[n.path[len(table)]]++
			entries = append(entries, outlineEntry{n.path[len(table)], n.whole.to, last != nil && last.kind == n.kind})
			last, end = n, n.whole.to
		}
	}
	for i, entry := range entries {
		if places[entry.name] > 1 { // more of it lies elsewhere, so it must never be left out
			entries[i].follows = false
		}
	}
	return Outline{table, entries}
}

// Excerpt is a text with most of a table's entries left out. An edit of what it has changes it as it would change the whole.
type Excerpt struct {
	Text  string
	table []string
	cuts  []cut
}

// cut is a run of entries that are left out. The entries on either side of it stay, so that
// whatever an edit adds before or after the run has the same neighbours as in the whole text.
type cut struct {
	after   string // the entry before it
	text    string
	from    int // in the whole text
	entries []outlineEntry
}

// Excerpt returns the outline's text without the entries that an edit of some named ones has no need of.
func (o Outline) Excerpt(text string, edited []string) Excerpt {
	isEdited := make(map[string]bool, len(edited))
	for _, name := range edited {
		isEdited[name] = true
	}
	x := Excerpt{table: o.table}
	var kept strings.Builder
	copied := 0
	for first := 0; first < len(o.entries); {
		last := first
		for !isEdited[o.entries[first].name] && last+1 < len(o.entries) && o.entries[last+1].follows && !isEdited[o.entries[last+1].name] {
			last++
		}
		if last-first >= 2 {
			from, to := o.entries[first].end, o.entries[last-1].end
			x.cuts = append(x.cuts, cut{o.entries[first].name, text[from:to], from, o.entries[first+1 : last]})
			kept.WriteString(text[copied:from])
			copied = to
		}
		first = last + 1
	}
	x.Text = kept.String() + text[copied:]
	return x
}

// Expansion is an edited excerpt with what was left out put back.
type Expansion struct {
	Text    string
	Outline Outline

	excerpt string
	gaps    []gap
}

// gap is some text that an excerpt lacks, at one of its offsets.
type gap struct {
	at   int
	text string
}

// Expand puts what was left out into an edited version of the excerpt's text.
func (x Excerpt) Expand(edited string) Expansion {
	kept := NewOutline(edited, x.table).entries
	count, size := len(kept), len(edited)
	for _, c := range x.cuts {
		count += len(c.entries)
		size += len(c.text)
	}
	whole := Expansion{Outline: Outline{x.table, make([]outlineEntry, 0, count)}, excerpt: edited}
	var text strings.Builder
	text.Grow(size)
	cuts, copied := x.cuts, 0
	for _, entry := range kept {
		text.WriteString(edited[copied:entry.end])
		copied = entry.end
		entry.end = text.Len()
		whole.Outline.entries = append(whole.Outline.entries, entry)
		if len(cuts) == 0 || cuts[0].after != entry.name {
			continue
		}
		for _, restored := range cuts[0].entries {
			restored.end += entry.end - cuts[0].from
			whole.Outline.entries = append(whole.Outline.entries, restored)
		}
		text.WriteString(cuts[0].text)
		whole.gaps = append(whole.gaps, gap{copied, cuts[0].text})
		cuts = cuts[1:]
	}
	text.WriteString(edited[copied:])
	whole.Text = text.String()
	return whole
}

// Lines is the function Lines for the whole text. It knows only the keys that the excerpt has.
func (e Expansion) Lines() func(path []string) int {
	inExcerpt := offsets(e.excerpt)
	return func(path []string) int {
		at := inExcerpt(path)
		line := 1 + strings.Count(e.excerpt[:at], "\n")
		before, _ := slices.BinarySearchFunc(e.gaps, at+1, func(g gap, at int) int { return g.at - at })
		for _, g := range e.gaps[:before] {
			line += strings.Count(g.text, "\n")
		}
		return line
	}
}
