package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// faintest is the share of its strength that a noise keeps at the end of its way round corners.
const faintest = 0.1

type noise struct {
	at       geom.Vec3
	radius   float32
	strength float32
	walls    string
	tells    actors.TargetRef // 0 for a decoy
}

type emitterState struct {
	soundedAt  montage.Time
	reached    int
	sounded    bool
	wasEnabled bool
}

// placeOf returns where an emitter is, or false if what it rides on is not in the world.
func (w *World) placeOf(e *rules.Emitter) (geom.Vec3, bool) {
	q := &w.targets.ByRef[actors.RefTo(e.Rides)]
	return q.Position.Add(e.Position), q.Present || e.AttachTo == ""
}

// Emit sounds one of the scene's emitters now, between two steps, and returns how
// many agents heard it. That is 0 if the emitter is off or has sounded within its
// min_interval. at, if not nil, is where the noise is made in place of the emitter's own position.
func (w *World) Emit(emitter string, at *geom.Vec3) int {
	if at != nil && !isNumber(at.Len()) {
		return 0
	}
	w.buildGrid() // the last step's rows have moved
	return w.sound(w.env.Rules.Emitters.Named(emitter), at)
}

// isNumber is false for NaN and the infinities.
func isNumber(x float32) bool { return x*0 == 0 }

// decoy makes a noise that only tells of a place, and returns how many agents heard it.
func (w *World) decoy(at geom.Vec3, radius float32) int {
	if !isNumber(at.Len() + radius) {
		return 0
	}
	w.buildGrid()
	reached := w.makeNoise(noise{at: at, radius: geom.Clamp(radius, 0, maxSize), strength: 1})
	w.emit(Event{Kind: Noise, Name: "decoy", Count: reached})
	return reached
}

// runEmitters sounds the emitters that are due by themselves.
func (w *World) runEmitters() {
	for _, e := range w.env.Rules.Emitters.Sorted {
		s := &w.emitters[e.Index]
		if e.Trigger == def.OnEnable && !s.wasEnabled || e.Trigger == def.Repeating && (!s.sounded || w.env.Now()-s.soundedAt >= montage.Seconds(e.RepeatEvery)) {
			w.sound(e, nil)
		}
		s.wasEnabled = e.Enabled
	}
}

// sound asks an emitter, which may be nil, to make its noise.
func (w *World) sound(e *rules.Emitter, elsewhere *geom.Vec3) int {
	if e == nil || !e.Enabled {
		return 0
	}
	s := &w.emitters[e.Index]
	at, placed := w.placeOf(e)
	if elsewhere != nil {
		at, placed = *elsewhere, true
	}
	if !placed || s.sounded && w.env.Now()-s.soundedAt < montage.Seconds(e.MinInterval) {
		return 0
	}
	n := noise{at: at, radius: e.Radius, strength: e.Strength, walls: e.WallOcclusion}
	if w.targets.ByRef[actors.RefTo(e.Tells)].Present {
		n.tells = actors.RefTo(e.Tells)
	}
	s.sounded, s.soundedAt, s.reached = true, w.env.Now(), w.makeNoise(n)
	w.emit(Event{Kind: Noise, Name: e.Name, Count: s.reached})
	return s.reached
}

// actionNoise makes a delivery's noise, if it has one and anyone can hear.
func (w *World) actionNoise(s *sender, action *rules.Action, at geom.Vec3) {
	if !w.env.Rules.Perceives {
		return
	}
	n := noise{at: at, radius: w.size(&action.Noise, s), strength: action.Def.NoiseStrength, walls: action.Def.NoiseOcclusion}
	if owner := w.actors.Row(s.owner); owner != actors.NoRow && action.Def.Origin != def.AtAim {
		n.tells = w.refOf(owner)
	}
	if n.radius > 0 {
		w.ownersNoise(s.owner, action.Ability.Name, n)
	}
}

// ownersNoise makes a noise, and reports it if it is the hero's.
func (w *World) ownersNoise(owner actors.ID, name string, n noise) {
	if reached := w.makeNoise(n); owner == w.actors.Hero {
		w.emit(Event{Kind: Noise, Name: name, Count: reached})
	}
}

// makeNoise informs the agents that a noise reaches, and counts them.
func (w *World) makeNoise(n noise) int {
	w.showRing(view.Ring{At: n.at, Radius: n.radius, Noise: true})
	if !w.env.Rules.Perceives {
		return 0
	}
	cell, floor := w.env.Ground(n.at)
	walking := n.walls == def.AroundCorners && w.env.Surface != nil
	if walking {
		w.scratch.earshot.Solve(w.env.Surface, cell, n.radius)
	}
	top, reached := len(w.scratch.rows), 0
	w.scratch.rows = w.grid.Within(w.scratch.rows, n.at, n.radius, n.radius)
	for _, row := range w.scratch.rows[top:] {
		if !w.hears(row) || n.walls == def.Blocked && !w.isClear(n.at, w.actors.Position[row]) {
			continue
		}
		strength := n.strength
		if walking {
			distance := w.scratch.earshot.Cost(w.actors.Footing[row].Cell)
			if !(distance < n.radius) {
				continue
			}
			strength = float32(strength * geom.Lerp(1, faintest, distance/n.radius))
		}
		w.inform(row, n.tells, actors.Place{At: floor, Cell: cell}, strength, actors.ByNoise)
		w.actors.Wake(row)
		reached++
	}
	w.release(top)
	return reached
}
