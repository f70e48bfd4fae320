package perception

import (
	"fmt"
	"math"

	"swarmlab/montage"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// AppendEmitters appends the scene's emitters, with what they last did.
func (sys *System) AppendEmitters(dst []view.Emitter) []view.Emitter {
	for _, emitter := range sys.env.Rules.Emitters.Sorted {
		at, _ := sys.placeOf(emitter)
		state := &sys.emitters[emitter.Index]
		dst = append(dst, view.Emitter{
			Name: emitter.Name, Position: at,
			Sounded: state.sounded, Reached: state.reached, Ago: (sys.env.Now() - state.soundedAt).Seconds(),
		})
	}
	return dst
}

// Explain appends, for Why?, what an agent sees or fails to see, and how it came by what it knows.
func (sys *System) Explain(reasons []string, row int32) []string {
	kind, m := sys.actors.Kind(row), sys.actors.MindOf(row)
	if kind.Senses == nil {
		return append(reasons, "I have no perception profile, so I always know where my target is")
	}
	for _, ref := range sys.targets.Active {
		reasons = append(reasons, sys.explainSight(row, kind.Senses, ref))
	}
	if m.Engaged && !m.Sees {
		ago := (montage.Time(sys.env.Tick-int(m.InformedAt)) * sys.env.Step).Seconds()
		reasons = append(reasons, [...]string{
			actors.BySight: fmt.Sprintf("last saw my target %.1f s ago", ago),
			actors.ByAlert: fmt.Sprintf("alerted by #%d, %.1f s ago", m.Informer.Number(), ago),
			actors.ByNoise: fmt.Sprintf("heard a noise %.0f m from here, %.1f s ago", m.Spot.At.Sub(sys.actors.Position[row]).Len(), ago),
		}[m.Cause])
	}
	if m.State == actors.Following {
		reasons = append(reasons, fmt.Sprintf("following #%d, who sees my target", m.Leader.Number()))
	}
	if m.DecoyStrength > 0 {
		reasons = append(reasons, "I will look into a noise once I have forgotten my target")
	}
	if m.Engaged && !kind.Behavior.Approach.Enabled {
		reasons = append(reasons, "Approach & Press is off, so I do not react")
	}
	return reasons
}

func (sys *System) explainSight(row int32, senses *rules.Senses, ref actors.TargetRef) string {
	target := &sys.targets.ByRef[ref]
	at := sys.actors.Position[row]
	name := sys.targets.Name(ref)
	switch distance := target.Position.Sub(at).Len(); sys.sight(row, senses, target, new(nav.Screen)) {
	case outOfRange:
		return fmt.Sprintf("%s is %.1f m away, beyond my range of %g m", name, distance, senses.Sight.Range)
	case outOfView:
		off := math.Abs(math.Remainder(float64(target.Position.Flat().Sub(at.Flat()).Yaw()-sys.actors.Motion[row].Facing.Yaw()), 360))
		return fmt.Sprintf("%s is %.0f° outside my view", name, off-float64(senses.Sight.FieldOfView)/2)
	case behindWall:
		return fmt.Sprintf("%s is blocked by %s", name, sys.env.Surface.Blocker(at.Add(env.Chest), target.Position.Add(env.Chest)))
	default:
		return fmt.Sprintf("I see %s, %.1f m away", name, distance)
	}
}
