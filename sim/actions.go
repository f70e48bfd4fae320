package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// actionState is how far one action of a cast has come.
type actionState struct {
	firedAt montage.Time // when its latest delivery was due
	victims uint32       // of an active window that reaches each once
	repeats uint16
	fired   bool
	running bool // it repeats, pulls or stays active
}

// done reports whether no action is left to run or running.
func (c *cast) done(ability *rules.Ability) bool {
	for i := range ability.Actions {
		if s := &c.actions[i]; s.running || !s.fired && ability.Actions[i].Def.When != def.WhenEnd {
			return false
		}
	}
	return true
}

// trigger sets off the cast's actions that wait for a moment. name is the event's or the window's.
func (w *World) trigger(c *cast, when, name string) {
	actions := w.env.Rules.Abilities.At(c.ability).Actions
	for i := range actions {
		d := actions[i].Def
		if d.When == when && (when != def.WhenEvent || d.Event == name) && (when != def.WhenWindow || d.Window == name) {
			w.beginAction(c, &actions[i])
		}
	}
}

func (w *World) beginAction(c *cast, action *rules.Action) {
	s, d := &c.actions[action.Number], action.Def
	w.stopAction(s)
	s.fired, s.firedAt = true, w.env.Now()
	s.running = d.When != def.WhenEnd && (action.Interval > 0 || d.When == def.WhenWindow || d.Shape == def.ShapeField)
	if d.When == def.WhenWindow && action.Interval == 0 && isArea(d.Shape) {
		s.victims = w.victims.take()
	}
	w.fire(c, action, true)
}

func (w *World) stopAction(s *actionState) {
	w.victims.release(s.victims)
	s.running, s.victims = false, 0
}

func (w *World) closeWindow(c *cast, window string) {
	for i, action := range w.env.Rules.Abilities.At(c.ability).Actions {
		if action.Def.When == def.WhenWindow && action.Def.Window == window {
			w.stopAction(&c.actions[i])
		}
	}
}

// runActions does a tick's work for the cast's delayed and running actions.
func (w *World) runActions(c *cast) {
	actions := w.env.Rules.Abilities.At(c.ability).Actions
	for i := range actions {
		action, s := &actions[i], &c.actions[i]
		if d := action.Def; d.When == def.WhenDelay && !s.fired && w.env.Now()-c.startedAt >= montage.Seconds(d.Delay) {
			w.beginAction(c, action)
		}
		if !s.running {
			continue
		}
		if s.victims != 0 && s.firedAt < w.env.Now() {
			w.fire(c, action, false)
		}
		if action.Interval > 0 {
			// An interval that an edit has shortened does not make up for the past.
			s.firedAt = max(s.firedAt, w.env.Now()-w.env.Step-action.Interval+1)
		}
		for action.Interval > 0 && s.firedAt+action.Interval <= w.env.Now() {
			s.firedAt += action.Interval
			s.repeats++
			w.fire(c, action, true)
		}
		if action.Def.Shape == def.ShapeField {
			d := w.aimDelivery(c, action)
			w.pull(&d)
		}
	}
}

// fire makes one delivery of an action.
func (w *World) fire(c *cast, action *rules.Action, withCue bool) {
	d, s := w.aimDelivery(c, action), &c.actions[action.Number]
	if withCue && action.Def.Shape != def.ShapeImpacts { // those are heard when they land
		w.actionNoise(&d.sender, action, d.origin)
	}
	if cue := action.ActiveCue; withCue && cue != nil && !cue.Def.Loop {
		w.addSound(cueSound(cue, d.origin))
	}
	switch action.Def.Shape {
	case def.ShapeWave:
		w.launchWave(&d)
	case def.ShapeImpacts:
		w.launchImpacts(&d)
	case def.ShapeProjectile:
		w.launchProjectiles(&d, float32(float32(s.repeats)*action.Def.Spin))
	case def.ShapeChain:
		w.strikeChain(&d)
	case def.ShapeNearest:
		w.strikeNearest(&d)
	case def.ShapeSelf:
		row := w.actors.Row(c.owner)
		w.applyAll(action.Effects, &d.sender, row)
		if withCue {
			w.cueOn(action.Cue, row)
		}
	default:
		w.strikeArea(&d, s.victims)
		if withCue {
			w.raiseCue(action.Cue, d.outline())
		}
	}
}

// aimDelivery places and measures an action for this moment.
func (w *World) aimDelivery(c *cast, action *rules.Action) delivery {
	row := w.actors.Row(c.owner)
	level := int(c.level)
	if !c.pinned {
		level = rules.ChooseLevel(action.Ability.Levels, w.actors.Status[row].Tags, action.Ability.Def.Level)
	}
	aim := c.aim
	if action.Def.TrackAim {
		if target := w.actors.Row(c.target); target != actors.NoRow {
			aim = w.actors.Position[target]
		} else if w.isHero(c) {
			aim = w.heroAim(row)
		} else if c.passive {
			aim = w.ahead(row)
		}
	}
	d := w.placeDelivery(row, action, level, aim)
	d.target = c.target
	return d
}

func (w *World) placeDelivery(row int32, action *rules.Action, level int, aim geom.Vec3) delivery {
	who := &w.actors.Identity[row]
	d := delivery{
		sender: sender{
			owner: who.ID, kind: who.Kind, ability: action.Ability.Index,
			number: uint8(action.Number), level: uint8(level), fromSwarm: who.Role == actors.Agent,
		},
		action: action, origin: w.actors.Position[row], aim: aim, direction: w.actors.DirectionTo(row, aim),
	}
	if action.Def.Origin == def.AtAim {
		d.origin = aim
	}
	d.radius, d.width = w.size(&action.Radius, &d.sender), w.size(&action.Width, &d.sender)
	d.angle = 360
	if action.Def.Shape == def.ShapeArc || action.Def.Shape == def.ShapeWave || action.Def.Shape == def.ShapeProjectile {
		d.angle = min(w.size(&action.Angle, &d.sender), 360)
	}
	return d
}
