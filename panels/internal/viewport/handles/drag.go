//go:build cgo

package handles

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor"
	"swarmlab/sim/geom"
)

// What snapping rounds to.
const snapMetres, snapDegrees = 0.25, 15

// transform is a position, a yaw and a size.
type transform struct {
	editor.Pose
	size geom.Vec3
}

// drag is one use of the gizmo.
type drag struct {
	start transform
	model mgl32.Mat4 // as ImGuizmo has left it, before snapping
}

func startDrag(t transform) drag {
	translation := mgl32.Translate3D(t.Position.X, t.Position.Y, t.Position.Z)
	rotation := mgl32.HomogRotate3DY(mgl32.DegToRad(t.Yaw))
	scale := mgl32.Scale3D(t.size.X, max(t.size.Y, 0.01), t.size.Z)
	return drag{t, translation.Mul4(rotation).Mul4(scale)}
}

func (d *drag) size() geom.Vec3 {
	return geom.Vec3{X: d.model.Col(0).Vec3().Len(), Y: d.model.Col(1).Vec3().Len(), Z: d.model.Col(2).Vec3().Len()}
}

// uniformScale returns the size along the axis that the drag has changed most.
func (d *drag) uniformScale() float32 {
	size, from := d.size(), d.start.size.X
	return slices.MaxFunc([]float32{size.X, size.Y, size.Z}, func(a, b float32) int {
		return cmp.Compare(geom.Abs(a-from), geom.Abs(b-from))
	})
}

// result reads the gizmo. Only what the drag has changed is snapped, so that the rest keeps its exact value.
func (d *drag) result(snapping bool) transform {
	const unlimited = -math.MaxFloat32
	snap := func(now, start, step, least float32) float32 {
		if geom.Abs(now-start) < 1e-3*max(1, geom.Abs(start)/100) {
			return start
		}
		if snapping {
			now = float32(math.Round(float64(now/step))) * step
		}
		return max(now, least)
	}
	snapEach := func(now, start geom.Vec3, least float32) geom.Vec3 {
		return geom.Vec3{
			X: snap(now.X, start.X, snapMetres, least),
			Y: snap(now.Y, start.Y, snapMetres, least),
			Z: snap(now.Z, start.Z, snapMetres, least),
		}
	}
	position := geom.Vec3{X: d.model[12], Y: d.model[13], Z: d.model[14]}
	turned := wrapDegrees(geom.Vec2{X: d.model[8], Z: d.model[10]}.Yaw() - d.start.Yaw)
	pose := editor.Pose{
		Position: snapEach(position, d.start.Position, unlimited),
		Yaw:      wrapDegrees(snap(d.start.Yaw+turned, d.start.Yaw, snapDegrees, unlimited)),
	}
	return transform{pose, snapEach(d.size(), d.start.size, 0.05)}
}

// wrapDegrees returns the same angle between -180 and 180.
func wrapDegrees(angle float32) float32 { return float32(math.Remainder(float64(angle), 360)) }
