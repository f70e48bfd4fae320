package inspect

import (
	"fmt"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/nav"
)

// way is where an agent is, and where it wants to be.
type way struct {
	surface  *nav.Map // nil if it wants nothing, or there is no map
	from, to nav.Cell
	name     string // of the place
}

func (ins *Inspector) wayOf(row int32) way {
	kind := ins.actors.Kind(row)
	ref := ins.actors.Focus[row].Target
	footing := ins.actors.Footing[row]
	found := way{surface: ins.env.Terrain.Of(kind.Index), from: footing.Cell}
	spawner, next := ins.actors.Spawner(row), int(footing.Waypoint&actors.WaypointBits)
	switch target := &ins.targets.ByRef[ref]; {
	case found.surface == nil:
	case kind.Behavior.Approach.Enabled && target.Active:
		found.to, found.name = target.Cell, ins.targets.Name(ref)
	case kind.Behavior.FollowPath.Enabled && next < len(spawner.Waypoints):
		found.to = ins.routes.StopAt(spawner.Index, next).Cell
		found.name = fmt.Sprint("waypoint ", next+1)
	default:
		found.surface = nil
	}
	return found
}

// noRoute remembers what last cut an agent off, since finding that takes too long for every frame.
type noRoute struct {
	surface  *nav.Map
	from, to int // islands
	cause    string
}

// explain says what is in the way, or nothing if there is a route.
func (n *noRoute) explain(w way) string {
	if w.surface == nil {
		return ""
	}
	if fit := w.surface.Fit(w.to); fit != nav.NoCell {
		w.to = fit
	}
	if w.surface.Reaches(w.from, w.to) {
		return ""
	}
	if from, to := w.surface.Island(w.from), w.surface.Island(w.to); n.surface != w.surface || n.from != from || n.to != to {
		answer, _ := w.surface.Why(w.surface.Center(w.from), w.to)
		*n = noRoute{w.surface, from, to, answer.Text}
		if answer.Break != nil {
			n.cause = answer.Break.Text
		}
	}
	return fmt.Sprintf("I have no route to %s, so I go as near as I can: %s", w.name, n.cause)
}
