package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// Matrix returns a transform as translation times rotation times scale.
func Matrix(t montage.Transform) mgl32.Mat4 {
	m := mgl32.Quat{W: t.Rotation[3], V: mgl32.Vec3(t.Rotation[:3])}.Mat4()
	for axis := range 3 {
		for row := range 3 {
			m[4*axis+row] *= t.Scale[axis]
		}
		m[12+axis] = t.Translation[axis]
	}
	return m
}

// RestPose returns each joint's matrix in the model's space, with no clip playing.
func (m *Model) RestPose() []mgl32.Mat4 { return m.Pose(m.Skeleton.Rest) }

// Pose returns each joint's matrix in the model's space, given its place under its parent.
func (m *Model) Pose(locals []montage.Transform) []mgl32.Mat4 {
	pose := make([]mgl32.Mat4, len(m.Skeleton.Rest))
	for joint, parent := range m.Skeleton.Parents {
		pose[joint] = Matrix(locals[joint])
		if parent >= 0 {
			pose[joint] = pose[parent].Mul4(pose[joint])
		}
	}
	return pose
}

// Place returns where a pose, which holds a matrix for each joint, puts one of the part's vertices.
func (p *Part) Place(v *Vertex, pose []mgl32.Mat4) geom.Vec3 {
	var sum mgl32.Vec4
	for i, weight := range v.Weights {
		if weight > 0 {
			bone := &p.Bones[v.Bones[i]]
			bound := bone.InverseBind.Mul4x1(mgl32.Vec4{v.Position.X, v.Position.Y, v.Position.Z, 1})
			sum = sum.Add(pose[bone.Joint].Mul4x1(bound).Mul(weight))
		}
	}
	return geom.Vec3{X: sum[0], Y: sum[1], Z: sum[2]}
}
