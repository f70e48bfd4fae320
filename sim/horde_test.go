package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

const anyNumber = math.MaxInt

func TestHordeTakesACornerOnABroadFront(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.corner(t, sim.Options{})
		l.walkTo(r.ticks(2400))
		between(t, "past the wall's end", l.where(func(at geom.Vec3) bool { return at.X > 0.5 }), r.agents(1300), anyNumber)
		wide := l.where(func(at geom.Vec3) bool { return geom.Abs(at.X) < 2 && at.Z > 25 })
		between(t, "crossing over 5 m from the wall's end", wide, 10, anyNumber)
	})
}

func TestHordeSpreadsOverTwoDoors(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.twoDoors(t)
		l.walkTo(r.ticks(2400))
		between(t, "through", l.where(func(at geom.Vec3) bool { return at.Z > 0.5 }), r.agents(800), anyNumber)
	})
}

func TestNoCongestionGivesTheShortestRoutes(t *testing.T) {
	l := usualRoster.twoDoors(t, "nav.congestion=0", fmt.Sprint("spawners.horde.count=", scaled(800)), "spawners.horde.center=[-26,0,-28]", "spawners.horde.size=[30,0.5,50]")
	l.until(900)
	farDoor := func(at geom.Vec3) bool { return at.X > 2 && at.Z > 0.5 && at.Z < 40 }
	equal(t, "beyond the far door", l.where(farDoor), 0)
	if !raceDetector {
		l.set("nav.congestion=1")
		l.until(2400)
		between(t, "beyond it, once congestion is on", l.where(farDoor), 30, anyNumber)
	}
}

func TestHordeFillsTheHerosRoom(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.horde(t, sim.Options{}, heroAt(2, -5), "level.pieces.floor.size=[30,1,20]",
			slab("wall", "long", -0.1, -10, 0.1, 6), slab("wall", "short", -0.1, 8, 0.1, 10), troop("horde", "zombie", r.agents(100), -13, -8, -3, 8))
		l.walkTo(r.ticks(3600))
		equal(t, "in the room", l.where(func(at geom.Vec3) bool { return at.X > 0 }), r.agents(100))
		l.until(r.ticks(5400))
		between(t, "mean speed once settled", l.meanSpeed(), 0, 0.02)
	})
}

func TestOpposingStreamsPassInLanes(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l, worst := r.headOn(t), float32(0)
		// Agents spawn at random, so some start on top of each other.
		for l.until(30); l.Tick() < r.ticks(10_800) && l.Population() > 0; l.walkTo(l.Tick() + 60) {
			worst = max(worst, l.overlapping(r.radius)*float32(l.Population())/float32(max(l.Population(), 100)))
		}
		between(t, "the largest share that overlapped", worst, 0, 0.1)
		equal(t, fmt.Sprint("still on their way at tick ", l.Tick()), l.Population(), 0)
	})
}

func TestHordePressesAtAShutDoorAndPoursThroughIt(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		agents := r.agents(500)
		l := r.horde(t, sim.Options{}, append(wallWithGaps(-1.5, 1.5), heroAt(0, 10), slab("obstacle", "door", -1.5, -0.25, 1.5, 0.25),
			troop("horde", "zombie", agents, -15, -40, 15, -20))...)
		l.walkTo(r.ticks(1800))
		between(t, "within 16 m of the door", l.where(func(at geom.Vec3) bool { return at.Len() < 16 && at.Z < 0 }), agents*9/10, agents)
		between(t, "the share that overlaps", l.overlapping(r.radius), 0, 0.01)
		l.surface = l.surface.WithObstacles(nil)
		l.set()
		l.walkTo(r.ticks(3600))
		between(t, "through the open door", l.where(func(at geom.Vec3) bool { return at.Z > 0.5 }), agents/2, agents)
	})
}

func TestATargetWithARouteBeatsANearerOneWithout(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		for _, active := range []int{4, 1} {
			l := r.horde(t, sim.Options{}, append(wallWithGaps(), heroAt(0, 4), "targets.survivor.position=[25,0,-10]",
				fmt.Sprint("manager.max_active_targets=", active), troop("horde", "zombie", 200, -7, -14, 7, -2))...)
			l.walkTo(r.ticks(1200))
			for agent := range l.Agents() {
				equal(t, "target", agent.Target, "survivor")
				between(t, "distance to the survivor", agent.Position.Sub(xz(25, -10)).Len(), 0, 16)
			}
		}
	})
}

func TestBrutesGoRoundByTheGate(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.horde(t, sim.Options{}, append(wallWithGaps(-0.75, 0.75, 20, 26), heroAt(0, 15), troop("brutes", "brute", 6, -8, -20, 8, -10))...)
		for l.Tick() < r.ticks(2400) {
			l.walkTo(l.Tick() + 5)
			equal(t, "in the door", l.where(func(at geom.Vec3) bool { return geom.Abs(at.Z) < 1 && at.X < 20 }), 0)
		}
		equal(t, "at the hero", l.where(func(at geom.Vec3) bool { return at.Sub(xz(0, 15)).Len() < 8 }), 6)
	})
}

func TestBrutesShoveTheirWayThroughACrowd(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.horde(t, sim.Options{}, troop("horde", "zombie", r.agents(5000), -35, -35, 35, 35), troop("brutes", "brute", 6, -12, -27, 12, -21))
		for l.until(60); l.Tick() < r.ticks(1800); l.walkTo(l.Tick() + 60) {
			for _, brute := range l.of("brute") {
				inside := l.where(func(at geom.Vec3) bool {
					return at != brute.Position && at.Sub(brute.Position).Len() < (1.5+r.radius)/2
				})
				equal(t, fmt.Sprint("inside a brute at tick ", l.Tick()), inside, 0)
			}
		}
		for _, brute := range l.of("brute") {
			between(t, "a brute's distance from the hero", brute.Position.Len(), 2, 6.5) // six do not fit in the first ring
		}
	})
}

func TestFlowThroughADoorFollowsItsWidth(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		var perMetre []float32
		for _, width := range []float32{3, 6, 12} {
			l := r.horde(t, sim.Options{}, append(wallWithGaps(0, width), heroAt(width/2, 70), troop("horde", "zombie", r.agents(2500), -25, -35, 35, -2))...)
			through := func(tick int) int {
				l.until(r.ticks(tick))
				return l.where(func(at geom.Vec3) bool { return at.Z > 0.5 })
			}
			early := through(300)
			perMetre = append(perMetre, float32(through(1200)-early)/width)
		}
		between(t, "flow a metre at 6 m, over that at 3 m", perMetre[1]/perMetre[0], 0.8, 1.25)
		between(t, "flow a metre at 12 m, over that at 6 m", perMetre[2]/perMetre[1], 0.8, 1.25)
	})
}

func TestTheLevelReportsFlowIsTheCrowds(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.horde(t, sim.Options{}, "hero.position=[0,3.5,8]", "level.pieces.deck={position=[0,3.3,0], size=[30,0.2,30]}",
			"level.pieces.stairs={shape='stairs', position=[0,0,-19], size=[3,3.5,8], steps=16}",
			troop("horde", "zombie", r.agents(1500), -25, -45, 25, -24), "lines.up={from=[1.5,1.75,-19], to=[-1.5,1.75,-19]}")
		surface, field := l.Navigation("")
		report, err := surface.Survey(t.Context(), field)
		must(t, err)
		same(t, "chokes", report.Grounds, nav.Ground{Object: "stairs", Stairs: true})
		between(t, "their width", report.Chokes[0].Width, 3-2*r.cell, 3+2*r.cell)

		l.walkTo(r.ticks(600))
		before := l.frame().Lines[0].Total
		l.walkTo(r.ticks(1500))
		after := l.frame().Lines[0].Total
		flow := float32(after.Forward-after.Back-before.Forward+before.Back) / (float32(r.ticks(900)) / 60)
		estimate := l.KindOf(l.agents()[0].ID).Flow(report.Chokes[0].Width)
		between(t, "agents a second, over the estimate", flow/estimate, 0.7, 1.35)
		equal(t, "counted by the line", after.Forward-after.Back, l.where(func(at geom.Vec3) bool { return at.Y > 0.5 && at.Z > -19 }))
	})
}

func TestASettledHordeOnALevelIsStill(t *testing.T) {
	eachRoster(t, func(t *testing.T, r roster) {
		l := r.horde(t, sim.Options{}, slab("wall", "pillar", 6, 2, 9, 5), troop("horde", "zombie", r.agents(800), -25, -25, 25, 25), troop("brutes", "brute", 2, -9, -9, 9, 9))
		l.until(r.ticks(3600))
		between(t, "mean speed", l.meanSpeed(), 0, 0.005)
	})
}

// Agents that dithered between two doors would cross the line between them both ways.
func TestRoutesDoNotFlicker(t *testing.T) {
	l := usualRoster.twoDoors(t, fmt.Sprint("spawners.horde.count=", scaled(2000)), "lines.between={from=[-1,0,-70], to=[-1,0,-1]}")
	l.until(scaled(2400))
	total := l.frame().Lines[0].Total
	between(t, "turning back from the far door", total.Back, 0, total.Forward/8+5)
}

func TestHashIsTheSameOnACongestedLevel(t *testing.T) {
	open := func(options sim.Options) *lab {
		return usualRoster.corner(t, options, fmt.Sprint("spawners.horde.count=", scaled(1600)), "spawners.horde.center=[-10,0,8]", "spawners.horde.size=[16,0.5,24]",
			troop("brutes", "brute", 5, -20, -10, -5, 0), troop("column", "marcher", 80, 5, -10, 15, 0), "spawners.column.waypoints=[[-30,0,0]]", "lines.end={from=[0,0,20], to=[0,0,60]}")
	}
	take := &def.Take{Input: []def.Input{{Tick: 100, Move: &geom.Vec2{Z: 1}}, {Tick: 260, Move: &geom.Vec2{}}}}
	ticks := 420
	l := open(sim.Options{Workers: 1})
	snapshots := make([]sim.Snapshot, 6)
	for i := range snapshots {
		finish(l, take, 47+61*i)
		l.Save(&snapshots[i])
	}
	want := finish(l, take, ticks)
	if route := l.Route("", "zombie"); route == route.Empty() || len(l.Order(route).Tolls.Levels) == 0 {
		t.Fatal("the level is not congested")
	}
	other := open(sim.Options{Workers: 8, Portable: true})
	equal(t, "with 8 workers and no kernels", finish(other, take, ticks), want)
	for i := range snapshots {
		rewound := []*lab{l, other}[i%2]
		rewound.Restore(&snapshots[len(snapshots)-1-i])
		equal(t, fmt.Sprint("from tick ", rewound.Tick()), finish(rewound, take, ticks), want)
	}
	slow := open(sim.Options{})
	slow.DisableFastPath()
	slow.Probe().TimeAgents = true
	equal(t, "timed, and without the fast path", finish(slow, take, ticks), want)
}

func TestEveryAgentOnAPathGoesRoundWalls(t *testing.T) {
	for _, agents := range []int{1, 100} {
		l := usualRoster.horde(t, sim.Options{}, append(wallWithGaps(30, 34), heroAt(45, 75), "behaviors.march.follow_path.reach=3",
			troop("column", "marcher", agents, -10, -12, 0, -1.5), "spawners.column.waypoints=[[-5,0,1.5],[-20,0,-10]]", "lines.gap={from=[34,0,0], to=[30,0,0]}")...)
		l.walkTo(5400)
		equal(t, "still on their way", l.Population(), 0)
		total := l.frame().Lines[0].Total
		between(t, "out through the gap", total.Forward, agents, 2*agents)
		equal(t, "and back", total.Back, total.Forward)
	}
}

func TestWhySaysWhatLeavesAnAgentWithNoRoute(t *testing.T) {
	l := usualRoster.horde(t, sim.Options{}, append(wallWithGaps(-0.75, 0.75), heroAt(0, 15), troop("brutes", "brute", 1, -8, -20, 8, -10), troop("horde", "zombie", 1, -8, -20, 8, -10))...)
	why := func(archetype string) string { return strings.Join(l.Inspect(l.of(archetype)[0].ID).Mind.Why, "; ") }
	l.walkTo(600)
	if got := why("brute"); !strings.Contains(got, "no route to hero") || !strings.Contains(got, "too narrow for a body 3 m wide") || strings.Contains(why("zombie"), "no route") {
		t.Errorf("the brute says %q, and the zombie %q", got, why("zombie"))
	}
	between(t, "the brute's distance from the door", l.of("brute")[0].Position.Len(), 1, 2.5)
	l.set("archetypes.brute.radius=0.4")
	l.walkTo(1200)
	between(t, "its distance from the hero, once it is small", l.of("brute")[0].Position.Sub(xz(0, 15)).Len(), 2, 3.5)
}

func TestOpposingStreamsPassOnOpenGround(t *testing.T) {
	l := usualRoster.headOn(t)
	l.set("nav.enabled=false")
	for l.until(90); l.Tick() < 7200 && l.Population() > 0; l.until(l.Tick() + 120) {
		between(t, fmt.Sprint("the share that overlaps at tick ", l.Tick()), l.overlapping(usualRoster.radius)*min(float32(l.Population())/100, 1), 0, 0.1)
	}
	equal(t, "still on their way", l.Population(), 0)
}
