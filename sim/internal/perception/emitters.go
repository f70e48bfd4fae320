package perception

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/events"
	"swarmlab/sim/rules"
)

// placeOf returns where an emitter is, or false if what it rides on is not in the world.
func (sys *System) placeOf(e *rules.Emitter) (geom.Vec3, bool) {
	target := &sys.targets.ByRef[actors.RefTo(e.Rides)]
	return target.Position.Add(e.Position), target.Present || e.AttachTo == ""
}

// runEmitters sounds the emitters that are due by themselves.
func (sys *System) runEmitters() {
	for _, e := range sys.env.Rules.Emitters.Sorted {
		s := &sys.emitters[e.Index]
		repeats := !s.sounded || sys.env.Now()-s.soundedAt >= montage.Seconds(e.RepeatEvery)
		if e.Trigger == def.OnEnable && !s.wasEnabled || e.Trigger == def.Repeating && repeats {
			sys.SoundEmitter(e, nil)
		}
		s.wasEnabled = e.Enabled
	}
}

// SoundEmitter asks an emitter, which may be nil, to make its noise, and returns how many agents heard it.
// elsewhere, if not nil, replaces its position. The grid must be up to date.
func (sys *System) SoundEmitter(e *rules.Emitter, elsewhere *geom.Vec3) int {
	if e == nil || !e.Enabled {
		return 0
	}
	s := &sys.emitters[e.Index]
	at, placed := sys.placeOf(e)
	if elsewhere != nil {
		at, placed = *elsewhere, true
	}
	if !placed || s.sounded && sys.env.Now()-s.soundedAt < montage.Seconds(e.MinInterval) {
		return 0
	}
	n := Noise{At: at, Radius: e.Radius, Strength: e.Strength, Walls: e.WallOcclusion}
	if sys.targets.ByRef[actors.RefTo(e.Tells)].Present {
		n.Tells = actors.RefTo(e.Tells)
	}
	s.sounded, s.soundedAt, s.reached = true, sys.env.Now(), sys.makeNoise(n)
	sys.log.Emit(events.Event{Kind: events.Noise, Name: e.Name, Count: s.reached})
	return s.reached
}
