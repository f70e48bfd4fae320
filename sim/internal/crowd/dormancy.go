package crowd

import (
	"math"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
)

// neverSleeps is more idle ticks than an agent can count.
const neverSleeps = math.MaxUint16 + 1

// SleepTicks returns how long an agent idles before it is dormant.
func (c *Crowd) SleepTicks() uint32 {
	if dormancy := &c.env.Rules.Settings.Dormancy; dormancy.Enabled {
		return uint32(max(montage.Seconds(dormancy.Delay)/c.env.Step, 1))
	}
	return neverSleeps
}

// updateDormancy counts an agent's idle ticks, and reports whether it is dormant.
func (c *Crowd) updateDormancy(row int32, asleep uint32) bool {
	f, kind, m := &c.actors.Focus[row], c.actors.Kind(row), &c.actors.Motion[row]
	switch {
	case f.Target != 0 || kind.Behavior.FollowPath.Enabled || m.Shove != (geom.Vec2{}) || kind.Senses != nil && c.actors.Mind[row].Engaged:
		f.IdleTicks = 0
	case uint32(f.IdleTicks) < asleep:
		f.IdleTicks++
	}
	if uint32(f.IdleTicks) < asleep {
		return false
	}
	m.Velocity = geom.Vec2{}
	c.actors.Intent[row] = actors.Intent{Speed: c.actors.Intent[row].Speed}
	return true
}
