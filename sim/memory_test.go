package sim_test

import (
	"fmt"
	"runtime"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestMemoryIsFlatOverALongFight(t *testing.T) {
	const editEvery = 500
	ticks := 100_000
	if simtest.RaceDetector {
		ticks = 6000
	}
	doc := melee(t)
	l := simtest.StartBaked(t, doc, sim.Options{})
	take, err := doc.Take(meleeTake)
	simtest.Must(t, err)
	var frame view.Frame
	var kept sim.Snapshot
	seen := map[sim.EventKind]int{}
	// fight returns the largest snapshot on the way, since one tick's depends on what is in flight.
	fight := func(until int) (largest int) {
		clear(seen)
		for l.Tick() < until {
			if l.Tick()%editEvery == 0 {
				editBackAndForth(l, l.Tick()/editEvery)
				l.Save(&kept)
			}
			l.Step(take.At(l.Tick() % (4 * meleeTicks))...)
			for _, event := range l.Events() {
				seen[event.Kind]++
			}
			if l.Tick()%10 == 0 {
				l.Pack(&frame)
				largest = max(largest, l.SnapshotBytes())
			}
		}
		return largest
	}

	earlySnapshot := fight(ticks / 4)
	earlyHeap := liveHeap()
	fight(ticks * 3 / 4)
	lateSnapshot := fight(ticks)
	lateHeap := liveHeap()
	t.Logf("heap %d then %d bytes, snapshot %d then %d; last quarter %v", earlyHeap, lateHeap, earlySnapshot, lateSnapshot, seen)

	// Two bytes lost in each tick would be over these.
	simtest.Between(t, "growth of the heap", lateHeap-earlyHeap, -earlyHeap, 128<<10)
	simtest.Between(t, "the last quarter's snapshot", lateSnapshot, 1, earlySnapshot*5/4)
	for _, kind := range []sim.EventKind{sim.Deaths, sim.Hits, sim.Noise, sim.AbilityStart, sim.Edit} {
		simtest.Between(t, fmt.Sprint("late events of the kind ", kind), seen[kind], 1, 100*ticks)
	}
	checkFinite(l)
	runtime.KeepAlive(&kept)
	runtime.KeepAlive(&frame)
}

// editBackAndForth changes numbers, the population and a name, and comes back to the same few projects.
func editBackAndForth(l *simtest.Lab, round int) {
	l.Set(simtest.Count(8+round%3*8), fmt.Sprint("effects.burn.duration=", 1+round%4), fmt.Sprint("emitters.bell.radius=", 10+round%5))
	names := []string{"lightning", "bolt_of_lightning"}
	l.ApplyEdit(l.Doc.Rename(document.Path{"cues", names[round%2]}, names[1-round%2]))
}

func TestRepeatedVolleysSoonStopAllocating(t *testing.T) {
	if simtest.RaceDetector {
		t.Skip("under the race detector, growing a slice allocates twice")
	}
	l := simtest.Arena(t, simtest.NoDamage, simtest.Count(2000), "abilities.barrage.cost=0", "abilities.barrage.cooldown=0", simtest.Tough)
	barrage := simtest.Tap("barrage")
	volley := func() {
		for l.Step(barrage); l.Tick()%150 != 0; {
			l.Step()
		}
	}
	// AllocsPerRun plays one volley first. The crowd closes in meanwhile, so each shot of the second has more victims.
	simtest.Between(t, "allocations in the second volley", testing.AllocsPerRun(1, volley), 0, 60)
	simtest.Between(t, "hits", l.Totals().Hits, 10_000, 1_000_000)
}
