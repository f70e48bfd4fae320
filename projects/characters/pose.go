package characters

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/model"
	"swarmlab/montage"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Stance is all that decides a pose.
type Stance struct {
	Seconds         float64 // simulated time
	Speed, TopSpeed float32 // metres a second
	Dead            bool
	DeadFor         float64 // seconds
	Layers          []view.Layer
	Preview         string // a clip to loop alone, in place of all else
}

// Pose returns each joint's matrix in the hero's own space: in metres, facing +Z, with the feet at 0. The root
// stays over its resting place, since the simulation moves the hero. It reuses dst, and belongs to one goroutine.
func (c *Character) Pose(dst []mgl32.Mat4, set *rules.Set, stance Stance) []mgl32.Mat4 {
	skeleton := c.Model.Skeleton
	copy(c.blended, skeleton.Rest)
	switch preview := c.clips[stance.Preview]; {
	case preview != nil:
		c.blend(preview, phase(preview, stance.Seconds)*preview.Duration, 1, nil)
	case stance.Dead && c.death != nil:
		c.blend(c.death, min(stance.DeadFor, c.death.Duration), 1, nil)
	default:
		c.blendLocomotion(stance)
		for _, layer := range stance.Layers {
			c.blendLayer(set, layer)
		}
	}
	dst = slices.Grow(dst[:0], len(c.blended))[:len(c.blended)]
	for joint, parent := range skeleton.Parents {
		above := &c.placement
		if parent >= 0 {
			above = &dst[parent]
		}
		dst[joint] = above.Mul4(model.Matrix(c.blended[joint]))
		if joint == c.root {
			dst[joint][12], dst[joint][14] = c.rootRest.X(), c.rootRest.Z()
		}
	}
	return dst
}

// phase returns how far through its loop a clip is, from 0 to 1.
func phase(clip *montage.Clip, seconds float64) float64 {
	if clip.Duration == 0 {
		return 0
	}
	loops := seconds / clip.Duration
	return loops - math.Floor(loops)
}

func (c *Character) blendLocomotion(stance Stance) {
	if c.idle != nil {
		c.blend(c.idle, phase(c.idle, stance.Seconds)*c.idle.Duration, 1, nil)
	}
	run := cmp.Or(c.run, c.sprint)
	if run == nil {
		return
	}
	var sprinting float32
	if c.sprint != nil && stance.TopSpeed > c.runSpeed {
		sprinting = (stance.Speed - c.runSpeed) / (stance.TopSpeed - c.runSpeed)
	}
	// Both keep the pace of the one that shows more, or their steps would cancel out.
	stride := phase(run, stance.Seconds)
	if sprinting > 0.5 {
		stride = phase(c.sprint, stance.Seconds)
	}
	c.blend(run, stride*run.Duration, stance.Speed/c.runSpeed, nil)
	if sprinting > 0 {
		c.blend(c.sprint, stride*c.sprint.Duration, sprinting, nil)
	}
}

func (c *Character) blendLayer(set *rules.Set, layer view.Layer) {
	if set == nil {
		return
	}
	m := set.Montages.Named(layer.Montage)
	if m == nil {
		return
	}
	segment := m.Def.SegmentAt(layer.Seconds, c.Library)
	if segment == nil {
		return
	}
	var mask []bool
	if m.Def.Slot == montage.UpperBody {
		mask = c.upperBody
	}
	clip := c.clips[segment.Clip]
	c.blend(clip, segment.ClipTime(layer.Seconds, clip.Duration), layer.Weight, mask)
}

// blend moves the joints of a mask, or with none all joints, toward a moment of a clip.
func (c *Character) blend(clip *montage.Clip, seconds float64, weight float32, mask []bool) {
	if !(weight > 0) {
		return
	}
	copy(c.sampled, c.Model.Skeleton.Rest)
	clip.Sample(c.sampled, seconds)
	for joint := range c.blended {
		if mask == nil || mask[joint] {
			c.blended[joint] = c.blended[joint].Toward(c.sampled[joint], weight)
		}
	}
}
