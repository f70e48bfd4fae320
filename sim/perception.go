package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// chaseWallTicks is how often an agent that has its target in sight looks for a wall between them.
const chaseWallTicks = 8

type mindState uint8

const (
	unaware mindState = iota
	chasing
	following
	searching
	lost
)

// How an agent last came to know of something.
type cause uint8

const (
	bySight cause = iota
	byAlert
	byNoise
)

// place is a point with its floor.
type place struct {
	at   geom.Vec3
	cell nav.Cell
}

// mind is what an agent with a perception profile knows. It is zero in all others.
type mind struct {
	awareness     float32
	spot          place // where its target last was, or a noise
	decoy         place // to look into once it has forgotten its target
	decoyStrength float32
	lead          geom.Vec2 // the heading that it copies while following
	leader        actorID   // whose that is
	informer      actorID   // who alerted it
	informedAt    int32     // the tick of its latest news
	calledAt      int32     // 1 more than the tick of its last alert
	state         mindState
	cause         cause
	field         uint8 // 1 more than the spot field that it follows
	sees          bool  // its target, now
	committed     bool  // its awareness has been full with the target in sight
	engaged       bool  // it is committed, or has been told of something
}

func (m *mind) shown() view.State {
	if m.state == unaware && m.sees {
		return view.Noticing
	}
	return [...]view.State{view.Unaware, view.Chasing, view.Following, view.Searching, view.Lost}[m.state]
}

// perceive lets agents with a profile look, call out and listen, and then decide what to do about it.
func (w *World) perceive() {
	w.runEmitters()
	if !w.rules.Perceives {
		return
	}
	w.scratch.seers = 0
	for _, out := range w.runChunks(w.jobs.look) {
		w.scratch.seers += out.seers
		for _, caller := range out.rows {
			w.alert(caller)
		}
	}
	w.grantSpots(w.runChunks(w.jobs.resort))
}

func (w *World) lookChunk(chunk int) {
	out := &w.scratch.byChunk[chunk]
	from, to := w.chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		senses, m := w.kindOf(row).Senses, &w.actors.mind[row]
		if senses == nil || w.actors.identity[row].role != roleAgent {
			continue
		}
		if seen := w.look(row, senses); seen == 0 {
			w.fade(row, senses)
		} else if w.notice(row, senses, seen) && senses.Alert.Enabled &&
			(m.calledAt == 0 || montage.Time(w.tick+1-int(m.calledAt))*w.step >= montage.Seconds(senses.Alert.Cooldown)) {
			m.calledAt, out.rows = int32(w.tick+1), append(out.rows, row)
		}
		if m.sees && m.committed {
			out.seers++
		}
	}
}

// obstruction is what keeps an agent from seeing a target.
type obstruction uint8

const (
	inSight obstruction = iota
	outOfRange
	outOfView
	behindWall
)

func (w *World) sight(row int32, senses *rules.Senses, q *quarry, checkWalls bool) obstruction {
	at := w.actors.position[row]
	offset := q.position.Sub(at)
	switch reach := senses.Sight.Range; {
	case offset.Dot(offset) > reach*reach || reach == 0:
		return outOfRange
	case senses.Sight.FieldOfView < 360 && offset.Flat().Dot(w.actors.motion[row].facing) < float32(senses.Cosine*offset.Flat().Len()) || senses.Sight.FieldOfView == 0:
		return outOfView
	case checkWalls && senses.Sight.Occlusion && !w.isClear(at, q.position):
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
		checkWalls := !m.sees || m.state != chasing || (w.tick+int(w.actors.identity[row].id.index))%chaseWallTicks == 0
		if w.sight(row, senses, q, checkWalls) == inSight {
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
		if (seen == 0 || seen != own && other < distance || seen == own && w.prefers(row, other, distance)) && w.sight(row, senses, q, true) == inSight {
			seen, distance = ref, other
		}
	}
	return seen
}

// notice raises an agent's awareness of a target in sight, and reports whether that starts a chase.
func (w *World) notice(row int32, senses *rules.Senses, seen targetRef) bool {
	m, q := &w.actors.mind[row], &w.quarries[seen]
	w.actors.focus[row] = focus{target: seen}
	m.sees, m.spot, m.cause, m.informedAt, m.field = true, place{q.position, q.cell}, bySight, int32(w.tick), 0
	if m.awareness += float32(w.dt() / max(senses.Awareness.NoticeTime, 1e-6)); m.awareness > 1-1e-4 {
		m.awareness, m.committed, m.engaged = 1, true, true
	}
	if !m.committed || m.state == chasing {
		return false
	}
	m.state = chasing
	return true
}

// fade lowers the awareness of an agent that sees no target. At nothing it forgets, and turns to any decoy that it heard meanwhile.
func (w *World) fade(row int32, senses *rules.Senses) {
	m, f := &w.actors.mind[row], &w.actors.focus[row]
	if m.awareness == 0 && f.target == 0 {
		return
	}
	m.sees = false
	if m.awareness -= float32(w.dt() / max(senses.Awareness.ForgetTime, 1e-6)); m.awareness > 1e-4 {
		return
	}
	decoy, strength := m.decoy, m.decoyStrength
	*m, f.target = mind{calledAt: m.calledAt}, 0
	if strength > 0 {
		w.inform(row, 0, decoy, strength, byNoise)
	}
}

// inform tells an agent of a place, and of the target there unless it is a decoy. What it sees for itself comes first.
func (w *World) inform(row int32, target targetRef, spot place, strength float32, how cause) {
	m, f := &w.actors.mind[row], &w.actors.focus[row]
	switch {
	case strength <= 0:
		return
	case target == 0 && f.target != 0 && m.engaged:
		m.decoy, m.decoyStrength = spot, strength
		return
	case m.sees && m.committed:
		return
	}
	if target != f.target {
		m.sees, m.committed = false, false
	}
	*f = focus{target: target}
	m.awareness, m.spot, m.field = max(m.awareness, strength), spot, 0
	m.engaged, m.cause, m.informedAt = true, how, int32(w.tick)
}

// alert passes on what an agent has just spotted, to those in earshot with no wall between.
func (w *World) alert(caller int32) {
	a, call := &w.actors, &w.kindOf(caller).Senses.Alert
	at, target, spot := a.position[caller], a.focus[caller].target, a.mind[caller].spot
	near := w.grid.within(w.scratch.rows, at, call.Radius, call.Radius)
	w.scratch.rows = near[:0]
	for _, row := range near {
		m := &a.mind[row]
		// In a crowd most have seen it themselves, or have just been told.
		if m.sees && m.committed || m.engaged && int(m.informedAt) == w.tick && m.awareness >= call.Strength && a.focus[row].target == target {
			continue
		}
		if w.hears(row) && w.isClear(at, a.position[row]) {
			w.inform(row, target, spot, call.Strength, byAlert)
			m.informer = a.identity[caller].id
		}
	}
	w.showRing(view.Ring{At: at, Radius: call.Radius})
}

func (w *World) hears(row int32) bool {
	return w.actors.identity[row].role == roleAgent && w.kindOf(row).Senses != nil
}

// resortChunk settles the state of each agent that is not chasing. It lists those that need a field.
func (w *World) resortChunk(chunk int) {
	out := &w.scratch.byChunk[chunk]
	from, to := w.chunk(chunk)
	for row := int32(from); row < int32(to); row++ {
		kind, m := w.kindOf(row), &w.actors.mind[row]
		if kind.Senses == nil || w.actors.identity[row].role != roleAgent || m.sees && m.committed {
			continue
		}
		switch {
		case !m.engaged:
			m.state = unaware
		case kind.Senses.FollowCrowd.Enabled && w.findLeader(row, kind.Senses.FollowCrowd.Radius, out):
			m.state = following
		case kind.Senses.Searching.Enabled:
			m.state = searching
		default:
			m.state = lost
		}
		if w.surface != nil {
			w.requestSpot(row, kind, out)
		}
	}
}

// findLeader copies the heading of the nearest neighbour that is chasing the agent's target by sight.
func (w *World) findLeader(row int32, radius float32, out *chunkOutput) bool {
	a, target := &w.actors, w.actors.focus[row].target
	if w.scratch.seers == 0 || !w.quarries[target].isWithin(a.position[row], w.rules.SightRange+radius) {
		return false
	}
	out.near = w.grid.within(out.near[:0], a.position[row], radius, storey)
	leader, nearest := noRow, float32(0)
	for _, other := range out.near {
		if !a.mind[other].sees || !a.mind[other].committed || a.focus[other].target != target {
			continue
		}
		offset := a.position[other].Flat().Sub(a.position[row].Flat())
		if squared := offset.Dot(offset); (leader == noRow || squared < nearest) && w.isClear(a.position[row], a.position[other]) {
			leader, nearest = other, squared
		}
	}
	if leader == noRow {
		return false
	}
	a.mind[row].lead, a.mind[row].leader = a.intent[leader].heading, a.identity[leader].id
	return true
}
