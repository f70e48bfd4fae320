package levels

import (
	"errors"
	"fmt"
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// snapMargin, in metres, keeps the lowest and highest floors inside bounds that are rounded for a file.
const snapMargin = 0.1

// box is an axis-aligned volume.
type box struct{ low, high geom.Vec3 }

func (b box) with(other box) box {
	return box{
		geom.Vec3{X: min(b.low.X, other.low.X), Y: min(b.low.Y, other.low.Y), Z: min(b.low.Z, other.low.Z)},
		geom.Vec3{X: max(b.high.X, other.high.X), Y: max(b.high.Y, other.high.Y), Z: max(b.high.Z, other.high.Z)},
	}
}

func (b box) overlapsInPlan(other box) bool {
	return b.low.X < other.high.X && other.low.X < b.high.X && b.low.Z < other.high.Z && other.low.Z < b.high.Z
}

func (o *Object) box() box { return box{o.Low, o.High} }

// triangle returns the corners of the triangle that starts at an index.
func (o *Object) triangle(first int) (a, b, c geom.Vec3) {
	return o.Vertices[o.Indices[first]], o.Vertices[o.Indices[first+1]], o.Vertices[o.Indices[first+2]]
}

// SnapBounds returns the volume that wraps the enabled objects on either of the flow field's layer lists.
// With a bounds_source it wraps only that entry and those under it, and reaches down to the ground beneath them.
func (l *Level) SnapBounds(scene *def.Scene) (center, size geom.Vec3, err error) {
	var wrapped, others []*Object
	for i := range l.Objects {
		switch o := &l.Objects[i]; {
		case !o.Enabled || o.OnlyDrawn || !isBaked(&scene.Nav, o.Layer) || o.Trigger && !scene.Nav.QueryTriggers:
		case scene.Nav.BoundsSource == "" || o.isWithin(scene.Level, scene.Nav.BoundsSource):
			wrapped = append(wrapped, o)
		case slices.Contains(scene.Nav.WalkableLayers, o.Layer):
			others = append(others, o)
		}
	}
	if len(wrapped) == 0 {
		if source := scene.Nav.BoundsSource; source != "" {
			return center, size, fmt.Errorf("the bounds source %q holds no enabled object on a walkable or unwalkable layer", source)
		}
		return center, size, errors.New("the level has no enabled object on a walkable or unwalkable layer")
	}
	bounds := wrapped[0].box()
	for _, o := range wrapped {
		bounds = bounds.with(o.box())
	}
	for _, o := range others {
		bounds.low.Y = o.lowestFloor(bounds)
	}
	size = bounds.high.Sub(bounds.low).Add(geom.Vec3{Y: 2 * snapMargin})
	return bounds.low.Add(bounds.high).Scale(0.5), size, nil
}

func (o *Object) isWithin(table def.Level, root string) bool {
	name := o.Entry.Last()
	if o.Part != "" {
		if name == root {
			return true
		}
		name = table.Meshes[name].Parent
	}
	return slices.Contains(ancestors(table, name), root)
}

// lowestFloor returns the height of the object's lowest upward face under a box, or else that of the box's base.
func (o *Object) lowestFloor(over box) float32 {
	lowest := over.low.Y
	if o.Low.Y >= lowest || !o.box().overlapsInPlan(over) {
		return lowest
	}
	for i := 0; i < len(o.Indices); i += 3 {
		a, b, c := o.triangle(i)
		if face := (box{a, a}).with(box{b, b}).with(box{c, c}); face.overlapsInPlan(over) && b.Sub(a).Cross(c.Sub(a)).Y > 0 {
			lowest = min(lowest, face.low.Y)
		}
	}
	return lowest
}
