package perception

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/env"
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

// sight returns what keeps an agent from seeing a target. It checks for walls only if it is given a screen, as in actors.Mind.
func (sys *System) sight(row int32, senses *rules.Senses, target *targeting.Target, screen *nav.Screen) obstruction {
	at := sys.actors.Position[row]
	offset := target.Position.Sub(at)
	sight := &senses.Sight
	if sight.Range == 0 || offset.Dot(offset) > sight.Range*sight.Range {
		return outOfRange
	}
	flat, facing := offset.Flat(), sys.actors.Motion[row].Facing
	if sight.FieldOfView == 0 || sight.FieldOfView < 360 && flat.Dot(facing) < float32(senses.Cosine*flat.Len()) {
		return outOfView
	}
	checksWalls := screen != nil && sight.Occlusion && sys.env.Surface != nil
	if checksWalls && sys.env.Surface.Hides(at.Add(env.Chest), target.Position.Add(env.Chest), screen) {
		return behindWall
	}
	return inSight
}

// look returns the target that an agent sees: its own, unless it prefers another in sight, or else the nearest. One with a route beats any without.
func (sys *System) look(row int32, senses *rules.Senses) actors.TargetRef {
	at := sys.actors.Position[row]
	m := &sys.actors.Mind[row]
	own := sys.actors.Focus[row].Target
	var seen actors.TargetRef
	var distance float32
	if target := &sys.targets.ByRef[own]; target.Active {
		screen := &m.Screen
		if m.Sees && m.State == actors.Chasing && (sys.env.Tick+int(sys.actors.Identity[row].ID.Index))%chaseWallTicks != 0 {
			screen = nil
		}
		if sys.sight(row, senses, target, screen) == inSight {
			seen = own
			if len(sys.targets.Active) == 1 {
				return own
			}
			distance = target.DistanceTo(at)
		}
	}
	for _, ref := range sys.targets.Active {
		target := &sys.targets.ByRef[ref]
		if ref == own || !target.IsWithin(at, senses.Sight.Range) {
			continue
		}
		other := target.DistanceTo(at)
		better := seen == 0 || sys.targets.Outranks(row, ref, seen)
		if !better && !sys.targets.Outranks(row, seen, ref) {
			better = seen != own && other < distance || seen == own && sys.targets.Prefers(row, other, distance)
		}
		if better && sys.sight(row, senses, target, &m.Screen) == inSight {
			seen, distance = ref, other
		}
	}
	return seen
}
