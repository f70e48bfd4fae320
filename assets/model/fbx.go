package model

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"swarmlab/montage"
)

// This file tidies what Assimp makes of an FBX file.

// convertedSuffix ends the name of such a file.
const convertedSuffix = ".fbx.glb"

// pivotMark is in the name of each node that Assimp puts above a joint for a part of its transform, such as its pre-rotation.
const pivotMark = "_$AssimpFbx$_"

func (m *Model) tidyFBX(name string) {
	for joint := range m.Skeleton.Names {
		if pivots := m.pivotsAbove(joint); len(pivots) > 0 {
			m.foldPivots(joint, pivots)
		}
	}
	// Mixamo and Autodesk's tools give every file's only clip the same name.
	m.Clips = slices.DeleteFunc(m.Clips, func(c *montage.Clip) bool { return len(c.Tracks) == 0 })
	if len(m.Clips) == 1 && (strings.HasSuffix(m.Clips[0].Name, "mixamo.com") || m.Clips[0].Name == "Take 001" || m.Clips[0].Name == "Unreal Take") {
		base := path.Base(filepath.ToSlash(name))
		m.Clips[0].Name = base[:len(base)-len(convertedSuffix)]
	}
}

// pivotsAbove returns a joint's pivot nodes, innermost first.
func (m *Model) pivotsAbove(joint int) (pivots []int) {
	s := m.Skeleton
	for above := s.Parents[joint]; above >= 0; above = s.Parents[above] {
		part, isPivot := strings.CutPrefix(s.Names[above], s.Names[joint]+pivotMark)
		if !isPivot || strings.HasPrefix(part, "Geometric") && strings.HasSuffix(part, "Inverse") {
			break
		}
		pivots = append(pivots, above)
	}
	return pivots
}

// foldPivots moves the transforms and the tracks of a joint's pivots into the joint, so that its clips fit the same rig from any other file.
func (m *Model) foldPivots(joint int, pivots []int) {
	rest := m.Skeleton.Rest
	folded := func(locals []montage.Transform) montage.Transform {
		whole := locals[joint]
		for _, pivot := range pivots {
			whole = within(locals[pivot], whole)
		}
		return whole
	}
	isOwn := func(t montage.Track) bool { return t.Joint == joint || slices.Contains(pivots, t.Joint) }
	for _, clip := range m.Clips {
		// A clip keys either the pivots or the joint. Keys on the joint are its whole transform, pre-rotation included.
		if !slices.ContainsFunc(clip.Tracks, func(t montage.Track) bool { return slices.Contains(pivots, t.Joint) }) {
			continue
		}
		var own montage.Clip
		var times []float32
		for _, track := range clip.Tracks {
			if isOwn(track) {
				own.Tracks = append(own.Tracks, track)
				times = append(times, track.Times...)
			}
		}
		slices.Sort(times)
		times = slices.Compact(times)
		var moves, turns, scales []float32
		locals := slices.Clone(rest)
		for _, seconds := range times {
			own.Sample(locals, float64(seconds))
			whole := folded(locals)
			moves = append(moves, whole.Translation[:]...)
			turns = append(turns, whole.Rotation[:]...)
			scales = append(scales, whole.Scale[:]...)
		}
		clip.Tracks = append(slices.DeleteFunc(clip.Tracks, isOwn),
			montage.Track{Joint: joint, Property: montage.Translation, Times: times, Values: moves},
			montage.Track{Joint: joint, Property: montage.Rotation, Times: times, Values: turns},
			montage.Track{Joint: joint, Property: montage.Scale, Times: times, Values: scales})
	}
	rest[joint] = folded(rest)
	for _, pivot := range pivots {
		rest[pivot] = noTransform
	}
}

// IsPivot reports whether a node is one that a converter made for a part of a joint's transform.
func IsPivot(name string) bool { return strings.Contains(name, pivotMark) }
