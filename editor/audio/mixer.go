// Package audio turns the sounds of a running world into samples. It knows no device.
//
// One goroutine tells a Mixer what there is to hear, and another reads it.
package audio

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"swarmlab/assets/sound"
)

// The output is pairs of little-endian float32, left first.
const (
	Rate       = 48000 // pairs a second
	FrameBytes = 8
)

// MinVolume is the volume, in decibels, at and under which nothing is heard.
const MinVolume = -48

const (
	maxShots     = 24 // one-shots at once
	maxLikeShots = 4  // of one clip
	maxLoops     = 16 // counting each layer of a crowd
	maxVoices    = 64 // with those that are fading out

	blockFrames = 128 // mixed under one hold of the lock
	headroom    = 0.7
)

// Mixer is the voices that are playing. It allocates nothing once made.
type Mixer struct {
	cursor cursor // only the goroutine that calls Hear touches it

	mu             sync.Mutex
	voices         []voice
	bursts         []burst
	clock          int // frames mixed
	random         *rand.Rand
	limiter        limiter
	volume, wanted float32
	block          [blockFrames]stereo
}

// NewMixer returns a silent mixer at full volume.
func NewMixer() *Mixer {
	return &Mixer{
		voices: make([]voice, 0, maxVoices), bursts: make([]burst, 0, maxBursts),
		random: rand.New(rand.NewPCG(1, 2)), volume: 1, wanted: 1,
	}
}

// SetVolume glides to a volume in decibels, of which 0 is the most.
func (m *Mixer) SetVolume(decibels float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = 0
	if decibels > MinVolume {
		m.wanted = float32(math.Pow(10, min(decibels, 0)/20))
	}
	if len(m.voices) == 0 {
		m.volume = m.wanted
	}
}

// Preview plays a clip once as it was recorded, in place of the last preview. Nil only stops that.
func (m *Mixer) Preview(clip *sound.Clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.releaseAll(previewing)
	if clip != nil {
		m.start(newVoice(clip, previewing, 1, stereo{1, 1}))
	}
}

// Voices returns how many are being mixed.
func (m *Mixer) Voices() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices)
}

func (m *Mixer) releaseAll(r role) {
	for i := range m.voices {
		if v := &m.voices[i]; v.role == r {
			v.release(fastEasing)
		}
	}
}

func (m *Mixer) start(v voice) {
	if len(m.voices) < maxVoices {
		m.voices = append(m.voices, v)
	}
}

// Read mixes as many whole frames as fit. It never ends or fails.
func (m *Mixer) Read(p []byte) (int, error) {
	size := len(p) - len(p)%FrameBytes
	for part := range slices.Chunk(p[:size], blockFrames*FrameBytes) {
		m.mix(part)
	}
	return size, nil
}

func (m *Mixer) mix(out []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	block := m.block[:len(out)/FrameBytes]
	m.startBursts()
	m.clock += len(block)
	if len(m.voices) == 0 {
		m.limiter = limiter{}
		clear(out)
		return
	}
	clear(block)
	for i := range m.voices {
		m.voices[i].addTo(block)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.clip == nil })
	for i, frame := range block {
		m.volume += (m.wanted - m.volume) * fastEasing
		frame = m.limiter.pass(frame.scaled(headroom)).scaled(m.volume)
		binary.LittleEndian.PutUint32(out[i*FrameBytes:], math.Float32bits(frame.left))
		binary.LittleEndian.PutUint32(out[i*FrameBytes+4:], math.Float32bits(frame.right))
	}
	if m.wanted == 0 && m.volume < inaudible { // rather than sink into denormals, which are slow
		m.volume = 0
	}
}
