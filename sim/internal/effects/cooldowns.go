package effects

import (
	"swarmlab/montage"
	"swarmlab/sim/rules"
)

func (sys *System) findCooldown(row int32, ability *rules.Ability) timerIndex {
	for index := sys.actors.Status[row].Timers; index != 0; index = sys.timers.Items[index].older {
		if t := &sys.timers.Items[index]; t.definition == ability.Index && t.cooldown {
			return index
		}
	}
	return 0
}

// CooldownLeft returns what is left of an ability's cooldown, and its whole length. Both are 0 if it is ready.
func (sys *System) CooldownLeft(row int32, ability *rules.Ability) (left, whole montage.Time) {
	index := sys.findCooldown(row, ability)
	if index == 0 {
		return 0, 0
	}
	t := &sys.timers.Items[index]
	end := sys.endOf(row, t)
	return max(end-sys.env.Now(), 0), end - t.appliedAt
}

// OnCooldown reports whether an actor must wait before it uses an ability again.
func (sys *System) OnCooldown(row int32, ability *rules.Ability) bool {
	return sys.findCooldown(row, ability) != 0
}

// StartCooldown starts an ability's cooldown, if it has one at a level.
func (sys *System) StartCooldown(row int32, ability *rules.Ability, level int) {
	if sys.OwnersMagnitude(&ability.Cooldown, level, row) > 0 {
		index := sys.addTimer(row, timer{Application: Application{Level: uint8(level)}, definition: ability.Index, cooldown: true})
		sys.reschedule(row, index, sys.env.Tick+1)
	}
}
