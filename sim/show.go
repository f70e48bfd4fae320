package sim

import (
	"cmp"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

const (
	// Limits on what is shown at once. Cues on single actors may use only half
	// the room, so that a crowd of them never hides a blast.
	maxCues, maxBodies = 1024, 4096

	maxRings, maxScorches = 64, 96

	ringLasts = montage.Second
	bodyLasts = montage.Second * 3 / 4
)

// show keeps recent cues and deaths until they have faded, so that a skipped
// frame loses none. No system reads it, and it is not part of the state.
type show struct {
	cues   []shownCue
	bodies []shownBody
	rings  []shownRing
	notes  []view.Note
	layers []shownLayer // the hero's montages that have ended

	scorches []shownCue
	numbers  []shownNumber
	attacks  []shownAttack
	sounds   []view.Sound
}

type shownCue struct {
	effect       view.Effect
	shake, flash float32
	from, until  montage.Time
}

type shownRing struct {
	ring view.Ring
	from montage.Time
}

type shownBody struct {
	actor  view.Actor
	diedAt montage.Time
}

func (s *show) clear() {
	*s = show{
		cues: s.cues[:0], bodies: s.bodies[:0], rings: s.rings[:0], layers: s.layers[:0],
		scorches: s.scorches[:0], numbers: s.numbers[:0], attacks: s.attacks[:0], sounds: s.sounds[:0],
	}
}

func (s *show) expire(now montage.Time) {
	faded := func(c shownCue) bool { return c.until <= now }
	s.cues = slices.DeleteFunc(s.cues, faded)
	s.scorches = slices.DeleteFunc(s.scorches, faded)
	s.rings = slices.DeleteFunc(s.rings, func(r shownRing) bool { return r.from+ringLasts <= now })
	if len(s.bodies) > 0 && s.bodies[0].diedAt+bodyLasts <= now {
		s.bodies = slices.DeleteFunc(s.bodies, func(b shownBody) bool { return b.diedAt+bodyLasts <= now })
	}
}

// dress gives a shape a cue's look.
func dress(cue *rules.Cue, shape view.Effect) view.Effect {
	shape.Visual = view.Visual(cue.Def.Visual)
	shape.Color = cue.Color
	shape.Size = cue.Def.Size
	shape.Radius = cmp.Or(shape.Radius, cue.Def.Size)
	shape.Direction = cmp.Or(shape.Direction, geom.Vec2{Z: 1})
	return shape
}

// raiseCue shows a cue, which may be nil, on a shape. A shape with no radius is a point.
func (w *World) raiseCue(cue *rules.Cue, shape view.Effect) {
	if cue == nil {
		return
	}
	w.addSound(cueSound(cue, shape.At))
	s, d, room := &w.show, cue.Def, maxCues
	if shape.Radius == 0 {
		room /= 2
	}
	if len(s.cues) >= room {
		return
	}
	shown := shownCue{dress(cue, shape), d.Shake, d.Flash, w.env.Now(), w.env.Now() + montage.Seconds(d.Duration)}
	s.cues = append(s.cues, shown)
	if d.Scorch > 0 {
		shown.effect.Visual = view.VisualScorch
		shown.until = w.env.Now() + montage.Seconds(d.Scorch)
		s.scorches = buffer.Rolled(s.scorches, shown, maxScorches)
	}
}

func (w *World) cueOn(cue *rules.Cue, row int32) {
	at := w.actors.Position[row]
	w.raiseCue(cue, view.Effect{At: at, To: at, Direction: w.actors.Motion[row].Facing, Angle: 360})
}

// cueBetween shows a cue that joins two points, or if its visual cannot, on the second.
func (w *World) cueBetween(cue *rules.Cue, from, to geom.Vec3) {
	if cue == nil {
		return
	}
	shape := view.Effect{At: from, To: to, Direction: to.Flat().Sub(from.Flat()).Unit(), Angle: 360}
	if visual := view.Visual(cue.Def.Visual); visual != view.VisualArc && visual != view.VisualBeam {
		shape.At = to
	}
	w.raiseCue(cue, shape)
}

func (w *World) showRing(ring view.Ring) {
	if ring.Noise && len(w.show.rings) < 2*maxRings || len(w.show.rings) < maxRings {
		w.show.rings = append(w.show.rings, shownRing{ring, w.env.Now()})
	}
}

func (w *World) showBody(row int32) {
	w.soundOn(w.kindOf(row).Sounds.Death, row)
	if len(w.show.bodies) < maxBodies && w.actors.Identity[row].Role != actors.Hero {
		body := shownBody{diedAt: w.env.Now()}
		w.packActor(&body.actor, row)
		w.show.bodies = buffer.Pushed(w.show.bodies, body, min(w.actors.Len, maxBodies))
	}
}
