package delivery

import (
	"swarmlab/sim/internal/actors"
)

func (sys *System) strikeNearest(d *Delivery) {
	if victim := sys.nearest(d.origin, 0, d.radius, d.victimsOf(d.action)); victim != actors.NoRow {
		sys.hit(&d.sender, d.action, victim, d.origin.Flat())
		sys.feedback.CueBetween(d.action.Cue, d.origin, sys.actors.Position[victim])
	}
}

// strikeChain hops from the closest victim to the closest new one, again and again.
func (sys *System) strikeChain(d *Delivery) {
	filter := d.victimsOf(d.action)
	filter.unstamped = true
	sys.newStamp()
	at, from, to := d.origin, float32(0), d.radius
	for range int(sys.size(&d.action.Count, &d.sender)) {
		victim := sys.nearest(at, from, to, filter)
		if victim == actors.NoRow {
			return
		}
		sys.stamps[sys.actors.Identity[victim].ID.Index] = sys.stamp
		sys.hit(&d.sender, d.action, victim, at.Flat())
		sys.feedback.CueBetween(d.action.Cue, at, sys.actors.Position[victim])
		at = sys.actors.Position[victim]
		from = sys.size(&d.action.HopMin, &d.sender)
		to = sys.size(&d.action.HopMax, &d.sender)
	}
}
