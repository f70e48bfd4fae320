package editor

import (
	"slices"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Selection is what the Inspector shows: a part of the document, a living actor, or both.
type Selection struct {
	Path  document.Path
	Actor sim.ID
}

// HeroPath is the hero's table in the open scene.
var HeroPath = document.Path{"hero"}

// Selection returns what is selected.
func (e *Editor) Selection() Selection { return e.selection }

// Select selects a part of the document, or with nil nothing.
func (e *Editor) Select(path document.Path) {
	e.setSelection(Selection{Path: path})
	if len(path) == 2 && (path[0] == "towers" || path[0] == "targets") {
		e.runner.Ask(func(w *sim.World) func() {
			id := w.Placed(path[0], path[1])
			return func() {
				if slices.Equal(e.selection.Path, path) {
					e.setSelection(Selection{path, id})
				}
			}
		})
	}
}

// Pick selects the actor that a ray meets, or nothing, and then calls done.
func (e *Editor) Pick(origin, direction geom.Vec3, done func(found bool)) {
	e.runner.Ask(func(w *sim.World) func() {
		id := w.Pick(origin, direction)
		picked := selectionOf(w.Inspect(id), id == w.Hero())
		return func() {
			e.setSelection(picked)
			done(id != 0)
		}
	})
}

func selectionOf(actor *view.Report, isHero bool) Selection {
	switch {
	case actor == nil:
		return Selection{}
	case isHero:
		return Selection{Path: HeroPath}
	case actor.Table != "":
		return Selection{document.Path{actor.Table, actor.Home}, sim.ID(actor.ID)}
	}
	return Selection{document.Path{document.Archetypes.Key, actor.Kind}, sim.ID(actor.ID)}
}

func (e *Editor) setSelection(s Selection) {
	e.selection = s
	e.watch.Actor, e.watch.Hero = s.Actor, slices.Equal(s.Path, HeroPath)
	e.runner.SetWatch(e.watch)
}

func (e *Editor) dropLostSelection() {
	path := e.selection.Path
	if IsMeshObject(path) { // it is in the document only once it has a setting of its own
		path = path[:3]
	}
	if field, _ := e.doc.Get(path); field == nil && path != nil {
		e.setSelection(Selection{})
	}
}

// Add creates a definition or a named entry.
func (e *Editor) Add(entry document.Path, value schema.Value) error {
	return e.Do("Add "+entry.String(), adding(entry, value))
}

func adding(entry document.Path, value schema.Value) Edit {
	return func(d *document.Document) (*document.Document, error) { return d.Add(entry, value) }
}

// Duplicate copies an entry under a free name, and returns the copy's path.
func (e *Editor) Duplicate(entry document.Path) (document.Path, error) {
	twin := e.doc.FreeName(entry)
	return twin, e.Do("Duplicate "+entry.String(), func(d *document.Document) (*document.Document, error) { return d.Duplicate(entry, twin.Last()) })
}

// Rename renames an entry and every reference to it. The selection follows.
func (e *Editor) Rename(entry document.Path, name string) error {
	selected := e.selection
	edit := Edit(func(d *document.Document) (*document.Document, error) { return d.Rename(entry, name) })
	if e.isHeardByName(entry) {
		edit = Setting(entry.Child("event"), schema.Text(entry.Last())).Then(edit)
	}
	err := e.Do("Rename "+entry.String(), edit)
	if err == nil && slices.Equal(selected.Path, entry) {
		e.setSelection(Selection{entry.Parent().Child(name), selected.Actor})
	}
	return err
}

// isHeardByName reports whether an entry is a notify whose name is an event that an ability waits for.
func (e *Editor) isHeardByName(entry document.Path) bool {
	return len(entry) == 4 && entry[0] == document.Montages.Key && entry[2] == "notifies" && e.doc.Value(entry.Child("event")...).Text == "" &&
		slices.ContainsFunc(e.rules.Abilities.Sorted, func(a *rules.Ability) bool { return a.ActsOn(entry.Last()) })
}

// Remove deletes an entry or a list's item, and the references to it.
func (e *Editor) Remove(entry document.Path) error {
	return e.Do("Delete "+entry.String(), func(d *document.Document) (*document.Document, error) { return d.Remove(entry) })
}

// Append adds an item to a list.
func (e *Editor) Append(list document.Path, item schema.Value) error {
	return e.Do("Add to "+list.String(), func(d *document.Document) (*document.Document, error) { return d.Append(list, item) })
}

// SwapWithNext moves a list's item down by one.
func (e *Editor) SwapWithNext(list document.Path, index int) error {
	return e.Do("Reorder "+list.String(), func(d *document.Document) (*document.Document, error) { return d.SwapWithNext(list, index) })
}

// Toggle adds a name to a list, or takes it out.
func (e *Editor) Toggle(list document.Path, name string) error {
	value := e.doc.Value(list...)
	if i := slices.IndexFunc(value.Items, schema.Text(name).Equal); i >= 0 {
		return e.Remove(list.Child(value.Key(i)))
	}
	return e.Append(list, schema.Text(name))
}

// Offer returns the value that an unset setting starts at when it is set: where
// there is one, the value that was being worked out in its place.
func (e *Editor) Offer(path document.Path, field *schema.Field) schema.Value {
	if level := e.stage.level; level != nil && level.Estimate.Columns > 0 {
		switch low, high := level.Estimate.Min, level.Estimate.Max; path.String() {
		case "nav.bounds_center":
			return schema.Point(low.Add(high).Scale(0.5))
		case "nav.bounds_size":
			return schema.Point(high.Sub(low))
		}
	}
	if len(path) == 3 && path[0] == "spawners" && path[2] == "size" {
		return schema.Point(e.rules.Spawners.Named(path[1]).Half.Scale(2))
	}
	if len(path) == 3 && path[0] == document.Archetypes.Key && e.rules.Kinds.Named(path[1]) != nil {
		switch body := e.rules.Kinds.Named(path[1]).Body; path[2] {
		case "mass":
			return schema.Rounded(float64(body.Mass), 3)
		case "height":
			return schema.Rounded(float64(body.Height), 2)
		}
	}
	return field.Offered
}
