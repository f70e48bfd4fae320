package crowd_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/nav"
)

const anyNumber = math.MaxInt

func TestHordeTakesACornerOnABroadFront(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.Corner(t, sim.Options{})
		l.WalkTo(r.Ticks(2400))
		simtest.Between(t, "past the wall's end", l.Where(func(at geom.Vec3) bool { return at.X > 0.5 }), r.Agents(1300), anyNumber)
		wide := l.Where(func(at geom.Vec3) bool { return geom.Abs(at.X) < 2 && at.Z > 25 })
		simtest.Between(t, "crossing over 5 m from the wall's end", wide, 10, anyNumber)
	})
}

func TestHordeSpreadsOverTwoDoors(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.TwoDoors(t)
		l.WalkTo(r.Ticks(2400))
		simtest.Between(t, "through", l.Where(func(at geom.Vec3) bool { return at.Z > 0.5 }), r.Agents(800), anyNumber)
	})
}

func TestNoCongestionGivesTheShortestRoutes(t *testing.T) {
	l := simtest.UsualRoster.TwoDoors(t, "nav.congestion=0", fmt.Sprint("spawners.horde.count=", simtest.Scaled(800)), "spawners.horde.center=[-26,0,-28]", "spawners.horde.size=[30,0.5,50]")
	l.Until(900)
	farDoor := func(at geom.Vec3) bool { return at.X > 2 && at.Z > 0.5 && at.Z < 40 }
	simtest.Equal(t, "beyond the far door", l.Where(farDoor), 0)
	if !simtest.RaceDetector {
		l.Set("nav.congestion=1")
		l.Until(2400)
		simtest.Between(t, "beyond it, once congestion is on", l.Where(farDoor), 30, anyNumber)
	}
}

func TestHordeFillsTheHerosRoom(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.Horde(t, sim.Options{}, simtest.HeroAt(2, -5), "level.pieces.floor.size=[30,1,20]",
			simtest.BoxPiece("wall", "long", -0.1, -10, 0.1, 6), simtest.BoxPiece("wall", "short", -0.1, 8, 0.1, 10), simtest.BoxSpawner("horde", "zombie", r.Agents(100), -13, -8, -3, 8))
		l.WalkTo(r.Ticks(3600))
		simtest.Equal(t, "in the room", l.Where(func(at geom.Vec3) bool { return at.X > 0 }), r.Agents(100))
		l.Until(r.Ticks(5400))
		simtest.Between(t, "mean speed once settled", l.MeanSpeed(), 0, 0.02)
	})
}

func TestOpposingStreamsPassInLanes(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l, worst := r.HeadOn(t), float32(0)
		// Agents spawn at random, so some start on top of each other.
		for l.Until(30); l.Tick() < r.Ticks(10_800) && l.Population() > 0; l.WalkTo(l.Tick() + 60) {
			worst = max(worst, l.Overlapping(r.Radius)*float32(l.Population())/float32(max(l.Population(), 100)))
		}
		simtest.Between(t, "the largest share that overlapped", worst, 0, 0.1)
		simtest.Equal(t, fmt.Sprint("still on their way at tick ", l.Tick()), l.Population(), 0)
	})
}

func TestHordePressesAtAShutDoorAndPoursThroughIt(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		agents := r.Agents(500)
		l := r.Horde(t, sim.Options{}, append(simtest.WallWithGaps(-1.5, 1.5), simtest.HeroAt(0, 10), simtest.BoxPiece("obstacle", "door", -1.5, -0.25, 1.5, 0.25),
			simtest.BoxSpawner("horde", "zombie", agents, -15, -40, 15, -20))...)
		l.WalkTo(r.Ticks(1800))
		simtest.Between(t, "within 16 m of the door", l.Where(func(at geom.Vec3) bool { return at.Len() < 16 && at.Z < 0 }), agents*9/10, agents)
		simtest.Between(t, "the share that overlaps", l.Overlapping(r.Radius), 0, 0.01)
		l.Surface = l.Surface.WithObstacles(nil)
		l.Set()
		l.WalkTo(r.Ticks(3600))
		simtest.Between(t, "through the open door", l.Where(func(at geom.Vec3) bool { return at.Z > 0.5 }), agents/2, agents)
	})
}

func TestATargetWithARouteBeatsANearerOneWithout(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		for _, active := range []int{4, 1} {
			l := r.Horde(t, sim.Options{}, append(simtest.WallWithGaps(), simtest.HeroAt(0, 4), "targets.survivor.position=[25,0,-10]",
				fmt.Sprint("manager.max_active_targets=", active), simtest.BoxSpawner("horde", "zombie", 200, -7, -14, 7, -2))...)
			l.WalkTo(r.Ticks(1200))
			for agent := range l.Agents() {
				simtest.Equal(t, "target", agent.Target, "survivor")
				simtest.Between(t, "distance to the survivor", agent.Position.Sub(simtest.XZ(25, -10)).Len(), 0, 16)
			}
		}
	})
}

func TestBrutesGoRoundByTheGate(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.Horde(t, sim.Options{}, append(simtest.WallWithGaps(-0.75, 0.75, 20, 26), simtest.HeroAt(0, 15), simtest.BoxSpawner("brutes", "brute", 6, -8, -20, 8, -10))...)
		for l.Tick() < r.Ticks(2400) {
			l.WalkTo(l.Tick() + 5)
			simtest.Equal(t, "in the door", l.Where(func(at geom.Vec3) bool { return geom.Abs(at.Z) < 1 && at.X < 20 }), 0)
		}
		simtest.Equal(t, "at the hero", l.Where(func(at geom.Vec3) bool { return at.Sub(simtest.XZ(0, 15)).Len() < 8 }), 6)
	})
}

func TestBrutesShoveTheirWayThroughACrowd(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.Horde(t, sim.Options{}, simtest.BoxSpawner("horde", "zombie", r.Agents(5000), -35, -35, 35, 35), simtest.BoxSpawner("brutes", "brute", 6, -12, -27, 12, -21))
		for l.Until(60); l.Tick() < r.Ticks(1800); l.WalkTo(l.Tick() + 60) {
			for _, brute := range l.AgentsOf("brute") {
				inside := l.Where(func(at geom.Vec3) bool {
					return at != brute.Position && at.Sub(brute.Position).Len() < (1.5+r.Radius)/2
				})
				simtest.Equal(t, fmt.Sprint("inside a brute at tick ", l.Tick()), inside, 0)
			}
		}
		for _, brute := range l.AgentsOf("brute") {
			simtest.Between(t, "a brute's distance from the hero", brute.Position.Len(), 2, 6.5) // six do not fit in the first ring
		}
	})
}

func TestFlowThroughADoorFollowsItsWidth(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		var perMetre []float32
		for _, width := range []float32{3, 6, 12} {
			l := r.Horde(t, sim.Options{}, append(simtest.WallWithGaps(0, width), simtest.HeroAt(width/2, 70), simtest.BoxSpawner("horde", "zombie", r.Agents(2500), -25, -35, 35, -2))...)
			through := func(tick int) int {
				l.Until(r.Ticks(tick))
				return l.Where(func(at geom.Vec3) bool { return at.Z > 0.5 })
			}
			early := through(300)
			perMetre = append(perMetre, float32(through(1200)-early)/width)
		}
		simtest.Between(t, "flow a metre at 6 m, over that at 3 m", perMetre[1]/perMetre[0], 0.8, 1.25)
		simtest.Between(t, "flow a metre at 12 m, over that at 6 m", perMetre[2]/perMetre[1], 0.8, 1.25)
	})
}

func TestTheLevelReportsFlowIsTheCrowds(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.Horde(t, sim.Options{}, "hero.position=[0,3.5,8]", "level.pieces.deck={position=[0,3.3,0], size=[30,0.2,30]}",
			"level.pieces.stairs={shape='stairs', position=[0,0,-19], size=[3,3.5,8], steps=16}",
			simtest.BoxSpawner("horde", "zombie", r.Agents(1500), -25, -45, 25, -24), "lines.up={from=[1.5,1.75,-19], to=[-1.5,1.75,-19]}")
		surface, field := l.Navigation("")
		report, err := surface.Survey(t.Context(), field)
		simtest.Must(t, err)
		simtest.Same(t, "chokes", report.Grounds, nav.Ground{Object: "stairs", Stairs: true})
		simtest.Between(t, "their width", report.Chokes[0].Width, 3-2*r.Cell, 3+2*r.Cell)

		l.WalkTo(r.Ticks(600))
		before := l.Frame().Lines[0].Total
		l.WalkTo(r.Ticks(1500))
		after := l.Frame().Lines[0].Total
		flow := float32(after.Forward-after.Back-before.Forward+before.Back) / (float32(r.Ticks(900)) / 60)
		estimate := l.KindOf(l.AgentsByID()[0].ID).Flow(report.Chokes[0].Width)
		simtest.Between(t, "agents a second, over the estimate", flow/estimate, 0.7, 1.35)
		simtest.Equal(t, "counted by the line", after.Forward-after.Back, l.Where(func(at geom.Vec3) bool { return at.Y > 0.5 && at.Z > -19 }))
	})
}

func TestASettledHordeOnALevelIsStill(t *testing.T) {
	simtest.EachRoster(t, func(t *testing.T, r simtest.Roster) {
		l := r.Horde(t, sim.Options{}, simtest.BoxPiece("wall", "pillar", 6, 2, 9, 5), simtest.BoxSpawner("horde", "zombie", r.Agents(800), -25, -25, 25, 25), simtest.BoxSpawner("brutes", "brute", 2, -9, -9, 9, 9))
		l.Until(r.Ticks(3600))
		simtest.Between(t, "mean speed", l.MeanSpeed(), 0, 0.005)
	})
}

// Agents that dithered between two doors would cross the line between them both ways.
func TestRoutesDoNotFlicker(t *testing.T) {
	l := simtest.UsualRoster.TwoDoors(t, fmt.Sprint("spawners.horde.count=", simtest.Scaled(2000)), "lines.between={from=[-1,0,-70], to=[-1,0,-1]}")
	l.Until(simtest.Scaled(2400))
	total := l.Frame().Lines[0].Total
	simtest.Between(t, "turning back from the far door", total.Back, 0, total.Forward/8+5)
}

func TestEveryAgentOnAPathGoesRoundWalls(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a minute under the race detector")
	}
	for _, agents := range []int{1, 100} {
		l := simtest.UsualRoster.Horde(t, sim.Options{}, append(simtest.WallWithGaps(30, 34), simtest.HeroAt(45, 75), "behaviors.march.follow_path.reach=3",
			simtest.BoxSpawner("column", "marcher", agents, -10, -12, 0, -1.5), "spawners.column.waypoints=[[-5,0,1.5],[-20,0,-10]]", "lines.gap={from=[34,0,0], to=[30,0,0]}")...)
		l.WalkTo(5400)
		simtest.Equal(t, "still on their way", l.Population(), 0)
		total := l.Frame().Lines[0].Total
		simtest.Between(t, "out through the gap", total.Forward, agents, 2*agents)
		simtest.Equal(t, "and back", total.Back, total.Forward)
	}
}

func TestWhySaysWhatLeavesAnAgentWithNoRoute(t *testing.T) {
	l := simtest.UsualRoster.Horde(t, sim.Options{}, append(simtest.WallWithGaps(-0.75, 0.75), simtest.HeroAt(0, 15), simtest.BoxSpawner("brutes", "brute", 1, -8, -20, 8, -10), simtest.BoxSpawner("horde", "zombie", 1, -8, -20, 8, -10))...)
	why := func(archetype string) string {
		return strings.Join(l.Inspect(l.AgentsOf(archetype)[0].ID).Mind.Why, "; ")
	}
	l.WalkTo(600)
	if got := why("brute"); !strings.Contains(got, "no route to hero") || !strings.Contains(got, "too narrow for a body 3 m wide") || strings.Contains(why("zombie"), "no route") {
		t.Errorf("the brute says %q, and the zombie %q", got, why("zombie"))
	}
	simtest.Between(t, "the brute's distance from the door", l.AgentsOf("brute")[0].Position.Len(), 1, 2.5)
	l.Set("archetypes.brute.radius=0.4")
	l.WalkTo(1200)
	simtest.Between(t, "its distance from the hero, once it is small", l.AgentsOf("brute")[0].Position.Sub(simtest.XZ(0, 15)).Len(), 2, 3.5)
}

func TestOpposingStreamsPassOnOpenGround(t *testing.T) {
	l := simtest.UsualRoster.HeadOn(t)
	l.Set("nav.enabled=false")
	for l.Until(90); l.Tick() < 7200 && l.Population() > 0; l.Until(l.Tick() + 120) {
		simtest.Between(t, fmt.Sprint("the share that overlaps at tick ", l.Tick()), l.Overlapping(simtest.UsualRoster.Radius)*min(float32(l.Population())/100, 1), 0, 0.1)
	}
	simtest.Equal(t, "still on their way", l.Population(), 0)
}
