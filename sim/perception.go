package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/timing"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// mindOf returns what any actor knows, for reading.
func (w *World) mindOf(row int32) actors.Mind {
	if w.hears(row) {
		return w.actors.Mind[row]
	}
	return actors.Mind{}
}

// perceive lets agents with a profile look, call out and listen, and then decide what to do about it.
func (w *World) perceive() {
	w.runEmitters()
	if !w.env.Rules.Perceives {
		return
	}
	seers := &w.scratch.seers
	seers.rows = seers.rows[:0]
	looked := w.runChunks(w.jobs.look)
	watch := w.env.Meter.Start()
	for _, out := range looked {
		seers.rows = append(seers.rows, out.seers...)
		for _, caller := range out.rows {
			w.alert(caller)
		}
	}
	watch.Lap(timing.Alerts)
	w.locateSeers()
	watch.Lap(timing.Searching)
	resorted := w.runChunks(w.jobs.resort)
	watch = w.env.Meter.Start()
	w.grantSpots(resorted)
	watch.Lap(timing.Searching)
}

func (w *World) lookChunk(chunk int) {
	out := &w.scratch.byChunk[chunk]
	from, to := w.actors.Chunk(chunk)
	watch := w.env.Meter.Start()
	defer watch.LapRows(timing.Sight, w.actors.Identity[from:to], w.perceives)
	for row := int32(from); row < int32(to); row++ {
		senses, m := w.kindOf(row).Senses, &w.actors.Mind[row]
		if senses == nil || w.actors.Identity[row].Role != actors.Agent {
			continue
		}
		if seen := w.look(row, senses); seen == 0 {
			w.fade(row, senses)
		} else if w.notice(row, senses, seen) && senses.Alert.Enabled &&
			(m.CalledAt == 0 || montage.Time(w.env.Tick+1-int(m.CalledAt))*w.env.Step >= montage.Seconds(senses.Alert.Cooldown)) {
			m.CalledAt, out.rows = int32(w.env.Tick+1), append(out.rows, row)
		}
		if m.Sees && m.Committed {
			out.seers = append(out.seers, row)
		}
	}
}

// notice raises an agent's awareness of a target in sight, and reports whether that starts a chase.
func (w *World) notice(row int32, senses *rules.Senses, seen actors.TargetRef) bool {
	m, q := &w.actors.Mind[row], &w.targets.ByRef[seen]
	w.actors.Focus[row] = actors.Focus{Target: seen}
	m.Sees = true
	m.Spot = actors.Place{At: q.Position, Cell: q.Cell}
	m.Cause = actors.BySight
	m.InformedAt = int32(w.env.Tick)
	m.Field = 0
	m.Awareness += float32(w.env.Seconds() / max(senses.Awareness.NoticeTime, 1e-6))
	if m.Awareness > 1-1e-4 {
		m.Awareness, m.Committed, m.Engaged = 1, true, true
	}
	if !m.Committed || m.State == actors.Chasing {
		return false
	}
	m.State = actors.Chasing
	return true
}

// fade lowers the awareness of an agent that sees no target. At nothing it forgets, and turns to any decoy that it heard meanwhile.
func (w *World) fade(row int32, senses *rules.Senses) {
	m, f := &w.actors.Mind[row], &w.actors.Focus[row]
	if m.Awareness == 0 && f.Target == 0 {
		return
	}
	m.Sees = false
	m.Awareness -= float32(w.env.Seconds() / max(senses.Awareness.ForgetTime, 1e-6))
	if m.Awareness > 1e-4 {
		return
	}
	decoy, strength := m.Decoy, m.DecoyStrength
	*m, f.Target = actors.Mind{CalledAt: m.CalledAt}, 0
	if strength > 0 {
		w.inform(row, 0, decoy, strength, actors.ByNoise)
	}
}

// inform tells an agent of a place, and of the target there unless it is a decoy. What it sees for itself comes first.
func (w *World) inform(row int32, target actors.TargetRef, spot actors.Place, strength float32, how actors.Cause) {
	m, f := &w.actors.Mind[row], &w.actors.Focus[row]
	switch {
	case strength <= 0:
		return
	case target == 0 && f.Target != 0 && m.Engaged:
		m.Decoy, m.DecoyStrength = spot, strength
		return
	case m.Sees && m.Committed:
		return
	}
	if target != f.Target {
		m.Sees, m.Committed = false, false
	}
	*f = actors.Focus{Target: target}
	m.Awareness, m.Spot, m.Field = max(m.Awareness, strength), spot, 0
	m.Engaged, m.Cause, m.InformedAt = true, how, int32(w.env.Tick)
}

// alert passes on what an agent has just spotted, to those in earshot with no wall between.
func (w *World) alert(caller int32) {
	a, call := w.actors, &w.kindOf(caller).Senses.Alert
	at := a.Position[caller]
	target := a.Focus[caller].Target
	spot := a.Mind[caller].Spot
	near := w.grid.Within(w.scratch.rows, at, call.Radius, call.Radius)
	w.scratch.rows = near[:0]
	for _, row := range near {
		m := &a.Mind[row]
		// In a crowd most have seen it themselves, or have just been told.
		if m.Sees && m.Committed || m.Engaged && int(m.InformedAt) == w.env.Tick && m.Awareness >= call.Strength && a.Focus[row].Target == target {
			continue
		}
		if w.hears(row) && w.isClear(at, a.Position[row]) {
			w.inform(row, target, spot, call.Strength, actors.ByAlert)
			m.Informer = a.Identity[caller].ID
		}
	}
	w.showRing(view.Ring{At: at, Radius: call.Radius})
}

func (w *World) hears(row int32) bool {
	return w.actors.Identity[row].Role == actors.Agent && w.kindOf(row).Senses != nil
}

func (w *World) perceives(kind rules.Index) bool { return w.env.Rules.Kinds.At(kind).Senses != nil }
