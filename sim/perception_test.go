package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func TestSight(t *testing.T) {
	const sight = "perceptions.guard.sight."
	screen := wallAt("screen", 0, 5, 6, 1)
	for name, c := range map[string]struct {
		sees     bool
		settings []string
	}{
		"in range":             {true, []string{heroAt(0, 17.9)}},
		"out of range":         {false, []string{heroAt(0, 18.1)}},
		"54° off":              {true, []string{heroAt(8.09, 5.88)}},
		"56° off":              {false, []string{heroAt(8.29, 5.59)}},
		"behind, all round":    {true, []string{heroAt(0, -10), sight + "field_of_view=360"}},
		"no field of view":     {false, []string{sight + "field_of_view=0"}},
		"wall":                 {false, []string{floor, screen}},
		"wall, no occlusion":   {true, []string{floor, screen, sight + "occlusion=false"}},
		"wall, no bake":        {true, []string{screen}},
		"shut door":            {false, []string{floor, screen, "level.pieces.screen.layer=obstacle"}},
		"pit":                  {true, []string{floor, "level.pieces.floor.size=[60,0.5,6]", "level.pieces.far={position=[0,-0.5,10], size=[60,0.5,6]}"}},
		"upper floor":          {false, []string{floor, "level.pieces.deck={position=[0,3,0], size=[30,0.5,30]}", "hero.position=[0,3.5,10]"}},
		"in the cheapest tier": {true, []string{"settings.lod={full_distance=1, reduced_distance=2, cheap_interval=32}"}},
	} {
		t.Run(name, func(t *testing.T) {
			l := stage(t, append([]string{held, heroAt(0, 10), guardAt("g", 0, 0, 0)}, c.settings...)...)
			l.until(30)
			equal(t, "chasing", l.agent("g").State == "chasing", c.sees)
		})
	}
}

func TestWallsBlockSightAtEveryQuality(t *testing.T) {
	field, _ := stage(t).doc.Get([]string{"nav", "quality"})
	between(t, "qualities", len(field.Choices), 2, 9)
	for _, quality := range field.Choices {
		l := stage(t, floor, "nav.quality="+quality, wallAt("screen", 0, 5, 6, 0.1), heroAt(0, 10), guardAt("g", 0, 0, 0))
		l.until(40)
		l.expect("g", "unaware")
	}
}

func TestAwarenessRisesAndFalls(t *testing.T) {
	l := stage(t, held, heroAt(0, 10), guardAt("g", 0, 0, 0), batAt("x", 0, -50))
	l.expect("g", "unaware")
	l.expect("x", "chasing hero")
	l.until(15)
	about(t, "awareness half-way up", l.agent("g").Awareness, 0.5)
	equal(t, "noticing", l.frame().Census.ByState[view.Noticing], 1)
	l.until(29)
	l.expect("g", "unaware hero")
	l.step()
	l.expect("g", "chasing hero")
	l.set(heroAt(0, 100))
	l.wait(240)
	about(t, "awareness half-way down", l.agent("g").Awareness, 0.5)
	l.wait(238)
	l.expect("g", "searching hero")
	l.wait(3)
	l.expect("g", "unaware")
}

func TestAGlimpseStartsNoSearch(t *testing.T) {
	l := stage(t, heroAt(0, 10), guardAt("g", 0, 0, 0))
	l.until(20)
	l.set(heroAt(0, 100))
	l.wait(60)
	l.expect("g", "unaware hero")
	l.expectNear("g", xz(0, 0), 0.01)
}

func TestUnawareGuardDoesNotAttack(t *testing.T) {
	l := stage(t, heroAt(0, -2), guardAt("g", 0, 0, 0), "archetypes.guard.abilities=['bite']")
	l.until(60)
	equal(t, "damage behind its back", l.Totals().DamageTaken, 0)
	l.set(heroAt(0, 2))
	l.wait(40)
	equal(t, "damage to its face", l.Totals().DamageTaken, 2)
}

func TestGuardTurnsToAMuchNearerTargetInSight(t *testing.T) {
	l := stage(t, held, heroAt(0, 15), targetAt("a", 0, -5), guardAt("g", 0, 0, 0))
	l.until(40)
	l.expect("g", "chasing hero")
	l.set(targetAt("a", 1, 14))
	l.wait(60)
	l.expect("g", "chasing hero")
	l.set(targetAt("a", 1, 4))
	l.step()
	l.expect("g", "chasing a")
}

func TestFollowingTheCrowd(t *testing.T) {
	for setting, want := range map[string]string{"radius=4": "following", "radius=2": "searching", "enabled=false": "searching"} {
		// The one behind is alerted, but is too far away to see.
		l := stage(t, heroAt(17, 0), guardAt("seer", 0, 0, 90), guardAt("g", -2, 2, 0), "perceptions.guard.follow_crowd."+setting)
		l.until(33)
		l.expect("g", want+" hero")
		if want == "following" {
			equal(t, "heading", l.mind("g").Desired, geom.Vec2{X: 4})
		}
	}
}

func TestSearcherGoesRoundWallsToTheLastKnownPosition(t *testing.T) {
	// It sees over a low wall that it cannot cross.
	l := stage(t, floor, longWatch, "level.pieces.fence={layer='wall', position=[0,0,5], size=[16,0.8,1]}", heroAt(0, 10), guardAt("g", 0, 0, 0))
	l.until(31)
	l.expect("g", "chasing hero")
	l.set(heroAt(-28, -28))
	l.wait(420)
	l.expect("g", "searching hero")
	l.expectNear("g", xz(0, 10), 1)
	yaw := l.agent("g").Yaw
	l.wait(30)
	between(t, "degrees turned in looking about", geom.Abs(l.agent("g").Yaw-yaw), 20, 340)
}

func TestLostGuardMillsAboutThenIdles(t *testing.T) {
	l := stage(t, noFollow, noSearch, heroAt(0, 17), guardAt("g", 0, 0, 0))
	l.until(30)
	l.set(heroAt(0, 100))
	l.wait(200)
	l.expect("g", "lost hero")
	between(t, "pace", l.mind("g").Desired.Len(), 1, 1.4)
	l.wait(320)
	l.expect("g", "unaware")
	l.expectNear("g", xz(0, 0), 8)
	about(t, "speed", l.mind("g").Velocity.Len(), 0)
}

func TestAlertReachesOnlyThoseInEarshot(t *testing.T) {
	scene := []string{
		floor, held, wallAt("screen", 3, 0, 1, 6), heroAt(0, 15), guardAt("caller", 0, 0, 0),
		guardAt("near", 0, -9, 180), guardAt("beyond", 0, -15, 180), guardAt("walled", 6, 0, 180),
	}
	l := stage(t, scene...)
	l.until(30)
	about(t, "awareness", l.agent("near").Awareness, 0.8)
	same(t, "rings", []float32{l.frame().Rings[0].Radius}, 10)
	l.until(90)
	l.expect("near", "searching hero")
	l.expect("beyond", "unaware")
	l.expect("walled", "unaware")

	l = stage(t, append(scene, noAlert)...)
	l.until(90)
	l.expect("near", "unaware")
}

func TestAlertGivesKnowledgeOnly(t *testing.T) {
	l := stage(t, noFollow, noSearch, heroAt(0, 15), guardAt("caller", 0, 0, 0), guardAt("g", 0, -9, 180))
	l.until(150)
	l.expect("g", "lost hero")
	l.expectNear("g", xz(0, -9), 2.5)
}

func TestAlertIsOneCallWithACooldown(t *testing.T) {
	l := stage(t, held, "perceptions.guard.alert.cooldown=2", heroAt(0, 15), guardAt("caller", 0, 0, 0), guardAt("g", 0, -9, 180))
	spotAgain := func() float32 {
		l.set(heroAt(0, 100))
		l.step()
		l.set(heroAt(0, 15))
		l.step()
		return l.agent("g").Awareness
	}
	l.until(100)
	between(t, "awareness within the cooldown", spotAgain(), 0.6, 0.7)
	l.until(200)
	between(t, "awareness during one long chase", l.agent("g").Awareness, 0.4, 0.5)
	about(t, "awareness after the cooldown", spotAgain(), 0.8)
}

func TestWithoutApproachGuardsNoticeButDoNotReact(t *testing.T) {
	l := stage(t, "behaviors.swarm.approach.enabled=false", heroAt(0, 10), guardAt("g", 0, 0, 0), guardAt("h", 0, -9, 180))
	l.until(90)
	l.expect("g", "chasing hero")
	l.expectNear("g", xz(0, 0), 0)
	l.expectNear("h", xz(0, -9), 0)
	equal(t, "warnings", strings.Count(l.warnings(), "does not react"), 1)
}

func TestPatrolFindsItsWayBack(t *testing.T) {
	l := stage(t, floor, noHero, wallAt("screen", 0, 0, 24, 1), guardAt("g", -3, -4, 0), "spawners.g.waypoints=[[3,0,-4],[-3,0,-4]]",
		"behaviors.swarm.follow_path={enabled=true, reach=0.5, at_end='loop'}")
	l.until(10)
	l.decoy(xz(0, 4), 20)
	l.wait(470)
	l.expectNear("g", xz(0, 4), 1)
	l.wait(600)
	l.expect("g", "unaware")
	l.expectNear("g", xz(0, -4), 3.1)
}

func TestSearchersWaitTheirTurnWhenSpotFieldsRunOut(t *testing.T) {
	// Each of 36 guards hears a noise of its own, from behind a screen of its own.
	scene := []string{floor, noHero, "perceptions.guard.awareness.forget_time=12"}
	spot := func(i int) geom.Vec3 { return xz(float32(i%6*9-22), float32(i/6*9-22)) }
	for i := range 36 {
		p := spot(i)
		scene = append(scene, guardAt(fmt.Sprint("g", i), p.X, p.Z-3, 0), wallAt(fmt.Sprint("w", i), p.X, p.Z-1.5, 4, 0.5),
			fmt.Sprintf("emitters.e%d={position=[%v,0,%v], radius=3.5, trigger='on_enable', strength=%v}", i, p.X, p.Z, 1-float32(min(max(9-i, 0), 1))/2))
	}
	l := stage(t, scene...)
	arrived := func() (count int) {
		for i := range 36 {
			count += len(l.Glimpse(nil, spot(i), 1, 1, 0))
		}
		return count
	}
	l.until(300)
	equal(t, "arrived while the pool is full", arrived(), 32)
	l.until(660)
	equal(t, "arrived once the first have forgotten", arrived(), 36)
}

func TestWhy(t *testing.T) {
	screen, caller := wallAt("screen", 0, 5, 6, 1), guardAt("caller", 0, -2, 180)
	for want, settings := range map[string][]string{
		"I see hero, 10.0 m away":                        nil,
		"hero is 20.0 m away, beyond my range of 18 m":   {heroAt(0, 20)},
		"hero is 35° outside my view":                    {heroAt(10, 0)},
		"hero is blocked by screen":                      {floor, screen},
		"alerted by #":                                   {heroAt(0, -19), caller},
		", 0.5 s ago":                                    {heroAt(0, -19), caller},
		"who sees my target":                             {heroAt(0, -19), caller},
		"heard a noise 5 m from here, 1.0 s ago":         {noHero, "emitters.e={position=[5,0,0], trigger='on_enable'}"},
		"I will look into a noise once I have forgotten": {"emitters.e={trigger='repeating', repeat_every=0.75}"},
		"last saw my target 0.3 s ago":                   {noHero, "targets.a={position=[0,0,4], speed=20, waypoints=[[0,0,90]]}"},
		"there is no target":                             {noHero},
		"dormant until":                                  {noHero, sleepy},
		"I have no perception profile":                   {"archetypes.guard.perception=''"},
		"Approach & Press is off, so I do not react":     {"behaviors.swarm.approach.enabled=false"},
	} {
		l := stage(t, append([]string{held, heroAt(0, 10), guardAt("g", 0, 0, 0)}, settings...)...)
		l.until(60)
		contains(t, "why", strings.Join(l.mind("g").Why, "; "), want)
	}
}

func TestFollowedAgentShowsItsPassesAndHistory(t *testing.T) {
	l := stage(t, heroAt(0, 15), guardAt("g", 0, 0, 0))
	l.Follow(l.agent("g").ID)
	l.until(60)
	mind := l.mind("g")
	same(t, "history", mind.History, view.Moment{Text: "noticing: hero"}, view.Moment{Tick: 29, Text: "chasing: hero"})
	equal(t, "first pass", mind.Passes[0], view.Pass{Name: "Approach & Press", Push: geom.Vec2{Z: 1}})
	equal(t, "points of its trail", len(mind.Trail), 10)
}

func TestConeIsCutByWalls(t *testing.T) {
	cone := stage(t, floor, noHero, wallAt("screen", 0, 5, 6, 1), guardAt("g", 0, 0, 0)).mind("g").Cone
	about(t, "middle ray", cone[view.ConeRays/2], 4.5)
	about(t, "outer ray", cone[0], 18)
}

func TestSightReturnsAtOnceAndIsLostSoonBehindAWall(t *testing.T) {
	l := stage(t, floor, held, wallAt("screen", 0, 5, 6, 1), heroAt(0, 10), guardAt("g", 0, 0, 0))
	l.until(10)
	l.expect("g", "unaware")
	l.set(heroAt(8, 10))
	l.wait(30)
	l.expect("g", "chasing hero")
	l.set(heroAt(0, 10))
	l.wait(8)
	l.expect("g", "searching hero")
}

func TestAChaserTakesALongWayRoundALowWall(t *testing.T) {
	const lowWall = "level.pieces.low={layer='wall', position=[-2,0,3], size=[56,0.8,0.3]}"
	l := stage(t, floor, lowWall, longWatch, heroAt(-20, 6), guardAt("a", -20, 0, 0))
	l.wait(1800) // the way is about 95 m, and turns the hero out of its view
	l.expectNear("a", xz(-20, 6), 4)
}
