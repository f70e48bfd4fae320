package characters

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/model"
	"swarmlab/sim/geom"
)

// blade is the long axis of a mesh, in the space of the joint that carries it.
type blade struct {
	joint     int
	hilt, tip mgl32.Vec3
}

// Blade returns the ends of the blade in a pose, in the same space. It reports false if there is no blade.
func (c *Character) Blade(pose []mgl32.Mat4) (hilt, tip geom.Vec3, ok bool) {
	if c.blade == nil || c.blade.joint >= len(pose) {
		return hilt, tip, false
	}
	hilt, tip = c.blade.ends(pose)
	return hilt, tip, true
}

func (b *blade) ends(pose []mgl32.Mat4) (hilt, tip geom.Vec3) {
	place := func(p mgl32.Vec3) geom.Vec3 {
		at := pose[b.joint].Mul4x1(p.Vec4(1))
		return geom.Vec3{X: at[0], Y: at[1], Z: at[2]}
	}
	return place(b.hilt), place(b.tip)
}

// findBlade takes the mesh of a name, or else the weapon's longest, or else the first visible one named like a blade.
func (c *Character) findBlade(name string, rest []mgl32.Mat4) *blade {
	names := c.Parts()
	if slices.Contains(names, name) {
		return c.bladeOf(name)
	}
	var longest *blade
	var length float32
	for i := len(c.body.Parts); i < len(c.Model.Parts); i++ {
		if !c.visible[i] {
			continue
		}
		b := c.bladeOf(c.Model.Parts[i].Name)
		if hilt, tip := b.ends(rest); tip.Sub(hilt).Len() > length {
			longest = b
			length = tip.Sub(hilt).Len()
		}
	}
	for i := 0; longest == nil && i < len(c.body.Parts); i++ {
		if name := c.body.Parts[i].Name; c.visible[i] && model.HasWord(name, "sword", "axe", "blade") {
			return c.bladeOf(name)
		}
	}
	return longest
}

// bladeOf runs through the longest side of the box round a mesh. The hilt is the end nearer the joint.
func (c *Character) bladeOf(name string) *blade {
	var bone *model.Bone
	var low, high mgl32.Vec3
	for i := range c.Model.Parts {
		part := &c.Model.Parts[i]
		for v := 0; part.Name == name && v < len(part.Vertices); v++ {
			vertex := &part.Vertices[v]
			first := bone == nil
			if first {
				bone = &part.Bones[vertex.Bones[slices.Index(vertex.Weights[:], slices.Max(vertex.Weights[:]))]]
			}
			at := bone.InverseBind.Mul4x1(mgl32.Vec4{vertex.Position.X, vertex.Position.Y, vertex.Position.Z, 1}).Vec3()
			if first {
				low, high = at, at
			}
			for axis := range at {
				low[axis], high[axis] = min(low[axis], at[axis]), max(high[axis], at[axis])
			}
		}
	}
	size := high.Sub(low)
	middle := low.Add(high).Mul(0.5)
	long := 0
	for axis := range size {
		if size[axis] > size[long] {
			long = axis
		}
	}
	b := &blade{bone.Joint, middle, middle}
	b.hilt[long], b.tip[long] = low[long], high[long]
	if middle[long] < 0 {
		b.hilt, b.tip = b.tip, b.hilt
	}
	return b
}

// StrikeTime returns the moment of a clip at which it hits: when the tip of the blade is furthest ahead
// among the moments when it moves fast. With no blade it goes by the fastest joint.
func (c *Character) StrikeTime(clip string) float64 {
	const samples = 60
	duration := c.Library[clip].Duration
	var speeds, reaches [samples]float32
	var last []geom.Vec3
	for i := range samples {
		pose := c.Pose(nil, nil, Stance{Preview: clip, Seconds: duration * float64(i) / samples})
		var points []geom.Vec3
		if _, tip, armed := c.Blade(pose); armed {
			points = append(points, tip)
		} else {
			for _, joint := range pose {
				points = append(points, geom.Vec3{X: joint[12], Y: joint[13], Z: joint[14]})
			}
		}
		for j := range last {
			if speed := points[j].Sub(last[j]).Len(); speed > speeds[i] {
				speeds[i], reaches[i] = speed, points[j].Z
			}
		}
		last = points
	}
	fastest := slices.Max(speeds[:])
	strike := slices.Index(speeds[:], fastest)
	for i, speed := range speeds {
		if speed > fastest/2 && reaches[i] > reaches[strike] {
			strike = i
		}
	}
	return duration * float64(strike) / samples
}
