package sim_test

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
	"swarmlab/sim/nav"
)

// slope is a sheet that rises along X from y0 to y1.
func slope(x0, z0, x1, z1, y0, y1 float32) nav.Object {
	return nav.Object{
		Layer: "ground", Indices: []uint32{0, 1, 2, 0, 2, 3},
		Vertices: []geom.Vec3{{X: x0, Y: y0, Z: z0}, {X: x0, Y: y0, Z: z1}, {X: x1, Y: y1, Z: z1}, {X: x1, Y: y1, Z: z0}},
	}
}

func wall(x0, z0, x1, z1 float32) nav.Object {
	return nav.Object{
		Layer: "wall", Vertices: append(slope(x0, z0, x1, z1, 2, 2).Vertices, slope(x0, z0, x1, z1, 0, 0).Vertices...),
		Indices: []uint32{0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6, 0, 4, 5, 0, 5, 1, 1, 5, 6, 1, 6, 2, 2, 6, 7, 2, 7, 3, 3, 7, 4, 3, 4, 0},
	}
}

// keep is two rooms joined by a door of one cell, at x = 0 and z = 8, and in the
// east room a ramp to a deck, where the hero stands. The bats start in the west.
func keep(t testing.TB, options sim.Options, settings ...string) *lab {
	t.Helper()
	doc := load(t, "arena", nil, append([]string{
		peace, "nav={enabled=true, cell_size=0.5, clearance_radius=0, max_step_height=0.5}", "hero.position=[24,3,0]",
		"spawners.main={archetype='bat', count=500, shape='box', center=[-13,0,0], size=[22,0,22]}",
	}, settings...)...)
	surface, err := nav.Bake(t.Context(), []nav.Object{
		slope(-25, -12, 32, 12, 0, 0), wall(0.05, -12, 0.45, 7.95), wall(0.05, 8.55, 0.45, 12),
		slope(8, -3, 16, 3, 0, 3), slope(16, -8, 32, 8, 3, 3),
	}, compile(t, doc).Scene.Nav, 1, nil)
	must(t, err)
	return start(t, doc, surface, options)
}

// checkFooting fails if an agent is off the walkable cells.
func (l *lab) checkFooting() {
	l.t.Helper()
	for agent := range l.Agents() {
		cell := l.surface.Locate(agent.Position)
		if cell == nav.NoCell || geom.Abs(l.surface.Center(cell).Y-agent.Position.Y) > 0.5 {
			l.t.Fatalf("tick %d: an agent is at %v, off the floor", l.Tick(), agent.Position)
		}
	}
}

// stragglers returns the agents whose route to the hero is longer than some metres.
func (l *lab) stragglers(metres float32) []geom.Vec3 {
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
	l := keep(t, sim.Options{}, count(60))
	l.until(60 * 60)
	same(t, "stragglers", l.stragglers(10))
}

func TestJamAtADoorStaysOnTheFloorAndFlows(t *testing.T) {
	l := keep(t, sim.Options{})
	for range 1800 {
		l.step()
		l.checkFooting()
	}
	through := 0
	for agent := range l.Agents() {
		if agent.Position.X > 0.5 {
			through++
		}
	}
	between(t, "agents through the door in 30 s", through, 40, 500)
}

func TestSwarmFansOutRoundACorner(t *testing.T) {
	doc := load(t, "arena", nil, peace, "nav={enabled=true, cell_size=0.5}", "hero.position=[-25,0,-20]",
		"spawners.main={archetype='bat', count=500, shape='box', center=[-15,0,13], size=[22,0,22]}")
	surface, err := nav.Bake(t.Context(), []nav.Object{slope(-40, -40, 30, 30, 0, 0), wall(-40, -0.5, 0, 0.5)}, compile(t, doc).Scene.Nav, 1, nil)
	must(t, err)
	l := start(t, doc, surface, sim.Options{})
	for l.Tick() < 20*60 {
		l.until(l.Tick() + 60)
		perSquare := map[[2]int]int{} // of 3 m by 3 m
		for agent := range l.Agents() {
			square := [2]int{int(agent.Position.X+99) / 3, int(agent.Position.Z+99) / 3}
			perSquare[square]++
		}
		between(t, "agents on 9 square metres", slices.Max(slices.Collect(maps.Values(perSquare))), 0, 30) // the peak is 26 to 28, by seed
	}
	round := 0
	for agent := range l.Agents() {
		if agent.Position.Z < 0 {
			round++
		}
	}
	between(t, "agents round the corner in 20 s", round, 170, 500)
}

func TestKnockbackStopsAtAWall(t *testing.T) {
	l := keep(t, sim.Options{}, tough, "hero.position=[-20,0,-6]", "spawners.main.center=[-8,0,-6]", "spawners.main.size=[10,0,4]",
		count(100), "abilities.cataclysm.actions.0.knockback=14")
	l.step(tap("cataclysm"))
	for range 30 {
		l.step()
		l.checkFooting()
	}
	for agent := range l.Agents() {
		between(t, "x", agent.Position.X, -4, 0)
	}
}

func TestSwarmCrossesPublicLevels(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	for _, name := range []string{"nav_test.obj", "dungeon.obj"} {
		t.Run(name, func(t *testing.T) {
			doc, err := starter.OnLevel(t.Context(), load(t, "arena", nil), filepath.Join(corpus, "levels", name), []string{peace, count(scaled(160))}, 0)
			must(t, err)
			surface, err := levels.Surface(t.Context(), doc, compile(t, doc), 0, nil)
			must(t, err)
			l := start(t, doc, surface, sim.Options{})
			equal(t, "population", l.Population(), scaled(160))
			for l.Tick() < 75*60 {
				l.until(l.Tick() + 20)
				l.checkFooting()
			}
			same(t, "stragglers", l.stragglers(20))
		})
	}
}

func TestWallsCanShelterFromEveryDelivery(t *testing.T) {
	for _, shape := range []string{"circle", "arc", "line", "wave", "chain", "impacts", "field", "projectile", "nearest"} {
		for _, stopped := range []bool{false, true} {
			// One bat stands behind the wall, 4 m from the hero.
			l := keep(t, sim.Options{}, "hero.position=[-2,0,0]", "manager.hold_agents=true", count(1), "spawners.main.center=[2,0,0]", "spawners.main.size=[0,0,0]",
				fmt.Sprintf("abilities.cataclysm.actions=[{shape='%s', radius=9, speed=500, fall_time=0, stopped_by_walls=%v}]", shape, stopped))
			l.step(aim(xz(9, 0)), tap("cataclysm"))
			l.until(5)
			equal(t, fmt.Sprintf("%s, stopped %v, reaches it", shape, stopped), l.Totals().Hits > 0, !stopped)
		}
	}
}

func TestNoDeliveryPassesThroughAFloor(t *testing.T) {
	l := keep(t, sim.Options{}, "manager.hold_agents=true", count(1), "spawners.main.center=[26,0,0]", "spawners.main.size=[0,0,0]",
		"abilities.cataclysm.actions=[{shape='circle', radius=9, height=10}]")
	l.step(tap("cataclysm"))
	equal(t, "hits on a bat under the deck", l.Totals().Hits, 0)
}
