package levels

import (
	"regexp"
	"strings"

	"swarmlab/assets/level"
)

// use is what an object's name says that it is for, by the conventions of Godot and Unreal.
type use uint8

const (
	bakedAndDrawn use = iota
	leftOut
	onlyBaked
	onlyDrawn
)

var (
	// A modelling tool numbers a copy after the rest of its name, and so does the reader.
	copyNumber = regexp.MustCompile(`[. ][0-9]+$`)
	// Godot takes any of three marks before a suffix. Occluders and navigation meshes are neither seen nor solid.
	godotLeftOut   = regexp.MustCompile(`[-_$](noimp|occonly|navmesh)$|^navmesh$`)
	godotCollision = regexp.MustCompile(`^(.*)[-_$](conv)?colonly$`)
	// Unreal names a convex hull, a box, a sphere or a capsule after its mesh, with or without a number.
	unrealCollision = regexp.MustCompile(`^(?:ucx|ubx|usp|ucp)_(.+)$`)
	shapeNumber     = regexp.MustCompile(`_[0-9]+$`)
)

// usesOf returns the use of each mesh. What a node's name says goes for the nodes under it too.
func usesOf(meshes []level.Mesh) []use {
	uses, replaced := make([]use, len(meshes)), map[string]bool{}
	for i := range meshes {
		for node := range strings.SplitSeq(strings.ToLower(meshes[i].Name), "/") {
			name := copyNumber.ReplaceAllString(node, "")
			match := godotCollision.FindStringSubmatch(name)
			if match == nil {
				match = unrealCollision.FindStringSubmatch(name)
			}
			if godotLeftOut.MatchString(name) {
				uses[i] = leftOut
				break
			}
			if match != nil {
				uses[i] = onlyBaked
				replaced[match[1]+node[len(name):]] = true
				replaced[shapeNumber.ReplaceAllString(match[1], "")+node[len(name):]] = true
			}
		}
	}
	for i := range meshes {
		name := strings.ToLower(meshes[i].Name)
		if uses[i] == bakedAndDrawn && replaced[name[strings.LastIndexByte(name, '/')+1:]] {
			uses[i] = onlyDrawn
		}
	}
	return uses
}

func (u use) applyTo(o *Object) {
	o.Enabled = o.Enabled && u != leftOut
	o.OnlyBaked = u == onlyBaked
	o.OnlyDrawn = u == onlyDrawn
}
