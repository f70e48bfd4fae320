package characters

import (
	"path"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/model"
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// weaponName names the joint that carries a weapon, and starts the names of its meshes.
const weaponName = "weapon/"

// weaponMount is a weapon and its place.
type weaponMount struct {
	weapon       *source // nil for none
	joint        string
	offset, turn geom.Vec3
	scale        float32
}

// assembly is a model with the clips of further files and a weapon.
type assembly struct {
	file        *model.Model
	clipFiles   []*source
	weaponMount weaponMount
	zUp         bool

	body           *model.Model // the file's, stood upright
	model          *model.Model
	floor, top     float32 // the heights of its feet and its head, in its own units
	travelling     int     // the joint that gives root motion, unless the settings name one
	unmatchedFiles []int   // the clip files that move none of its joints
	foreignFiles   []int   // those that move some, but are for another skeleton

	motion *motion // for the last fit
}

func assemble(file *model.Model, clipFiles []*source, mount weaponMount, zUp bool) *assembly {
	a := &assembly{file: file, clipFiles: clipFiles, weaponMount: mount, zUp: zUp, body: file}
	whole := *file
	whole.Clips = slices.Clone(file.Clips)
	a.model = &whole
	for i, clipFile := range clipFiles {
		switch {
		case clipFile == nil:
		case !a.addClips(clipFile):
			a.unmatchedFiles = append(a.unmatchedFiles, i)
		case !shareSkeleton(clipFile.model, file.Skeleton):
			a.foreignFiles = append(a.foreignFiles, i)
		}
	}
	if zUp {
		a.body = file.FromZUp()
		a.model = a.model.FromZUp()
	}
	a.floor, a.top = extent(a.body)
	a.travelling = a.model.TravellingJoint()
	if mount.weapon != nil {
		a.addWeapon()
	}
	return a
}

// addClips adds the clips of a file that move the body's joints, and reports whether there were any.
// A clip whose name is taken gets the file's name before it.
func (a *assembly) addClips(file *source) bool {
	matches := matchJoints(file.model.Skeleton, a.file.Skeleton)
	unit := unitRatio(file.model.Skeleton, a.file.Skeleton, matches)
	before := len(a.model.Clips)
	stem := strings.TrimSuffix(path.Base(file.name), path.Ext(file.name))
	for _, clip := range file.model.Clips {
		own := retarget(clip, matches, unit)
		for taken := a.model.ClipNames(); slices.Contains(taken, own.Name); {
			own.Name = stem + "/" + own.Name
		}
		if len(own.Tracks) > 0 {
			a.model.Clips = append(a.model.Clips, own)
		}
	}
	return len(a.model.Clips) > before
}

// addWeapon hangs the weapon's nodes under its joint, or failing that under the right hand or the root.
func (a *assembly) addWeapon() {
	body, weapon := a.body.Skeleton, a.weaponMount.weapon.model
	hand := slices.Index(body.Names, a.weaponMount.joint)
	if hand < 0 {
		hand = rightHand(a.body)
	}
	if hand < 0 {
		hand = a.body.Root
	}
	offset := a.weaponMount.offset
	turn := a.weaponMount.turn
	size := a.weaponMount.scale
	q := mgl32.AnglesToQuat(mgl32.DegToRad(turn.Z), mgl32.DegToRad(turn.Y), mgl32.DegToRad(turn.X), mgl32.ZYX)
	holder := montage.Transform{
		Translation: [3]float32{offset.X, offset.Y, offset.Z},
		Rotation:    q.V.Vec4(q.W),
		Scale:       [3]float32{size, size, size},
	}
	s := &montage.Skeleton{
		Names:   append(slices.Clone(body.Names), weaponName),
		Parents: append(slices.Clone(body.Parents), hand),
		Rest:    slices.Concat(body.Rest, []montage.Transform{holder}, weapon.Skeleton.Rest),
	}
	first := len(s.Names)
	for joint, name := range weapon.Skeleton.Names {
		// A root's parent is -1, which makes the holder its parent here.
		s.Names = append(s.Names, weaponName+name)
		s.Parents = append(s.Parents, first+weapon.Skeleton.Parents[joint])
	}
	a.model.Skeleton = s
	a.model.Parts = slices.Clone(a.body.Parts)
	for _, part := range weapon.Parts {
		part.Name = weaponName + part.Name
		part.Bones = slices.Clone(part.Bones)
		for i := range part.Bones {
			part.Bones[i].Joint += first
		}
		a.model.Parts = append(a.model.Parts, part)
	}
}
