package main

import "github.com/go-gl/mathgl/mgl32"

// The knight is larger than life, to be read from a camera that takes in the crowd.
const knightScale = 1.3

// joint is a place in joints, and the number of its node in the file.
type joint int

// A parent comes before its children, and each limb's three joints follow one another.
const (
	root joint = iota
	hips
	spine
	chest
	head
	plume
	cape
	capeMiddle
	capeHem
	leftArm
	leftForearm
	leftHand
	rightArm
	rightForearm
	rightHand
	leftThigh
	leftShin
	leftFoot
	rightThigh
	rightShin
	rightFoot
	jointCount
)

// legBone is the length of a thigh, and of a shin.
const legBone = 0.36

// joints is the bind pose: upright, with hanging arms and no joint turned.
var joints = [jointCount]struct {
	name   string
	parent joint // the root's is unused
	at     vec   // in the model's space
}{
	root:         {"root", root, vec{}},
	hips:         {"hips", root, vec{0, 0.86, 0}},
	spine:        {"spine", hips, vec{0, 0.98, 0}},
	chest:        {"chest", spine, vec{0, 1.16, 0}},
	head:         {"head", chest, vec{0, 1.5, 0}},
	plume:        {"plume", head, vec{0, 1.98, -0.08}},
	cape:         {"cape", chest, vec{0, 1.44, -0.22}},
	capeMiddle:   {"cape_middle", cape, vec{0, 1.08, -0.32}},
	capeHem:      {"cape_hem", capeMiddle, vec{0, 0.72, -0.38}},
	leftArm:      {"arm_left", chest, vec{0.38, 1.35, 0}},
	leftForearm:  {"forearm_left", leftArm, vec{0.38, 1.07, 0}},
	leftHand:     {"hand_left", leftForearm, vec{0.38, 0.78, 0}},
	rightArm:     {"arm_right", chest, vec{-0.38, 1.35, 0}},
	rightForearm: {"forearm_right", rightArm, vec{-0.38, 1.07, 0}},
	rightHand:    {"hand_right", rightForearm, vec{-0.38, 0.78, 0}},
	leftThigh:    {"thigh_left", hips, vec{0.15, 0.1 + 2*legBone, 0}},
	leftShin:     {"shin_left", leftThigh, vec{0.15, 0.1 + legBone, 0}},
	leftFoot:     {"foot_left", leftShin, vec{0.15, 0.1, 0}},
	rightThigh:   {"thigh_right", hips, vec{-0.15, 0.1 + 2*legBone, 0}},
	rightShin:    {"shin_right", rightThigh, vec{-0.15, 0.1 + legBone, 0}},
	rightFoot:    {"foot_right", rightShin, vec{-0.15, 0.1, 0}},
}

type vec = mgl32.Vec3

// offset returns a joint's place under its parent in the bind pose.
func (j joint) offset() vec { return joints[j].at.Sub(joints[joints[j].parent].at) }
