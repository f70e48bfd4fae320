package audio

import (
	"math"

	"swarmlab/editor/camera"
	"swarmlab/sim/view"
)

const (
	minRange  = 12  // metres
	widestPan = 0.8 // so that nothing is in one ear alone
)

// spatialGain returns a sound's gain at the camera's focus. The range of hearing grows as the
// camera pulls back, so what is on the screen is heard, and on its side of it.
func spatialGain(c camera.Camera, s view.Sound) stereo {
	if !s.Placed {
		return stereo{s.Volume, s.Volume}
	}
	right, _, _ := c.Axes()
	offset := s.At.Sub(c.Focus).Scale(1 / max(c.Distance/2, minRange))
	distance := math.Sqrt(1 + float64(offset.Dot(offset)))
	if !(distance < 1/inaudible) { // or not a number
		return stereo{}
	}
	pan := widestPan * float64(offset.Dot(right)) / distance
	return stereo{float32(math.Sqrt(1 - pan)), float32(math.Sqrt(1 + pan))}.scaled(s.Volume / float32(distance))
}
