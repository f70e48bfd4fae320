package sound

import "math"

// synthRate is that of the built-in sounds, in samples a second.
const synthRate = 44100

// signal is a value over time, in seconds. Filters and oscillators keep state, so
// one made with them is called once for each sample, in order, and is used in one place.
type signal func(t float64) float64

func constant(value float64) signal { return func(float64) float64 { return value } }

func sum(layers ...signal) signal {
	return func(t float64) (total float64) {
		for _, layer := range layers {
			total += layer(t)
		}
		return total
	}
}

func (s signal) times(other signal) signal {
	return func(t float64) float64 { return s(t) * other(t) }
}

func (s signal) gain(factor float64) signal { return func(t float64) float64 { return s(t) * factor } }

func (s signal) after(delay float64) signal {
	return func(t float64) float64 {
		if t < delay {
			return 0
		}
		return s(t - delay)
	}
}

// saturated applies soft clipping, which gives a low thump the overtones that small speakers need.
func (s signal) saturated(amount float64) signal {
	return func(t float64) float64 { return math.Tanh(s(t) * amount) }
}

// envelope rises smoothly to 1, and then falls by a factor of e in each decay.
func envelope(attack, decay float64) signal {
	return func(t float64) float64 {
		if t < attack {
			return smoothstep(t / attack)
		}
		return math.Exp((attack - t) / decay)
	}
}

func smoothstep(share float64) float64 { return share * share * (3 - 2*share) }

// ramp moves exponentially from one value toward another, fast at first.
func ramp(from, to, decay float64) signal {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-t/decay) }
}

// swellCurve rises from low to high at the time peak, and then sinks back.
func swellCurve(low, high, peak float64) signal {
	return func(t float64) float64 {
		x := t / peak
		return low + (high-low)*x*x*math.Exp(2-2*x)
	}
}

// sine oscillates around a middle value. In a loop, a whole number of its cycles must fit the length.
func sine(middle, depth, hertz float64) signal {
	return func(t float64) float64 { return middle + depth*math.Sin(2*math.Pi*hertz*t) }
}

// beats repeats an envelope, a little early or late and with another strength each time.
// In a loop, their number must be whole, and the envelope must die away within one.
func beats(seed uint64, hertz float64, shape signal) signal {
	return func(t float64) float64 {
		beat, share := math.Modf(t * hertz)
		share -= 0.1 + 0.1*random(seed, 2*uint64(beat))
		if share < 0 {
			return 0
		}
		return shape(share/hertz) * (0.75 + 0.25*random(seed, 2*uint64(beat)+1))
	}
}

func tone(hertz signal) signal {
	phase := 0.0
	return func(t float64) float64 {
		phase += hertz(t) / synthRate
		return math.Sin(2 * math.Pi * phase)
	}
}

// chime is the partials of a struck object, of which the higher die first.
func chime(decay float64, partials ...float64) signal {
	var layers []signal
	for i, hertz := range partials {
		layers = append(layers, sine(0, 1/float64(i+1), hertz).times(envelope(0.001, decay*partials[0]/hertz)))
	}
	return sum(layers...)
}

// random is SplitMix64, from -1 to 1.
func random(seed, n uint64) float64 {
	x := (seed<<32 + n + 1) * 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return float64(int64(x^x>>31)) / (1 << 63)
}

// noise depends on the time alone, so it comes round again with a loop.
func noise(seed uint64) signal {
	return func(t float64) float64 { return random(seed, uint64(t*synthRate+0.5)) }
}

// impulses returns single samples at random times, mostly weak, to excite a filter with.
func impulses(seed uint64, perSecond signal) signal {
	when, strength := noise(seed), noise(seed+1000)
	return func(t float64) float64 {
		if math.Abs(when(t)) >= perSecond(t)/synthRate {
			return 0
		}
		s := strength(t)
		return s * math.Abs(s)
	}
}

func (s signal) lowPass(hertz signal) signal {
	f := &filter{hertz: hertz, damping: math.Sqrt2}
	return func(t float64) float64 {
		low, _ := f.next(t, s(t))
		return low
	}
}

// bandPass is narrower with a higher q.
func (s signal) bandPass(hertz signal, q float64) signal {
	f := &filter{hertz: hertz, damping: 1 / q}
	return func(t float64) float64 {
		_, band := f.next(t, s(t))
		return band
	}
}

// filter is a trapezoidal state-variable filter, which stays stable while it is swept.
type filter struct {
	hertz          signal
	damping        float64
	tuning, divide float64
	band, low      float64
	samples        int
}

func (f *filter) next(t, in float64) (low, band float64) {
	const retuneEvery = 12 // samples
	if f.samples%retuneEvery == 0 {
		f.tuning = math.Tan(math.Pi * f.hertz(t) / synthRate)
		f.divide = 1 / (1 + f.tuning*(f.tuning+f.damping))
	}
	f.samples++
	band = (f.band + f.tuning*(in-f.low)) * f.divide
	low = f.low + f.tuning*band
	f.band, f.low = 2*band-f.band, 2*low-f.low
	return low, band
}

// withReverb adds the tail of a stone room: combs of unrelated lengths, each duller as it repeats.
func (s signal) withReverb(wet float64) signal {
	combs := [][]float64{make([]float64, 1427), make([]float64, 1913), make([]float64, 2371), make([]float64, 2999)}
	dulled := make([]float64, len(combs))
	n := 0
	return func(t float64) float64 {
		dry, tail := s(t), 0.0
		for i, comb := range combs {
			slot := &comb[n%len(comb)]
			dulled[i] += 0.4 * (*slot - dulled[i])
			tail, *slot = tail+dulled[i], dry+0.62*dulled[i]
		}
		n++
		return dry + wet*tail/2
	}
}
