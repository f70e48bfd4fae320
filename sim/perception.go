package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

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

// mind is what an agent with a perception profile knows. It is zero in all others, and
// the column exists only while some spawner's agents have a profile.
type mind struct {
	awareness     float32
	spot          place // where its target last was, or a noise
	decoy         place // to look into once it has forgotten its target
	decoyStrength float32
	screen        nav.Screen // what last hid a target
	lead          geom.Vec2  // the heading that it copies while following
	leader        actorID    // whose that is
	informer      actorID    // who alerted it
	informedAt    int32      // the tick of its latest news
	calledAt      int32      // 1 more than the tick of its last alert
	state         mindState
	cause         cause
	field         uint8 // 1 more than the spot field that it follows
	sees          bool  // its target, now
	committed     bool  // its awareness has been full with the target in sight
	engaged       bool  // it is committed, or has been told of something
}

// mindOf returns what any actor knows, for reading.
func (w *World) mindOf(row int32) mind {
	if w.hears(row) {
		return w.actors.mind[row]
	}
	return mind{}
}

func (m mind) shown() view.State {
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
	seers := &w.scratch.seers
	seers.rows = seers.rows[:0]
	for _, out := range w.runChunks(w.jobs.look) {
		seers.rows = append(seers.rows, out.seers...)
		for _, caller := range out.rows {
			w.alert(caller)
		}
	}
	w.locateSeers()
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
			out.seers = append(out.seers, row)
		}
	}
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
