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
	body        *model.Model
	clipFiles   []*source
	weaponMount weaponMount

	model          *model.Model
	floor          float32 // the height of its feet, in its own units
	unmatchedFiles []int   // the clip files that move none of its joints

	fitted travelFit
	clips  montage.Library // for that fit
}

func assemble(body *model.Model, clipFiles []*source, mount weaponMount) *assembly {
	whole := *body
	a := &assembly{body: body, clipFiles: clipFiles, weaponMount: mount, model: &whole}
	a.floor, _ = extent(body)
	whole.Clips = slices.Clone(body.Clips)
	for i, file := range clipFiles {
		if file != nil && !a.addClips(file) {
			a.unmatchedFiles = append(a.unmatchedFiles, i)
		}
	}
	if mount.weapon != nil {
		a.addWeapon()
	}
	return a
}

// addClips adds the clips of a file that move joints of the same names, and reports whether there were any.
// A clip whose name is taken gets the file's name before it.
func (a *assembly) addClips(file *source) bool {
	joints := map[string]int{}
	for joint, name := range a.body.Skeleton.Names {
		joints[name] = joint
	}
	before := len(a.model.Clips)
	stem := strings.TrimSuffix(path.Base(file.name), path.Ext(file.name))
	for _, clip := range file.model.Clips {
		own := &montage.Clip{Name: clip.Name, Duration: clip.Duration}
		for _, track := range clip.Tracks {
			if joint, shared := joints[file.model.Skeleton.Names[track.Joint]]; shared {
				track.Joint = joint
				own.Tracks = append(own.Tracks, track)
			}
		}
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

// travelFit is all that decides a model's root motion.
type travelFit struct {
	root          int
	scale, facing float32
}

// library measures the clips. It feeds the state hash, so every product is wrapped against fusing.
func (a *assembly) library(fit travelFit) montage.Library {
	if a.clips != nil && a.fitted == fit {
		return a.clips
	}
	heading := geom.Heading(fit.facing)
	sin := float64(float32(heading.X * fit.scale))
	cos := float64(float32(heading.Z * fit.scale))
	a.fitted = fit
	a.clips = montage.Library{}
	for _, clip := range a.model.Clips {
		travel := a.model.Skeleton.Travel(clip, fit.root)
		for i := range travel {
			x, y, z := travel[i].Offset[0], travel[i].Offset[1], travel[i].Offset[2]
			travel[i].Offset = [3]float64{float64(x*cos) + float64(z*sin), y * float64(fit.scale), float64(z*cos) - float64(x*sin)}
		}
		a.clips[clip.Name] = montage.ClipInfo{Duration: clip.Duration, Travel: travel}
	}
	return a.clips
}
