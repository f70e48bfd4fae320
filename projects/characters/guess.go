package characters

import (
	"math"
	"regexp"
	"slices"

	"swarmlab/assets/model"
)

// firstLike returns the place among all names of the first candidate with one of some stems, or -1.
func firstLike(all, candidates []string, stems ...string) int {
	if first := slices.IndexFunc(candidates, func(name string) bool { return model.HasWord(name, stems...) }); first >= 0 {
		return slices.Index(all, candidates[first])
	}
	return -1
}

var rightSide = regexp.MustCompile(`(?i)right|(^|[^a-z])r($|[^a-z])`)

// rightHand returns the joint most likely to hold a weapon, or -1.
func rightHand(m *model.Model) int {
	right := slices.DeleteFunc(jointNames(m), func(name string) bool { return !rightSide.MatchString(name) })
	return slices.Index(m.Skeleton.Names, model.Likeliest(right, "handslot", "weapon", "hand"))
}

// extent returns the lowest and highest point of a model at rest, in its own units.
// Where there are skinned parts only they count, since a spare weapon may lie anywhere.
func extent(m *model.Model) (low, high float32) {
	rest := m.RestPose()
	skinned := slices.ContainsFunc(m.Parts, func(p model.Part) bool { return len(p.Bones) > 1 })
	low, high = math.MaxFloat32, -math.MaxFloat32
	for i := range m.Parts {
		part := &m.Parts[i]
		if skinned && m.Skeleton.Names[part.Bones[0].Joint] == part.Name {
			continue
		}
		for v := range part.Vertices {
			y := part.Place(&part.Vertices[v], rest).Y
			low, high = min(low, y), max(high, y)
		}
	}
	if !(low <= high) {
		return 0, 0
	}
	return low, high
}

// likelyScale leaves a model of a believable height alone, and makes any other about 2 m tall.
func likelyScale(m *model.Model) float64 {
	const wanted, shortest, tallest = 2, 0.8, 4 // metres
	low, high := extent(m)
	height := float64(high - low)
	if !(height > 0) || height >= shortest && height <= tallest {
		return 1
	}
	scale := min(max(wanted/height, 0.0001), 1000)
	digits := math.Pow(10, 1-math.Floor(math.Log10(scale))) // keeps two of them
	return math.Round(scale*digits) / digits
}
