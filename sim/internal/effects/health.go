package effects

import (
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Damage is one hit's damage, before resistances and shields.
type Damage struct {
	Row    int32
	Amount float32
	Type   uint16
	Number view.NumberStyle
}

// TakeDamage returns the damage that has been queued since it was last called. It is valid until an effect is next applied.
func (sys *System) TakeDamage() []Damage {
	queued := sys.damage
	sys.damage = queued[:0]
	return queued
}

// IsShielded reports whether an actor has any shield left.
func (sys *System) IsShielded(row int32) bool {
	for _, shield := range sys.actors.Kind(row).Shields {
		if sys.Current(row, shield) > 0 {
			return true
		}
	}
	return false
}

func (sys *System) queueDamage(effect *rules.Effect, a *Application, row int32, stacks uint8) {
	if amount := float32(sys.effectMagnitude(&effect.Damage, a, row, sys.actors.Kind(row), 0)); amount > 0 {
		sys.damage = buffer.Pushed(sys.damage, Damage{row, amount * float32(stacks), uint16(effect.DamageType), effect.Number}, sys.actors.Len)
	}
}

// KeptHealth is a quick proof of life for an actor whose health has just been changed, and so clamped.
func (sys *System) KeptHealth(row int32) bool {
	return sys.actors.Status[row].Modified == 0 && sys.actors.Vitals[row].Base[sys.env.Rules.Attributes.Store[rules.Health]] > 0
}

// CheckDeath marks an actor whose health has run out.
func (sys *System) CheckDeath(row int32) {
	if kind := sys.actors.Kind(row); kind.Mortal() && sys.read(row, kind, rules.Health, 0) <= 0 {
		sys.actors.MarkDying(row)
	}
}
