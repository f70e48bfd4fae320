package present_test

import (
	"slices"
	"testing"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

// framesOf presses an ability, and calls see with the frame of each tick that follows.
func framesOf(l *simtest.Lab, ability string, ticks int, see func(f *view.Frame)) {
	var f view.Frame
	l.Step(def.Input{Press: ability, Release: ability, Aim: &geom.Vec3{Z: 2}})
	for range ticks {
		l.Pack(&f)
		see(&f)
		l.Step()
	}
}

func TestABlowShowsTheNumberThatItsEffectAsksFor(t *testing.T) {
	for ability, want := range map[string][]view.NumberStyle{
		"strike": {view.PlainNumber}, "cataclysm": {view.HeavyNumber}, "firestorm": {view.PlainNumber, view.BurnNumber}, "dismiss": nil,
	} {
		l := simtest.QuietArena(t, nil, append(simtest.BatsAt(geom.Vec3{Z: 2}), simtest.Tough, "hero.passives=['aura']")...)
		l.Step()
		var styles []view.NumberStyle
		framesOf(l, ability, 120, func(f *view.Frame) {
			for _, number := range f.Numbers {
				if !slices.Contains(styles, number.Style) {
					styles = append(styles, number.Style)
				}
			}
		})
		if !slices.Equal(styles, want) || l.Totals().DamageDealt == 0 {
			t.Errorf("%s showed %v, want %v", ability, styles, want)
		}
	}
}

func TestLikeSoundsOfATickMergeWithTheirCount(t *testing.T) {
	l := simtest.QuietArena(t, nil, "spawners.main.count=500")
	l.Step()
	framesOf(l, "cataclysm", 1, func(f *view.Frame) {
		counts := map[string]int{}
		for _, sound := range f.Sounds {
			counts[sound.Name] = sound.Count
		}
		if len(f.Sounds) != 3 || counts["shockwave"] != 1 || counts["death"] != 500 || counts["hit"] < 490 || len(f.Numbers) > 40 {
			t.Errorf("%d numbers, and %+v", len(f.Numbers), f.Sounds)
		}
	})
}

func TestLoopsLastAsLongAsTheirCause(t *testing.T) {
	l := simtest.QuietArena(t, nil, "spawners.main.count=30", simtest.Tough)
	l.Step()
	vortex := 0
	framesOf(l, "gravity_well", 300, func(f *view.Frame) {
		if !slices.Contains(f.Loops, view.Sound{Name: "wings", Count: 30, Volume: 1}) {
			t.Fatalf("tick %d loops %+v", f.Tick, f.Loops)
		}
		if slices.ContainsFunc(f.Loops, func(loop view.Sound) bool { return loop.Name == "vortex" }) {
			vortex++
		}
	})
	simtest.Between(t, "ticks of the vortex", vortex, 239, 241)
}

func TestOnlyTheAgentThatBitesShowsAnAttack(t *testing.T) {
	l := simtest.QuietArena(t, nil, append(simtest.BatsAt(geom.Vec3{Z: -2}, geom.Vec3{Z: 2}, geom.Vec3{Z: 9}), "archetypes.bat.abilities=['bite']")...)
	attacking := map[float32]int{}
	framesOf(l, "dismiss", 60, func(f *view.Frame) {
		for _, actor := range f.Actors {
			if actor.Attack != 0 {
				attacking[actor.Position.Z]++
			}
		}
	})
	if attacking[-2] != 30 || attacking[2] != 30 || attacking[9] != 0 {
		t.Errorf("ticks of attack by place: %v", attacking)
	}
}

func TestABlastLeavesAScorchThatOutlastsIt(t *testing.T) {
	var last view.Effect
	framesOf(simtest.QuietArena(t, nil), "firestorm", 180, func(f *view.Frame) { last = f.Effects[len(f.Effects)-1] })
	if last.Visual != view.VisualScorch || last.Radius != 3.2 || last.Age < 0.3 || last.Age > 0.5 {
		t.Errorf("after 3 s the last effect is %+v", last)
	}
}
