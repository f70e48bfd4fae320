package audio

import (
	"encoding/binary"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"swarmlab/assets/sound"
	"swarmlab/editor/camera"
	"swarmlab/editor/live"
	"swarmlab/projects/sounds"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

const tickFrames = Rate / 60

// rig is a mixer with a world of 60 ticks a second. Its clips hold one level, so the output shows the gain.
type rig struct {
	*Mixer
	world  live.Update
	bank   sounds.Bank
	buffer [tickFrames * FrameBytes]byte
}

func level(value float32, seconds float64) *sound.Clip {
	return &sound.Clip{Samples: slices.Repeat([]float32{value}, int(seconds*8000)), Rate: 8000}
}

func newRig() *rig {
	r := &rig{Mixer: NewMixer(), bank: sounds.Bank{"long.wav": level(0.1, 2), "tap.wav": level(0.1, 0.01), "loud.wav": level(4, 2)}}
	r.world.StepLength, r.world.Tick, r.world.Steps = 1.0/60, 600, 600
	r.hear()
	return r
}

func event(name string, count int) view.Sound { return view.Sound{Name: name, Count: count, Volume: 1} }

func (r *rig) step(events ...view.Sound) {
	w := &r.world
	w.Sounds = slices.DeleteFunc(w.Sounds, func(s view.Sound) bool { return s.Tick <= w.Tick-60 })
	for _, s := range events {
		s.Tick = w.Tick
		w.Sounds = append(w.Sounds, s)
	}
	w.Tick, w.Steps = w.Tick+1, w.Steps+1
}

func (r *rig) hear() { r.Hear(&r.world, camera.Default(), r.bank) }

func (r *rig) read(ticks int) (out []stereo) {
	for range ticks {
		_, _ = r.Read(r.buffer[:])
		for b := range slices.Chunk(r.buffer[:], FrameBytes) {
			out = append(out, stereo{math.Float32frombits(binary.LittleEndian.Uint32(b)),
				math.Float32frombits(binary.LittleEndian.Uint32(b[4:]))})
		}
	}
	return out
}

func (r *rig) run(ticks int, events ...view.Sound) (out []stereo) {
	for range ticks {
		r.step(events...)
		r.hear()
		out = append(out, r.read(1)...)
	}
	return out
}

func peak(out []stereo) (most float32) {
	for _, s := range out {
		most = max(most, s.left, -s.left, s.right, -s.right)
	}
	return most
}

func last(out []stereo) stereo { return out[len(out)-1] }

func expectNoClick(t *testing.T, out []stereo) {
	t.Helper()
	for i := 1; i < len(out); i++ {
		if jump := out[i].left - out[i-1].left; max(jump, -jump) > 0.003 {
			t.Fatalf("sample %d jumps by %v", i, jump)
		}
	}
}

func TestASoundPlaysOnceThoughManyFramesListIt(t *testing.T) {
	r := newRig()
	if heard := r.run(1, event("tap.wav", 1)); math.Abs(float64(peak(heard))-0.1*headroom) > 1e-3 {
		t.Errorf("its peak is %v", peak(heard))
	}
	if again := peak(r.run(70)); again != 0 {
		t.Errorf("it came again at %v", again)
	}
}

func TestLikeEventsOfAFrameMergeAndGrow(t *testing.T) {
	one := peak(newRig().run(1, event("long.wav", 1)))
	together := peak(newRig().run(1, event("long.wav", 30)))
	r := newRig()
	for range 3 {
		r.step(event("long.wav", 10))
	}
	r.hear()
	if spread := peak(r.read(1)); r.Voices() != 1 || spread != together || together < 1.5*one || together > 3*one {
		t.Errorf("one gives %v, 30 in a tick %v, and 30 in three ticks %v in %d voices", one, together, spread, r.Voices())
	}
}

func TestAHitEveryTickDoesNotBuzz(t *testing.T) {
	out := newRig().run(240, event("tap.wav", 1))
	var gaps, lengths []int
	began := 0
	for i := 2; i < len(out); i++ {
		switch was, is := out[i-1].left != 0, out[i].left != 0; {
		case is && !was:
			gaps, began = append(gaps, i-began), i
		case was && !is:
			lengths = append(lengths, i-began)
		}
	}
	if len(gaps) < 30 || slices.Min(gaps) < minGap-1 || slices.Max(gaps) < minGap*3/2 {
		t.Errorf("the gaps are %v", gaps)
	}
	if low, high := slices.Min(lengths), slices.Max(lengths); high < low+10 || high > low*5/4 {
		t.Errorf("pitch varies the length from %d to %d", low, high)
	}
}

func TestALoudSoundTakesAVoiceFromFaintOnes(t *testing.T) {
	r := newRig()
	var faint []view.Sound
	for i := range 40 {
		name := fmt.Sprint(i, ".wav")
		r.bank[name] = level(0.01, 2)
		faint = append(faint, view.Sound{Name: name, Count: 1, Volume: 0.1})
	}
	out := append(r.run(1, faint...), r.run(4)...)
	before := last(out).left
	out = slices.Concat(out, r.run(1, event("long.wav", 1)), r.run(4))
	if r.Voices() != maxShots || last(out).left < before+0.06 {
		t.Errorf("%d voices went from %v to %v", r.Voices(), before, last(out))
	}
	expectNoClick(t, out)
}

func TestPlaceGivesSideAndDistance(t *testing.T) {
	at := func(p geom.Vec3) stereo {
		return last(newRig().run(1, view.Sound{Name: "long.wav", Count: 1, Volume: 1, Placed: true, At: p}))
	}
	near := at(geom.Vec3{})
	right := at(geom.Vec3{X: 15})
	far := at(geom.Vec3{Z: 200})
	if near.left != near.right || right.right < 1.5*right.left || far.left <= 0 || far.left > near.left/8 {
		t.Errorf("at the focus %v, to the right %v, far off %v", near, right, far)
	}
	if lost := at(geom.Vec3{X: float32(math.NaN())}); lost != (stereo{}) {
		t.Errorf("nowhere gives %v", lost)
	}
}

func TestALoopFadesInAndOut(t *testing.T) {
	r := newRig()
	r.world.Loops = []view.Sound{event("tap.wav", 1)}
	out := r.run(60)
	if begun, held := out[tickFrames].left, last(out).left; begun > held/3 || held < 0.069 {
		t.Errorf("it is %v after a tick, and then %v", begun, held)
	}
	r.world.Loops = nil
	expectNoClick(t, append(out, r.run(60)...))
	if r.Voices() != 0 {
		t.Errorf("%d voices are left", r.Voices())
	}
}

func TestWingsGrowWithTheSwarm(t *testing.T) {
	before := 0.0
	for count := 1; count <= 1_000_000; count *= 10 {
		r := newRig()
		energy := 0.0
		r.world.Loops = []view.Sound{event("wings", count)}
		out := r.run(240)
		for _, s := range out {
			energy += float64(s.left * s.left)
		}
		if energy < 1.4*before || peak(out) > knee {
			t.Errorf("%d have the energy %v after %v, and the peak %v", count, energy, before, peak(out))
		}
		before = energy
	}
}

func TestTheLimiterHoldsFullScaleAndLetsGo(t *testing.T) {
	r := newRig()
	r.world.Loops = []view.Sound{event("long.wav", 1)}
	if most := peak(r.run(30, view.Sound{Name: "loud.wav", Count: 1000, Volume: 4})); most >= 1 || most < knee {
		t.Errorf("the peak is %v", most)
	}
	if after := last(r.run(360)).left; math.Abs(float64(after)-0.1*headroom) > 1e-3 {
		t.Errorf("afterwards the loop is at %v", after)
	}
}

func TestVolumeGlides(t *testing.T) {
	r := newRig()
	out := r.run(1, event("long.wav", 1))
	full := last(out).left
	r.SetVolume(-20)
	out = append(out, r.run(6)...)
	if math.Abs(float64(last(out).left/full)-0.1) > 1e-3 {
		t.Errorf("-20 dB took %v to %v", full, last(out))
	}
	r.SetVolume(MinVolume)
	expectNoClick(t, append(out, r.run(6)...))
	if peak(r.run(1)) != 0 {
		t.Error("the lowest volume is not silent")
	}
}

func TestHushStopsAllWorkAndNothingIsPlayedLate(t *testing.T) {
	r := newRig()
	r.world.Loops = []view.Sound{event("long.wav", 1)}
	out := r.run(20, event("long.wav", 1))
	for range 4 {
		r.step(event("long.wav", 1))
		r.Hush(&r.world)
		out = append(out, r.read(1)...)
	}
	r.world.Loops = nil
	expectNoClick(t, out)
	if r.Voices() != 0 || peak(r.run(20)) != 0 {
		t.Errorf("%d voices are left, or an old sound was played", r.Voices())
	}
}

func TestAPreviewSoundsWhileTheWorldIsHushed(t *testing.T) {
	r := newRig()
	r.Preview(r.bank["loud.wav"])
	r.Preview(r.bank["long.wav"])
	r.Hush(&r.world)
	if heard := last(r.read(110)).left; r.Voices() != 1 || math.Abs(float64(heard)-0.1*headroom) > 1e-3 {
		t.Errorf("%d voices give %v", r.Voices(), heard)
	}
}

func TestAJumpInTimePlaysNothingOld(t *testing.T) {
	for name, c := range map[string]struct{ tick, steps int }{
		"reset":          {30, 0},
		"rewind":         {580, 2},
		"restored ahead": {700, 1},
		"run ahead":      {5601, 5000},
	} {
		r := newRig()
		r.run(1, event("long.wav", 1))
		r.world.Tick, r.world.Steps = c.tick, r.world.Steps+c.steps
		r.world.Sounds = []view.Sound{{Name: "loud.wav", Count: 1, Volume: 1, Tick: c.tick - 20}}
		r.run(4)
		if r.Voices() != 0 {
			t.Errorf("%s left %d voices", name, r.Voices())
		}
		if peak(r.run(1, event("tap.wav", 1))) == 0 {
			t.Errorf("after %s a new sound is lost", name)
		}
	}
}

func TestTheFirstSwingOfAReplayIsHeard(t *testing.T) {
	r := newRig()
	r.world.Tick = 100
	if peak(r.run(1, event("tap.wav", 1))) == 0 {
		t.Error("it is silent")
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	r := newRig()
	r.world.Loops = []view.Sound{event("wings", 5000), event("missing.wav", 1)}
	events := []view.Sound{event("hit", 3), event("long.wav", 1), event("missing.wav", 1)}
	r.run(70, events...)
	debug.FreeOSMemory() // the count is of the whole process, so the collector must have nothing left to do
	if allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			r.step(events...)
			r.hear()
			_, _ = r.Read(r.buffer[:])
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestReadingWhileTheEditorTalks(t *testing.T) {
	r := newRig()
	var device sync.WaitGroup
	device.Go(func() {
		if most := peak(r.read(200)); !(most < 1) {
			t.Errorf("the peak is %v", most)
		}
	})
	for i := range 2000 {
		r.step(event("loud.wav", i))
		r.hear()
		r.SetVolume(float64(-i % 30))
		r.Preview(r.bank["tap.wav"])
	}
	device.Wait()
}
