package sound

import (
	"math"
	"sync"
)

// recipe is how a built-in sound is made.
type recipe struct {
	seconds  float64
	loudness float64 // RMS of its loudest tenth of a second, in decibels of full scale
	loops    bool
	make     func() signal
}

var builtIn = func() map[string]func() *Clip {
	clips := map[string]func() *Clip{}
	for name, r := range recipes {
		clips[name] = sync.OnceValue(r.render)
	}
	return clips
}()

// BuiltIn returns a built-in sound, or nil if there is none of that name. The first call for each synthesises it.
func BuiltIn(name string) *Clip {
	if clip := builtIn[name]; clip != nil {
		return clip()
	}
	return nil
}

// Prepare synthesises all the built-in sounds, so that no later call has to.
func Prepare() {
	for _, clip := range builtIn {
		clip()
	}
}

func (r recipe) render() *Clip {
	samples := make([]float32, int(r.seconds*synthRate))
	source := removeLowFrequencies(r.make())
	if r.loops { // running the end first leaves each filter as it will be at the seam
		for i := len(samples) - synthRate*2/5; i < len(samples); i++ {
			source(float64(i) / synthRate)
		}
	}
	for i := range samples {
		t := float64(i) / synthRate
		sample := source(t)
		if !r.loops {
			sample *= smoothstep(min(t/0.001, 1)) * smoothstep(min((r.seconds-t)/(r.seconds/4), 1))
		}
		samples[i] = float32(sample)
	}
	const ceiling = 0.95 // peaks are rounded off under it
	gain := math.Pow(10, r.loudness/20) / loudest(samples)
	for i, sample := range samples {
		samples[i] = float32(ceiling * math.Tanh(float64(sample)*gain/ceiling))
	}
	return &Clip{Samples: samples, Rate: synthRate}
}

// removeLowFrequencies takes out what is too low to hear, which would only use up headroom.
func removeLowFrequencies(s signal) signal {
	const follow = 2 * math.Pi * 35 / synthRate
	offset := 0.0
	return func(t float64) float64 {
		sample := s(t) - offset
		offset += follow * sample
		return sample
	}
}

// loudest returns the RMS of the loudest tenth of a second.
func loudest(samples []float32) float64 {
	const window = synthRate / 10
	var energy, most float64
	for i, sample := range samples {
		energy += float64(sample) * float64(sample)
		if i >= window {
			energy -= float64(samples[i-window]) * float64(samples[i-window])
		}
		most = max(most, energy)
	}
	return math.Sqrt(most / window)
}
