package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
)

// creature is a model for the crowd, which pays for every vertex: so vertices are shared, and carry the colour.
type creature struct {
	name         string
	lift         float32 // added to every height, for one that flies
	bones        []bone
	full, simple creatureMesh
	clips        []creatureClip
}

// bone comes after its parent. One on the left is followed by its twin on the right.
type bone struct {
	name   string
	parent int // the first bone's is unused
	at     vec // in the model's space
}

// mirroredBones returns a bone on the left and its mirror image, whose parent is given too.
func mirroredBones(name string, leftParent, rightParent int, at vec) []bone {
	return []bone{{name + "_left", leftParent, at}, {name + "_right", rightParent, vec{-at[0], at[1], at[2]}}}
}

// creatureMaterial is an index into creatureMaterials.
type creatureMaterial int

const (
	tinted creatureMaterial = iota
	plain
	ember
	crystal
	creatureMaterialCount
)

var creatureMaterials = [creatureMaterialCount]struct {
	name     string
	emissive [3]float64
}{
	tinted:  {name: "tint"},
	plain:   {name: "plain"},
	ember:   {"ember", [3]float64{1, 0.55, 0.08}},
	crystal: {"tint_crystal", [3]float64{0.5, 0.5, 0.5}},
}

// meshPoint is a vertex of a creature.
type meshPoint struct {
	at    vec
	bone  int
	color vec // sRGB
}

func grey(level float32) vec { return vec{level, level, level} }

var ivory = vec{0.95, 0.9, 0.76}

// creatureMesh collects the triangles of one mesh.
type creatureMesh struct {
	faces    [creatureMaterialCount][][3]meshPoint
	faceted  bool // no two faces share a normal
	mirrorOf func(bone int) int
}

// fan adds triangles that all share the first point, and run anticlockwise from the front.
func (h *creatureMesh) fan(look creatureMaterial, spots ...meshPoint) {
	for i := 2; i < len(spots); i++ {
		face := [3]meshPoint{spots[0], spots[i-1], spots[i]}
		if h.mirrorOf != nil {
			for c := range face {
				face[c].at[0], face[c].bone = 0-face[c].at[0], h.mirrorOf(face[c].bone)
			}
			face[1], face[2] = face[2], face[1]
		}
		h.faces[look] = append(h.faces[look], face)
	}
}

// bothSides adds a part that is described on the left, and its mirror image. Bones from firstMirrored on have twins.
func (h *creatureMesh) bothSides(firstMirrored int, part func()) {
	part()
	h.mirrorOf = func(bone int) int {
		if bone >= firstMirrored {
			return bone + 1
		}
		return bone
	}
	part()
	h.mirrorOf = nil
}

// ring is a slice through a tube. One of no size closes it in a point.
type ring struct {
	meshPoint
	width, depth float32 // its radii: along X, and across that
}

// tube adds the skin over rings, which lie square to the line from the first to the last. That must not run along X.
// Its first edge is turned by some degrees from the front.
func (h *creatureMesh) tube(look creatureMaterial, sides int, turn float32, rings ...ring) {
	axis := rings[len(rings)-1].at.Sub(rings[0].at).Normalize()
	front := vec{1, 0, 0}.Cross(axis).Normalize()
	left := axis.Cross(front)
	corner := func(r ring, side int) meshPoint {
		way := geom.Heading(turn + float32(side%sides)*360/float32(sides))
		r.at = r.at.Add(left.Mul(way.X * r.width)).Add(front.Mul(way.Z * r.depth))
		return r.meshPoint
	}
	for i := 1; i < len(rings); i++ {
		low, high := rings[i-1], rings[i]
		for side := range sides {
			if low.width > 0 {
				h.fan(look, corner(low, side), corner(low, side+1), corner(high, side+1))
			}
			if high.width > 0 {
				h.fan(look, corner(low, side), corner(high, side+1), corner(high, side))
			}
		}
	}
}

// creatureClip is an animation. Its function poses the bones for a time from 0 to 1.
type creatureClip struct {
	name    string
	seconds float32
	steps   int
	at      func(t float32, moves []move)
}

// move takes a bone from its bind pose.
type move struct {
	shift          vec
	tip, yaw, roll float32
	swell          float32 // added to a scale of 1
}

func (m move) mirrored() move {
	m.shift[0], m.yaw, m.roll = -m.shift[0], -m.yaw, -m.roll
	return m
}

func (m move) turn() mgl32.Quat { return yaw(m.yaw).Mul(tip(m.tip)).Mul(roll(m.roll)) }

// pair moves a bone on the left, and its twin likewise.
func pair(moves []move, left int, m move) { moves[left], moves[left+1] = m, m.mirrored() }

func sine(turns float32) float32 { return geom.Heading(360 * turns).X }

// jolt rises at once to 1, and settles back.
func jolt(t float32) float32 { return curve{{0, 0}, {0.22, 1}, {1, 0}}.at(t) }

// between runs from 0 to 1 over a part of a clip.
func between(t, start, end float32) float32 { return geom.Clamp((t-start)/(end-start), 0, 1) }
