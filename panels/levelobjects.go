//go:build cgo

package panels

import (
	"cmp"
	"slices"
	"strings"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

// objectsUnder returns the level's objects that an entry holds, through any depth of the tree.
func (s *Shell) objectsUnder(entry document.Path) []*levels.Object {
	if !s.hasLevel() || len(entry) < 3 || entry[0] != "level" {
		return nil
	}
	table, all := s.ed.Rules().Scene.Level, s.ed.Level().Objects
	var found []*levels.Object
	for i := range all {
		object := &all[i]
		within := slices.Equal(object.Entry, entry[:3])
		if editor.IsMeshObject(entry) {
			within = within && strings.HasPrefix(object.Part+"/", entry.Last()+"/")
		} else if entry.HasPrefix(editor.PiecesPath) {
			above := cmp.Or(table.Pieces[object.Entry.Last()].Parent, table.Meshes[object.Entry.Last()].Parent)
			for ; !within && above != ""; above = table.Pieces[above].Parent {
				within = above == entry.Last()
			}
		}
		if within {
			found = append(found, object)
		}
	}
	return found
}

func (s *Shell) selectedObjects() []*levels.Object { return s.objectsUnder(s.ed.Selection().Path) }

// pathOf returns what a click on an object selects: the object itself, unless it is all of its file.
func (s *Shell) pathOf(object *levels.Object) document.Path {
	if object.Part == "" || len(s.objectsUnder(object.Entry)) == 1 {
		return object.Entry
	}
	return object.Entry.Child("objects", object.Part)
}

// sketchLevel outlines what is selected, and what is there without being drawn: triggers and open doors.
func (s *Shell) sketchLevel(k *sketch) {
	if s.viewport.level == nil {
		return
	}
	for _, object := range s.viewport.level.Objects {
		if object.Trigger && object.Enabled || object.Obstacle && !object.Enabled {
			k.color = map[bool]widget.Color{true: widget.Good, false: widget.RGB(0xb8772e)}[object.Trigger]
			k.box(object.Low, object.High)
		}
	}
	k.color = widget.Caution
	selected := s.selectedObjects()
	for _, object := range selected[:min(len(selected), maxHandles)] {
		k.box(object.Low, object.High)
	}
}

// doorWithin is how near the hero, in metres, an obstacle can be opened and shut from.
const doorWithin = 4

// nearestDoor returns the obstacle that the hero can reach in Play mode, or nil.
func (s *Shell) nearestDoor() *levels.Object {
	if !s.viewport.playing || !s.hasLevel() {
		return nil
	}
	var door *levels.Object
	hero, nearest := s.ed.World().Hero.Position, float32(doorWithin)
	for i, object := range s.ed.Level().Objects {
		closest := geom.Vec3{X: geom.Clamp(hero.X, object.Low.X, object.High.X), Y: geom.Clamp(hero.Y, object.Low.Y, object.High.Y), Z: geom.Clamp(hero.Z, object.Low.Z, object.High.Z)}
		if distance := closest.Sub(hero).Len(); object.Obstacle && distance < nearest {
			door, nearest = &s.ed.Level().Objects[i], distance
		}
	}
	return door
}

func (s *Shell) useDoor() {
	if door := s.nearestDoor(); door != nil {
		_ = s.ed.Set(s.pathOf(door).Child("enabled"), schema.Bool(!door.Enabled))
	}
}

func (s *Shell) buildDoorPrompt() {
	door := s.nearestDoor()
	if door == nil {
		return
	}
	if at, inView := s.viewport.project(door.Low.Add(door.High).Scale(0.5).Flat().At(door.High.Y)); inView {
		label := map[bool]string{true: "Enter opens ", false: "Enter shuts "}[door.Enabled] + door.Name
		tag(at.Sub(widget.V(widget.Width(label)/2, widget.Px(24))), widget.Ink, label)
	}
}
