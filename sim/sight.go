package sim

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/targeting"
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
func (w *World) sight(row int32, senses *rules.Senses, q *targeting.Target, screen *nav.Screen) obstruction {
	at := w.actors.Position[row]
	offset := q.Position.Sub(at)
	switch reach := senses.Sight.Range; {
	case offset.Dot(offset) > reach*reach || reach == 0:
		return outOfRange
	case senses.Sight.FieldOfView < 360 && offset.Flat().Dot(w.actors.Motion[row].Facing) < float32(senses.Cosine*offset.Flat().Len()) || senses.Sight.FieldOfView == 0:
		return outOfView
	case screen != nil && senses.Sight.Occlusion && w.env.Surface != nil && w.env.Surface.Hides(at.Add(chest), q.Position.Add(chest), screen):
		return behindWall
	}
	return inSight
}

// isClear reports whether nothing stands between two actors' places. Without a map nothing does.
func (w *World) isClear(from, to geom.Vec3) bool {
	return w.env.Surface == nil || w.env.Surface.Clear(from.Add(chest), to.Add(chest)) == 1
}

// look returns the target that an agent sees: its own, unless it prefers another in sight, or else the nearest. One with a route beats any without.
func (w *World) look(row int32, senses *rules.Senses) actors.TargetRef {
	at := w.actors.Position[row]
	m := &w.actors.Mind[row]
	own := w.actors.Focus[row].Target
	var seen actors.TargetRef
	var distance float32
	if q := &w.targets.ByRef[own]; q.Active {
		screen := &m.Screen
		if m.Sees && m.State == actors.Chasing && (w.env.Tick+int(w.actors.Identity[row].ID.Index))%chaseWallTicks != 0 {
			screen = nil
		}
		if w.sight(row, senses, q, screen) == inSight {
			seen = own
			if len(w.targets.Active) == 1 {
				return own
			}
			distance = q.DistanceTo(at)
		}
	}
	for _, ref := range w.targets.Active {
		q := &w.targets.ByRef[ref]
		if ref == own || !q.IsWithin(at, senses.Sight.Range) {
			continue
		}
		other := q.DistanceTo(at)
		better := seen == 0 || w.targets.Outranks(row, ref, seen)
		if !better && !w.targets.Outranks(row, seen, ref) {
			better = seen != own && other < distance || seen == own && w.targets.Prefers(row, other, distance)
		}
		if better && w.sight(row, senses, q, &m.Screen) == inSight {
			seen, distance = ref, other
		}
	}
	return seen
}
