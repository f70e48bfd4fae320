package present_test

import (
	"testing"

	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func chaser(t *testing.T, settings ...string) *simtest.Lab {
	return simtest.Arena(t, append(settings, simtest.Count(0), simtest.BatAt("far", 0, 30))...)
}

func TestTravelFollowsTheDistanceWalked(t *testing.T) {
	for _, ticksInAFrame := range []int{1, 3} {
		l := chaser(t, "archetypes.bat.model='walker'")
		l.Wait(60)
		first := l.Frame().Actors[0]
		last, walked := first, float32(0)
		for range 60 {
			l.Wait(ticksInAFrame)
			now := l.Frame().Actors[0]
			walked += now.Position.Sub(last.Position).Len()
			last = now
		}
		simtest.Between(t, "metres walked", walked, 2, 20)
		simtest.Between(t, "travel for each metre", float32(last.Travel-first.Travel)*view.TravelWraps/65536/walked, 0.98, 1.02)
		simtest.Equal(t, "travel in a second frame of the same tick", l.Frame().Actors[0].Travel, last.Travel)
	}
}

func TestTheFitChangesOnlyTheFrame(t *testing.T) {
	flier := chaser(t)
	walker := chaser(t, "archetypes.bat.model='walker'", "archetypes.bat.fit={unit=0.01, tint=0.5}")
	for range 30 {
		flier.Step()
		walker.Step()
		walker.Frame()
	}
	simtest.Equal(t, "hash", walker.Hash(), flier.Hash())
	simtest.Equal(t, "a flier's travel", flier.Frame().Actors[0].Travel, 0)
	frame := walker.Frame()
	simtest.Equal(t, "tint", frame.Kinds[frame.Actors[0].Kind].Tint, 0.5)
}
