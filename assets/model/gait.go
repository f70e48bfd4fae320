package model

import (
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// GroundVelocity returns the velocity, in the model's units a second, at which a walk or a run keeps its feet still on the
// ground. It is zero for a clip that takes no steps.
func (m *Model) GroundVelocity(clip *montage.Clip) geom.Vec2 {
	if !(clip.Duration > 0) {
		return geom.Vec2{}
	}
	const samples = 60
	joints := len(m.Skeleton.Rest)
	paths := make([][]geom.Vec3, joints)
	locals := slices.Clone(m.Skeleton.Rest)
	for i := range samples + 1 {
		clip.Sample(locals, clip.Duration*float64(i)/samples)
		for joint, matrix := range m.Pose(locals) {
			paths[joint] = append(paths[joint], geom.Vec3{X: matrix[12], Y: matrix[13], Z: matrix[14]})
		}
	}
	size := m.size()
	root := paths[m.TravellingJoint()]
	if travel := root[samples].Sub(root[0]).Flat(); travel.Len() > leastTravel*size {
		return travel.Scale(1 / float32(clip.Duration))
	}
	return typicalStep(plantedSteps(paths, size)).Scale(-samples / float32(clip.Duration))
}

// plantedSteps returns how far each foot moves between two samples in which it is on the ground.
// A foot is a joint that swings, and comes about as low as any that does.
func plantedSteps(paths [][]geom.Vec3, size float32) (steps []geom.Vec2) {
	const leastSwing, footHeight, plantedHeight = 0.08, 0.05, 0.015 // as shares of the size
	type swinging struct {
		path []geom.Vec3
		low  float32
	}
	var joints []swinging
	var ground float32
	for _, path := range paths {
		low, swing := path[0].Y, float32(0)
		for _, at := range path {
			low = min(low, at.Y)
			swing = max(swing, at.Sub(path[0]).Flat().Len())
		}
		if swing < leastSwing*size {
			continue
		}
		if len(joints) == 0 || low < ground {
			ground = low
		}
		joints = append(joints, swinging{path, low})
	}
	for _, joint := range joints {
		if joint.low > ground+footHeight*size {
			continue
		}
		for i := 1; i < len(joint.path); i++ {
			if from, to := joint.path[i-1], joint.path[i]; max(from.Y, to.Y) < joint.low+plantedHeight*size {
				steps = append(steps, to.Sub(from).Flat())
			}
		}
	}
	return steps
}

// typicalStep returns the median of some steps along the direction that they share, or zero if they share none.
func typicalStep(steps []geom.Vec2) geom.Vec2 {
	var sum geom.Vec2
	var total float32
	for _, step := range steps {
		sum = sum.Add(step)
		total += step.Len()
	}
	if !(sum.Len() > total/4) {
		return geom.Vec2{}
	}
	along := make([]float32, len(steps))
	for i, step := range steps {
		along[i] = step.Dot(sum.Unit())
	}
	slices.Sort(along)
	return sum.Unit().Scale(max(along[len(along)/2], 0))
}
