package sim_test

import (
	"fmt"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// roster is the size and the pace of a horde, and how finely its level is baked.
type roster struct {
	radius, speed, cell float32
	lod                 bool
}

var usualRoster = roster{radius: 0.35, speed: 4, cell: 0.3, lod: true}

// eachRoster runs a scene at three sizes, with and without level of detail.
func eachRoster(t *testing.T, scene func(t *testing.T, r roster)) {
	if raceDetector {
		t.Skip("thousands of agents for thousands of ticks are too slow under the race detector")
	}
	for _, r := range []roster{usualRoster, {radius: 0.25, speed: 6, cell: 0.2}, {radius: 0.45, speed: 3, cell: 0.5}} {
		for _, lod := range []bool{true, false} {
			r := roster{r.radius, r.speed, r.cell, lod}
			t.Run(fmt.Sprintf("radius=%v,lod=%v", r.radius, r.lod), func(t *testing.T) {
				t.Parallel()
				scene(t, r)
			})
		}
	}
}

// ticks returns when the roster has walked as far as the usual one has by some tick.
func (r roster) ticks(usual int) int { return int(float32(usual) * usualRoster.speed / r.speed) }

// agents returns how many of the roster stand for some of the usual ones. Larger bodies are fewer, so as to cover the same floor.
func (r roster) agents(usual int) int {
	scale := min(usualRoster.radius/r.radius, 1)
	return int(float32(usual) * scale * scale)
}

// horde starts a level of 100 by 160 m with a hero who does nothing. It has the archetypes
// zombie and marcher, of the roster's size, and brute, which is 3 m wide.
func (r roster) horde(t testing.TB, options sim.Options, settings ...string) *lab {
	t.Helper()
	enemy := func(behavior string, radius float32) string {
		return fmt.Sprintf("behavior='%s'\nmovement='run'\nattributes=['bat']\nradius=%v", behavior, radius)
	}
	space := fmt.Sprintf("[personal_space]\nradius=%v\n", r.radius*0.9/0.35)
	extra := files{
		"archetypes/zombie": enemy("chase", r.radius), "archetypes/brute": enemy("chase", 1.5), "archetypes/marcher": enemy("march", r.radius),
		"behaviors/chase": space, "behaviors/march": space + "[approach]\nenabled=false\n[follow_path]\nenabled=true\nreach=4\nat_end='leave'",
		"movements/run": fmt.Sprintf("speed=[%v,%v]", r.speed*7/8, r.speed*9/8),
	}
	base := []string{
		"hero.passives=[]", count(0), fmt.Sprint("settings.lod.enabled=", r.lod),
		fmt.Sprintf("nav={enabled=true, max_step_height=0.5, cell_size=%v}", r.cell),
		"level.pieces.floor={layer='ground', position=[0,-1,0], size=[100,1,160]}",
	}
	return baked(t, load(t, "arena", extra, append(base, settings...)...), options)
}

// slab is a box on a layer, 4 m high, between two corners on the ground.
func slab(layer, name string, x0, z0, x1, z1 float32) string {
	return fmt.Sprintf("level.pieces.%s={layer='%s', position=[%v,0,%v], size=[%v,4,%v]}", name, layer, (x0+x1)/2, (z0+z1)/2, x1-x0, z1-z0)
}

// wallWithGaps is a wall along z = 0 across the whole floor, with gaps from and to each pair of x.
func wallWithGaps(gaps ...float32) (settings []string) {
	ends := append(append([]float32{-50}, gaps...), 50)
	for i := 0; i < len(ends); i += 2 {
		settings = append(settings, slab("wall", fmt.Sprint("wall", i), ends[i], -0.5, ends[i+1], 0.5))
	}
	return settings
}

// troop spawns some agents once, between two corners on the ground.
func troop(name, archetype string, agents int, x0, z0, x1, z1 float32) string {
	return fmt.Sprintf("spawners.%s={archetype='%s', mode='once', count=%d, shape='box', center=[%v,0,%v], size=[%v,0.5,%v]}",
		name, archetype, agents, (x0+x1)/2, (z0+z1)/2, x1-x0, z1-z0)
}

func (r roster) corner(t testing.TB, options sim.Options, settings ...string) *lab {
	scene := []string{heroAt(20, -30), slab("wall", "wall", -0.5, -80, 0.5, 20), troop("horde", "zombie", r.agents(3000), -47.5, -65, -2.5, 5)}
	return r.horde(t, options, append(scene, settings...)...)
}

func (r roster) twoDoors(t testing.TB, settings ...string) *lab {
	scene := append(wallWithGaps(-9, -7, 5, 11), heroAt(0, 60), slab("wall", "divider", -0.25, 0, 0.25, 50), troop("horde", "zombie", r.agents(2000), -42, -53, -2, -3))
	return r.horde(t, sim.Options{}, append(scene, settings...)...)
}

func (r roster) headOn(t testing.TB) *lab {
	return r.horde(t, sim.Options{}, heroAt(45, 75), slab("wall", "west", -50, -15, -2, 15), slab("wall", "east", 2, -15, 50, 15),
		troop("north", "marcher", r.agents(500), -10, -45, 10, -19), "spawners.north.waypoints=[[0,0,-14],[0,0,17],[0,0,70]]",
		troop("south", "marcher", r.agents(500), -10, 19, 10, 45), "spawners.south.waypoints=[[0,0,14],[0,0,-17],[0,0,-70]]")
}

// where counts the agents whose position passes a test.
func (l *lab) where(test func(at geom.Vec3) bool) (agents int) {
	for agent := range l.Agents() {
		if test(agent.Position) {
			agents++
		}
	}
	return agents
}

// of returns the agents of one archetype.
func (l *lab) of(archetype string) (agents []sim.Agent) {
	for _, agent := range l.agents() {
		if agent.Archetype == archetype {
			agents = append(agents, agent)
		}
	}
	return agents
}

// overlapping returns the share of the agents whose centre is within a distance of another's.
func (l *lab) overlapping(distance float32) float32 {
	agents, found := l.agents(), 0
	for i := range agents {
		for j := range agents {
			if away := agents[i].Position.Sub(agents[j].Position); i != j && away.Dot(away) < distance*distance {
				found++
				break
			}
		}
	}
	return float32(found) / float32(max(len(agents), 1))
}

// meanSpeed returns how fast the agents move over the ground, in m/s.
func (l *lab) meanSpeed() (speed float32) {
	for agent := range l.Agents() {
		speed += agent.Velocity.Len() / float32(l.Population())
	}
	return speed
}

// walkTo runs up to a tick, and checks every second that no agent is in a wall, or nearer one than its body allows.
func (l *lab) walkTo(tick int) {
	l.t.Helper()
	for l.Tick() < tick {
		l.until(min(tick, l.Tick()+60))
		for agent := range l.Agents() {
			if l.Route("", agent.Archetype).Surface.Locate(agent.Position) == nav.NoCell {
				l.t.Fatalf("at tick %d a %s is off its floor, at %v", l.Tick(), agent.Archetype, agent.Position)
			}
		}
	}
}
