package audio

import (
	"math"
	"slices"

	"swarmlab/assets/sound"
)

const (
	maxBursts = 64

	// A clip starts again only after a gap of this many frames and up to as many again: an even rhythm would buzz.
	minGap = Rate * 55 / 1000

	pitchSpread  = 0.05
	maxBurstGain = 2.2
)

// burst gathers the events of one clip until it may start again.
type burst struct {
	clip    *sound.Clip
	count   int
	gain    stereo // of the loudest
	readyAt int    // by the mixer's clock
}

func (m *Mixer) addToBurst(clip *sound.Clip, count int, gain stereo) {
	if clip == nil || gain.level() < inaudible {
		return
	}
	i := slices.IndexFunc(m.bursts, func(b burst) bool { return b.clip == clip })
	if i < 0 {
		i = len(m.bursts)
		if i == maxBursts {
			return
		}
		m.bursts = append(m.bursts, burst{clip: clip})
	}
	b := &m.bursts[i]
	b.count += count
	if gain.level() > b.gain.level() {
		b.gain = gain
	}
}

// startBursts gives each that is ready one voice, louder and deeper for more events.
func (m *Mixer) startBursts() {
	for i := range m.bursts {
		b := &m.bursts[i]
		if b.count == 0 || b.readyAt > m.clock {
			continue
		}
		size := min(math.Pow(float64(b.count), 0.17), maxBurstGain)
		pitch := (1 + pitchSpread*(2*m.random.Float64()-1)) * (1.1 - 0.1*size)
		m.startShot(newVoice(b.clip, oneShot, pitch, b.gain.scaled(float32(size))))
		*b = burst{clip: b.clip, readyAt: m.clock + minGap + m.random.IntN(minGap)}
	}
	m.bursts = slices.DeleteFunc(m.bursts, func(b burst) bool { return b.readyAt <= m.clock })
}

// startShot makes room if it must by taking the voice that will be missed least, unless that is the new one.
func (m *Mixer) startShot(shot voice) {
	stolen, count := m.quietestShot(shot.clip)
	if count < maxLikeShots {
		stolen, count = m.quietestShot(nil)
		if count < maxShots {
			stolen = nil
		}
	}
	if stolen != nil {
		if stolen.remaining() > shot.remaining() {
			return
		}
		stolen.release(fastEasing)
	}
	m.start(shot)
}

// quietestShot looks among those of a clip, or with nil, among all.
func (m *Mixer) quietestShot(clip *sound.Clip) (quietest *voice, count int) {
	for i := range m.voices {
		if v := &m.voices[i]; v.role == oneShot && !v.released && (clip == nil || v.clip == clip) {
			count++
			if quietest == nil || v.remaining() < quietest.remaining() {
				quietest = v
			}
		}
	}
	return quietest, count
}

func (m *Mixer) stopShots() {
	m.bursts = slices.Delete(m.bursts, 0, len(m.bursts))
	m.releaseAll(oneShot)
}
