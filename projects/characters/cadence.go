package characters

import (
	"cmp"

	"swarmlab/montage"
)

// A run clip plays between these shares of its own rate. Past them the feet slide, which looks better than a blur of legs.
const slowestRun, fastestRun = 0.25, 3

func (c *Character) strideOf(clip *montage.Clip, scale float32) float32 {
	if clip == nil {
		return 0
	}
	return c.Model.GroundVelocity(clip).Len() * float32(clip.Duration) * scale
}

// sprinting returns the weight of the sprint clip over the run clip.
func (c *Character) sprinting(stance Stance) float32 {
	if c.sprint == nil || stance.TopSpeed <= c.runSpeed {
		return 0
	}
	return min(max((stance.Speed-c.runSpeed)/(stance.TopSpeed-c.runSpeed), 0), 1)
}

// Cadence returns how many loops of the run clip in a second keep the feet still on the ground at a stance's speed.
func (c *Character) Cadence(stance Stance) float64 {
	clip := cmp.Or(c.run, c.sprint)
	sprinting := c.sprinting(stance)
	if sprinting > 0.5 {
		clip = c.sprint
	}
	if clip == nil || clip.Duration == 0 {
		return 0
	}
	// Below its speed the run is blended with the idle clip, which shortens the steps in place of slowing them.
	speed := max(stance.Speed, c.runSpeed)
	run, sprint := cmp.Or(c.runStride, c.sprintStride), cmp.Or(c.sprintStride, c.runStride)
	stride := run + (sprint-run)*sprinting
	if stride == 0 {
		return 1 / clip.Duration
	}
	return min(max(float64(speed/stride), slowestRun/clip.Duration), fastestRun/clip.Duration)
}
