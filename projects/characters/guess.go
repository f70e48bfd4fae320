package characters

import (
	"iter"
	"math"
	"regexp"
	"slices"

	"swarmlab/assets/model"
	"swarmlab/projects/schema"

	"github.com/go-gl/mathgl/mgl32"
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

// likelyScale takes metres or centimetres if that gives a believable height, and makes any other model about 2 m tall.
func likelyScale(m *model.Model) float64 {
	const wanted, shortest, tallest = 2, 0.8, 4 // metres
	low, high := extent(m)
	height := float64(high - low)
	if !(height > 0) || height >= shortest && height <= tallest {
		return 1
	}
	if height/100 >= shortest && height/100 <= tallest {
		return 0.01
	}
	scale := min(max(wanted/height, 0.0001), 1000)
	digits := math.Pow(10, 1-math.Floor(math.Log10(scale))) // keeps two of them
	return math.Round(scale*digits) / digits
}

// HasHand reports whether a model has a joint that is named like a right hand or an arm.
func HasHand(m *model.Model) bool {
	return rightHand(m) >= 0 || slices.ContainsFunc(jointNames(m), func(name string) bool {
		return rightSide.MatchString(name) && model.HasWord(name, "arm") && !model.HasWord(name, "armature")
	})
}

// GuessLocomotion yields the keys of the hero's locomotion clips, each with the likeliest of some names, or "".
func GuessLocomotion(clips []string) iter.Seq2[string, string] {
	standing := slices.DeleteFunc(slices.Clone(clips), func(clip string) bool {
		return model.HasWord(clip, "jump", "fall", "sit", "lie", "swim", "crouch")
	})
	return func(yield func(key, clip string) bool) {
		_ = yield("idle", model.Likeliest(standing, "idle", "stand", "survey")) &&
			yield("run", likeliestRun(clips)) &&
			yield("sprint", model.Likeliest(clips, "sprint"))
	}
}

func likeliestRun(clips []string) string { return model.Likeliest(clips, "jog", "run", "walk") }

// guessPlacing returns those of up_axis, facing and hidden that a file needs, and the model stood upright.
func guessPlacing(m *model.Model) (settings schema.Value, upright *model.Model) {
	settings = schema.Table()
	if standsOnZ(m) {
		settings = settings.With("up_axis", schema.Text("z"))
		m = m.FromZUp()
	}
	if facing := likelyFacing(m); facing != 0 {
		settings = settings.With("facing", schema.Number(facing))
	}
	var hidden []schema.Value
	for _, name := range spareMeshes(m) {
		hidden = append(hidden, schema.Text(name))
	}
	if len(hidden) > 0 {
		settings = settings.With("hidden", schema.List(hidden...))
	}
	return settings, m
}

// standsOnZ reports whether a model rests on the plane z = 0, and reaches well to each side of y = 0.
func standsOnZ(m *model.Model) bool {
	low, high := extent(m)
	onZLow, onZHigh := extent(m.FromZUp())
	return min(-low, high) > (high-low)/5 && mgl32.Abs(onZLow) < (onZHigh-onZLow)/20
}

// likelyFacing returns the quarter turns, in degrees, that make a model walk toward +Z.
func likelyFacing(m *model.Model) float64 {
	names := m.ClipNames()
	run := likeliestRun(names)
	if run == "" || model.HasWord(run, "back", "left", "right", "strafe") {
		return 0
	}
	switch way := m.GroundVelocity(m.Clips[slices.Index(names, run)]).Unit(); {
	case way.Z < -0.9:
		return 180
	case way.X > 0.9:
		return -90
	case way.X < -0.9:
		return 90
	}
	return 0
}

// spareMeshes returns all but one of the weapons and shields that hang from each joint. A left hand keeps a shield.
func spareMeshes(m *model.Model) (spare []string) {
	held := map[int][]string{}
	var hands []int
	for _, name := range m.MeshNames() {
		node := slices.Index(m.Skeleton.Names, name)
		if node < 0 || m.Skeleton.Parents[node] < 0 {
			continue
		}
		if hand := m.Skeleton.Parents[node]; model.HasWord(m.Skeleton.Names[hand], "hand", "weapon") {
			if held[hand] == nil {
				hands = append(hands, hand)
			}
			held[hand] = append(held[hand], name)
		}
	}
	for _, hand := range hands {
		// A sword's hilt and its gem may be meshes too, so only whole arms are taken for spares.
		arms := slices.DeleteFunc(held[hand], func(name string) bool {
			return !model.HasWord(name, "sword", "axe", "shield", "staff", "wand", "bow", "crossbow", "dagger", "knife", "spear", "mace", "hammer") ||
				model.HasWord(name, "hilt", "blade", "handle", "grip", "guard", "gem", "head", "string")
		})
		kept := max(slices.IndexFunc(arms, func(name string) bool { return model.HasWord(name, "shield") }), 0)
		if len(arms) > 1 {
			spare = append(spare, slices.Delete(arms, kept, kept+1)...)
		}
	}
	return spare
}
