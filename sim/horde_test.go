package sim_test

import (
	"fmt"
	"math"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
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
			perMetre = append(perMetre, float32(-through(300)+through(1200))/width)
		}
		t.Log(perMetre)
		between(t, "flow a metre at 6 m, over that at 3 m", perMetre[1]/perMetre[0], 0.8, 1.25)
		between(t, "flow a metre at 12 m, over that at 6 m", perMetre[2]/perMetre[1], 0.8, 1.25)
	})
}
