package crowd_test

import (
	"fmt"
	"slices"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
)

// withGiant is the arena with one more archetype, which chases the hero as the bats do.
func withGiant(t *testing.T, giant string, settings ...string) *simtest.Lab {
	t.Helper()
	extra := simtest.Files{"archetypes/giant": "behavior='aloof'\nmovement='flutter'\nattributes=['bat']", "behaviors/aloof": ""}
	return simtest.Start(t, simtest.Load(t, "arena", extra, append(settings, giant)...), nil, sim.Options{})
}

var giants = []string{"behaviors.aloof.personal_space.radius=3", "archetypes.giant.radius=10", "archetypes.giant.radius=0.05"}

func TestAnArchetypeThatIsNotSpawnedChangesNothing(t *testing.T) {
	plain := simtest.Arena(t, simtest.Count(simtest.Scaled(2000)))
	plain.Play("showcase", 400)
	for _, giant := range giants {
		l := withGiant(t, giant, simtest.Count(simtest.Scaled(2000)))
		l.Play("showcase", 400)
		simtest.Equal(t, "the hash with "+giant, l.Hash(), plain.Hash())
	}
}

func TestOneGiantAffectsOnlyItsNeighbours(t *testing.T) {
	for _, lod := range []bool{true, false} {
		for _, giant := range giants {
			l := withGiant(t, giant, simtest.NoDamage, simtest.Count(simtest.Scaled(2000)), fmt.Sprint("settings.lod.enabled=", lod), "behaviors.aloof.approach.enabled=false",
				"spawners.giant={archetype='giant', count=1, center=[32,0,0], size=[0,0,0]}")
			l.Until(900)
			simtest.Between(t, "spacing near the hero with "+giant, meanSpacing(l.AgentsOf("bat"), 3, 6), 0.69, 0.76)
		}
	}
}

func TestStoreysDoNotChangeHowNeighboursAreFelt(t *testing.T) {
	if simtest.RaceDetector {
		t.Skip("thirty thousand agents are too slow under the race detector")
	}
	for _, r := range []simtest.Roster{simtest.UsualRoster, {Radius: 0.45, Speed: 3, Cell: 0.5}} {
		near := func(floors int) int {
			settings := []string{"level.pieces.floor.size=[56,1,56]"}
			for floor := range floors {
				settings = append(settings, fmt.Sprintf("level.pieces.deck%d={position=[0,%d.8,0], size=[56,0.2,56]}", floor, 4*floor+3),
					fmt.Sprintf("spawners.on%d={archetype='zombie', mode='once', count=%d, shape='box', center=[0,%d,0], size=[50,1,50]}", floor, r.Agents(2500), 4*floor))
			}
			l := r.Horde(t, sim.Options{}, settings...)
			l.Until(r.Ticks(600))
			return l.Where(func(at geom.Vec3) bool { return at.Y < 1 && at.Len() < 8 })
		}
		one := near(1)
		simtest.Between(t, "within 8 m of the hero under 11 more floors", near(12), one*97/100, one*103/100)
	}
}

func TestBodiesOfEverySizeKeepApartByTheirRadii(t *testing.T) {
	radii := []float32{0.05, 0.12, 0.35, 0.4, 1, 3, 10}
	extra := simtest.Files{"behaviors/close": "[approach]\nstand_off=12\n[personal_space]\nradius=0.1"}
	settings := []string{simtest.NoDamage, simtest.Count(0)}
	for i, radius := range radii {
		extra[fmt.Sprint("archetypes/size", i)] = fmt.Sprint("behavior='close'\nmovement='flutter'\nattributes=['bat']\nradius=", radius)
		settings = append(settings, fmt.Sprintf("spawners.size%d={archetype='size%d', count=%d, size=[120,0,120]}", i, i, min(int(20/radius), simtest.Scaled(150))))
	}
	l := simtest.Start(t, simtest.Load(t, "arena", extra, settings...), nil, sim.Options{})
	l.Until(3000)
	agents, deep := l.AgentsByID(), 0
	for i, a := range agents {
		own := l.KindOf(a.ID).Body.Radius
		if slices.ContainsFunc(agents[:i], func(b sim.Agent) bool {
			return a.Position.Sub(b.Position).Len() < 0.5*(own+l.KindOf(b.ID).Body.Radius)
		}) {
			deep++
		}
	}
	simtest.Between(t, "agents half way into another", deep, 0, len(agents)/50)
}

func TestMassDecidesWhoGivesWay(t *testing.T) {
	arrives := func(mass string) float32 {
		l := withGiant(t, "archetypes.giant.mass="+mass, simtest.NoDamage, simtest.Count(600), "spawners.giant={archetype='giant', count=1, center=[24,0,0], size=[0,0,0]}")
		l.Until(900)
		return l.AgentsOf("giant")[0].Position.Len()
	}
	simtest.Between(t, "metres from the hero, as heavy as a bat", arrives("1"), 8, 14)
	simtest.Between(t, "and fifty times as heavy", arrives("50"), 2, 3.5)
}

func TestTheHeavyShoveEvenThoseThatCannotMove(t *testing.T) {
	l := withGiant(t, "archetypes.giant.radius=1.5", append(simtest.BatsAt(simtest.XZ(10, 0.3)), simtest.NoDamage, simtest.Count(0), "archetypes.bat.movement=''",
		"spawners.giant={archetype='giant', count=1, center=[20,0,0], size=[0,0,0]}")...)
	for range 400 {
		l.StepLogged()
		simtest.Between(t, "metres between them", l.AgentsOf("giant")[0].Position.Sub(l.AgentsOf("bat")[0].Position).Len(), 1.5, 20)
	}
	simtest.Between(t, "the giant's metres from the hero", l.AgentsOf("giant")[0].Position.Len(), 2, 3.5)
}

func TestHeightDecidesWhoPassesUnderABeam(t *testing.T) {
	l := simtest.UsualRoster.Horde(t, sim.Options{}, append(simtest.WallWithGaps(-4, 4), simtest.HeroAt(0, 15), simtest.BoxSpawner("brutes", "brute", 1, -1, -12, 1, -10),
		"level.pieces.beam={layer='wall', position=[0,3,0], size=[8,1,1]}")...)
	l.WalkTo(500)
	simtest.Between(t, "its z, at its own height", l.AgentsOf("brute")[0].Position.Z, -2.5, -1.8)
	l.Set("archetypes.brute.height=2.8")
	l.WalkTo(1000)
	simtest.Between(t, "its z, once it stoops", l.AgentsOf("brute")[0].Position.Z, 11, 13)
}
