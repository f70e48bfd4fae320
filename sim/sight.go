package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

const (
	// chaseWallTicks is how often an agent that has its target in sight looks for a wall between them.
	chaseWallTicks = 8
	// wallDrift is how far along a line of sight, in metres, a wall is first sought from where it last was.
	wallDrift = 0.25
)

// obstruction is what keeps an agent from seeing a target.
type obstruction uint8

const (
	inSight obstruction = iota
	outOfRange
	outOfView
	behindWall
)

// sight checks for walls only if wallAt, which is as in mind, is not nil.
func (w *World) sight(row int32, senses *rules.Senses, q *quarry, wallAt *float32) obstruction {
	at := w.actors.position[row]
	offset := q.position.Sub(at)
	switch reach := senses.Sight.Range; {
	case offset.Dot(offset) > reach*reach || reach == 0:
		return outOfRange
	case senses.Sight.FieldOfView < 360 && offset.Flat().Dot(w.actors.motion[row].facing) < float32(senses.Cosine*offset.Flat().Len()) || senses.Sight.FieldOfView == 0:
		return outOfView
	case wallAt != nil && senses.Sight.Occlusion && w.surface != nil && w.isHidden(at.Add(chest), offset, wallAt):
		return behindWall
	}
	return inSight
}

// isHidden reports whether a wall crosses a line of sight. A wall that did a tick ago mostly still
// does, and a short piece of the line proves that for a fraction of what the whole line costs.
func (w *World) isHidden(eye, line geom.Vec3, wallAt *float32) bool {
	if *wallAt > 0 {
		margin := wallDrift / line.Len()
		from, to := max(*wallAt-margin, 0), min(*wallAt+margin, 1)
		if share := w.surface.Clear(eye.Add(line.Scale(from)), eye.Add(line.Scale(to))); share < 1 {
			*wallAt = geom.Lerp(from, to, share)
			return true
		}
	}
	if *wallAt = w.surface.Clear(eye, eye.Add(line)); *wallAt < 1 {
		return true
	}
	*wallAt = 0
	return false
}

// isClear reports whether nothing stands between two actors' places. Without a map nothing does.
func (w *World) isClear(from, to geom.Vec3) bool {
	return w.surface == nil || w.surface.Clear(from.Add(chest), to.Add(chest)) == 1
}

// look returns the target that an agent sees: its own, unless it prefers another in sight, or else the nearest.
func (w *World) look(row int32, senses *rules.Senses) targetRef {
	at, m, own := w.actors.position[row], &w.actors.mind[row], w.actors.focus[row].target
	var seen targetRef
	var distance float32
	if q := &w.quarries[own]; q.active {
		wallAt := &m.wallAt
		if m.sees && m.state == chasing && (w.tick+int(w.actors.identity[row].id.index))%chaseWallTicks != 0 {
			wallAt = nil
		}
		if w.sight(row, senses, q, wallAt) == inSight {
			if seen = own; len(w.active) == 1 {
				return own
			}
			distance = q.distanceTo(at)
		}
	}
	for _, ref := range w.active {
		q := &w.quarries[ref]
		if ref == own || !q.isWithin(at, senses.Sight.Range) {
			continue
		}
		other := q.distanceTo(at)
		if (seen == 0 || seen != own && other < distance || seen == own && w.prefers(row, other, distance)) && w.sight(row, senses, q, &m.wallAt) == inSight {
			seen, distance = ref, other
		}
	}
	return seen
}
