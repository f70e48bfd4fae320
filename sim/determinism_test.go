package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"swarmlab/projects/examples"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// scenario is a world with its input, busy enough to use several chunks.
type scenario struct {
	name  string
	ticks int
	open  func(*testing.T, sim.Options) (*lab, *def.Take)
}

var scenarios = []scenario{
	{"arena", 900, func(t *testing.T, options sim.Options) (*lab, *def.Take) {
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
	exampleScenario("towers", "watch", 900),
	exampleScenario("ruins", "showcase", 220, count(1000)),
	exampleScenario("stealth", "sneak", 1150),
	exampleScenario("escort", "convoy", 330, count(1000)),
	exampleScenario("city", "siege", 700, count(scaled(4000)), "spawners.main.size=[70,1,70]", "spawners.main.keep_clear=0", "spawners.brutes.size=[40,1,40]"),
	{"alarm", 200, func(t *testing.T, options sim.Options) (*lab, *def.Take) {
		doc := load(t, "stealth", nil, "spawners.main={archetype='idler', count=1100, shape='box', size=[40,0,28]}", "hero.passives=['aura','unlimited_fire']",
			"settings.dormancy={enabled=true, delay=0.5}", "attributes.guard.max_health.base=20", "emitters.bell.trigger=repeating", "emitters.bell.radius=20")
		take, err := doc.Take("sneak")
		must(t, err)
		return baked(t, doc, options), take
	}},
}

func exampleScenario(example, take string, ticks int, settings ...string) scenario {
	return scenario{example, ticks, func(t *testing.T, options sim.Options) (*lab, *def.Take) {
		doc := load(t, example, nil, settings...)
		input, err := doc.Take(take)
		must(t, err)
		return baked(t, doc, options), input
	}}
}

func TestEveryExampleIsAScenario(t *testing.T) {
	for _, name := range examples.Names() {
		equal(t, name, slices.ContainsFunc(scenarios, func(s scenario) bool { return s.name == name }), true)
	}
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
			s.ticks = max(scaled(s.ticks), 50)
			// The odd stride lands inside waves, falling meteors, barrages and half-solved fields.
			snapshots := make([]sim.Snapshot, 7)
			hashes := make([]uint64, len(snapshots))
			for i := range snapshots {
				hashes[i] = finish(original, take, (i+1)*(s.ticks/len(snapshots)))
				original.Save(&snapshots[i])
			}
			want := finish(original, take, s.ticks)
			t.Logf("hash %016x", want)

			for _, options := range []sim.Options{{Workers: 2, Portable: true}, {Workers: 7}} {
				l := start(t, original.doc, original.surface, options)
				equal(t, fmt.Sprint("hash with ", options.Workers, " workers, ", options.Kernels()), finish(l, take, s.ticks), want)
			}
			for i := scaled(len(snapshots)-1) - 1; i >= 0; i-- {
				fresh := start(t, original.doc, original.surface, sim.Options{})
				for name, l := range map[string]*lab{"same": original, "fresh": fresh} {
					l.Restore(&snapshots[i])
					what := fmt.Sprint("the ", name, " world from tick ", l.Tick())
					equal(t, what, l.Hash(), hashes[i])
					equal(t, what+", played on", finish(l, take, snapshots[i+1].Tick()), hashes[i+1])
				}
			}
			watched := start(t, original.doc, original.surface, sim.Options{})
			for watched.Tick() < s.ticks {
				finish(watched, take, min(watched.Tick()+17, s.ticks))
				watched.set()
				watched.frame()
				watched.hero()
				watched.Glimpse(nil, geom.Vec3{}, 30, 50, 5)
				equal(t, "reached by an emitter that is not there", watched.Emit("nothing", nil), 0)
				for agent := range watched.Agents() {
					watched.Follow(agent.ID)
					watched.Inspect(agent.ID)
					break
				}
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
	if raceDetector {
		t.Skip("slow under the race detector, which the test of hashes gives the same scenarios")
	}
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			l, take := s.open(t, sim.Options{Workers: 2})
			equal(t, "allocations", steadyAllocations(l, take, s.ticks), 0)
			if s.name != "stealth" {
				between(t, "kills", l.Totals().Kills, 1, 1e6)
			}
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

func TestFastPathChangesNoBit(t *testing.T) {
	hash := func(fast bool) uint64 {
		l := arena(t, count(scaled(6000)), "settings.lod={full_distance=25, reduced_distance=30}", "spawners.main.size=[80,0,80]",
			"behaviors.swarm.approach={weight=1.3, max_attackers=9}", "behaviors.swarm.idle.enabled=true")
		if !fast {
			l.DisableFastPath()
		}
		l.until(200)
		return l.Hash()
	}
	equal(t, "hash", hash(true), hash(false))
}
