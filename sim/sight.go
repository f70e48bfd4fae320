package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// chaseWallTicks is how often an agent that has its target in sight looks for a wall between them.
const chaseWallTicks = 8

// obstruction is what keeps an agent from seeing a target.
type obstruction uint8

const (
	inSight obstruction = iota
	outOfRange
	outOfView
	behindWall
)

// sight checks for walls only if screen, which is as in mind, is not nil.
func (w *World) sight(row int32, senses *rules.Senses, q *quarry, screen *nav.Screen) obstruction {
	at := w.actors.position[row]
	offset := q.position.Sub(at)
	switch reach := senses.Sight.Range; {
	case offset.Dot(offset) > reach*reach || reach == 0:
		return outOfRange
	case senses.Sight.FieldOfView < 360 && offset.Flat().Dot(w.actors.motion[row].facing) < float32(senses.Cosine*offset.Flat().Len()) || senses.Sight.FieldOfView == 0:
		return outOfView
	case screen != nil && senses.Sight.Occlusion && w.surface != nil && w.surface.Hides(at.Add(chest), q.position.Add(chest), screen):
		return behindWall
	}
	return inSight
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
		screen := &m.screen
		if m.sees && m.state == chasing && (w.tick+int(w.actors.identity[row].id.index))%chaseWallTicks != 0 {
			screen = nil
		}
		if w.sight(row, senses, q, screen) == inSight {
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
		if (seen == 0 || seen != own && other < distance || seen == own && w.prefers(row, other, distance)) && w.sight(row, senses, q, &m.screen) == inSight {
			seen, distance = ref, other
		}
	}
	return seen
}
