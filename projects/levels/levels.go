// Package levels turns a scene's level table into geometry for drawing, picking and baking.
package levels

import (
	"slices"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Extensions lists those of level files, in lower case and with their dots.
var Extensions = append(slices.Clone(level.Extensions), ".fbx")

// Object is a piece, or one of an imported file's objects, in world space.
type Object struct {
	nav.Object
	Entry     document.Path // level.meshes.NAME or level.pieces.NAME
	Part      string        // its key in the mesh's objects, with / between nested nodes; empty for a piece
	Enabled   bool          // it and all above it
	Obstacle  bool          // it is on an obstacle layer
	Low, High geom.Vec3

	Look      *level.Look // nil for a piece, if its file gives it none, and unless the Loader reads looks
	OnlyBaked bool        // it is a collision shape, which stands in for another object
	OnlyDrawn bool        // a collision shape stands in for it
	Parent    string      // the piece that its entry is under, if any
}

// Level is a scene's geometry. It never changes, and shares its slices with other Levels.
type Level struct {
	// Objects has the meshes and then the pieces, each by name, the disabled ones too. Groups have none.
	Objects []Object

	queryTriggers bool
	fileWarnings  document.Problems
}

// Baked returns what a bake is given: the enabled objects that are not obstacles.
func (l *Level) Baked() []nav.Object {
	return l.enabled(func(o *Object) bool { return !o.Obstacle })
}

// Obstacles returns the enabled objects that block without being baked.
func (l *Level) Obstacles() []nav.Object {
	return l.enabled(func(o *Object) bool { return o.Obstacle && (!o.Trigger || l.queryTriggers) })
}

// Doors returns every obstacle, with the disabled ones Open. Play can open and shut those that a map is given.
func (l *Level) Doors() []nav.Object {
	var objects []nav.Object
	for i := range l.Objects {
		if o := &l.Objects[i]; o.Obstacle && !o.OnlyDrawn && (!o.Trigger || l.queryTriggers) {
			door := o.Object
			door.Open = !o.Enabled
			objects = append(objects, door)
		}
	}
	return objects
}

func (l *Level) enabled(wanted func(*Object) bool) []nav.Object {
	var objects []nav.Object
	for i := range l.Objects {
		if o := &l.Objects[i]; o.Enabled && !o.OnlyDrawn && wanted(o) {
			objects = append(objects, o.Object)
		}
	}
	return objects
}

// ObstacleLayers returns settings.obstacle_layers, less the layers that are baked.
func ObstacleLayers(set *rules.Set) []string { return obstacleLayers(set.Scene, set.Settings) }

func obstacleLayers(scene *def.Scene, settings *def.Settings) []string {
	return slices.DeleteFunc(slices.Clone(settings.ObstacleLayers), func(layer string) bool { return isBaked(&scene.Nav, layer) })
}

func isBaked(settings *nav.Settings, layer string) bool {
	return slices.Contains(settings.WalkableLayers, layer) || slices.Contains(settings.UnwalkableLayers, layer)
}
