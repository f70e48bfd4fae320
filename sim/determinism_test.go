package sim_test

import (
	"fmt"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
)

// scenario is a world with its input, busy enough to use several chunks.
type scenario struct {
	name  string
	ticks int
	open  func(*testing.T, sim.Options) (*lab, *def.Take)
}

var scenarios = []scenario{
	{"showcase", 900, func(t *testing.T, options sim.Options) (*lab, *def.Take) {
		l := start(t, load(t, "arena", nil, count(max(scaled(2200), 1100)), "settings.lod={full_distance=12, reduced_distance=20}"), nil, options)
		take, err := l.doc.Take("showcase")
		must(t, err)
		return l, take
	}},
	{"level", 200, func(t *testing.T, options sim.Options) (*lab, *def.Take) {
		return keep(t, options, count(1100), "hero.position=[-20,0,0]", "hero.passives=['aura']"), &def.Take{Input: []def.Input{
			run(1, 0.4), {Tick: 20, Press: "strike"}, {Tick: 150, Move: run(-0.3, -1).Move},
		}}
	}},
	{"towers", 900, func(t *testing.T, options sim.Options) (*lab, *def.Take) {
		return start(t, load(t, "towers", nil), nil, options), &def.Take{}
	}},
}

// finish plays up to a tick and returns the hash there.
func finish(l *lab, take *def.Take, tick int) uint64 {
	for l.Tick() < tick {
		l.Step(take.At(l.Tick())...)
	}
	return l.Hash()
}

func TestSameHashHoweverItIsRun(t *testing.T) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			original, take := s.open(t, sim.Options{Workers: 1})
			// The odd stride lands inside waves, falling meteors, barrages and half-solved fields.
			snapshots := make([]sim.Snapshot, 11)
			hashes := make([]uint64, len(snapshots))
			for i := range snapshots {
				hashes[i] = finish(original, take, (i+1)*(s.ticks/len(snapshots)))
				original.Save(&snapshots[i])
			}
			want := finish(original, take, s.ticks)
			t.Logf("hash %016x", want)

			for _, workers := range []int{2, 7} {
				l, _ := s.open(t, sim.Options{Workers: workers})
				equal(t, fmt.Sprint("hash with workers: ", workers), finish(l, take, s.ticks), want)
			}
			for i := len(snapshots) - 2; i >= 0; i-- {
				fresh, _ := s.open(t, sim.Options{})
				for name, l := range map[string]*lab{"same": original, "fresh": fresh} {
					l.Restore(&snapshots[i])
					what := fmt.Sprint("the ", name, " world from tick ", l.Tick())
					equal(t, what, l.Hash(), hashes[i])
					equal(t, what+", played on", finish(l, take, snapshots[i+1].Tick()), hashes[i+1])
				}
			}
			watched, _ := s.open(t, sim.Options{})
			for watched.Tick() < s.ticks {
				finish(watched, take, min(watched.Tick()+17, s.ticks))
				watched.set()
				watched.frame()
				watched.hero()
			}
			equal(t, "hash when drawn, inspected and given identical rules", watched.Hash(), want)
		})
	}
}

func TestSeedAndInputChangeTheHash(t *testing.T) {
	hash := func(seed string, input ...def.Input) uint64 {
		l := arena(t, count(100), "settings.seed="+seed)
		l.step(input...)
		return l.Hash()
	}
	if plain := hash("1"); plain != hash("1") || plain == hash("2") || plain == hash("1", tap("strike")) {
		t.Error("the hash does not follow the seed and the input")
	}
}

func TestSteadyStepAllocatesNothing(t *testing.T) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			l, take := s.open(t, sim.Options{Workers: 2})
			equal(t, "allocations", steadyAllocations(l, take, s.ticks), 0)
			between(t, "kills", l.Totals().Kills, 1, 1e6)
		})
	}
	t.Run("idle", func(t *testing.T) {
		equal(t, "allocations", steadyAllocations(arena(t, peace, count(1100)), &def.Take{}, 100), 0)
	})
	t.Run("bitten", func(t *testing.T) {
		l := arena(t, "hero.passives=[]", count(300))
		equal(t, "allocations", steadyAllocations(l, &def.Take{}, 300), 0)
		between(t, "damage taken", l.Totals().DamageTaken, 1, 400)
	})
}

// steadyAllocations counts over a whole stretch of play, once earlier runs of it have grown the buffers.
func steadyAllocations(l *lab, take *def.Take, ticks int) float64 {
	var beginning sim.Snapshot
	l.Save(&beginning)
	replay := func() {
		l.Restore(&beginning)
		for l.Tick() < ticks {
			l.Step(take.At(l.Tick())...)
		}
	}
	replay() // so that the warm-up of AllocsPerRun has something to rewind
	return testing.AllocsPerRun(1, replay)
}
