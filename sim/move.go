package sim

import (
	"cmp"
	"math"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// shoveRate is the share of a knockback's remaining distance that is covered in a second.
const shoveRate = 9

func (w *World) move() {
	w.moveHero()
	w.moveTargets()
	w.workers.Run(w.chunks(), w.jobs.move)
	w.locateTargets()
	if w.rules.Settings.BodyBlocking {
		w.blockBodies()
	}
	w.noteFollowed()
}

func (w *World) moveChunk(chunk int) {
	a, dt, asleep := &w.actors, w.dt(), w.sleepTicks()
	from, to := w.chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		who := &a.identity[row]
		if who.role != roleAgent || uint32(a.focus[row].idleTicks) >= asleep {
			continue
		}
		kind, m, intent := w.rules.Kinds.At(who.kind), &a.motion[row], &a.intent[row]
		m.accelerate(intent.desired.Scale(intent.speed), &kind.Movement, who, dt)
		if intent.speed > 0 {
			m.turn(intent, &kind.Movement, who, dt)
		}
		w.displace(row, m.velocity.Scale(dt).Add(m.takeShove(dt)))
	}
}

// drawn returns an agent's own value from a range.
func (who *identity) drawn(r def.Range, draw int) float32 {
	return geom.Lerp(r.Min, r.Max, float32(who.draws[draw])*(1.0/255))
}

func (m *motion) accelerate(wanted geom.Vec2, movement *def.Movement, who *identity, dt float32) {
	change := wanted.Sub(m.velocity)
	if change.Dot(change) < 1e-6 {
		m.velocity = wanted
		return
	}
	limit := who.drawn(movement.Acceleration, drawAcceleration)
	if change.Dot(m.velocity) < 0 {
		limit = who.drawn(movement.Braking, drawBraking)
	}
	response := geom.Clamp(who.drawn(movement.SteeringResponse, drawResponse)*dt, 0, 1)
	m.velocity = m.velocity.Add(change.Scale(response).Limit(limit * dt))
}

// turn swings the facing toward a blend of the way the agent moves and the way it is headed.
func (m *motion) turn(intent *intent, movement *def.Movement, who *identity, dt float32) {
	// Heading always counts a little, so that an agent that is only jostled keeps facing its goal.
	blend := who.drawn(movement.FacingBlend, drawFacingBlend)
	wanted := m.velocity.Scale(1 - blend).Add(intent.heading.Scale((blend + 0.1) * intent.speed))
	side := m.facing.Side()
	along, across := wanted.Dot(m.facing), wanted.Dot(side)
	if along >= 0 && geom.Abs(across) <= along*0.02 {
		return
	}
	// Angles this small stand in for their tangents.
	angle := float32(who.drawn(movement.TurnRate, drawTurnRate)*(math.Pi/180)) * dt
	if along > 0 && geom.Abs(across) < along*angle {
		angle = geom.Abs(across) / along
	}
	if across < 0 {
		angle = -angle
	}
	m.facing = m.facing.Add(side.Scale(angle)).Unit()
}

// takeShove returns this tick's part of the knockback.
func (m *motion) takeShove(dt float32) geom.Vec2 {
	part := m.shove
	if part.Dot(part) > 1e-5 {
		part = part.Scale(geom.Clamp(shoveRate*dt, 0, 1))
	}
	m.shove = m.shove.Sub(part)
	return part
}

// blockMargin is how far, in metres, an agent can have come since the grid was built and still be blocked in this tick.
const blockMargin = 3

// blockBodies moves the agents that overlap a target out of it.
func (w *World) blockBodies() {
	for _, target := range w.rules.Targets.Sorted {
		q := &w.quarries[refTo(target)]
		if !q.present {
			continue
		}
		near := w.grid.within(w.scratch.rows, q.position, q.radius+w.rules.BodyRadius+blockMargin, storey)
		w.scratch.rows = near[:0]
		for _, row := range near {
			away, apart := w.actors.position[row].Flat().Sub(q.position.Flat()), q.radius+w.kindOf(row).Look.Radius
			if w.actors.identity[row].role != roleAgent || away.Dot(away) >= apart*apart {
				continue
			}
			m := &w.actors.motion[row]
			moved := m.moved
			w.displace(row, cmp.Or(away.Unit(), m.facing.Scale(-1)).Scale(apart).Sub(away))
			m.moved = m.moved.Add(moved)
			w.wake(row)
		}
	}
}

// floats reports whether an actor keeps its height, whatever the floor does.
func (w *World) floats(row int32) bool {
	return !w.rules.Settings.Grounding && w.actors.identity[row].role == roleAgent
}

// displace moves an actor as far as the walls allow.
func (w *World) displace(row int32, by geom.Vec2) {
	at, cell := &w.actors.position[row], &w.actors.footing[row].cell
	from := at.Flat()
	if *cell == nav.NoCell {
		at.X, at.Z = at.X+by.X, at.Z+by.Z
	} else if by != (geom.Vec2{}) {
		height := at.Y
		if *cell, *at = w.surface.Move(*cell, *at, by); w.floats(row) {
			at.Y = height
		}
	}
	w.actors.motion[row].moved = at.Flat().Sub(from)
}

// ground returns the walkable place nearest to a point, or without a map the point itself.
func (w *World) ground(p geom.Vec3) (nav.Cell, geom.Vec3) {
	if w.surface == nil {
		return nav.NoCell, p
	}
	cell := w.surface.Locate(p)
	if cell == nav.NoCell || geom.Abs(w.surface.Center(cell).Y-p.Y) > storey {
		if nearest := w.surface.Nearest(p); nearest != cell {
			return nearest, w.surface.Center(nearest)
		}
	}
	return cell, p.Flat().At(w.surface.Center(cell).Y)
}
