package sim_test

import (
	"fmt"
	"testing"

	"swarmlab/montage"
	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func lungeSettings(more ...string) []string {
	return append(more, "montages.light_a.root_motion=curve", "montages.light_a.curve=[{time=0.1, distance=0.5}, {time=0.8, distance=3}]")
}

func TestALungeReplacesTheKeysAndTotalsTheSameAtAnyTickRate(t *testing.T) {
	for _, rate := range []int{30, 60, 144} {
		l := yard(t, nil, lungeSettings("hero.position=[0,0,0]", fmt.Sprint("settings.tick_rate=", rate))...)
		l.step(aim(xz(100, 0)), run(0, 1), tap("strike"))
		for len(l.events(sim.MontageEnd, "light_a")) == 0 && l.Tick() < 2*rate {
			l.step()
		}
		between(t, "metres ahead", l.hero().Position.X, 2.9999, 3.0001)
		equal(t, "metres along the keys", l.hero().Position.Z, 0)
		l.step()
		between(t, "metres along the keys afterwards", l.hero().Position.Z, 0.01, 1)
	}
}

func TestALungeStopsAtAWall(t *testing.T) {
	l := keep(t, sim.Options{}, lungeSettings("hero.position=[-1.5,0,0]", "spawners.main.count=0", "montages.light_a.rate=16")...)
	l.step(aim(xz(100, 0)), tap("strike"))
	l.until(10)
	between(t, "the hero's x", l.hero().Position.X, -0.6, 0.05)
}

func TestAClipCarriesTheHeroSidewaysToo(t *testing.T) {
	l := yard(t, nil, "hero.position=[0,0,0]", "montages.light_a.root_motion=clip", "montages.light_a.segments=[{clip='hop'}]")
	set, problems := l.doc.CompileWith(montage.Library{"hop": {Duration: 0.5, Travel: montage.Path{{}, {Time: 0.5, Offset: [3]float64{1, 0, 2}}}}})
	must(t, problems.Err())
	l.Apply(set, nil)
	l.step(aim(xz(1e5, 0)), tap("strike"))
	l.until(60)
	about(t, "x", l.hero().Position.X, 2)
	about(t, "z", l.hero().Position.Z, -1)
	about(t, "the timeline's row", float32(set.Montages.Named("light_a").Travel(0.25)), 1)
}

func TestTheHeroCastsWhileRunning(t *testing.T) {
	l := yard(t, nil, "montages.channel.blend_in=0.1", "montages.channel.blend_out=0.2")
	l.step(run(1, 0), press("flamethrower"))
	l.until(3)
	about(t, "the weight halfway in", l.frame().Hero.Layers[0].Weight, 0.5)
	l.until(20)
	hero := l.frame().Hero
	about(t, "speed", hero.Motion.Len()*60, 7)
	same(t, "layers", hero.Layers, view.Layer{Montage: "channel", Seconds: 19.0 / 60, Weight: 1})
	same(t, "playing", l.hero().Playing, view.Playing{Montage: "channel", Seconds: 19.0 / 60})
	l.step(release("flamethrower"))
	l.until(26)
	about(t, "the weight halfway out", l.frame().Hero.Layers[0].Weight, 0.5)
	l.until(33)
	same(t, "layers afterwards", l.frame().Hero.Layers)
}

func TestAChainedSwingBlendsOverTheLast(t *testing.T) {
	l := yard(t, nil)
	l.step(tap("strike"))
	l.at(30, tap("strike"))
	var order []string
	for _, layer := range l.frame().Hero.Layers {
		order = append(order, layer.Montage)
	}
	same(t, "layers", order, "light_a", "light_b")
}

func TestASectionLoopsWhileTheKeyIsHeld(t *testing.T) {
	l := yard(t, files{
		"montages/draw":  "length=0.5\n[sections.hold]\nnext='hold'\nuntil_release=true\n[sections.loose]\nstart=0.25\n[notifies.shot]\ntime=0.25",
		"abilities/draw": "montages=['draw']\nends='duration'",
	})
	l.step(press("draw"))
	l.at(50, release("draw"))
	l.until(100)
	same(t, "shots", l.ticks(sim.Notify, "shot"), 60)
}

func TestReachOfFiresNothing(t *testing.T) {
	l := yard(t, nil)
	before, reach := l.Hash(), l.ReachOf("flamethrower", 1)
	same(t, "reach", reach, view.Reach{At: l.hero().Position, Direction: geom.Vec2{Z: 1}, Radius: 9, Angle: 50})
	same(t, "the reach of no ability", l.ReachOf("nothing", 1))
	equal(t, "hash", l.Hash(), before)
}
