package present

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// soundKept is longer than the slowest frame, so that no sound is missed.
const soundKept = montage.Second

// PlayCue plays the sound of a cue, and shows nothing.
func (fb *Feedback) PlayCue(cue *rules.Cue, at geom.Vec3) { fb.addSound(cueSound(cue, at)) }

// PackLoop adds a looping sound to a frame.
func (fb *Feedback) PackLoop(f *view.Frame, sound view.Sound) {
	f.Loops = fb.mergeSound(f.Loops, sound)
}

func (fb *Feedback) soundOn(name string, row int32) {
	fb.addSound(view.Sound{Name: name, Count: 1, At: fb.actors.Position[row], Placed: true, Volume: 1})
}

func cueSound(cue *rules.Cue, at geom.Vec3) view.Sound {
	return view.Sound{Name: cue.Def.Sound, Count: 1, At: at, Placed: true, Volume: cue.Def.Volume}
}

// addSound adds a sound that begins in this tick.
func (fb *Feedback) addSound(sound view.Sound) {
	sound.Tick = fb.env.Tick
	fb.sounds = fb.mergeSound(fb.sounds, sound)
}

// mergeSound adds a sound to a list that is in order of tick. Sounds of one name and tick become one, at the place nearest the hero.
func (fb *Feedback) mergeSound(sounds []view.Sound, sound view.Sound) []view.Sound {
	if sound.Name == "" {
		return sounds
	}
	for i := len(sounds) - 1; i >= 0 && sounds[i].Tick == sound.Tick; i-- {
		if like := &sounds[i]; like.Name == sound.Name {
			like.Count, like.Volume = like.Count+sound.Count, max(like.Volume, sound.Volume)
			if hero := fb.actors.HeroRow(); hero != actors.NoRow && sound.Placed && isNearer(sound.At, like.At, fb.actors.Position[hero]) {
				like.At = sound.At
			}
			return sounds
		}
	}
	return append(sounds, sound)
}

func isNearer(p, than, to geom.Vec3) bool {
	p, than = p.Sub(to), than.Sub(to)
	return p.Dot(p) < than.Dot(than)
}
