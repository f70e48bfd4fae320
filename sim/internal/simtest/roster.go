package simtest

import (
	"fmt"
	"testing"

	"swarmlab/sim"
)

// Roster is the size and the pace of a horde, and how finely its level is baked.
type Roster struct {
	Radius, Speed, Cell float32
	LOD                 bool
}

// UsualRoster is the size and the pace that the expected counts are given for.
var UsualRoster = Roster{Radius: 0.35, Speed: 4, Cell: 0.3, LOD: true}

// EachRoster runs a scene at three sizes, with and without level of detail.
func EachRoster(t *testing.T, scene func(t *testing.T, r Roster)) {
	if RaceDetector {
		t.Skip("thousands of agents for thousands of ticks are too slow under the race detector")
	}
	for _, r := range []Roster{UsualRoster, {Radius: 0.25, Speed: 6, Cell: 0.2}, {Radius: 0.45, Speed: 3, Cell: 0.5}} {
		for _, lod := range []bool{true, false} {
			r := Roster{r.Radius, r.Speed, r.Cell, lod}
			t.Run(fmt.Sprintf("radius=%v,lod=%v", r.Radius, r.LOD), func(t *testing.T) {
				t.Parallel()
				scene(t, r)
			})
		}
	}
}

// Ticks returns when the roster has walked as far as the usual one has by some tick.
func (r Roster) Ticks(usual int) int { return int(float32(usual) * UsualRoster.Speed / r.Speed) }

// Agents returns how many of the roster stand for some of the usual ones. Larger bodies are fewer, so as to cover the same floor.
func (r Roster) Agents(usual int) int {
	scale := min(UsualRoster.Radius/r.Radius, 1)
	return int(float32(usual) * scale * scale)
}

// Horde starts a level of 100 by 160 m with a hero who does nothing. It has the archetypes
// zombie and marcher, of the roster's size, and brute, which is 3 m wide.
func (r Roster) Horde(t testing.TB, options sim.Options, settings ...string) *Lab {
	t.Helper()
	enemy := func(behavior string, radius float32) string {
		return fmt.Sprintf("behavior='%s'\nmovement='run'\nattributes=['bat']\nradius=%v", behavior, radius)
	}
	space := fmt.Sprintf("[personal_space]\nradius=%v\n", r.Radius*0.9/0.35)
	extra := Files{
		"archetypes/zombie": enemy("chase", r.Radius), "archetypes/brute": enemy("chase", 1.5), "archetypes/marcher": enemy("march", r.Radius),
		"behaviors/chase": space, "behaviors/march": space + "[approach]\nenabled=false\n[follow_path]\nenabled=true\nreach=4\nat_end='leave'",
		"movements/run": fmt.Sprintf("speed=[%v,%v]", r.Speed*7/8, r.Speed*9/8),
	}
	base := []string{
		"hero.passives=[]", Count(0), fmt.Sprint("settings.lod.enabled=", r.LOD),
		fmt.Sprintf("nav={enabled=true, max_step_height=0.5, cell_size=%v}", r.Cell),
		"level.pieces.floor={layer='ground', position=[0,-1,0], size=[100,1,160]}",
	}
	return StartBaked(t, Load(t, "arena", extra, append(base, settings...)...), options)
}

// Corner is a horde that must round the end of a long wall.
func (r Roster) Corner(t testing.TB, options sim.Options, settings ...string) *Lab {
	scene := []string{HeroAt(20, -30), BoxPiece("wall", "wall", -0.5, -80, 0.5, 20), BoxSpawner("horde", "zombie", r.Agents(3000), -47.5, -65, -2.5, 5)}
	return r.Horde(t, options, append(scene, settings...)...)
}

// TwoDoors is a horde behind a wall with a narrow door near it and a wide one further off.
func (r Roster) TwoDoors(t testing.TB, settings ...string) *Lab {
	scene := append(WallWithGaps(-9, -7, 5, 11), HeroAt(0, 60), BoxPiece("wall", "divider", -0.25, 0, 0.25, 50), BoxSpawner("horde", "zombie", r.Agents(2000), -42, -53, -2, -3))
	return r.Horde(t, sim.Options{}, append(scene, settings...)...)
}

// HeadOn is two columns that meet in a corridor 4 m wide.
func (r Roster) HeadOn(t testing.TB) *Lab {
	return r.Horde(t, sim.Options{}, HeroAt(45, 75), BoxPiece("wall", "west", -50, -15, -2, 15), BoxPiece("wall", "east", 2, -15, 50, 15),
		BoxSpawner("north", "marcher", r.Agents(500), -10, -45, 10, -19), "spawners.north.waypoints=[[0,0,-14],[0,0,17],[0,0,70]]",
		BoxSpawner("south", "marcher", r.Agents(500), -10, 19, 10, 45), "spawners.south.waypoints=[[0,0,14],[0,0,-17],[0,0,-70]]")
}
