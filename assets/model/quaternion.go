package model

import "swarmlab/montage"

// These feed root motion, so every product is wrapped, which keeps Go from fusing it with a sum.

// quaternion is x, y, z and w.
type quaternion [4]float32

// times returns the rotation that is r and then q.
func (q quaternion) times(r quaternion) (product quaternion) {
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		product[i] = float32(q[3]*r[i]) + float32(q[i]*r[3]) + float32(q[j]*r[k]) - float32(q[k]*r[j])
	}
	product[3] = float32(q[3]*r[3]) - float32(q[0]*r[0]) - float32(q[1]*r[1]) - float32(q[2]*r[2])
	return product
}

func (q quaternion) inverse() quaternion { return quaternion{-q[0], -q[1], -q[2], q[3]} }

func (q quaternion) rotate(v [3]float32) [3]float32 {
	turned := q.times(quaternion{v[0], v[1], v[2]}).times(q.inverse())
	return [3]float32(turned[:3])
}

// within returns the place of a transform under another. It is exact unless the outer one stretches what the inner one turns.
func within(outer, inner montage.Transform) montage.Transform {
	var scaled [3]float32
	for i := range scaled {
		scaled[i] = float32(outer.Scale[i] * inner.Translation[i])
		inner.Scale[i] = float32(inner.Scale[i] * outer.Scale[i])
	}
	for i, moved := range quaternion(outer.Rotation).rotate(scaled) {
		inner.Translation[i] = outer.Translation[i] + moved
	}
	inner.Rotation = quaternion(outer.Rotation).times(inner.Rotation)
	return inner
}

var noTransform = montage.Transform{Rotation: [4]float32{3: 1}, Scale: [3]float32{1, 1, 1}}

// inModel returns a joint's place in the model's space, given each joint's under its parent. -1 is the model itself.
func (m *Model) inModel(locals []montage.Transform, joint int) montage.Transform {
	if joint < 0 {
		return noTransform
	}
	return within(m.inModel(locals, m.Skeleton.Parents[joint]), locals[joint])
}
