package sim

import (
	"math"

	"swarmlab/montage"
	"swarmlab/sim/geom"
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
func (w *World) approachAndPress(row int32, kind *rules.Kind, d *decision) {
	pass, at, target := &kind.Behavior.Approach, w.actors.position[row], &w.quarries[w.actors.focus[row].target]
	state, urge := chasing, float32(1)
	var m *mind
	if kind.Senses != nil {
		m = &w.actors.mind[row]
		state = m.state
	}
	switch state {
	case chasing:
		if !target.present {
			return
		}
		standOff := pass.StandOff
		if pass.MaxAttackers > 0 && w.waits(row) {
			standOff += pass.WaitDistance
		}
		d.closesOn, d.way = target, route{whole: target.field}
		d.heading, urge = w.closeIn(row, target, standOff)
	case unaware:
		if !m.sees {
			return
		}
		d.heading, urge = w.directionTo(row, target.position), 0 // it stops, and takes a closer look
	case following:
		d.heading = m.lead
	case searching:
		if d.heading, d.way = w.wayToSpot(row, m.spot.at); m.spot.at.Sub(at).Len() < arriveWithin {
			turned := float32(w.now()%(360/lookAboutRate*montage.Second)) * (lookAboutRate / float32(montage.Second))
			d.heading, urge = geom.Heading(float32(turned)+float32(w.actors.identity[row].draws[drawPhase])), 0
		}
	case lost:
		d.heading, urge = w.stroll(row, millInterval, false), millPace
	}
	if d.busy = true; urge > 0 {
		d.approach = d.heading.Scale(min(urge, 1) * pass.Weight)
	} else {
		d.retreat = d.heading.Scale(max(urge, -2) * pass.Weight)
	}
}

// closeIn returns the way to a target, and the urge to take it, which is negative inside the stand-off.
func (w *World) closeIn(row int32, target *quarry, standOff float32) (geom.Vec2, float32) {
	at, cell := w.actors.position[row], w.actors.footing[row].cell
	offset := target.position.Flat().Sub(at.Flat())
	distance := offset.Len()
	if target.field != nil && (distance > standOff+1 || !w.walksStraight(cell, at, target.position)) {
		return target.field.Direction(cell, at.Flat()), 1
	}
	if distance < 1e-3 {
		return w.ownDirection(row), -standOff / standOffEase
	}
	return offset.Scale(1 / distance), (distance - standOff) / standOffEase
}

// stroll returns a direction that an agent keeps for an interval of its own. An
// idle one also pauses, and turns back at the edge of its spawner's area.
func (w *World) stroll(row int32, interval float64, idle bool) geom.Vec2 {
	who, length := &w.actors.identity[row], montage.Seconds(interval)
	random := w.seed.With(uint64(who.id.public())).With(uint64((w.now() + length*montage.Time(who.draws[drawPhase])/256) / length))
	if !idle {
		return random.Direction()
	}
	spawner := w.spawnerOf(row)
	home := spawner.Center.Flat().Sub(w.actors.position[row].Flat())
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

// sleepTicks returns how long an agent idles before it is dormant.
func (w *World) sleepTicks() uint32 {
	if dormancy := &w.rules.Settings.Dormancy; dormancy.Enabled {
		return uint32(max(montage.Seconds(dormancy.Delay)/w.step, 1))
	}
	return neverSleeps
}

// dozes counts an agent's idle ticks, and reports whether it is dormant.
func (w *World) dozes(row int32, asleep uint32) bool {
	f, kind, m := &w.actors.focus[row], w.kindOf(row), &w.actors.motion[row]
	switch {
	case f.target != 0 || kind.Behavior.FollowPath.Enabled || m.shove != (geom.Vec2{}) || kind.Senses != nil && w.actors.mind[row].engaged:
		f.idleTicks = 0
	case uint32(f.idleTicks) < asleep:
		f.idleTicks++
	}
	if uint32(f.idleTicks) < asleep {
		return false
	}
	m.velocity, w.actors.intent[row] = geom.Vec2{}, intent{speed: w.actors.intent[row].speed}
	return true
}

func (w *World) wake(row int32) { w.actors.focus[row].idleTicks = 0 }
