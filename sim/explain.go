package sim

import (
	"fmt"
	"math"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// What is kept of the followed agent's past.
const maxTrail, trailTicks, maxMoments = 100, 6, 12

// followed is the record of one agent, for tools. No system reads it.
type followed struct {
	id       actorID
	row      int32 // during steering
	decision decision
	trail    []geom.Vec3
	moments  []view.Moment
	doing    doing
}

type doing struct {
	target  targetRef
	state   view.State
	dormant bool
}

// Follow makes Inspect report an agent's steering passes and recent history, from the next step on. It changes no result.
func (w *World) Follow(id ID) {
	if id.private() != w.followed.id {
		w.followed = followed{id: id.private()}
	}
}

var stateNames = [view.States]string{
	view.Unaware: "unaware", view.Noticing: "unaware", view.Chasing: "chasing", view.Following: "following", view.Searching: "searching", view.Lost: "lost",
}

// stateOf words what an agent knows.
func (w *World) stateOf(row int32) (target, state string, awareness float32) {
	kind, m := w.kindOf(row), w.mindOf(row)
	switch target = w.targetName(w.actors.focus[row].target); {
	case kind.Senses != nil:
		return target, stateNames[m.shown()], m.awareness
	case target != "" && kind.Behavior.Approach.Enabled:
		return target, "chasing", 1
	}
	return "", "idle", 0
}

func (w *World) isDormant(row int32) bool {
	return uint32(w.actors.focus[row].idleTicks) >= w.sleepTicks()
}

func (w *World) noteFollowed() {
	f, row := &w.followed, w.ids.row(w.followed.id)
	if row == noRow || w.actors.identity[row].role != roleAgent {
		return
	}
	if w.tick%trailTicks == 0 {
		f.trail = rolled(f.trail, w.actors.position[row], maxTrail)
	}
	now := doing{w.actors.focus[row].target, w.mindOf(row).shown(), w.isDormant(row)}
	if now == f.doing && f.moments != nil {
		return
	}
	target, text, _ := w.stateOf(row)
	if now.state == view.Noticing {
		text = "noticing"
	}
	if target != "" {
		text += ": " + target
	} else if now.dormant {
		text = "dormant"
	}
	f.doing, f.moments = now, rolled(f.moments, view.Moment{Tick: w.tick, Text: text}, maxMoments)
}

// Glimpse appends the agents nearest a point, at most limit of them and within a
// radius. The first few that have sight, up to cones, come with their cones.
func (w *World) Glimpse(dst []view.Glimpse, center geom.Vec3, radius float32, limit, cones int) []view.Glimpse {
	ranked := w.scratch.ranked[:0]
	for row, at := range w.actors.position {
		offset := at.Flat().Sub(center.Flat())
		if squared := offset.Dot(offset); squared <= radius*radius && w.actors.identity[row].role == roleAgent {
			ranked = append(ranked, rankedRow{rank: squared, row: int32(row)})
		}
	}
	slices.SortFunc(ranked, compareRanks)
	w.scratch.ranked = ranked
	for _, r := range ranked[:min(len(ranked), limit)] {
		if dst = append(dst, w.glimpse(r.row, cones > 0)); w.hears(r.row) {
			cones--
		}
	}
	return dst
}

func (w *World) glimpse(row int32, withCone bool) view.Glimpse {
	a, kind := &w.actors, w.kindOf(row)
	g := view.Glimpse{
		Position: a.position[row], Facing: a.motion[row].facing, Velocity: a.motion[row].velocity,
		Desired: a.intent[row].desired.Scale(a.intent[row].speed), Tier: w.tierOf(row), Dormant: w.isDormant(row),
	}
	if space := kind.Behavior.PersonalSpace; space.Enabled {
		g.Space = space.Radius
	}
	if kind.Senses == nil {
		return g
	}
	g.State, g.Awareness, g.Spot = a.mind[row].shown(), a.mind[row].awareness, a.mind[row].spot.at
	if sight := kind.Senses.Sight; withCone {
		g.FieldOfView = sight.FieldOfView
		for i := range g.Cone {
			ray := g.Facing.Turn(geom.Heading(sight.FieldOfView * (float32(i)/(view.ConeRays-1) - 0.5))).Scale(sight.Range).At(0)
			if g.Cone[i] = sight.Range; sight.Occlusion && w.surface != nil {
				g.Cone[i] *= w.surface.Clear(g.Position.Add(chest), g.Position.Add(chest).Add(ray))
			}
		}
	}
	return g
}

func (w *World) inspectMind(row int32) *view.Mind {
	target := w.actors.focus[row].target
	m := &view.Mind{Glimpse: w.glimpse(row, true), Target: w.targetName(target), TargetAt: w.quarries[target].position, Why: w.why(row)}
	if f := &w.followed; f.id == w.actors.identity[row].id && f.moments != nil {
		d := &f.decision
		m.Trail, m.History = slices.Clone(f.trail), slices.Clone(f.moments)
		m.Passes = []view.Pass{
			{Name: "Approach & Press", Push: d.approach.Add(d.retreat).Add(d.sidestep)}, {Name: "Personal Space", Push: d.space},
			{Name: "Idle Motion", Push: d.idle}, {Name: "Follow Path", Push: d.path},
		}
	}
	return m
}

// why says what an agent sees or fails to, and how it came by what it knows.
func (w *World) why(row int32) []string {
	kind, m := w.kindOf(row), w.mindOf(row)
	var reasons []string
	if w.isDormant(row) {
		reasons = append(reasons, "dormant until sight, a noise, an alert or a hit wakes me")
	}
	if len(w.active) == 0 {
		reasons = append(reasons, "there is no target")
	}
	if kind.Senses == nil {
		return append(reasons, "I have no perception profile, so I always know where my target is")
	}
	for _, ref := range w.active {
		reasons = append(reasons, w.explainSight(row, kind.Senses, ref))
	}
	if ago := (montage.Time(w.tick-int(m.informedAt)) * w.step).Seconds(); m.engaged && !m.sees {
		reasons = append(reasons, [...]string{
			bySight: fmt.Sprintf("last saw my target %.1f s ago", ago),
			byAlert: fmt.Sprintf("alerted by #%d, %.1f s ago", m.informer.public(), ago),
			byNoise: fmt.Sprintf("heard a noise %.0f m from here, %.1f s ago", m.spot.at.Sub(w.actors.position[row]).Len(), ago),
		}[m.cause])
	}
	if m.state == following {
		reasons = append(reasons, fmt.Sprintf("following #%d, who sees my target", m.leader.public()))
	}
	if m.decoyStrength > 0 {
		reasons = append(reasons, "I will look into a noise once I have forgotten my target")
	}
	if m.engaged && !kind.Behavior.Approach.Enabled {
		reasons = append(reasons, "Approach & Press is off, so I do not react")
	}
	return reasons
}

func (w *World) explainSight(row int32, senses *rules.Senses, ref targetRef) string {
	q, at, name := &w.quarries[ref], w.actors.position[row], w.targetName(ref)
	switch distance := q.position.Sub(at).Len(); w.sight(row, senses, q, new(nav.Screen)) {
	case outOfRange:
		return fmt.Sprintf("%s is %.1f m away, beyond my range of %g m", name, distance, senses.Sight.Range)
	case outOfView:
		off := math.Abs(math.Remainder(float64(q.position.Flat().Sub(at.Flat()).Yaw()-w.actors.motion[row].facing.Yaw()), 360))
		return fmt.Sprintf("%s is %.0f° outside my view", name, off-float64(senses.Sight.FieldOfView)/2)
	case behindWall:
		return fmt.Sprintf("%s is blocked by %s", name, w.surface.Blocker(at.Add(chest), q.position.Add(chest)))
	default:
		return fmt.Sprintf("I see %s, %.1f m away", name, distance)
	}
}
