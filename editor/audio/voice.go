package audio

import "swarmlab/assets/sound"

// The share of the way to its target that a gain moves in one sample: 1 over the time constant.
const (
	fastEasing = 1 / (0.004 * Rate)
	slowEasing = 1 / (0.08 * Rate)
)

const (
	inaudible = 1e-4
	edgeFade  = 0.002 * Rate // samples at each end of a one-shot, in case its file begins or ends abruptly
)

type stereo struct{ left, right float32 }

func (s stereo) scaled(by float32) stereo { return stereo{s.left * by, s.right * by} }
func (s stereo) level() float32           { return max(s.left, s.right) }

type role uint8

const (
	oneShot role = iota
	looping
	previewing
)

// voice is a clip that is playing.
type voice struct {
	clip         *sound.Clip // nil once it is over
	role         role
	layer        int     // of a loop
	at, step     float64 // in the clip's samples
	gain, target stereo
	easing       float32
	released     bool // it ends once it has faded out, unless its loop is held again first
}

func newVoice(clip *sound.Clip, r role, pitch float64, gain stereo) voice {
	return voice{clip: clip, role: r, step: pitch * float64(clip.Rate) / Rate, gain: gain, target: gain}
}

func (v *voice) release(easing float32) {
	v.released = true
	v.target = stereo{}
	v.easing = max(v.easing, easing)
}

// remaining is about how much of a one-shot is still to be heard.
func (v *voice) remaining() float32 {
	return v.gain.level() * float32(1-v.at/float64(len(v.clip.Samples)))
}

func (v *voice) addTo(out []stereo) {
	length := float64(len(v.clip.Samples))
	toEdge := 1 / (v.step * edgeFade)
	for i := range out {
		for v.at >= length {
			if v.role != looping {
				v.clip = nil
				return
			}
			v.at -= length
		}
		sample := v.sample()
		if edge := min(v.at, length-v.at) * toEdge; edge < 1 && v.role != looping {
			sample *= float32(edge)
		}
		v.gain.left += (v.target.left - v.gain.left) * v.easing
		v.gain.right += (v.target.right - v.gain.right) * v.easing
		out[i].left += sample * v.gain.left
		out[i].right += sample * v.gain.right
		v.at += v.step
	}
	if v.released && v.gain.level() < inaudible {
		v.clip = nil
	}
}

// sample interpolates with a Catmull-Rom spline, round the seam of a loop.
func (v *voice) sample() float32 {
	s := v.clip.Samples
	i := int(v.at)
	var a, b, c, d float32
	if n := len(s); i > 0 && i+2 < n {
		a, b, c, d = s[i-1], s[i], s[i+1], s[i+2]
	} else {
		a, b, c, d = s[(i+n-1)%n], s[i], s[(i+1)%n], s[(i+2)%n]
	}
	t := float32(v.at - float64(i))
	return b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
