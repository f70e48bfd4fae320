package perception_test

import (
	"fmt"
	"strings"
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func TestSight(t *testing.T) {
	const sight = "perceptions.guard.sight."
	screen := simtest.WallAt("screen", 0, 5, 6, 1)
	for name, c := range map[string]struct {
		sees     bool
		settings []string
	}{
		"in range":             {true, []string{simtest.HeroAt(0, 17.9)}},
		"out of range":         {false, []string{simtest.HeroAt(0, 18.1)}},
		"54° off":              {true, []string{simtest.HeroAt(8.09, 5.88)}},
		"56° off":              {false, []string{simtest.HeroAt(8.29, 5.59)}},
		"behind, all round":    {true, []string{simtest.HeroAt(0, -10), sight + "field_of_view=360"}},
		"no field of view":     {false, []string{sight + "field_of_view=0"}},
		"wall":                 {false, []string{simtest.Floor, screen}},
		"wall, no occlusion":   {true, []string{simtest.Floor, screen, sight + "occlusion=false"}},
		"wall, no bake":        {true, []string{screen}},
		"shut door":            {false, []string{simtest.Floor, screen, "level.pieces.screen.layer=obstacle"}},
		"pit":                  {true, []string{simtest.Floor, "level.pieces.floor.size=[60,0.5,6]", "level.pieces.far={position=[0,-0.5,10], size=[60,0.5,6]}"}},
		"upper floor":          {false, []string{simtest.Floor, "level.pieces.deck={position=[0,3,0], size=[30,0.5,30]}", "hero.position=[0,3.5,10]"}},
		"in the cheapest tier": {true, []string{"settings.lod={full_distance=1, reduced_distance=2, cheap_interval=32}"}},
	} {
		t.Run(name, func(t *testing.T) {
			l := simtest.GuardArena(t, append([]string{simtest.Held, simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0)}, c.settings...)...)
			l.Until(30)
			simtest.Equal(t, "chasing", l.Agent("g").State == "chasing", c.sees)
		})
	}
}

func TestWallsBlockSightAtEveryQuality(t *testing.T) {
	field, _ := simtest.GuardArena(t).Doc.Get([]string{"nav", "quality"})
	simtest.Between(t, "qualities", len(field.Choices), 2, 9)
	for _, quality := range field.Choices {
		l := simtest.GuardArena(t, simtest.Floor, "nav.quality="+quality, simtest.WallAt("screen", 0, 5, 6, 0.1), simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0))
		l.Until(40)
		l.Expect("g", "unaware")
	}
}

func TestAwarenessRisesAndFalls(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Held, simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0), simtest.BatAt("x", 0, -50))
	l.Expect("g", "unaware")
	l.Expect("x", "chasing hero")
	l.Until(15)
	simtest.About(t, "awareness half-way up", l.Agent("g").Awareness, 0.5)
	simtest.Equal(t, "noticing", l.Frame().Census.ByState[view.Noticing], 1)
	l.Until(29)
	l.Expect("g", "unaware hero")
	l.StepLogged()
	l.Expect("g", "chasing hero")
	l.Set(simtest.HeroAt(0, 100))
	l.Wait(240)
	simtest.About(t, "awareness half-way down", l.Agent("g").Awareness, 0.5)
	l.Wait(238)
	l.Expect("g", "searching hero")
	l.Wait(3)
	l.Expect("g", "unaware")
}

func TestAGlimpseStartsNoSearch(t *testing.T) {
	l := simtest.GuardArena(t, simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0))
	l.Until(20)
	l.Set(simtest.HeroAt(0, 100))
	l.Wait(60)
	l.Expect("g", "unaware hero")
	l.ExpectNear("g", simtest.XZ(0, 0), 0.01)
}

func TestUnawareGuardDoesNotAttack(t *testing.T) {
	l := simtest.GuardArena(t, simtest.HeroAt(0, -2), simtest.GuardAt("g", 0, 0, 0), "archetypes.guard.abilities=['bite']")
	l.Until(60)
	simtest.Equal(t, "damage behind its back", l.Totals().DamageTaken, 0)
	l.Set(simtest.HeroAt(0, 2))
	l.Wait(40)
	simtest.Equal(t, "damage to its face", l.Totals().DamageTaken, 2)
}

func TestGuardTurnsToAMuchNearerTargetInSight(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Held, simtest.HeroAt(0, 15), simtest.TargetAt("a", 0, -5), simtest.GuardAt("g", 0, 0, 0))
	l.Until(40)
	l.Expect("g", "chasing hero")
	l.Set(simtest.TargetAt("a", 1, 14))
	l.Wait(60)
	l.Expect("g", "chasing hero")
	l.Set(simtest.TargetAt("a", 1, 4))
	l.StepLogged()
	l.Expect("g", "chasing a")
}

func TestFollowingTheCrowd(t *testing.T) {
	for setting, want := range map[string]string{"radius=4": "following", "radius=2": "searching", "enabled=false": "searching"} {
		// The one behind is alerted, but is too far away to see.
		l := simtest.GuardArena(t, simtest.HeroAt(17, 0), simtest.GuardAt("seer", 0, 0, 90), simtest.GuardAt("g", -2, 2, 0), "perceptions.guard.follow_crowd."+setting)
		l.Until(33)
		l.Expect("g", want+" hero")
		if want == "following" {
			simtest.Equal(t, "heading", l.Mind("g").Desired, geom.Vec2{X: 4})
		}
	}
}

func TestSearcherGoesRoundWallsToTheLastKnownPosition(t *testing.T) {
	// It sees over a low wall that it cannot cross.
	l := simtest.GuardArena(t, simtest.Floor, simtest.LongWatch, "level.pieces.fence={layer='wall', position=[0,0,5], size=[16,0.8,1]}", simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0))
	l.Until(31)
	l.Expect("g", "chasing hero")
	l.Set(simtest.HeroAt(-28, -28))
	l.Wait(420)
	l.Expect("g", "searching hero")
	l.ExpectNear("g", simtest.XZ(0, 10), 1)
	yaw := l.Agent("g").Yaw
	l.Wait(30)
	simtest.Between(t, "degrees turned in looking about", geom.Abs(l.Agent("g").Yaw-yaw), 20, 340)
}

func TestLostGuardMillsAboutThenIdles(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoFollow, simtest.NoSearch, simtest.HeroAt(0, 17), simtest.GuardAt("g", 0, 0, 0))
	l.Until(30)
	l.Set(simtest.HeroAt(0, 100))
	l.Wait(200)
	l.Expect("g", "lost hero")
	simtest.Between(t, "pace", l.Mind("g").Desired.Len(), 1, 1.4)
	l.Wait(320)
	l.Expect("g", "unaware")
	l.ExpectNear("g", simtest.XZ(0, 0), 8)
	simtest.About(t, "speed", l.Mind("g").Velocity.Len(), 0)
}

func TestAlertReachesOnlyThoseInEarshot(t *testing.T) {
	scene := []string{
		simtest.Floor, simtest.Held, simtest.WallAt("screen", 3, 0, 1, 6), simtest.HeroAt(0, 15), simtest.GuardAt("caller", 0, 0, 0),
		simtest.GuardAt("near", 0, -9, 180), simtest.GuardAt("beyond", 0, -15, 180), simtest.GuardAt("walled", 6, 0, 180),
	}
	l := simtest.GuardArena(t, scene...)
	l.Until(30)
	simtest.About(t, "awareness", l.Agent("near").Awareness, 0.8)
	simtest.Same(t, "rings", []float32{l.Frame().Rings[0].Radius}, 10)
	l.Until(90)
	l.Expect("near", "searching hero")
	l.Expect("beyond", "unaware")
	l.Expect("walled", "unaware")

	l = simtest.GuardArena(t, append(scene, simtest.NoAlert)...)
	l.Until(90)
	l.Expect("near", "unaware")
}

func TestAlertGivesKnowledgeOnly(t *testing.T) {
	l := simtest.GuardArena(t, simtest.NoFollow, simtest.NoSearch, simtest.HeroAt(0, 15), simtest.GuardAt("caller", 0, 0, 0), simtest.GuardAt("g", 0, -9, 180))
	l.Until(150)
	l.Expect("g", "lost hero")
	l.ExpectNear("g", simtest.XZ(0, -9), 2.5)
}

func TestAlertIsOneCallWithACooldown(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Held, "perceptions.guard.alert.cooldown=2", simtest.HeroAt(0, 15), simtest.GuardAt("caller", 0, 0, 0), simtest.GuardAt("g", 0, -9, 180))
	spotAgain := func() float32 {
		l.Set(simtest.HeroAt(0, 100))
		l.StepLogged()
		l.Set(simtest.HeroAt(0, 15))
		l.StepLogged()
		return l.Agent("g").Awareness
	}
	l.Until(100)
	simtest.Between(t, "awareness within the cooldown", spotAgain(), 0.6, 0.7)
	l.Until(200)
	simtest.Between(t, "awareness during one long chase", l.Agent("g").Awareness, 0.4, 0.5)
	simtest.About(t, "awareness after the cooldown", spotAgain(), 0.8)
}

func TestWithoutApproachGuardsNoticeButDoNotReact(t *testing.T) {
	l := simtest.GuardArena(t, "behaviors.swarm.approach.enabled=false", simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0), simtest.GuardAt("h", 0, -9, 180))
	l.Until(90)
	l.Expect("g", "chasing hero")
	l.ExpectNear("g", simtest.XZ(0, 0), 0)
	l.ExpectNear("h", simtest.XZ(0, -9), 0)
	simtest.Equal(t, "warnings", strings.Count(l.Warnings(), "does not react"), 1)
}

func TestPatrolFindsItsWayBack(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, simtest.NoHero, simtest.WallAt("screen", 0, 0, 24, 1), simtest.GuardAt("g", -3, -4, 0), "spawners.g.waypoints=[[3,0,-4],[-3,0,-4]]",
		"behaviors.swarm.follow_path={enabled=true, reach=0.5, at_end='loop'}")
	l.Until(10)
	l.Decoy(simtest.XZ(0, 4), 20)
	l.Wait(470)
	l.ExpectNear("g", simtest.XZ(0, 4), 1)
	l.Wait(600)
	l.Expect("g", "unaware")
	l.ExpectNear("g", simtest.XZ(0, -4), 3.1)
}

func TestSearchersWaitTheirTurnWhenSpotFieldsRunOut(t *testing.T) {
	// Each of 36 guards hears a noise of its own, from behind a screen of its own.
	scene := []string{simtest.Floor, simtest.NoHero, "perceptions.guard.awareness.forget_time=12"}
	spot := func(i int) geom.Vec3 { return simtest.XZ(float32(i%6*9-22), float32(i/6*9-22)) }
	for i := range 36 {
		p := spot(i)
		scene = append(scene, simtest.GuardAt(fmt.Sprint("g", i), p.X, p.Z-3, 0), simtest.WallAt(fmt.Sprint("w", i), p.X, p.Z-1.5, 4, 0.5),
			fmt.Sprintf("emitters.e%d={position=[%v,0,%v], radius=3.5, trigger='on_enable', strength=%v}", i, p.X, p.Z, 1-float32(min(max(9-i, 0), 1))/2))
	}
	l := simtest.GuardArena(t, scene...)
	arrived := func() (count int) {
		for i := range 36 {
			count += len(l.Glimpse(nil, spot(i), 1, 1, 0))
		}
		return count
	}
	l.Until(300)
	simtest.Equal(t, "arrived while the pool is full", arrived(), 32)
	l.Until(660)
	simtest.Equal(t, "arrived once the first have forgotten", arrived(), 36)
}

func TestWhy(t *testing.T) {
	screen, caller := simtest.WallAt("screen", 0, 5, 6, 1), simtest.GuardAt("caller", 0, -2, 180)
	for want, settings := range map[string][]string{
		"I see hero, 10.0 m away":                        nil,
		"hero is 20.0 m away, beyond my range of 18 m":   {simtest.HeroAt(0, 20)},
		"hero is 35° outside my view":                    {simtest.HeroAt(10, 0)},
		"hero is blocked by screen":                      {simtest.Floor, screen},
		"alerted by #":                                   {simtest.HeroAt(0, -19), caller},
		", 0.5 s ago":                                    {simtest.HeroAt(0, -19), caller},
		"who sees my target":                             {simtest.HeroAt(0, -19), caller},
		"heard a noise 5 m from here, 1.0 s ago":         {simtest.NoHero, "emitters.e={position=[5,0,0], trigger='on_enable'}"},
		"I will look into a noise once I have forgotten": {"emitters.e={trigger='repeating', repeat_every=0.75}"},
		"last saw my target 0.3 s ago":                   {simtest.NoHero, "targets.a={position=[0,0,4], speed=20, waypoints=[[0,0,90]]}"},
		"there is no target":                             {simtest.NoHero},
		"dormant until":                                  {simtest.NoHero, simtest.QuickDormancy},
		"I have no perception profile":                   {"archetypes.guard.perception=''"},
		"Approach & Press is off, so I do not react":     {"behaviors.swarm.approach.enabled=false"},
	} {
		l := simtest.GuardArena(t, append([]string{simtest.Held, simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0)}, settings...)...)
		l.Until(60)
		simtest.Contains(t, "why", strings.Join(l.Mind("g").Why, "; "), want)
	}
}

func TestFollowedAgentShowsItsPassesAndHistory(t *testing.T) {
	l := simtest.GuardArena(t, simtest.HeroAt(0, 15), simtest.GuardAt("g", 0, 0, 0))
	l.Follow(l.Agent("g").ID)
	l.Until(60)
	mind := l.Mind("g")
	simtest.Same(t, "history", mind.History, view.Moment{Text: "noticing: hero"}, view.Moment{Tick: 29, Text: "chasing: hero"})
	simtest.Equal(t, "first pass", mind.Passes[0], view.Pass{Name: "Approach & Press", Push: geom.Vec2{Z: 1}})
	simtest.Equal(t, "points of its trail", len(mind.Trail), 10)
}

func TestConeIsCutByWalls(t *testing.T) {
	cone := simtest.GuardArena(t, simtest.Floor, simtest.NoHero, simtest.WallAt("screen", 0, 5, 6, 1), simtest.GuardAt("g", 0, 0, 0)).Mind("g").Cone
	simtest.About(t, "middle ray", cone[view.ConeRays/2], 4.5)
	simtest.About(t, "outer ray", cone[0], 18)
}

func TestSightReturnsAtOnceAndIsLostSoonBehindAWall(t *testing.T) {
	l := simtest.GuardArena(t, simtest.Floor, simtest.Held, simtest.WallAt("screen", 0, 5, 6, 1), simtest.HeroAt(0, 10), simtest.GuardAt("g", 0, 0, 0))
	l.Until(10)
	l.Expect("g", "unaware")
	l.Set(simtest.HeroAt(8, 10))
	l.Wait(30)
	l.Expect("g", "chasing hero")
	l.Set(simtest.HeroAt(0, 10))
	l.Wait(8)
	l.Expect("g", "searching hero")
}

func TestAChaserTakesALongWayRoundALowWall(t *testing.T) {
	const lowWall = "level.pieces.low={layer='wall', position=[-2,0,3], size=[56,0.8,0.3]}"
	l := simtest.GuardArena(t, simtest.Floor, lowWall, simtest.LongWatch, simtest.HeroAt(-20, 6), simtest.GuardAt("a", -20, 0, 0))
	l.Wait(1800) // the way is about 95 m, and turns the hero out of its view
	l.ExpectNear("a", simtest.XZ(-20, 6), 4)
}
