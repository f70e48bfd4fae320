package editor

import (
	"slices"

	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/geom"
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
		e.world.Ask(func(w *sim.World) func() {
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
	e.world.Ask(func(w *sim.World) func() {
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
	e.world.Inspect(s.Actor, slices.Equal(s.Path, HeroPath))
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
