package effects

import (
	"swarmlab/sim/rules"
)

// Refresh derives an actor's tags, looks and speed from its effects and casts. Call it when those change.
func (sys *System) Refresh(row int32) {
	s, kind := &sys.actors.Status[row], sys.actors.Kind(row)
	s.Modified, s.Looks = 0, 0
	for _, effect := range sys.effectsOn(row) {
		s.Modified, s.Looks = s.Modified|effect.Modifies, s.Looks|uint8(effect.Look)
	}
	s.Tags = sys.TagsWithout(row, 0)
	sys.refreshSpeed(row, kind)
}

func (sys *System) refreshSpeed(row int32, kind *rules.Kind) {
	// maxSpeed, in m/s, keeps a runaway multiplier from throwing actors out of the world.
	const maxSpeed = 1000
	speed := min(sys.read(row, kind, rules.Speed, 0), maxSpeed)
	if sys.actors.Status[row].Tags&kind.StoppedBy != 0 {
		speed = 0
	}
	sys.actors.Intent[row].Speed = speed
}

// TagsWithout returns the tags that an actor would hold without one of its casts.
func (sys *System) TagsWithout(row int32, except CastIndex) rules.Tags {
	tags := sys.actors.Kind(row).Tags
	for t, effect := range sys.effectsOn(row) {
		if except == 0 || t.HeldBy != except {
			tags |= effect.Grants
		}
	}
	return tags | sys.CastTags(row, except)
}
