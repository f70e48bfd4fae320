//go:build cgo

package viewport

import (
	"slices"

	"swarmlab/editor"
	"swarmlab/projects/levels"
	"swarmlab/render"
	"swarmlab/sim/nav"
)

// DrawnLevel returns a level's visible meshes, or nil if it has no objects. In plain
// shading they have no materials, and a collision shape replaces the object that it stands in for.
func DrawnLevel(level *editor.Level, plain bool) *render.Level {
	if level == nil || len(level.Objects) == 0 {
		return nil
	}
	drawn := &render.Level{OnArena: !level.Settings.Enabled, Meshes: make([]render.Mesh, 0, len(level.Objects))}
	for _, object := range level.Objects {
		replaced := plain && object.OnlyDrawn || !plain && object.OnlyBaked
		if !object.Enabled || object.Trigger || replaced {
			continue
		}
		mesh := render.Mesh{Vertices: object.Vertices, Indices: object.Indices, Role: roleOf(&object, &level.Settings)}
		if !plain {
			mesh.Look = object.Look
		}
		drawn.Meshes = append(drawn.Meshes, mesh)
	}
	return drawn
}

func roleOf(object *levels.Object, bake *nav.Settings) render.Role {
	switch {
	case object.Obstacle:
		return render.Obstacle
	case slices.Contains(bake.UnwalkableLayers, object.Layer):
		return render.Unwalkable
	case slices.Contains(bake.WalkableLayers, object.Layer):
		return render.Walkable
	}
	return render.Scenery
}
