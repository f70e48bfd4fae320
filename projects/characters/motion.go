package characters

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// motionFit is all that decides a model's root motion.
type motionFit struct {
	root          int
	named         bool // the settings chose the root, so even its sway moves the hero
	scale, facing float32
}

// motion is a model's clips as the hero plays them.
type motion struct {
	fit     motionFit
	clips   map[string]*montage.Clip
	library montage.Library
}

// motionFor measures the clips. It feeds the state hash, so every product is wrapped against fusing.
func (a *assembly) motionFor(fit motionFit) *motion {
	if a.motion != nil && a.motion.fit == fit {
		return a.motion
	}
	heading := geom.Heading(fit.facing)
	sin := float64(float32(heading.X * fit.scale))
	cos := float64(float32(heading.Z * fit.scale))
	measure := a.model.Travel
	if fit.named {
		measure = a.model.Path
	}
	a.motion = &motion{fit: fit, clips: map[string]*montage.Clip{}, library: montage.Library{}}
	for _, clip := range a.model.Clips {
		clip = a.model.Straightened(clip, fit.root)
		travel := measure(clip, fit.root)
		for i := range travel {
			x, y, z := travel[i].Offset[0], travel[i].Offset[1], travel[i].Offset[2]
			travel[i].Offset = [3]float64{float64(x*cos) + float64(z*sin), y * float64(fit.scale), float64(z*cos) - float64(x*sin)}
		}
		a.motion.clips[clip.Name] = clip
		a.motion.library[clip.Name] = montage.ClipInfo{Duration: clip.Duration, Travel: travel}
	}
	return a.motion
}
