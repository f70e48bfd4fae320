package ability_test

import (
	"fmt"
	"testing"

	"swarmlab/montage"
	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func lungeSettings(more ...string) []string {
	return append(more, "montages.light_a.root_motion=curve", "montages.light_a.curve=[{time=0.1, distance=0.5}, {time=0.8, distance=3}]")
}

func TestALungeReplacesTheKeysAndTotalsTheSameAtAnyTickRate(t *testing.T) {
	for _, rate := range []int{30, 60, 144} {
		l := simtest.QuietArena(t, nil, lungeSettings("hero.position=[0,0,0]", fmt.Sprint("settings.tick_rate=", rate))...)
		l.StepLogged(simtest.Aim(simtest.XZ(100, 0)), simtest.Move(0, 1), simtest.Tap("strike"))
		for len(l.Logged(sim.MontageEnd, "light_a")) == 0 && l.Tick() < 2*rate {
			l.StepLogged()
		}
		simtest.Between(t, "metres ahead", l.HeroReport().Position.X, 2.9999, 3.0001)
		simtest.Equal(t, "metres along the keys", l.HeroReport().Position.Z, 0)
		l.StepLogged()
		simtest.Between(t, "metres along the keys afterwards", l.HeroReport().Position.Z, 0.01, 1)
	}
}

func TestALungeStopsAtAWall(t *testing.T) {
	l := simtest.TwoRooms(t, sim.Options{}, lungeSettings("hero.position=[-1.5,0,0]", "spawners.main.count=0", "montages.light_a.rate=16")...)
	l.StepLogged(simtest.Aim(simtest.XZ(100, 0)), simtest.Tap("strike"))
	l.Until(10)
	simtest.Between(t, "the hero's x", l.HeroReport().Position.X, -0.6, 0.05)
}

func TestAClipCarriesTheHeroSidewaysToo(t *testing.T) {
	l := simtest.QuietArena(t, nil, "hero.position=[0,0,0]", "montages.light_a.root_motion=clip", "montages.light_a.segments=[{clip='hop'}]")
	set, problems := l.Doc.CompileWith(montage.Library{"hop": {Duration: 0.5, Travel: montage.Path{{}, {Time: 0.5, Offset: [3]float64{1, 0, 2}}}}})
	simtest.Must(t, problems.Err())
	l.Apply(set, nil)
	l.StepLogged(simtest.Aim(simtest.XZ(1e5, 0)), simtest.Tap("strike"))
	l.Until(60)
	simtest.About(t, "x", l.HeroReport().Position.X, 2)
	simtest.About(t, "z", l.HeroReport().Position.Z, -1)
	simtest.About(t, "the timeline's row", float32(set.Montages.Named("light_a").Travel(0.25)), 1)
}

func TestTheHeroCastsWhileRunning(t *testing.T) {
	l := simtest.QuietArena(t, nil, "montages.channel.blend_in=0.1", "montages.channel.blend_out=0.2")
	l.StepLogged(simtest.Move(1, 0), simtest.Press("flamethrower"))
	l.Until(3)
	simtest.About(t, "the weight halfway in", l.Frame().Hero.Layers[0].Weight, 0.5)
	l.Until(20)
	hero := l.Frame().Hero
	simtest.About(t, "speed", hero.Motion.Len()*60, 7)
	simtest.Same(t, "layers", hero.Layers, view.Layer{Montage: "channel", Seconds: 19.0 / 60, Weight: 1})
	simtest.Same(t, "playing", l.HeroReport().Playing, view.Playing{Montage: "channel", Seconds: 19.0 / 60})
	l.StepLogged(simtest.Release("flamethrower"))
	l.Until(26)
	simtest.About(t, "the weight halfway out", l.Frame().Hero.Layers[0].Weight, 0.5)
	l.Until(33)
	simtest.Same(t, "layers afterwards", l.Frame().Hero.Layers)
}

func TestAChainedSwingBlendsOverTheLast(t *testing.T) {
	l := simtest.QuietArena(t, nil)
	l.StepLogged(simtest.Tap("strike"))
	l.StepAt(30, simtest.Tap("strike"))
	var order []string
	for _, layer := range l.Frame().Hero.Layers {
		order = append(order, layer.Montage)
	}
	simtest.Same(t, "layers", order, "light_a", "light_b")
}

func TestASectionLoopsWhileTheKeyIsHeld(t *testing.T) {
	l := simtest.QuietArena(t, simtest.Files{
		"montages/draw":  "length=0.5\n[sections.hold]\nnext='hold'\nuntil_release=true\n[sections.loose]\nstart=0.25\n[notifies.shot]\ntime=0.25",
		"abilities/draw": "montages=['draw']\nends='duration'",
	})
	l.StepLogged(simtest.Press("draw"))
	l.StepAt(50, simtest.Release("draw"))
	l.Until(100)
	simtest.Same(t, "shots", l.Ticks(sim.Notify, "shot"), 60)
}

func TestReachOfFiresNothing(t *testing.T) {
	l := simtest.QuietArena(t, nil)
	before, reach := l.Hash(), l.ReachOf("flamethrower", 1)
	simtest.Same(t, "reach", reach, view.Reach{At: l.HeroReport().Position, Direction: geom.Vec2{Z: 1}, Radius: 9, Angle: 50})
	simtest.Same(t, "the reach of no ability", l.ReachOf("nothing", 1))
	simtest.Equal(t, "hash", l.Hash(), before)
}
