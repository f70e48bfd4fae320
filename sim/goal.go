package sim

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// Navigation returns the surface map, and the field that leads to a target: by
// its name, or with none given, the first that is active. Either may be nil. The
// field is valid until the world next changes.
func (w *World) Navigation(target string) (*nav.Map, *nav.Field) {
	if target == "" && len(w.targets.Active) > 0 {
		return w.env.Surface, w.routes.Field(w.targets.Active[0])
	}
	return w.env.Surface, w.routes.Field(actors.RefTo(w.env.Rules.Targets.Named(target)))
}

// FieldBytes returns the memory that a world's fields take on a map, beyond the one field that the estimate counts.
func FieldBytes(set *rules.Set, estimate nav.Estimate) int64 {
	bytes := int64(max(2*set.GoalFields-1, 0)) * estimate.FieldBytes
	if set.Perceives {
		bytes += (routing.MaxSpotFields + 1) * min(nav.LocalFieldBytes(set.Scene.Nav, routing.SpotReach), 2*estimate.FieldBytes)
	}
	return bytes
}

func (w *World) updateGoals() {
	w.targets.ChooseActive()
	w.routes.Update()
	w.targets.Locate()
}
