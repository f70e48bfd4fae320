package model

import (
	"math"
	"slices"
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// leastTravel is how far a clip must carry the hips over the ground to count as travelling, as a share of the skeleton's size.
const leastTravel = 0.1

// size returns how far apart the skeleton's joints are at rest, along the axis where that is most.
func (m *Model) size() (size float32) {
	var low, high [3]float32
	places := make([]montage.Transform, len(m.Skeleton.Rest))
	for joint, parent := range m.Skeleton.Parents {
		places[joint] = m.Skeleton.Rest[joint]
		if parent >= 0 {
			places[joint] = within(places[parent], places[joint])
		}
		for axis, at := range places[joint].Translation {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
			size = max(size, high[axis]-low[axis])
		}
	}
	return size
}

// firstPose returns each joint's place under its parent in a clip's first keys.
func (m *Model) firstPose(clip *montage.Clip) []montage.Transform {
	locals := slices.Clone(m.Skeleton.Rest)
	clip.Sample(locals, math.Inf(-1))
	return locals
}

// Path returns how a clip moves a joint, in the model's space as the clip starts.
func (m *Model) Path(clip *montage.Clip, joint int) montage.Path {
	start := montage.Skeleton{Parents: m.Skeleton.Parents, Rest: m.firstPose(clip)}
	return start.Travel(clip, joint)
}

// endsApart reports whether a path ends further than some distance from its start, seen from above.
func endsApart(path montage.Path, distance float32) bool {
	if len(path) == 0 {
		return false
	}
	end := path[len(path)-1].Offset
	return length([]float64{end[0], end[2]}) > float64(distance)
}

// TravellingJoint returns the joint whose movement is root motion. That is Root, unless no clip carries it
// anywhere and some clip carries another joint that has much of the skeleton under it, as with hips.
func (m *Model) TravellingJoint() int {
	parents := m.Skeleton.Parents
	under := make([]int, len(parents)) // itself included
	for joint := len(parents) - 1; joint >= 0; joint-- {
		under[joint]++
		if parents[joint] >= 0 {
			under[parents[joint]] += under[joint]
		}
	}
	best, least := -1, float32(leastTravel*m.size())
	for _, clip := range m.Clips {
		if len(clip.Tracks) > 0 && endsApart(m.Path(clip, m.Root), least/10) {
			return m.Root
		}
		if HasWord(clip.Name, "death", "die", "dying", "dead", "fall", "sit", "lie", "stand", "getup") { // only the body ends elsewhere
			continue
		}
		for _, track := range clip.Tracks {
			joint := track.Joint
			isCandidate := track.Property == montage.Translation && 5*under[joint] >= 2*m.Joints && (best < 0 || under[joint] > under[best])
			if isCandidate && endsApart(m.Path(clip, joint), least) {
				best = joint
			}
		}
	}
	if best < 0 {
		return m.Root
	}
	return best
}

// Travel returns a clip's root motion, in the model's space. Hips sway in a clip that stays in place, so such a clip has none.
func (m *Model) Travel(clip *montage.Clip, root int) montage.Path {
	path := m.Path(clip, root)
	if root != m.Root && !endsApart(path, float32(leastTravel*m.size())) {
		return nil
	}
	return path
}

// Straightened returns a travelling clip as it would be if it started facing the way that the model does at rest.
// Any other clip is returned as it is.
func (m *Model) Straightened(clip *montage.Clip, root int) *montage.Clip {
	if len(clip.Tracks) == 0 {
		return clip
	}
	size, start := m.size(), m.firstPose(clip)
	rest := m.inModel(m.Skeleton.Rest, root)
	turn := quaternion(m.inModel(start, root).Rotation).times(quaternion(rest.Rotation).inverse())
	ahead := turn.rotate([3]float32{2: 1})
	facing := geom.Vec2{X: ahead[0], Z: ahead[2]}
	if facing.Len() < 0.7 || !endsApart(m.Path(clip, root), float32(leastTravel*size)) {
		return clip
	}
	facing = facing.Unit()
	// Hips are turned a little in any fighting stance, so for a joint that is off the floor only quarter turns count.
	if rest.Translation[1] > float32(0.1*size) {
		const nearly = 0.99 // the cosine of 8 degrees
		quarter := geom.Vec2{X: float32(math.Round(float64(facing.X))), Z: float32(math.Round(float64(facing.Z)))}
		if quarter.Len() != 1 || quarter.Dot(facing) < nearly {
			return clip
		}
		facing = quarter
	}
	if facing.Z > 0.9998 {
		return clip
	}
	back := quaternion{1: -geom.Sqrt(max(1-facing.Z, 0) / 2), 3: geom.Sqrt(max(1+facing.Z, 0) / 2)}
	if facing.X < 0 {
		back[1] = -back[1]
	}
	parent := quaternion(m.inModel(start, m.Skeleton.Parents[root]).Rotation)
	return turned(clip, root, parent.inverse().times(back).times(parent), start[root].Rotation)
}

// turned returns a clip in which a joint's places and rotations are turned within its parent.
func turned(clip *montage.Clip, joint int, by, unkeyed quaternion) *montage.Clip {
	// The first track only counts if the clip has no other for the joint's rotation.
	still := montage.Track{Joint: joint, Property: montage.Rotation, Times: []float32{0}, Values: unkeyed[:]}
	result := &montage.Clip{Name: clip.Name, Duration: clip.Duration, Tracks: append([]montage.Track{still}, clip.Tracks...)}
	for i := range result.Tracks {
		track := &result.Tracks[i]
		if track.Joint != joint || track.Property == montage.Scale {
			continue
		}
		track.Values = slices.Clone(track.Values)
		for value := range slices.Chunk(track.Values, track.Property.Width()) {
			if track.Property == montage.Rotation {
				*(*quaternion)(value) = by.times(quaternion(value))
			} else {
				*(*[3]float32)(value) = by.rotate([3]float32(value))
			}
		}
	}
	return result
}

// FromZUp returns the model stood up, for a file in which Z is up. Its joints keep their numbers.
func (m *Model) FromZUp() *Model {
	upright := *m
	upright.Skeleton = &montage.Skeleton{Names: m.Skeleton.Names, Parents: m.Skeleton.Parents, Rest: slices.Clone(m.Skeleton.Rest)}
	upright.Clips = slices.Clone(m.Clips)
	quarter := noTransform
	quarter.Rotation = quaternion{0: -math.Sqrt2 / 2, 3: math.Sqrt2 / 2}
	for joint, parent := range m.Skeleton.Parents {
		if parent >= 0 {
			continue
		}
		upright.Skeleton.Rest[joint] = within(quarter, m.Skeleton.Rest[joint])
		for i, clip := range upright.Clips {
			if slices.ContainsFunc(clip.Tracks, func(t montage.Track) bool { return t.Joint == joint }) {
				upright.Clips[i] = turned(clip, joint, quarter.Rotation, m.Skeleton.Rest[joint].Rotation)
			}
		}
	}
	return &upright
}
