//go:build cgo

package panels

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// destination is something that the palette can lead to.
type destination struct {
	name, place string // the place is a menu or a key path
	keys, value string
	icon        tintedIcon
	isCommand   bool
	disabled    bool
	idle        bool // a setting that another leaves without effect
	run         func()
}

// destinations lists commands, then definitions and the scene's entries, then settings.
func (s *Shell) destinations() []destination {
	var all []destination
	for _, c := range s.runnable() {
		if c.name == "" || c.chord == paletteChord || strings.HasPrefix(c.name, "Panels: ") {
			continue
		}
		f := destination{name: c.name, place: c.menu, keys: c.keys, icon: tintedIcon{widget.IconRight, widget.Accent}, isCommand: true, disabled: !c.isEnabled(), run: c.run}
		if c.checked != nil {
			f.value = onOrOff(c.checked())
		}
		all = append(all, f)
	}
	for _, p := range s.panels { // unlike the menu, which can also close one
		all = append(all, destination{name: p.title, place: "Panel", icon: tintedIcon{widget.IconPanel, widget.Accent}, isCommand: true, run: func() { s.raise(p.title) }})
	}

	entries, settings := s.entriesAndSettings()
	return slices.Concat(all, entries, settings)
}

func (s *Shell) entriesAndSettings() (entries, settings []destination) {
	doc := s.ed.Document()
	entry := func(path document.Path, name string) {
		entries = append(entries, destination{name: name, place: path.String(), icon: iconOf(path), run: func() { s.show(path) }})
	}
	for _, field := range document.Scenes.Schema.Fields {
		path := document.Path{field.Key}
		if field.Kind == schema.TableKind {
			entry(path, field.Label)
			settings = s.appendSettings(settings, path)
			continue
		}
		for _, name := range doc.Value(path...).Keys {
			entry(path.Child(name), name)
			settings = s.appendSettings(settings, path.Child(name))
		}
	}
	settings = s.appendSettings(s.appendSettings(settings, document.Path{"settings"}), document.Path{document.Project.Key})
	for _, table := range document.Tables {
		for _, name := range doc.Names(table) {
			entry(document.Path{table.Key, name}, name)
			// The open scene and its settings are listed above by their short paths, and a take's rows are not settings.
			listed := table == document.Scenes && name == doc.Scene() || table == document.Settings && name == doc.Value("manager", "settings").Text
			if !listed && table != document.Takes {
				settings = s.appendSettings(settings, document.Path{table.Key, name})
			}
		}
	}
	return entries, settings
}

// appendSettings adds every row that the form shows under a path.
func (s *Shell) appendSettings(found []destination, root document.Path) []destination {
	var walk func(field *schema.Field, path document.Path, value schema.Value)
	walk = func(field *schema.Field, path document.Path, value schema.Value) {
		if !field.HoldsTables() && field.Kind != schema.NamedKind {
			return
		}
		for i, item := range value.Items {
			child, key, name := field.Elem, path.Child(value.Key(i)), value.Key(i)
			if field.Kind == schema.TableKind {
				child, name = field.Fields[i], field.Fields[i].Label
			}
			if field.Kind != schema.ListKind {
				found = append(found, destination{
					name: name, place: key.String(), value: wordValue(child, item), idle: field.Kind == schema.TableKind && field.Idle(child, value) != "",
					icon: tintedIcon{widget.IconSliders, widget.Dim}, run: func() { s.showSetting(key) },
				})
			}
			walk(child, key, item)
		}
	}
	if field, value := s.ed.Document().Get(root); field != nil {
		walk(field, root, value)
	}
	return found
}

func wordValue(field *schema.Field, value schema.Value) string {
	switch {
	case field.HoldsTables():
		return ""
	case value.Type == schema.Unset:
		return "unset"
	case value.Type == schema.BoolType:
		return onOrOff(value.Bool)
	case value.Type == schema.TextType:
		return cmp.Or(value.Text, "none")
	}
	return strings.TrimSpace(value.String() + " " + field.Unit)
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// plainWords lets "max_agents", "Max Agents" and "settings.max_agents" meet.
var plainWords = strings.NewReplacer("_", " ", ".", " ", ":", "", "…", "")

func searchForm(text string) string {
	return strings.Join(strings.Fields(plainWords.Replace(strings.ToLower(text))), " ")
}

// search returns what matches a query, best first. An empty query lists the commands.
func search(all []destination, query string) []destination {
	query = searchForm(query)
	if query == "" {
		return slices.DeleteFunc(slices.Clone(all), func(f destination) bool { return !f.isCommand })
	}
	type match struct{ index, tier, score int }
	var matches []match
	words, letters := strings.Fields(query), strings.ReplaceAll(query, " ", "")
	for i, f := range all {
		name, place := searchForm(f.name), searchForm(f.place)
		tier := slices.Index([]bool{
			name == query || place == query && !f.isCommand,
			strings.Contains(" "+name, " "+query),
			strings.HasSuffix(" "+place, " "+query),
			!slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name+" "+place, word) }),
		}, true)
		if tier >= 0 {
			matches = append(matches, match{i, tier, map[bool]int{true: -1}[f.idle]})
		} else if loose := fuzzy.Find(letters, []string{name, place}); len(loose) > 0 {
			matches = append(matches, match{i, looseTier, loose[0].Score})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(a.tier-b.tier, b.score-a.score) })
	found := make([]destination, len(matches))
	for i, m := range matches {
		found[i] = all[m.index]
	}
	return found
}

// looseTier ranks a match of scattered letters below every match of whole words.
const looseTier = 4
