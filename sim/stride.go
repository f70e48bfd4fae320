package sim

import (
	"math"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// strideKernel repeats this file in stride_amd64.s, constants included. A test holds them to the same bits.

// gait is a kind's movement ranges by draw, with rates as amounts a tick.
type gait struct{ least, step [lanes]float32 }

func newGait(movement *def.Movement, dt float32) (g gait) {
	set := func(draw int, r def.Range, scale float32) {
		g.least[draw], g.step[draw] = r.Min*scale, (r.Max-r.Min)*scale/255
	}
	set(drawAcceleration, movement.Acceleration, dt)
	set(drawBraking, movement.Braking, dt)
	set(drawResponse, movement.SteeringResponse, dt)
	set(drawTurnRate, movement.TurnRate, dt*(math.Pi/180))
	set(drawFacingBlend, movement.FacingBlend, 1)
	return g
}

// own returns an agent's own value from a range.
func (g *gait) own(who *identity, draw int) float32 {
	return float32(float32(who.draws[draw])*g.step[draw]) + g.least[draw]
}

// stride advances an agent's velocity, facing and knockback by a tick, and leaves in moved how far it would go with no walls.
func (m *motion) stride(intent *intent, who *identity, g *gait, dt, shoveShare float32) {
	m.accelerate(intent.desired.Scale(intent.speed), who, g)
	if intent.speed > 0 {
		m.turn(intent, who, g)
	}
	m.moved = m.velocity.Scale(dt).Add(m.takeShove(shoveShare))
}

func (m *motion) accelerate(wanted geom.Vec2, who *identity, g *gait) {
	change := wanted.Sub(m.velocity)
	if change.Dot(change) < 1e-6 {
		m.velocity = wanted
		return
	}
	limit := g.own(who, drawAcceleration)
	if change.Dot(m.velocity) < 0 {
		limit = g.own(who, drawBraking)
	}
	m.velocity = m.velocity.Add(change.Scale(min(g.own(who, drawResponse), 1)).Limit(limit))
}

// turn swings the facing toward a blend of the way the agent moves and the way it is headed.
func (m *motion) turn(intent *intent, who *identity, g *gait) {
	// Heading always counts a little, so that an agent that is only jostled keeps facing its goal.
	blend := g.own(who, drawFacingBlend)
	wanted := m.velocity.Scale(1 - blend).Add(intent.heading.Scale((blend + 0.1) * intent.speed))
	side := m.facing.Side()
	along, across := wanted.Dot(m.facing), wanted.Dot(side)
	if geom.Abs(across) <= along*0.02 {
		return
	}
	// Angles this small stand in for their tangents.
	angle := g.own(who, drawTurnRate)
	if geom.Abs(across) < along*angle {
		angle = geom.Abs(across) / along
	}
	if across < 0 {
		angle = -angle
	}
	m.facing = m.facing.Add(side.Scale(angle)).Unit()
}

// takeShove returns this tick's part of the knockback.
func (m *motion) takeShove(share float32) geom.Vec2 {
	part := m.shove
	if part.Dot(part) > 1e-5 {
		part = part.Scale(share)
	}
	m.shove = m.shove.Sub(part)
	return part
}
