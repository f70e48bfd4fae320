package crowd

import (
	"math"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/rules"
)

const (
	// standOffEase is the distance in metres over which an agent slows to its stand-off.
	standOffEase = 0.35
	// arriveWithin is how near its spot, in metres, a searcher stops to look about.
	arriveWithin = 0.75
	// lookAboutRate is how fast it then turns, in degrees a second.
	lookAboutRate = 60
	// A lost agent mills about at this share of its top speed, and changes its way this often, in seconds.
	millPace, millInterval = 0.3, 1
	// pauseShare is how many of an idle agent's strolls are pauses.
	pauseShare = 0.4
)

// approachAndPress closes in on an agent's target, or does the best that what it knows allows.
func (c *Crowd) approachAndPress(row int32, kind *rules.Kind, d *decision) {
	pass, at, target := &kind.Behavior.Approach, c.actors.Position[row], &c.quarries[c.actors.Focus[row].Target]
	state, urge := actors.Chasing, float32(1)
	var m *actors.Mind
	if kind.Senses != nil {
		m = &c.actors.Mind[row]
		state = m.State
	}
	switch state {
	case actors.Chasing:
		if !target.Present {
			return
		}
		standOff := pass.StandOff
		if pass.MaxAttackers > 0 && c.targets.Waits(row) {
			standOff += pass.WaitDistance
		}
		d.closesOn, d.way = target, routing.Way{Whole: target.Field}
		d.heading, urge = c.closeIn(row, target, standOff)
	case actors.Unaware:
		if !m.Sees {
			return
		}
		d.heading, urge = c.actors.DirectionTo(row, target.Position), 0 // it stops, and takes a closer look
	case actors.Following:
		d.heading = m.Lead
	case actors.Searching:
		if d.heading, d.way = c.routes.WayToSpot(row, m.Spot.At); m.Spot.At.Sub(at).Len() < arriveWithin {
			turned := float32(c.env.Now()%(360/lookAboutRate*montage.Second)) * (lookAboutRate / float32(montage.Second))
			d.heading, urge = geom.Heading(float32(turned)+float32(c.actors.Identity[row].Draws[actors.DrawPhase])), 0
		}
	case actors.Lost:
		d.heading, urge = c.stroll(row, millInterval, false), millPace
	}
	if d.busy = true; urge > 0 {
		d.approach = d.heading.Scale(min(urge, 1) * pass.Weight)
	} else {
		d.retreat = d.heading.Scale(max(urge, -2) * pass.Weight)
	}
}

// closeIn returns the way to a target, and the urge to take it, which is negative inside the stand-off.
func (c *Crowd) closeIn(row int32, target *quarry, standOff float32) (geom.Vec2, float32) {
	at, cell := c.actors.Position[row], c.actors.Footing[row].Cell
	offset := target.Position.Flat().Sub(at.Flat())
	distance := offset.Len()
	if target.Field != nil && (distance > standOff+1 || !c.env.WalksStraight(cell, at, target.Position)) {
		return target.Field.Direction(cell, at.Flat()), 1
	}
	if distance < 1e-3 {
		return c.ownDirection(row), -standOff / standOffEase
	}
	return offset.Scale(1 / distance), (distance - standOff) / standOffEase
}

// stroll returns a direction that an agent keeps for an interval of its own. An
// idle one also pauses, and turns back at the edge of its spawner's area.
func (c *Crowd) stroll(row int32, interval float64, idle bool) geom.Vec2 {
	who, length := &c.actors.Identity[row], montage.Seconds(interval)
	random := c.env.Seed.With(who.ID.Number()).With(uint64((c.env.Now() + length*montage.Time(who.Draws[actors.DrawPhase])/256) / length))
	if !idle {
		return random.Direction()
	}
	spawner := c.spawnerOf(row)
	home := spawner.Center.Flat().Sub(c.actors.Position[row].Flat())
	switch {
	case random.With(1).Fraction() < pauseShare:
		return geom.Vec2{}
	case geom.Abs(home.X) > spawner.Half.X+1 || geom.Abs(home.Z) > spawner.Half.Z+1:
		return home.Unit()
	}
	return random.Direction()
}

// neverSleeps is more idle ticks than an agent can count.
const neverSleeps = math.MaxUint16 + 1

// SleepTicks returns how long an agent idles before it is dormant.
func (c *Crowd) SleepTicks() uint32 {
	if dormancy := &c.env.Rules.Settings.Dormancy; dormancy.Enabled {
		return uint32(max(montage.Seconds(dormancy.Delay)/c.env.Step, 1))
	}
	return neverSleeps
}

// dozes counts an agent's idle ticks, and reports whether it is dormant.
func (c *Crowd) dozes(row int32, asleep uint32) bool {
	f, kind, m := &c.actors.Focus[row], c.kindOf(row), &c.actors.Motion[row]
	switch {
	case f.Target != 0 || kind.Behavior.FollowPath.Enabled || m.Shove != (geom.Vec2{}) || kind.Senses != nil && c.actors.Mind[row].Engaged:
		f.IdleTicks = 0
	case uint32(f.IdleTicks) < asleep:
		f.IdleTicks++
	}
	if uint32(f.IdleTicks) < asleep {
		return false
	}
	m.Velocity, c.actors.Intent[row] = geom.Vec2{}, actors.Intent{Speed: c.actors.Intent[row].Speed}
	return true
}
