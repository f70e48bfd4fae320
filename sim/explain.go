package sim

import (
	"fmt"
	"math"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// What is kept of the followed agent's past.
const maxTrail, trailTicks, maxMoments = 100, 6, 12

// followed is the record of one agent, for tools. No system reads it.
type followed struct {
	id      actors.ID
	trail   []geom.Vec3
	moments []view.Moment
	doing   doing
}

type doing struct {
	target  actors.TargetRef
	state   view.State
	dormant bool
}

// Follow makes Inspect report an agent's steering passes and recent history, from the next step on. It changes no result.
func (w *World) Follow(id ID) {
	if actors.Numbered(uint64(id)) != w.followed.id {
		w.followed = followed{id: actors.Numbered(uint64(id))}
	}
}

var stateNames = [view.States]string{
	view.Unaware: "unaware", view.Noticing: "unaware", view.Chasing: "chasing", view.Following: "following", view.Searching: "searching", view.Lost: "lost",
}

// stateOf words what an agent knows.
func (w *World) stateOf(row int32) (target, state string, awareness float32) {
	kind, m := w.kindOf(row), w.mindOf(row)
	target = w.targets.Name(w.actors.Focus[row].Target)
	switch {
	case kind.Senses != nil:
		return target, stateNames[m.Shown()], m.Awareness
	case target != "" && kind.Behavior.Approach.Enabled:
		return target, "chasing", 1
	}
	return "", "idle", 0
}

func (w *World) isDormant(row int32) bool {
	return uint32(w.actors.Focus[row].IdleTicks) >= w.crowd.SleepTicks()
}

func (w *World) noteFollowed() {
	f, row := &w.followed, w.actors.Row(w.followed.id)
	if row == actors.NoRow || w.actors.Identity[row].Role != actors.Agent {
		return
	}
	if w.env.Tick%trailTicks == 0 {
		f.trail = buffer.Rolled(f.trail, w.actors.Position[row], maxTrail)
	}
	now := doing{w.actors.Focus[row].Target, w.mindOf(row).Shown(), w.isDormant(row)}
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
	f.doing = now
	f.moments = buffer.Rolled(f.moments, view.Moment{Tick: w.env.Tick, Text: text}, maxMoments)
}

// Glimpse appends the agents nearest a point, at most limit of them and within a
// radius. The first few that have sight, up to cones, come with their cones.
func (w *World) Glimpse(dst []view.Glimpse, center geom.Vec3, radius float32, limit, cones int) []view.Glimpse {
	ranked := w.scratch.ranked[:0]
	for row, at := range w.actors.Position {
		offset := at.Flat().Sub(center.Flat())
		if squared := offset.Dot(offset); squared <= radius*radius && w.actors.Identity[row].Role == actors.Agent {
			ranked = append(ranked, actors.Ranked{Rank: squared, Row: int32(row)})
		}
	}
	slices.SortFunc(ranked, actors.CompareRanks)
	w.scratch.ranked = ranked
	for _, r := range ranked[:min(len(ranked), limit)] {
		dst = append(dst, w.glimpse(r.Row, cones > 0))
		if w.hears(r.Row) {
			cones--
		}
	}
	return dst
}

func (w *World) glimpse(row int32, withCone bool) view.Glimpse {
	a, kind := w.actors, w.kindOf(row)
	g := view.Glimpse{
		Position: a.Position[row], Facing: a.Motion[row].Facing, Velocity: a.Motion[row].Velocity,
		Desired: a.Intent[row].Desired.Scale(a.Intent[row].Speed), Tier: w.crowd.TierOf(row), Dormant: w.isDormant(row),
	}
	if kind.Behavior.PersonalSpace.Enabled {
		g.Space = kind.Body.Space
	}
	if kind.Senses == nil {
		return g
	}
	g.State = a.Mind[row].Shown()
	g.Awareness = a.Mind[row].Awareness
	g.Spot = a.Mind[row].Spot.At
	if sight := kind.Senses.Sight; withCone {
		g.FieldOfView = sight.FieldOfView
		for i := range g.Cone {
			ray := g.Facing.Turn(geom.Heading(sight.FieldOfView * (float32(i)/(view.ConeRays-1) - 0.5))).Scale(sight.Range).At(0)
			g.Cone[i] = sight.Range
			if sight.Occlusion && w.env.Surface != nil {
				g.Cone[i] *= w.env.Surface.Clear(g.Position.Add(chest), g.Position.Add(chest).Add(ray))
			}
		}
	}
	return g
}

func (w *World) inspectMind(row int32) *view.Mind {
	target := w.actors.Focus[row].Target
	m := &view.Mind{Glimpse: w.glimpse(row, true), Target: w.targets.Name(target), TargetAt: w.targets.ByRef[target].Position, Why: w.why(row)}
	if f := &w.followed; f.id == w.actors.Identity[row].ID && f.moments != nil {
		m.Trail, m.History = slices.Clone(f.trail), slices.Clone(f.moments)
		m.Passes = w.crowd.Passes()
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
	if len(w.targets.Active) == 0 {
		reasons = append(reasons, "there is no target")
	}
	if reason := w.noRoute.explain(w.wayOf(row)); reason != "" {
		reasons = append(reasons, reason)
	}
	if kind.Senses == nil {
		return append(reasons, "I have no perception profile, so I always know where my target is")
	}
	for _, ref := range w.targets.Active {
		reasons = append(reasons, w.explainSight(row, kind.Senses, ref))
	}
	if ago := (montage.Time(w.env.Tick-int(m.InformedAt)) * w.env.Step).Seconds(); m.Engaged && !m.Sees {
		reasons = append(reasons, [...]string{
			actors.BySight: fmt.Sprintf("last saw my target %.1f s ago", ago),
			actors.ByAlert: fmt.Sprintf("alerted by #%d, %.1f s ago", ID(m.Informer.Number()), ago),
			actors.ByNoise: fmt.Sprintf("heard a noise %.0f m from here, %.1f s ago", m.Spot.At.Sub(w.actors.Position[row]).Len(), ago),
		}[m.Cause])
	}
	if m.State == actors.Following {
		reasons = append(reasons, fmt.Sprintf("following #%d, who sees my target", ID(m.Leader.Number())))
	}
	if m.DecoyStrength > 0 {
		reasons = append(reasons, "I will look into a noise once I have forgotten my target")
	}
	if m.Engaged && !kind.Behavior.Approach.Enabled {
		reasons = append(reasons, "Approach & Press is off, so I do not react")
	}
	return reasons
}

func (w *World) explainSight(row int32, senses *rules.Senses, ref actors.TargetRef) string {
	q := &w.targets.ByRef[ref]
	at := w.actors.Position[row]
	name := w.targets.Name(ref)
	switch distance := q.Position.Sub(at).Len(); w.sight(row, senses, q, new(nav.Screen)) {
	case outOfRange:
		return fmt.Sprintf("%s is %.1f m away, beyond my range of %g m", name, distance, senses.Sight.Range)
	case outOfView:
		off := math.Abs(math.Remainder(float64(q.Position.Flat().Sub(at.Flat()).Yaw()-w.actors.Motion[row].Facing.Yaw()), 360))
		return fmt.Sprintf("%s is %.0f° outside my view", name, off-float64(senses.Sight.FieldOfView)/2)
	case behindWall:
		return fmt.Sprintf("%s is blocked by %s", name, w.env.Surface.Blocker(at.Add(chest), q.Position.Add(chest)))
	default:
		return fmt.Sprintf("I see %s, %.1f m away", name, distance)
	}
}
