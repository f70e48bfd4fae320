package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
)

var markEvents = [...]EventKind{montage.NotifyFired: Notify, montage.WindowStarted: WindowStart, montage.WindowEnded: WindowEnd}

func (w *World) advanceMontage(c *cast, d montage.Time) {
	if !c.player.Playing() {
		return
	}
	if c.released {
		c.player.Release()
	}
	w.scratch.marks = c.player.Advance(w.scratch.marks[:0], d)
	w.gatherRootMotion(c)
	w.fireMarks(c)
	if !c.player.Playing() {
		w.reportMontageEnd(c, endCompleted)
		w.hear(c, def.MontageEnd)
	}
}

func (w *World) stopMontage(c *cast) {
	if c.player.Playing() {
		w.scratch.marks = c.player.Stop(w.scratch.marks[:0])
		w.fireMarks(c)
		w.reportMontageEnd(c, endInterrupted)
	}
}

func (w *World) reportMontageEnd(c *cast, reason string) {
	if w.isHero(c) {
		w.showFade(c)
		w.emit(Event{Kind: MontageEnd, Name: w.env.Rules.Montages.At(c.montage).Name, Reason: reason})
	}
}

// fireMarks acts on the marks in scratch. Nothing that it does starts or ends a cast.
func (w *World) fireMarks(c *cast) {
	row := w.actors.Row(c.owner)
	for _, mark := range w.scratch.marks {
		if w.isHero(c) {
			w.emit(Event{Kind: markEvents[mark.Kind], Name: mark.Name, Montage: w.env.Rules.Montages.At(c.montage).Name})
		}
		if mark.Tag != "" {
			w.refresh(row)
		}
		switch mark.Kind {
		case montage.WindowStarted:
			w.noteChainWindow(c, mark.Name)
			w.trigger(c, def.WhenWindow, mark.Name)
		case montage.WindowEnded:
			w.closeWindow(c, mark.Name)
		}
		if mark.Event != "" {
			w.send(c, mark.Event)
		}
		if mark.Noise > 0 && w.env.Rules.Perceives {
			w.ownersNoise(c.owner, mark.Name, noise{at: w.actors.Position[row], radius: mark.Noise, strength: 1, walls: def.AroundCorners, tells: w.refOf(row)})
		}
		if cue := w.env.Rules.Cues.Named(mark.Cue); cue != nil {
			w.cueOn(cue, row)
		}
	}
}
