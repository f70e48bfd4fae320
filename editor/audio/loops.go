package audio

import (
	"math"

	"swarmlab/assets/sound"
	"swarmlab/editor/camera"
	"swarmlab/projects/sounds"
	"swarmlab/sim/view"
)

const loopGrowth = 0.125 // the power of the count: 2.5 dB for ten times as many

// layerPitches are those of the copies that thicken a crowd. Each comes in over a factor of 100 in its count.
var layerPitches = [...]float64{1, 1.13, 0.87, 0.71}

// followLoops fades out every loop but those listed.
func (m *Mixer) followLoops(loops []view.Sound, listener camera.Camera, bank sounds.Bank) {
	for i := range m.voices {
		if v := &m.voices[i]; v.role == looping {
			v.release(slowEasing)
		}
	}
	room := maxLoops
	for layer := range layerPitches { // so that every loop is heard before any is thickened
		for _, s := range loops {
			gain := spatialGain(listener, s).scaled(layerGain(s, layer))
			if clip := bank.Clip(s.Name); clip != nil && gain.level() >= inaudible && room > 0 {
				m.sustainLoop(clip, layer, gain)
				room--
			}
		}
	}
}

// layerGain shares a loop's power among its layers.
func layerGain(s view.Sound, layer int) float32 {
	count := max(s.Count, 1)
	layers := 1.0
	if !s.Placed { // a crowd; the loop of a cue may have a pitch, with which copies would clash
		layers = min(1+math.Log10(float64(count))/2, float64(len(layerPitches)))
	}
	presence := min(max(layers-float64(layer), 0), 1)
	return float32(math.Pow(float64(count), loopGrowth) * math.Sqrt(presence/layers))
}

func (m *Mixer) sustainLoop(clip *sound.Clip, layer int, gain stereo) {
	for i := range m.voices {
		if v := &m.voices[i]; v.role == looping && v.clip == clip && v.layer == layer {
			v.released = false
			v.target = gain
			v.easing = slowEasing
			return
		}
	}
	v := newVoice(clip, looping, layerPitches[layer], stereo{})
	v.layer = layer
	v.target = gain
	v.easing = slowEasing
	v.at = float64(layer*len(clip.Samples)) / float64(len(layerPitches))
	m.start(v)
}
