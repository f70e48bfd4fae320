package damage_test

import (
	"testing"

	"swarmlab/sim/internal/simtest"
)

func TestResistancesThenShieldsThenHealth(t *testing.T) {
	l := simtest.WithEffects(t, simtest.Files{"cut": "damage=40", "scorch": "damage=40\ndamage_type='Damage.Fire'"},
		"attributes.hero.shield={base=30, absorbs=['Damage.Physical']}", "attributes.hero.armour={base=0.5, resists=['Damage']}")
	var left []float32
	for _, blow := range []string{"scorch", "cut", "cut"} {
		l.StepLogged(simtest.Tap(blow))
		left = append(left, l.Value("shield"), l.Value("health"))
	}
	simtest.Same(t, "shield and health", left, 30, 380, 10, 380, 0, 370)
}
