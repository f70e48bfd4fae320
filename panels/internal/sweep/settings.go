//go:build cgo

package sweep

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"swarmlab/panels/internal/settings"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// catalogue lists the numbers that can change a fight, for one version of the document.
type catalogue struct {
	doc    *document.Document
	keys   []string
	labels map[string]string   // by key
	owners map[string][]string // the archetypes that have each ability
	last   []wording           // of the path that was last worded, and each of its parents
}

// of returns the catalogue of a document, which is filled in as it is asked.
func (c *catalogue) of(doc *document.Document) *catalogue {
	if c.doc != doc {
		*c = catalogue{doc: doc, labels: map[string]string{}}
	}
	return c
}

func (c *catalogue) options() []string {
	if c.keys == nil {
		c.keys = sweepableKeys(c.doc)
	}
	return c.keys
}

// label words a key as the Inspector would, with its value.
func (c *catalogue) label(key string) string {
	if key == "" {
		return ""
	}
	if c.labels[key] == "" {
		w := c.word(document.ParsePath(key))
		c.labels[key] = w.String() + "  (" + w.value.String() + unitIn(w.field) + ")"
	}
	return c.labels[key]
}

// labelOf words a key path, such as "Ability shoot of archer › Action 1 › wound › Amount".
func labelOf(doc *document.Document, path document.Path) string {
	return new(catalogue).of(doc).word(path).String()
}

// wording is a key path in words, and what is at that path.
type wording struct {
	key   string // the last of the path
	words []string
	field *schema.Field
	value schema.Value
}

func (w wording) String() string { return strings.Join(w.words, " › ") }

// word reuses what a path has in common with the one before, because a search words every key, in order.
func (c *catalogue) word(path document.Path) wording {
	var w wording
	for i, key := range path {
		if i >= len(c.last) || c.last[i].key != key {
			c.last = append(c.last[:i], c.wordChild(w, path[:i+1]))
		}
		w = c.last[i]
	}
	return w
}

func (c *catalogue) wordChild(parent wording, path document.Path) wording {
	key, words := path.Last(), slices.Clone(parent.words)
	field, value := c.doc.Get(path)
	switch table := document.TableIn(path[0]); {
	case len(path) == 1 && table != nil && table != document.Settings:
		words = append(words, schema.Title(table.Noun))
	case len(path) == 1 && field != nil && field.Kind == schema.NamedKind:
		words = append(words, schema.Title(strings.TrimSuffix(key, "s")))
	case len(path) == 1:
		words = append(words, schema.Title(key))
	case len(path) == 2 && (parent.field == nil || parent.field.Kind == schema.NamedKind):
		words[0] += " " + key + c.ownerOf(path)
	case field == nil || parent.field == nil || parent.field.Kind == schema.NamedKind:
		words = append(words, key)
	case parent.field.Kind == schema.ListKind:
		words[len(words)-1] = itemLabel(parent.field, key, value)
	case parent.field.Kind == schema.MagnitudeKind && key == "times":
		words = append(words, "Times")
	default:
		words = append(words, field.Label)
	}
	return wording{key, words, field, value}
}

// ownerOf names the archetype that has an ability, if just one does, so that a search for "archer" finds its arrows.
func (c *catalogue) ownerOf(entry document.Path) string {
	if entry[0] != document.Abilities.Key {
		return ""
	}
	if c.owners == nil {
		c.owners = map[string][]string{}
		for _, name := range c.doc.Names(document.Archetypes) {
			for _, ability := range c.doc.Value(document.Archetypes.Key, name, "abilities").Items {
				c.owners[ability.Text] = slices.Compact(append(c.owners[ability.Text], name))
			}
		}
	}
	if owners := c.owners[entry[1]]; len(owners) == 1 {
		return " of " + owners[0]
	}
	return ""
}

// itemLabel calls a list's item by what it names, or else by its place.
func itemLabel(list *schema.Field, key string, item schema.Value) string {
	if name := cmp.Or(item.At("effect").Text, item.At("archetype").Text, item.At("attribute").Text); name != "" {
		return name
	}
	index, _ := strconv.Atoi(key)
	return fmt.Sprint(cmp.Or(schema.Title(list.Item), list.Label), " ", index+1)
}

// unitOf returns a setting's unit as an axis takes it.
func unitOf(doc *document.Document, path document.Path) string {
	field, _ := doc.Get(path)
	return unitIn(field)
}

func unitIn(field *schema.Field) string {
	if field != nil && field.Unit != "" {
		return " " + field.Unit
	}
	return ""
}

// sweepableKeys lists each number that can change a fight.
func sweepableKeys(doc *document.Document) []string {
	var paths []document.Path
	var idle document.Path // the index lists what is under a setting right after it
	for _, setting := range settings.NewIndex(doc).Settings {
		switch {
		case idle != nil && setting.Path.HasPrefix(idle):
		case setting.Idle:
			idle = setting.Path
		case canMatter(setting.Path):
			paths = append(paths, document.NumbersIn(setting.Path, setting.Field, setting.Value)...)
		}
	}
	// Waves, timing and abilities are what a fight is most often swept by, so they come first.
	rank := func(path document.Path) int {
		return slices.Index([]string{"hero", "archetypes", "effects", "montages", "abilities", "waves"}, path[0])
	}
	slices.SortStableFunc(paths, func(a, b document.Path) int { return rank(b) - rank(a) })
	var keys []string
	for _, path := range paths {
		keys = append(keys, path.String())
	}
	return keys
}

// canMatter is false of looks, and of the scenes that are not open.
func canMatter(path document.Path) bool {
	return !slices.Contains([]string{"visuals", "cues", "project", "scenes"}, path[0]) && path.String() != "manager.timing_window"
}

// rangeAround returns some steps from half to one and a half times a value, within what its setting allows.
func rangeAround(field *schema.Field, value, steps float64) (from, to, step float64) {
	from = min(value/2, value*1.5)
	to = max(value/2, value*1.5)
	if from == to {
		to++
	}
	if field.Min < field.Max {
		from = max(from, field.Min)
		to = min(to, field.Max)
	}
	step = (to - from) / steps
	if field.Kind == schema.IntKind {
		from = math.Floor(from)
		to = math.Ceil(to)
		step = max(math.Round(step), 1)
	}
	tidy := func(n float64) float64 { return schema.Rounded(n, 6).Number }
	return tidy(from), tidy(to), tidy(step)
}
