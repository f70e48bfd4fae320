package present

import (
	"slices"

	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// travelFraction is how many bits finer than view.Actor.Travel the distances are summed, so that a slow step is not rounded away.
const travelFraction = 16

// odometers sum how far each walking actor has gone, which times its moving clip.
type odometers struct {
	sums    []uint32 // by the index of an actor's ID; they wrap round
	tick    int      // of the last frame
	perStep float32  // what a metre in the last step adds: it stands for every step since the last frame
}

// BeginTravel comes before Travel, once for each frame.
func (fb *Feedback) BeginTravel() {
	o := &fb.odometers
	steps := max(fb.env.Tick-o.tick, 0)
	o.tick = fb.env.Tick
	o.perStep = float32(steps) * (1 << (16 + travelFraction)) / view.TravelWraps
	if slices.ContainsFunc(fb.env.Rules.Kinds.Sorted, func(k *rules.Kind) bool { return k.Look.WalkSpeed > 0 }) {
		o.sums = buffer.Grown(o.sums, fb.actors.IndexLimit())
	}
}

// Travel advances an actor's odometer, and returns it. Goroutines may call it at once for different rows.
func (fb *Feedback) Travel(row int32) uint16 {
	o := &fb.odometers
	index := int(fb.actors.Identity[row].ID.Index)
	if index >= len(o.sums) || fb.actors.Kind(row).Look.WalkSpeed == 0 {
		return 0
	}
	o.sums[index] += uint32(int64(fb.actors.Motion[row].Moved.Len() * o.perStep))
	return uint16(o.sums[index] >> travelFraction)
}
