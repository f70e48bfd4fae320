package crowd

import (
	"math"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/simd"
)

// strideKernel repeats this file in stride_amd64.s, constants included. A test holds them to the same bits.

// movementLimits is a kind's movement ranges by draw, with rates as amounts a tick.
type movementLimits struct{ least, step [simd.Lanes]float32 }

func newLimits(movement *def.Movement, dt float32) (g movementLimits) {
	set := func(draw int, r def.Range, scale float32) {
		g.least[draw], g.step[draw] = r.Min*scale, (r.Max-r.Min)*scale/255
	}
	set(actors.DrawAcceleration, movement.Acceleration, dt)
	set(actors.DrawBraking, movement.Braking, dt)
	set(actors.DrawResponse, movement.SteeringResponse, dt)
	set(actors.DrawTurnRate, movement.TurnRate, dt*(math.Pi/180))
	set(actors.DrawFacingBlend, movement.FacingBlend, 1)
	return g
}

// own returns an agent's own value from a range.
func (g *movementLimits) own(who *actors.Identity, draw int) float32 {
	return float32(float32(who.Draws[draw])*g.step[draw]) + g.least[draw]
}

// stride advances an agent's velocity, facing and knockback by a tick, and leaves in moved how far it would go with no walls.
func stride(m *actors.Motion, intent *actors.Intent, who *actors.Identity, g *movementLimits, dt, shoveShare float32) {
	accelerate(m, intent.Desired.Scale(intent.Speed), who, g)
	if intent.Speed > 0 {
		turnToward(m, intent, who, g)
	}
	m.Moved = m.Velocity.Scale(dt).Add(m.TakeShove(shoveShare))
}

func accelerate(m *actors.Motion, wanted geom.Vec2, who *actors.Identity, g *movementLimits) {
	change := wanted.Sub(m.Velocity)
	if change.Dot(change) < 1e-6 {
		m.Velocity = wanted
		return
	}
	limit := g.own(who, actors.DrawAcceleration)
	if change.Dot(m.Velocity) < 0 {
		limit = g.own(who, actors.DrawBraking)
	}
	m.Velocity = m.Velocity.Add(change.Scale(min(g.own(who, actors.DrawResponse), 1)).Limit(limit))
}

// turnToward swings the facing toward a blend of the way the agent moves and the way it is headed.
func turnToward(m *actors.Motion, intent *actors.Intent, who *actors.Identity, g *movementLimits) {
	// Heading always counts a little, so that an agent that is only jostled keeps facing its goal.
	blend := g.own(who, actors.DrawFacingBlend)
	wanted := m.Velocity.Scale(1 - blend).Add(intent.Heading.Scale((blend + 0.1) * intent.Speed))
	side := m.Facing.Side()
	along, across := wanted.Dot(m.Facing), wanted.Dot(side)
	if geom.Abs(across) <= along*0.02 {
		return
	}
	// Angles this small stand in for their tangents.
	angle := g.own(who, actors.DrawTurnRate)
	if geom.Abs(across) < along*angle {
		angle = geom.Abs(across) / along
	}
	if across < 0 {
		angle = -angle
	}
	m.Facing = m.Facing.Add(side.Scale(angle)).Unit()
}

// What stride_amd64.s needs to know of the components.
//
//nolint:unused // the assembly reads them
const (
	lanes            = simd.Lanes
	drawAcceleration = actors.DrawAcceleration
	drawFacingBlend  = actors.DrawFacingBlend
)

//nolint:unused // the assembly reads them
type (
	motion   actors.Motion
	intent   actors.Intent
	identity actors.Identity
)
