package sim

import (
	"cmp"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

const (
	// Of a tick's blows, only this many leave a number or a sound, spread evenly among them.
	blowsShown = 40

	maxNumbers, maxAttacks = 1024, 4096

	numberLasts = montage.Second * 4 / 5
	attackLasts = montage.Second / 2
	soundKept   = montage.Second // longer than the slowest frame, so that none is missed
)

type shownNumber struct {
	number view.Number
	from   montage.Time
}

type shownAttack struct {
	actor actors.ID
	from  montage.Time
}

// showBlow shows one blow that stands for several.
func (w *World) showBlow(blow *damage, kind *rules.Kind, amount float32, standsFor int) {
	at, style := w.actors.Position[blow.row], blow.number
	if style == view.PlainNumber && amount >= w.env.Rules.Scene.Visuals.HeavyDamage {
		style = view.HeavyNumber
	}
	if style == view.NoNumber {
		return
	}
	if len(w.show.numbers) < maxNumbers && amount > 0 {
		w.show.numbers = buffer.Pushed(w.show.numbers, shownNumber{view.Number{At: at, Amount: amount, Style: style}, w.env.Now()}, maxNumbers)
	}
	if style != view.BurnNumber {
		w.addSound(view.Sound{Name: kind.Sounds.Hit, Count: standsFor, At: at, Placed: true, Volume: 1})
	}
}

func (w *World) showAttack(row int32) {
	if len(w.show.attacks) < maxAttacks {
		w.show.attacks = append(w.show.attacks, shownAttack{w.actors.Identity[row].ID, w.env.Now()})
	}
	w.soundOn(w.kindOf(row).Sounds.Attack, row)
}

func (w *World) soundOn(name string, row int32) {
	w.addSound(view.Sound{Name: name, Count: 1, At: w.actors.Position[row], Placed: true, Volume: 1})
}

func cueSound(cue *rules.Cue, at geom.Vec3) view.Sound {
	return view.Sound{Name: cue.Def.Sound, Count: 1, At: at, Placed: true, Volume: cue.Def.Volume}
}

// addSound adds a sound that begins in this tick.
func (w *World) addSound(sound view.Sound) {
	sound.Tick = w.env.Tick
	w.show.sounds = w.merged(w.show.sounds, sound)
}

// merged adds a sound to a list in order of tick, or to a like one that is there.
func (w *World) merged(sounds []view.Sound, sound view.Sound) []view.Sound {
	if sound.Name == "" {
		return sounds
	}
	for i := len(sounds) - 1; i >= 0 && sounds[i].Tick == sound.Tick; i-- {
		if like := &sounds[i]; like.Name == sound.Name {
			like.Count, like.Volume = like.Count+sound.Count, max(like.Volume, sound.Volume)
			if hero := w.actors.HeroRow(); hero != actors.NoRow && sound.Placed && isNearer(sound.At, like.At, w.actors.Position[hero]) {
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

// expireFeedback drops what has faded. Each list is oldest first.
func (w *World) expireFeedback() {
	s, now := &w.show, w.env.Now()
	s.numbers = buffer.DropWhile(s.numbers, func(n shownNumber) bool { return n.from+numberLasts <= now })
	s.attacks = buffer.DropWhile(s.attacks, func(a shownAttack) bool { return a.from+attackLasts <= now })
	s.sounds = buffer.DropWhile(s.sounds, func(sound view.Sound) bool { return montage.Time(sound.Tick)*w.env.Step+soundKept <= now })
}

// packFeedback follows packCrowd, whose actors it marks.
func (w *World) packFeedback(f *view.Frame) {
	f.Numbers, f.Sounds = f.Numbers[:0], buffer.Copied(f.Sounds, w.show.sounds)
	for _, shown := range w.show.numbers {
		shown.number.Age = w.progress(shown.from, shown.from+numberLasts)
		f.Numbers = append(f.Numbers, shown.number)
	}
	for _, attack := range w.show.attacks {
		if row := w.actors.Row(attack.actor); row != actors.NoRow {
			f.Actors[w.packedAt(row)].Attack = cmp.Or(uint8(255*w.progress(attack.from, attack.from+attackLasts)), 1)
		}
	}
	f.Loops = w.merged(f.Loops[:0], view.Sound{Name: w.env.Rules.Scene.Visuals.Ambience, Count: 1, Volume: 1})
	for _, spawner := range w.env.Rules.Spawners.Sorted {
		if alive := w.population.spawners[spawner.Index].alive; alive > 0 && spawner.Kind != nil {
			f.Loops = w.merged(f.Loops, view.Sound{Name: spawner.Kind.Sounds.Crowd, Count: alive, Volume: 1})
		}
	}
}
