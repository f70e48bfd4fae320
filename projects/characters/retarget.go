package characters

import (
	"regexp"
	"slices"
	"strings"

	"swarmlab/assets/model"
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// A tool that merges rigs puts a namespace before each joint's name, and some number the joints too.
var (
	namespace   = regexp.MustCompile(`^(.*[:|]|(?i:mixamorig)[0-9]*_?)`)
	jointNumber = regexp.MustCompile(`_[0-9]+$`)
)

// jointSpellings are the ways to compare two joints' names, strictest first.
var jointSpellings = []func(string) string{
	func(name string) string { return name },
	withoutNamespace,
	func(name string) string { return jointNumber.ReplaceAllString(withoutNamespace(name), "") },
}

func withoutNamespace(name string) string {
	return strings.ToLower(namespace.ReplaceAllString(name, ""))
}

// matchJoints returns the joint of a body that each joint of a clip file stands for, or -1. A spelling that several joints share matches none.
func matchJoints(file, body *montage.Skeleton) []int {
	matches := slices.Repeat([]int{-1}, len(file.Names))
	taken := make([]bool, len(body.Names))
	for _, spell := range jointSpellings {
		own, theirs := bySpelling(file.Names, spell), bySpelling(body.Names, spell)
		for name, joint := range own {
			if match, found := theirs[name]; found && joint >= 0 && match >= 0 && matches[joint] < 0 && !taken[match] {
				matches[joint], taken[match] = match, true
			}
		}
	}
	return matches
}

// shareSkeleton reports whether a body has at least half the joints that a file's clips move, or they move half of its own.
// One match is not enough, because unrelated rigs often share a root and a head.
func shareSkeleton(file *model.Model, body *montage.Skeleton) bool {
	moved := map[int]bool{}
	for _, clip := range file.Clips {
		for _, track := range clip.Tracks {
			moved[track.Joint] = true
		}
	}
	matched := 0
	for joint, match := range matchJoints(file.Skeleton, body) {
		if match >= 0 && moved[joint] {
			matched++
		}
	}
	return 2*matched >= min(len(moved), len(body.Names))
}

// bySpelling gives -1 for a spelling that is not unique.
func bySpelling(names []string, spell func(string) string) map[string]int {
	joints := map[string]int{}
	for joint, name := range names {
		if _, repeated := joints[spell(name)]; repeated {
			joint = -1
		}
		joints[spell(name)] = joint
	}
	return joints
}

// unitRatio returns what a clip file's lengths are multiplied by to be in a body's units. It is a power of ten.
func unitRatio(file, body *montage.Skeleton, matches []int) float32 {
	var own, theirs float32
	boneLength := func(t *montage.Transform) float32 {
		return geom.Vec3{X: t.Translation[0], Y: t.Translation[1], Z: t.Translation[2]}.Len()
	}
	for joint, match := range matches {
		if match >= 0 {
			own += boneLength(&file.Rest[joint])
			theirs += boneLength(&body.Rest[match])
		}
	}
	for _, ratio := range [...]float32{0.001, 0.01, 100, 1000} {
		if scaled := own * ratio; theirs > scaled/2 && theirs < scaled*2 {
			return ratio
		}
	}
	return 1
}

// retarget returns the tracks of a clip that move joints of a body.
func retarget(clip *montage.Clip, matches []int, unit float32) *montage.Clip {
	own := &montage.Clip{Name: clip.Name, Duration: clip.Duration}
	for _, track := range clip.Tracks {
		track.Joint = matches[track.Joint]
		if track.Joint < 0 {
			continue
		}
		if track.Property == montage.Translation && unit != 1 {
			track.Values = slices.Clone(track.Values)
			for i := range track.Values {
				track.Values[i] *= unit
			}
		}
		own.Tracks = append(own.Tracks, track)
	}
	return own
}
