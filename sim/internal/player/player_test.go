package player_test

import (
	"math"
	"testing"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
)

// A game that normalises a stick at rest, or aims along the horizon, hands such numbers in.
func TestMoveAndAimThatAreNotNumbersAreIgnored(t *testing.T) {
	hashAfter := func(input def.Input) uint64 {
		l := simtest.Arena(t, "spawners.main.count=50")
		l.StepLogged(def.Input{Move: &geom.Vec2{X: 1}, Aim: &geom.Vec3{Z: 5}})
		l.StepLogged(input, simtest.Tap("strike"))
		l.Wait(40)
		return l.Hash()
	}
	want := hashAfter(def.Input{})
	for name, n := range map[string]float32{"NaN": float32(math.NaN()), "infinity": float32(math.Inf(1))} {
		simtest.Equal(t, "hash after aiming at "+name, hashAfter(def.Input{Aim: &geom.Vec3{X: n}}), want)
		simtest.Equal(t, "hash after moving by "+name, hashAfter(def.Input{Move: &geom.Vec2{Z: n}}), want)
	}
}
