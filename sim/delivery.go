package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// maxSize bounds a delivery's measures, which can come from an attribute.
const maxSize = 4096

// sender is who made a delivery, and with what. It outlives both the cast and the owner.
type sender struct {
	owner     actors.ID
	kind      rules.Index
	ability   rules.Index
	number    uint8 // of the action
	level     uint8
	fromSwarm bool
	landed    bool // the delivery has reached its first victim
}

// delivery is an action placed in the world.
type delivery struct {
	sender
	action               *rules.Action
	origin, aim          geom.Vec3
	direction            geom.Vec2
	target               actors.ID
	radius, width, angle float32
}

// actionOf returns a sender's action, or nil if an edit has removed it or changed its shape.
func (w *World) actionOf(s *sender, shape string) *rules.Action {
	ability := w.env.Rules.Abilities.At(s.ability)
	if ability == nil || int(s.number) >= len(ability.Actions) || ability.Actions[s.number].Def.Shape != shape {
		return nil
	}
	return &ability.Actions[s.number]
}

// magnitude evaluates one of an action's numbers. victim is read only by those that may come from the target.
func (w *World) magnitude(m *rules.Magnitude, s *sender, victim int32) float32 {
	value := float32(m.AtLevel(int(s.level)))
	switch m.Input {
	case rules.Source:
		return float32(value * w.sourceAttribute(s.owner, s.kind, m.Reads))
	case rules.Target:
		return float32(value * w.current(victim, m.Reads))
	}
	return value
}

func (w *World) size(m *rules.Magnitude, s *sender) float32 {
	return geom.Clamp(w.magnitude(m, s, actors.NoRow), 0, maxSize)
}

func (s *sender) victimsOf(action *rules.Action) victimFilter {
	return victimFilter{
		swarm: s.fromSwarm == (action.Def.Affects == def.Allies),
		tags:  action.Ability.Target, height: action.Def.Height, not: s.owner, walls: action.Def.StoppedByWalls,
	}
}

func (w *World) applyAll(list []rules.Application, s *sender, row int32) {
	a := application{source: s.owner, from: s.kind, level: s.level}
	for i := range list {
		a.caller = w.magnitude(&list[i].Amount, s, row)
		w.applyEffect(list[i].Effect, &a, row)
	}
}

// hit gives one victim an action's results. It is thrown away from a point.
func (w *World) hit(s *sender, action *rules.Action, victim int32, from geom.Vec2) {
	w.out.hits.add(s.ability)
	if !s.fromSwarm {
		w.totals.Hits++
	}
	w.applyAll(action.Effects, s, victim)
	if distance := w.magnitude(&action.Knockback, s, victim); distance > 0 {
		m := &w.actors.Motion[victim]
		w.actors.Wake(victim)
		away := w.actors.Position[victim].Flat().Sub(from).Unit()
		m.Shove = m.Shove.Add(away.Scale(min(distance, maxSize))).Limit(maxSize)
	}
	if !s.landed {
		s.landed = true
		w.rewardFirstHit(s, action)
	}
}

func (w *World) rewardFirstHit(s *sender, action *rules.Action) {
	owner := w.actors.Row(s.owner)
	if owner == actors.NoRow || w.isDeadHero(owner) {
		return
	}
	w.applyAll(action.FirstHitEffects, s, owner)
	if index := w.findCast(owner, action.Ability); index != 0 {
		w.casts.Items[index].player.Hold(montage.Seconds(action.Def.HitStop))
	}
}

func isArea(shape string) bool {
	return shape == def.ShapeCircle || shape == def.ShapeArc || shape == def.ShapeLine || shape == def.ShapeField
}

// sector tests whether offsets lie within an angle about a direction.
type sector struct {
	direction geom.Vec2
	cosine    float32
	whole     bool
}

func newSector(direction geom.Vec2, angle float32) sector {
	return sector{direction, geom.Heading(angle / 2).Z, angle >= 360}
}

func (s *sector) contains(offset geom.Vec2) bool {
	return s.whole || offset.Dot(s.direction) >= float32(s.cosine*offset.Len())
}

// strikeArea hits everyone in a circle, arc or line. With a list of victims, it hits only those not on it.
func (w *World) strikeArea(d *delivery, victims uint32) {
	line := d.action.Def.Shape == def.ShapeLine
	arc := newSector(d.direction, d.angle)
	center, reach := d.origin, d.radius
	if line {
		center = d.origin.Add(d.direction.Scale(d.radius / 2).At(0))
		reach = (d.radius + d.width) / 2
	}
	if victims != 0 {
		d.landed = w.stampAll(victims)
	}
	filter := d.victimsOf(d.action)
	filter.source = d.origin.Flat().Sub(center.Flat())
	found, top := w.gather(center, reach, filter)
	for _, row := range found {
		if line && !d.lineContains(w.actors.Position[row]) || !arc.whole && !arc.contains(w.actors.Position[row].Flat().Sub(d.origin.Flat())) {
			continue
		}
		if victims == 0 || w.firstTime(victims, row) {
			w.hit(&d.sender, d.action, row, d.origin.Flat())
		}
	}
	w.release(top)
}

func (d *delivery) lineContains(p geom.Vec3) bool {
	offset := p.Flat().Sub(d.origin.Flat())
	along, across := offset.Dot(d.direction), offset.Dot(d.direction.Side())
	return along >= 0 && along <= d.radius && geom.Abs(across) <= d.width/2
}

// outline returns the shape of an area, for a cue.
func (d *delivery) outline() view.Effect {
	shape := view.Effect{At: d.origin, Direction: d.direction, Radius: d.radius, Angle: d.angle}
	shape.To = d.origin.Add(d.direction.Scale(d.radius).At(0))
	if d.action.Def.Shape == def.ShapeLine {
		shape.Radius = d.width / 2
	}
	return shape
}

// pull draws everyone in a field toward its centre.
func (w *World) pull(d *delivery) {
	step := float32(w.size(&d.action.Speed, &d.sender) * w.env.Seconds())
	found, top := w.gather(d.origin, d.radius, d.victimsOf(d.action))
	for _, row := range found {
		m := &w.actors.Motion[row]
		w.actors.Wake(row)
		m.Shove = m.Shove.Add(d.origin.Flat().Sub(w.actors.Position[row].Flat().Add(m.Shove)).Limit(step))
	}
	w.release(top)
}

func (w *World) strikeNearest(d *delivery) {
	if victim := w.nearest(d.origin, 0, d.radius, d.victimsOf(d.action)); victim != actors.NoRow {
		w.hit(&d.sender, d.action, victim, d.origin.Flat())
		w.cueBetween(d.action.Cue, d.origin, w.actors.Position[victim])
	}
}

// strikeChain hops from the closest victim to the closest new one, again and again.
func (w *World) strikeChain(d *delivery) {
	filter := d.victimsOf(d.action)
	filter.unstamped = true
	w.newStamp()
	at, from, to := d.origin, float32(0), d.radius
	for range int(w.size(&d.action.Count, &d.sender)) {
		victim := w.nearest(at, from, to, filter)
		if victim == actors.NoRow {
			return
		}
		w.scratch.stamps[w.actors.Identity[victim].ID.Index] = w.scratch.stamp
		w.hit(&d.sender, d.action, victim, at.Flat())
		w.cueBetween(d.action.Cue, at, w.actors.Position[victim])
		at = w.actors.Position[victim]
		from = w.size(&d.action.HopMin, &d.sender)
		to = w.size(&d.action.HopMax, &d.sender)
	}
}
