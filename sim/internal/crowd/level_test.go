package crowd_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"swarmlab/projects/levels"
	"swarmlab/projects/starter"
	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/nav"
)

// stragglers returns the agents whose route to the hero is longer than some metres.
func stragglers(l *simtest.Lab, metres float32) []geom.Vec3 {
	var far []geom.Vec3
	surface, field := l.Navigation("")
	for agent := range l.Agents() {
		if field.Cost(surface.Locate(agent.Position)) > metres {
			far = append(far, agent.Position)
		}
	}
	return far
}

func TestSwarmTakesTheDoorAndTheRamp(t *testing.T) {
	l := simtest.TwoRooms(t, sim.Options{}, simtest.Count(60))
	l.Until(60 * 60)
	simtest.Same(t, "stragglers", stragglers(l, 10))
}

func TestJamAtADoorStaysOnTheFloorAndFlows(t *testing.T) {
	l := simtest.TwoRooms(t, sim.Options{})
	for range 1800 {
		l.StepLogged()
		l.CheckFooting()
	}
	through := 0
	for agent := range l.Agents() {
		if agent.Position.X > 0.5 {
			through++
		}
	}
	simtest.Between(t, "agents through the door in 30 s", through, 40, 500)
}

func TestSwarmFansOutRoundACorner(t *testing.T) {
	doc := simtest.Load(t, "arena", nil, simtest.NoDamage, "nav={enabled=true, cell_size=0.5}", "hero.position=[-25,0,-20]",
		"spawners.main={archetype='bat', count=500, shape='box', center=[-15,0,13], size=[22,0,22]}")
	surface, err := nav.Bake(t.Context(), []nav.Object{simtest.Slope(-40, -40, 30, 30, 0, 0), simtest.Wall(-40, -0.5, 0, 0.5)}, simtest.Compile(t, doc).Scene.Nav, 1, nil)
	simtest.Must(t, err)
	l := simtest.Start(t, doc, surface, sim.Options{})
	for l.Tick() < 20*60 {
		l.Until(l.Tick() + 60)
		perSquare := map[[2]int]int{} // of 3 m by 3 m
		for agent := range l.Agents() {
			square := [2]int{int(agent.Position.X+99) / 3, int(agent.Position.Z+99) / 3}
			perSquare[square]++
		}
		simtest.Between(t, "agents on 9 square metres", slices.Max(slices.Collect(maps.Values(perSquare))), 0, 30) // the peak is 26 to 28, by seed
	}
	round := 0
	for agent := range l.Agents() {
		if agent.Position.Z < 0 {
			round++
		}
	}
	simtest.Between(t, "agents round the corner in 20 s", round, 170, 500)
}

func TestKnockbackStopsAtAWall(t *testing.T) {
	l := simtest.TwoRooms(t, sim.Options{}, simtest.Tough, "hero.position=[-20,0,-6]", "spawners.main.center=[-8,0,-6]", "spawners.main.size=[10,0,4]",
		simtest.Count(100), "abilities.cataclysm.actions.0.knockback=14")
	l.StepLogged(simtest.Tap("cataclysm"))
	for range 30 {
		l.StepLogged()
		l.CheckFooting()
	}
	for agent := range l.Agents() {
		simtest.Between(t, "x", agent.Position.X, -4, 0)
	}
}

func TestSwarmCrossesPublicLevels(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	for _, name := range []string{"nav_test.obj", "dungeon.obj"} {
		t.Run(name, func(t *testing.T) {
			doc, err := starter.OnLevel(t.Context(), simtest.Load(t, "arena", nil), filepath.Join(corpus, "levels", name), []string{simtest.NoDamage, simtest.Count(simtest.Scaled(160))}, 0)
			simtest.Must(t, err)
			surface, err := levels.Surface(t.Context(), doc, simtest.Compile(t, doc), 0, nil)
			simtest.Must(t, err)
			l := simtest.Start(t, doc, surface, sim.Options{})
			simtest.Equal(t, "population", l.Population(), simtest.Scaled(160))
			for l.Tick() < 75*60 {
				l.Until(l.Tick() + 20)
				l.CheckFooting()
			}
			simtest.Same(t, "stragglers", stragglers(l, 20))
		})
	}
}

func TestWallsCanShelterFromEveryDelivery(t *testing.T) {
	for _, shape := range []string{"circle", "arc", "line", "wave", "chain", "impacts", "field", "projectile", "nearest"} {
		for _, stopped := range []bool{false, true} {
			// One bat stands behind the wall, 4 m from the hero.
			l := simtest.TwoRooms(t, sim.Options{}, "hero.position=[-2,0,0]", "manager.hold_agents=true", simtest.Count(1), "spawners.main.center=[2,0,0]", "spawners.main.size=[0,0,0]",
				fmt.Sprintf("abilities.cataclysm.actions=[{shape='%s', radius=9, speed=500, fall_time=0, stopped_by_walls=%v}]", shape, stopped))
			l.StepLogged(simtest.Aim(simtest.XZ(9, 0)), simtest.Tap("cataclysm"))
			l.Until(5)
			simtest.Equal(t, fmt.Sprintf("%s, stopped %v, reaches it", shape, stopped), l.Totals().Hits > 0, !stopped)
		}
	}
}

func TestNoDeliveryPassesThroughAFloor(t *testing.T) {
	l := simtest.TwoRooms(t, sim.Options{}, "manager.hold_agents=true", simtest.Count(1), "spawners.main.center=[26,0,0]", "spawners.main.size=[0,0,0]",
		"abilities.cataclysm.actions=[{shape='circle', radius=9, height=10}]")
	l.StepLogged(simtest.Tap("cataclysm"))
	simtest.Equal(t, "hits on a bat under the deck", l.Totals().Hits, 0)
}
