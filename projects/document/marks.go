package document

import (
	"fmt"
	"maps"
	"slices"

	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// An ability names a window or an event without saying of which montage. The swings of a combo each have
// a window of one name, so a rename has to reach every montage and ability that the name ties together.

// The tables of a montage whose entries abilities name.
const (
	notifiesKey = "notifies"
	windowsKey  = "windows"
)

// markName is the name of a window or of a gameplay event.
type markName struct {
	format string // schema.FormatWindow or schema.FormatEvent
	name   string
}

// markAt returns the name by which abilities know an entry. A notify with an event of its own is not known by its name.
func markAt(a address) (markName, bool) {
	switch {
	case a.file.table != Montages || len(a.keys) != 2:
		return markName{}, false
	case a.keys[0] == windowsKey:
		return markName{schema.FormatWindow, a.keys[1]}, true
	}
	return markName{schema.FormatEvent, a.keys[1]}, a.keys[0] == notifiesKey && a.value().At("event").Text == ""
}

// providers lists where a montage has a name: the entries that are called so, and the event keys that spell it.
func (m markName) providers(montage *file) (entries, keys []Path) {
	for _, table := range []string{notifiesKey, windowsKey} {
		marks := montage.value.At(table)
		for i, name := range marks.Keys {
			event := marks.Items[i].At("event").Text
			switch {
			case m.format == schema.FormatWindow:
				if table == windowsKey && name == m.name {
					entries = append(entries, Path{table, name})
				}
			case event == m.name:
				keys = append(keys, Path{table, name, "event"})
			case event == "" && table == notifiesKey && name == m.name:
				entries = append(entries, Path{table, name})
			}
		}
	}
	return entries, keys
}

func (m markName) isIn(montage *file) bool {
	entries, keys := m.providers(montage)
	return len(entries)+len(keys) > 0
}

// namedBy lists the keys of an ability that wait for the name. It leaves out those that have no effect.
func (m markName) namedBy(ability *file) (keys []Path) {
	Abilities.Schema.Walk(ability.value, nil, func(table *schema.Field, path []string, v schema.Value) {
		for i, field := range table.Fields {
			if field.Format == m.format && v.Items[i].Text == m.name && table.Idle(field, v) == "" {
				keys = append(keys, slices.Concat(path, []string{field.Key}))
			}
		}
	})
	return keys
}

// listener is an ability that waits for a name.
type listener struct {
	ability  *file
	keys     []Path
	montages []*file // from which the name can reach it
}

func (d *Document) listeners(m markName) (found []listener) {
	var all []*file
	files := d.sorted
	for _, f := range files {
		if f.table == Montages {
			all = append(all, f)
		}
	}
	for _, f := range files {
		if f.table != Abilities {
			continue
		}
		l := listener{ability: f, keys: m.namedBy(f)}
		for _, name := range f.value.At("montages").Items {
			if montage := d.files[fileID{Montages, name.Text}]; montage != nil {
				l.montages = append(l.montages, montage)
			}
		}
		// A trigger, and an ability with no montage, hear the events of whatever their owner plays.
		isTrigger := slices.ContainsFunc(l.keys, func(key Path) bool { return key.Last() == "trigger_event" })
		if m.format == schema.FormatEvent && (isTrigger || len(l.montages) == 0) {
			l.montages = all
		}
		if len(l.keys) > 0 {
			found = append(found, l)
		}
	}
	return found
}

// tiedTo finds the abilities that wait for a montage's name, the other montages that give it to them, and so on.
func (d *Document) tiedTo(first *file, m markName) (montages []*file, tied []listener) {
	reached, waiting := map[*file]bool{first: true}, d.listeners(m)
	for known := -1; known < len(tied); {
		known = len(tied)
		waiting = slices.DeleteFunc(waiting, func(l listener) bool {
			if !slices.ContainsFunc(l.montages, func(montage *file) bool { return reached[montage] }) {
				return false
			}
			for _, montage := range l.montages {
				if m.isIn(montage) {
					reached[montage] = true
				}
			}
			tied = append(tied, l)
			return true
		})
	}
	return slices.SortedFunc(maps.Keys(reached), byPath), tied
}

// renameMark renames a window or an event wherever it is tied to one montage's, so that the fight stays as it was.
func (d *Document) renameMark(first *file, old markName, name string) (*Document, error) {
	montages, listeners := d.tiedTo(first, old)
	renamed := markName{old.format, name}
	if len(listeners) > 0 && renamed == (markName{schema.FormatEvent, def.MontageEnd}) {
		return nil, fmt.Errorf("every montage sends %s by itself, so choose another name", name)
	}
	var edited []*file
	for _, l := range listeners {
		if i := slices.IndexFunc(l.montages, renamed.isIn); i >= 0 {
			return nil, fmt.Errorf("the name %q is taken in %s, which %s also waits for", name, l.montages[i].name, l.ability.name)
		}
		edited = append(edited, withText(l.ability, l.keys, name))
	}
	for _, montage := range montages {
		entries, keys := old.providers(montage)
		f := withText(montage, keys, name)
		for _, entry := range entries {
			if slices.Contains(f.value.At(entry[0]).Keys, name) {
				return nil, fmt.Errorf("the name %q is taken in %s, which has to be renamed with it", name, f.name)
			}
			f = f.renamed(entry, name)
		}
		edited = append(edited, f)
	}
	var err error
	for i := 0; i < len(edited) && err == nil; i++ {
		d, err = d.withEdited(edited[i])
	}
	return d, err
}

func withText(f *file, keys []Path, text string) *file {
	for _, key := range keys {
		f = f.with(key, schema.Text(text))
	}
	return f
}
